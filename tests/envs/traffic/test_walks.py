"""Which signals are agents, and what becomes of pedestrians' phases under an agent."""

from contextlib import closing
from itertools import groupby

import numpy as np
import pytest

from infragym.core.errors import InputError
from infragym.envs.traffic.api.single import TrafficEnv
from infragym.envs.traffic.build.actuated_baseline import as_actuated
from infragym.envs.traffic.build.cycle import Cycle
from infragym.envs.traffic.files.model import Phase, Program, SignalLink

from support.traffic import netconvert, write_routes

# Three links for vehicles, and then two crossings.
LINKS = [SignalLink(index, "in", "out", "", is_footway=index > 2) for index in range(5)]


def program(text):
    """From words like `GrrGr:30`, or `GrrGr:30:5:50` with limits."""
    phases = []
    for state, duration, *limits in (word.split(":") for word in text.split()):
        phases.append(Phase(float(duration), state, tuple(map(float, limits)) or None))
    return Program("s", "static", 0.0, tuple(phases), "")


def change(cycle, old, new, yellow=None):
    return " ".join(f"{one.state}:{one.duration:g}" for one in cycle.change(old, new, yellow)[0])


WALKS = "GrrGr:30 Grrrr:5 yrrrr:3 rrrrr:2 rGrrG:20:8:50 rGrrr:6 ryrrr:4"


def test_a_pedestrian_clearance_is_part_of_the_change():
    cycle = Cycle(program(WALKS), LINKS, keeps_walks=True)
    assert cycle.states == ["GrrGr", "rGrrG"]
    assert [green.walk for green in cycle.greens] == [30, 8]
    assert change(cycle, 0, 1) == "Grrrr:5 yrrrr:3 rrrrr:2"
    assert change(cycle, 1, 0, yellow=2) == "rGrrr:6 ryrrr:2"
    assert [cycle.last_green(index) for index in range(7)] == [0, 0, 0, 0, 1, 1, 1]
    assert len(Cycle(program(WALKS), LINKS, keeps_walks=False).greens) == 4


def test_no_choice_of_greens_avoids_an_exclusive_phase():
    text = "Grrrr:9 yrrrr:3 rGrrr:9 ryrrr:3 rrGrr:9 rryrr:3 rrrrr:1 rrrGG:7 rrrrr:5"
    cycle = Cycle(program(text), LINKS, keeps_walks=True)
    assert change(cycle, 2, 0) == "rryrr:3 rrrrr:1 rrrGG:7 rrrrr:5"
    assert change(cycle, 0, 1) == "yrrrr:3"
    assert change(cycle, 1, 0) == "ryrrr:3 rrrGG:7 rrrrr:5"


def test_a_crossing_that_runs_through_two_greens_gets_its_later_clearance():
    text = "GGrGr:9 yGrGr:3 rGrGr:9 rGrrr:6 ryrrr:3 rrGrr:9 rryrr:3"
    cycle = Cycle(program(text), LINKS, keeps_walks=True)
    assert change(cycle, 0, 1) == "yGrGr:3"
    assert change(cycle, 0, 2) == "GGrrr:6 yyrrr:3"


def test_a_head_start_and_a_green_that_spans_the_programs_end():
    text = "Grrrr:5 yrrrr:3 rGrrr:9 ryrrr:3 rrrrr:1 rrrGr:4 GrrGr:10 GrrGr:12"
    cycle = Cycle(program(text), LINKS, keeps_walks=True)
    assert (cycle.states, cycle.greens[0].walk) == (["GrrGr", "rGrrr"], 22)
    assert change(cycle, 0, 1) == "Grrrr:5 yrrrr:3"
    assert change(cycle, 1, 0) == "ryrrr:3 rrrrr:1 rrrGr:4"


@pytest.mark.parametrize(
    ("text", "with_walks", "without"),
    [
        ("GGGrr:70 yyyrr:3 rrrGG:5 rrrrr:5", False, True),
        ("GGGGr:70 GGGrr:5 yyyrr:3", False, True),
        ("GGGrr:30 yyyrr:3 rrrrr:9 GGGrr:20 yyyrr:3", False, False),
        ("GGGrr:30", False, False),
        ("rrrrr:30", False, False),
        (WALKS, True, True),
    ],
)
def test_a_single_green_is_no_choice(text, with_walks, without):
    assert Cycle(program(text), LINKS, keeps_walks=True).has_choice == with_walks
    assert Cycle(program(text), LINKS, keeps_walks=False).has_choice == without


