"""Programs of every shape, against the lights that SUMO itself shows."""

from contextlib import closing
from itertools import groupby

import pytest

from infragym.core.errors import InputError
from infragym.envs.traffic.api.single import TrafficEnv

from support.traffic import built_in, netconvert, write_routes

NORTH, EAST, LEFT = "rrrrGGGgrrrrGGGg", "GGGgrrrrGGGgrrrr", "rrrrrrrGrrrrrrrG"
RED = "r" * 16


def yellow(state):
    return state.replace("G", "y").replace("g", "y")


def with_program(folder, phases, offset=0):
    """Each phase is its duration, its state, and any further attributes."""
    elements = "".join(
        f'<phase duration="{time}" state="{state}" {" ".join(more)}/>'
        for time, state, *more in phases
    )
    logic = f'<tlLogic id="A1" type="static" programID="1" offset="{offset}">{elements}</tlLogic>'
    (folder / "plan.add.xml").write_text(f"<additional>{logic}</additional>")
    return built_in("junction", 120) | {"additional_file": folder / "plan.add.xml"}


def lights(arguments, backend, act=lambda env: None):
    """For each second: the first agent's green, and its lights."""
    arguments = {"delta_time": 1, "sumo_warnings": False, "single_agent": True} | arguments
    with closing(TrafficEnv(**arguments, backend=backend)) as env:
        env.reset(seed=0)
        seconds, domain, truncated = [], env.sumo.trafficlight, False
        while not truncated:
            signal, inner = env.traffic_signals[env.ts_ids[0]], env._backend
            signal.set_next_phase(act(env) or 0)
            if backend == "fast":
                state = inner.signals.stage_states[inner.signal_state["stage"][0]]
            else:
                state = domain.getRedYellowGreenState(signal.id)
            truncated = env.step(signal.green_phase)[3]
            if backend == "sumo" and env.fixed_ts:  # it switches only as the second starts
                state = domain.getRedYellowGreenState(signal.id)
            seconds.append((signal.green_phase, state))
        return seconds


PLAIN = [(11, NORTH), (3, yellow(NORTH)), (2, RED), (9, EAST), (3, yellow(EAST)), (1, RED)]
SHAPES = {
    "all-red": PLAIN,
    "starts on yellow": PLAIN[1:] + PLAIN[:1],
    "starts on red": PLAIN[2:] + PLAIN[:2],
    "two greens in a row": [(7, NORTH), (4, LEFT), (3, yellow(LEFT)), (9, EAST), (3, yellow(EAST))],
    "repeated greens": [*PLAIN, (5, NORTH), (4, NORTH), (3, yellow(NORTH)), (6, LEFT)],
    "next": [*PLAIN[:2], (2, RED, 'next="5"'), (6, LEFT), (3, yellow(LEFT)), *PLAIN[3:]],
    "fractions": [(10.5, NORTH), (2.7, yellow(NORTH)), (8.2, EAST), (3.3, yellow(EAST))],
}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(("offset", "begin"), [(0, 0), (-13, 50), (100, 7)])
def test_the_fixed_plan_shows_what_sumo_shows(tmp_path, shape, offset, begin):
    arguments = with_program(tmp_path, SHAPES[shape], offset)
    arguments |= {"begin_time": begin, "num_seconds": 70, "fixed_ts": True}
    fast, sumo = lights(arguments, "fast"), lights(arguments, "sumo")
    assert [state for _, state in fast] == [state for _, state in sumo]
    assert fast == sumo or shape == "fractions"  # there, TraCI announces some switches early


def test_a_joined_signal_is_one_agent_over_both_junctions(tmp_path):
    nodes = '<node id="W" x="-99" y="0"/><node id="E" x="150" y="0"/>'
    roads = [("W", "A"), ("A", "B"), ("B", "E")]
    for name, x in (("A", 0), ("B", 40)):
        nodes += f'<node id="{name}" x="{x}" y="0" type="traffic_light" tl="both"/>'
        nodes += f'<node id="N{name}" x="{x}" y="99"/>'
        roads.append((name, f"N{name}"))
    edge = '<edge id="{0}-{1}" from="{0}" to="{1}"/>'
    net = netconvert(
        tmp_path, nodes, "".join(edge.format(*r) + edge.format(*r[::-1]) for r in roads)
    )
    routes = write_routes(tmp_path, '<flow id="f" from="W-A" to="B-NB" end="200" period="9"/>')
    files = {"net_file": net, "route_file": routes, "num_seconds": 120, "yellow_time": "network"}
    env = TrafficEnv(**files)
    assert env.ts_ids == ["both"]
    assert {"W-A_0", "A-B_0", "NB-B_0"} < set(env.traffic_signals["both"].lanes)
    fixed = files | {"fixed_ts": True}
    assert lights(fixed, "fast") == lights(fixed, "sumo")

    def act(env):
        return int(env.sim_step) // 20 % env.action_space.n

    fast = lights(files, "fast", act)
    assert fast == lights(files, "sumo", act)
    assert len(list(groupby(fast))) > 9


@pytest.mark.parametrize("backend", ["fast", "sumo"])
def test_the_actuated_baseline_ends_idle_greens_and_extends_busy_ones(tmp_path, backend):
    flow = '<flow id="f" from="northA-A1" to="A1-southA" end="200" period="1.5" departSpeed="max"/>'
    arguments = with_program(tmp_path, PLAIN, offset=4) | {"fixed_ts": True, "actuated": True}
    arguments |= {"route_file": write_routes(tmp_path, flow), "num_seconds": 200}
    runs = groupby(state for _, state in lights(arguments, backend))
    durations = [(state, len(list(same))) for state, same in runs][2:-1]
    assert {time for state, time in durations if state == EAST} == {5}
    assert 11 < max(time for state, time in durations if state == NORTH) <= 50
    assert {time for state, time in durations if "y" in state} == {3}


def test_actuated_needs_the_programs_to_run():
    with pytest.raises(InputError, match="actuated=True needs fixed_ts=True"):
        TrafficEnv(actuated=True)
