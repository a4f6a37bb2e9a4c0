"""Clearances and minimum greens, judged by the lights that drivers see each second."""

from itertools import groupby, pairwise

import gymnasium as gym
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from infragym.core.errors import InputError, NotModelledError
from infragym.envs.traffic.api.single import TrafficEnv
from infragym.envs.traffic.build.phases import Clearance, own_clearance
from infragym.envs.traffic.files.model import Phase, Program
from infragym.envs.traffic.roads import GREEN, PERMISSIVE, RED, YELLOW

from support.traffic import built_in, make

LETTERS = {GREEN: "G", PERMISSIVE: "g", YELLOW: "y", RED: "r"}
# Three greens with different clearances, on the built-in junction's 16 links.
UNEVEN = [
    (20, "GGGrrrrrGGGrrrrr"),
    (5, "yyyrrrrryyyrrrrr"),
    (3, "rrrrrrrrrrrrrrrr"),
    (8, "rrrGrrrrrrrGrrrr"),
    (3, "rrryrrrrrrryrrrr"),
    (15, "rrrrGGGgrrrrGGGg"),
    (4, "rrrryyyyrrrryyyy"),
    (1, "rrrrrrrrrrrrrrrr"),
]
GREENS = [UNEVEN[0][1], UNEVEN[3][1], UNEVEN[5][1]]
OWN_CLEARANCES = [(5, 3), (3, 0), (4, 1)]


def program_file(folder, kind="static", offset=0):
    phases = "".join(f'<phase duration="{time}" state="{state}"/>' for time, state in UNEVEN)
    path = folder / f"{kind}-{offset}.add.xml"
    logic = f'<tlLogic id="A1" type="{kind}" programID="1" offset="{offset}">{phases}</tlLogic>'
    path.write_text(f"<additional>{logic}</additional>")
    return path


@pytest.fixture(scope="module")
def uneven(tmp_path_factory):
    return built_in("junction", 400) | {
        "additional_file": program_file(tmp_path_factory.mktemp("p"))
    }


def shown(env):
    return "".join(LETTERS[light] for light in env.unwrapped.world.state["lights"][0, :16])


def runs_of_lights(env, actions):
    """What was shown and for how long, when stepping a second at a time."""
    env.reset(seed=0)
    seconds = []
    for action in actions:
        env.step([action])
        seconds.append(shown(env))
    return [(state, len(list(group))) for state, group in groupby(seconds)]


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    actions=st.lists(st.integers(0, 2), min_size=60, max_size=200),
    yellow_time=st.sampled_from(["network", 2, 7]),
    min_green=st.integers(2, 8),
)
def test_no_actions_skip_a_clearance_or_cut_a_minimum_green(
    uneven, actions, yellow_time, min_green
):
    env = make(**uneven, delta_time=1, yellow_time=yellow_time, min_green=min_green)
    runs = runs_of_lights(env, actions)
    greens = [index for index, (state, _) in enumerate(runs) if state in GREENS]
    for old, new in pairwise(greens):
        state, seconds = runs[old]
        yellow, all_red = OWN_CLEARANCES[GREENS.index(state)]
        if yellow_time != "network":
            yellow, all_red = yellow_time, 0
        # Lights are read after each second, and a change starts before the next. So each green
        # after the first is read once more than it lasts, and each yellow once less.
        assert seconds - (old > 0) >= min_green
        expected = [(state.replace("G", "y").replace("g", "y"), yellow - 1), ("r" * 16, all_red)]
        assert runs[old + 1 : new] == [run for run in expected if run[1] > 0]


@settings(max_examples=20, deadline=None, derandomize=True)
@given(actions=st.lists(st.integers(0, 2), min_size=20, max_size=60), delta=st.integers(2, 6))
def test_clearances_span_decisions(uneven, actions, delta):
    coarse = make(**uneven, delta_time=delta, yellow_time="network")
    fine = make(**uneven, delta_time=1, yellow_time="network")
    coarse.reset(seed=0)
    fine.reset(seed=0)
    for action in actions:
        expected = coarse.step([action])[0]
        observation = fine.step([action])[0]
        for _ in range(delta - 1):
            observation = fine.step([observation[0, :3].argmax()])[0]
        assert shown(coarse) == shown(fine)
        assert np.array_equal(observation, expected)