@pytest.mark.parametrize(("keeps_walks", "least"), [(False, 5), (True, 30)])
def test_only_greens_are_made_actuated(keeps_walks, least):
    text = "GrGGr:30 GrGrr:5 yrGrr:3 rrGrr:2 rGGrr:60 ryyrr:3 Grrrr:4 yrrrr:3"
    made = as_actuated(program(text), LINKS, keeps_walks)
    limits = {index: phase.limits for index, phase in enumerate(made.phases) if phase.limits}
    assert (made.kind, limits) == ("actuated", {0: (least, 50), 4: (5, 60), 6: (4, 50)})
    assert as_actuated(made, LINKS, keeps_walks) is made


@pytest.fixture(scope="module")
def town(tmp_path_factory):
    """A junction C with crossings, a signalled crossing W, a level crossing X and a rail signal."""
    folder = tmp_path_factory.mktemp("town")
    places = {"C": (0, 0), "W": (-99, 0), "X": (99, 0), "R": (99, 99), "N": (0, 99), "S": (0, -99)}
    places |= {"WW": (-199, 0), "E": (199, 0), "RN": (99, 199), "RS": (99, -99)}
    kinds = {"C": "traffic_light", "W": "traffic_light", "X": "rail_crossing", "R": "rail_signal"}
    nodes = "".join(
        f'<node id="{name}" x="{x}" y="{y}" type="{kinds.get(name, "priority")}"/>'
        for name, (x, y) in places.items()
    )
    roads = [pair.split("-") for pair in ("C-N", "C-S", "C-W", "C-X", "W-WW", "X-E")]
    edge = '<edge id="{0}-{1}" from="{0}" to="{1}" speed="13" {2}/>'
    road = 'allow="passenger" sidewalkWidth="2"'
    edges = "".join(edge.format(a, b, road) + edge.format(b, a, road) for a, b in roads)
    for ends in (("RN", "R"), ("R", "X"), ("X", "RS")):
        edges += edge.format(*ends, 'allow="rail"')
    net = netconvert(folder, nodes, edges, "--crossings.guess --no-turnarounds")
    flow = '<flow id="f" from="WW-W" to="X-E" end="300" period="9"/>'
    files = {"net_file": net, "route_file": write_routes(folder, flow), "num_seconds": 300}
    return files | {"yellow_time": "network", "delta_time": 1, "sumo_warnings": False}


@pytest.mark.parametrize("backend", ["fast", "sumo"])
def test_rail_signals_and_crossings_are_no_agents(town, backend):
    assert TrafficEnv(**town, backend=backend).ts_ids == ["C", "W"]
    assert TrafficEnv(**town, backend=backend, keep_walk_times=True).ts_ids == ["C"]
    for name in "RWX":
        with pytest.raises(InputError, match=f"'{name}' is no signal with a choice.* are C$"):
            TrafficEnv(**town, backend=backend, keep_walk_times=True, ts_ids=[name])


@pytest.mark.parametrize("backend", ["fast", "sumo"])
def test_a_hasty_agent_shows_netconverts_own_plan(town, backend):
    with closing(TrafficEnv(**town, backend=backend, keep_walk_times=True)) as env:
        observation, _ = env.reset(seed=0)
        plan = env.sumo.trafficlight.getAllProgramLogics("C")[0].phases
        assert (len(plan), env.action_space.n, env.walk_summary()) == (6, 2, {"C": [37, 37]})
        seconds = []
        for _ in range(180):
            env.traffic_signals["C"].set_next_phase(1 - np.argmax(observation[:2]))
            seconds.append(env.sumo.trafficlight.getRedYellowGreenState("C"))
            observation = env.step(env.traffic_signals["C"].green_phase)[0]
    shown = [(state, len(list(same))) for state, same in groupby(seconds)]
    assert shown == [(phase.state, phase.duration) for phase in plan] * 2
