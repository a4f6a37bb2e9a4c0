import math
import re

import pytest

from infragym.core.errors import InputError
from infragym.envs.traffic.files.model import Actuation


def logic(*phases, kind="actuated", inside=""):
    written = "".join(f'<phase duration="20" state="{"r" * 16}" {extra}/>' for extra in phases)
    return f'<tlLogic id="A1" type="{kind}" programID="x">{written}{inside}</tlLogic>'


def param(key, value):
    return f'<param key="{key}" value="{value}"/>'


@pytest.fixture
def program(read):
    return lambda text, **parts: read(additional=text, **parts).network.programs["A1"]


def test_limits_equal_sumos(program, write_config, start_sumo):
    written = logic(
        'minDur="5" maxDur="50"',
        'minDur="5"',
        'maxDur="50"',
        'minDur="9" maxDur="4"',
        'minDur="8" maxDur="8"',
        'maxDur="10"',
        'minDur="20" maxDur="20"',
        "",
    )
    found = program(written)
    sumo = start_sumo("-c", write_config(additional=written))
    expected = sumo.trafficlight.getAllProgramLogics("A1")[-1].phases
    assert [p.limits or (20, 20) for p in found.phases] == [(p.minDur, p.maxDur) for p in expected]
    assert [phase.limits is None for phase in found.phases] == [False] * 5 + [True] * 3
    assert found.refusal is None


def test_a_static_program_ignores_what_actuates(program):
    found = program(logic('minDur="5" maxDur="50" earliestEnd="3"', kind="static"))
    assert (found.phases[0].limits, found.refusal) == (None, None)


@pytest.mark.parametrize(
    ("inside", "option", "expected"),
    [
        (param("show-detectors", "true"), -1, Actuation(3, 2, 1.9, math.inf)),
        ("", 30, Actuation(jam_threshold=30)),
        (param("jam-threshold", -1), 30, Actuation()),
        (
            param("max-gap", 4) + param("detector-gap", 1) + param("passing-time", 2.5),
            0,
            Actuation(4, 1, 2.5),
        ),
    ],
)
def test_parameters_override_options(inside, option, expected, program):
    found = program(logic("", inside=inside), options={"tls.actuated.jam-threshold": option})
    assert (found.actuation, found.refusal) == (expected, None)


def test_a_program_without_phases_sets_parameters(program):
    later = f'<tlLogic id="A1" programID="x">{param("max-gap", 5)}</tlLogic>'
    assert program(logic("") + later).actuation.max_gap == 5


def test_the_order_of_phases_equals_sumos(program, write_config, start_sumo):
    written = logic('next="2 1"', 'next="0"', 'next="3"', 'next="1"', "", kind="static")
    phases = program(written).phases
    assert [phase.next for phase in phases] == [2, 0, None, 1, None]
    sumo, index = start_sumo("-c", write_config(additional=written)), 0
    for time in range(10, 200, 20):
        sumo.simulationStep(time)
        assert sumo.trafficlight.getPhase("A1") == index
        index = index + 1 if phases[index].next is None else phases[index].next


@pytest.mark.parametrize(
    ("written", "name"),
    [
        (logic("", kind="delay_based"), "delay_based"),
        (logic("", kind="NEMA"), "NEMA"),
        (logic('next="0 1"', ""), "several next"),
        (logic('latestEnd="30"'), "latestEnd"),
        (logic('earlyTarget="z:d &gt; 3"'), "earlyTarget"),
        (logic('minDur="-1"'), "minDur"),
        (logic("", inside='<condition id="c" value="1"/>'), "condition"),
        (logic("", inside=param("west1-A1_0", "loop")), "custom detector"),
        (logic("", inside=param("max-gap:west1-A1_0", 2)), "max-gap:west1"),
        (logic("", inside=param("linkMaxDur:3", 20)), "linkMaxDur"),
        (logic("", inside=param("detector-length", 5)), "detector-length"),
        (logic("", inside=param("vTypes", "bus")), "vTypes"),
    ],
)
def test_other_control_is_read_with_a_refusal(written, name, program):
    assert re.search(rf"a\.add\.xml:2: .*{name}.* is not modelled", program(written).refusal)


def test_long_detectors_are_refused_as_an_option_too(program):
    found = program(logic(""), options={"tls.actuated.detector-length": 5})
    assert re.search(r"a\.sumocfg:5: .*detector-length", found.refusal)


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        (logic('next="1"'), "next must be the index of one of the 1 phases"),
        (logic('next="first"'), "next must be"),
        (logic('minDur="short"'), "minDur must be a time"),
        (logic("", inside=param("passing-time", 0)), "value must be a number from 0.001"),
    ],
)
def test_a_wrong_program_is_an_error(written, cause, program):
    with pytest.raises(InputError, match=rf"a\.add\.xml:2: .*{cause}"):
        program(written)