def test_the_mask_and_the_flag_say_when_a_change_is_taken():
    env = gym.make("infragym/Traffic-v0")
    observation, info = env.reset(seed=0)
    phases = []
    for _ in range(6):
        assert info["action_mask"].all() == observation[4] == (info["action_mask"].sum() > 1)
        observation, *_, info = env.step((observation[:4].argmax() + 1) % 4)
        phases.append(observation[:4].argmax())
    assert phases == [0, 0, 1, 1, 2, 2]  # a yellow of 2 s and a green of 5 s take two decisions


def test_clearance_summary(uneven):
    summary = TrafficEnv(**uneven, yellow_time="network").clearance_summary()
    assert summary == {"A1": {"yellow": [3, 5], "all_red": [0, 3]}}
    summary = TrafficEnv(**uneven).clearance_summary()
    assert summary == {"A1": {"yellow": [2, 2], "all_red": [0, 0]}}


def test_a_link_that_runs_through_two_greens_keeps_its_own_later_clearance():
    times = [(30, "GGr"), (3, "yGr"), (6, "rGr"), (4.5, "ryr"), (2, "rrr"), (20, "rrG"), (3, "rry")]
    program = Program("s", "static", 0.0, tuple(Phase(*phase) for phase in times), "")
    assert own_clearance(program, 0, "rGr") == Clearance(3, 0)
    assert own_clearance(program, 0, "rrG") == Clearance(5, 2)


def test_a_clearance_follows_the_programs_jumps():
    phases = [
        Phase(30, "Gr", next=3),
        Phase(30, "rG"),
        Phase(3, "ry", next=0),
        Phase(5, "yr", next=1),
    ]
    assert own_clearance(Program("s", "static", 0.0, tuple(phases), ""), 0, "rG") == Clearance(5, 0)


@pytest.mark.parametrize("pause", ["rrG", "ruG"])
def test_an_all_red_counts_though_a_free_turn_keeps_its_green(pause):
    times = [(30, "GrG"), (3, "yrG"), (2, pause), (30, "rGG"), (3, "ryG"), (1, "rrG")]
    program = Program("s", "static", 0.0, tuple(Phase(*phase) for phase in times), "")
    assert own_clearance(program, 0, "rGG") == Clearance(3, 2)


def test_the_fixed_plan_runs_its_program_from_its_offset(tmp_path):
    arguments = built_in("junction", 200) | {"additional_file": program_file(tmp_path, offset=7)}
    env = make(**arguments, begin_time=30, delta_time=1, fixed_ts=True)
    cycle = [state for time, state in UNEVEN for _ in range(time)]
    env.reset(seed=0)
    phases = set()
    for second in range(30, 200):
        assert shown(env) == cycle[(second - 7) % len(cycle)]
        phases.add(env.step([2])[0][0, :3].argmax())
    assert phases == {0, 1, 2}


def test_an_unmodelled_program_is_refused_only_where_it_would_run(tmp_path):
    arguments = built_in("junction") | {"additional_file": program_file(tmp_path, "delay_based")}
    assert make(**arguments).single_action_space.n == 3
    with pytest.raises(NotModelledError, match=r"'A1'.*delay_based.*--backend sumo"):
        make(**arguments, fixed_ts=True)


@pytest.mark.parametrize(
    "wrong",
    [
        {"delta_time": 0},
        {"yellow_time": "long"},
        {"yellow_time": 2.5},
        {"min_green": -1},
        {"reward_fn": "speed"},
        {"observation": "all"},
        {"fixed_ts": "yes"},
    ],
)
def test_a_wrong_option_is_refused_by_name(wrong):
    with pytest.raises(InputError, match=next(iter(wrong))):
        make(**wrong)
