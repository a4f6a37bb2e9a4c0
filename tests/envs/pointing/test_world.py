import gymnasium as gym
import numpy as np
import pytest

from infragym.core.errors import InputError
from infragym.envs.pointing import ChenEyePointingTask, eye_search, jobs
from infragym.envs.pointing.rules import REACH

POINTING = "infragym/Pointing-v0"
EXACT = {"visual_noise": 0, "motor_noise": 0}


def test_an_exact_eye_pays_for_a_miss_and_then_hits():
    env = gym.make(POINTING, tasks=EXACT)
    aim = env.reset(seed=0)[0][:2] / REACH
    assert env.step(aim / 2)[1:4] == (-1, False, False)
    _, *outcome, info = env.step(aim)
    assert outcome == [0, True, False]
    assert info == pytest.approx({"saccades": 2, "milliseconds": 2 * 37 + 2.7 * 10})


def test_an_eye_that_never_arrives_is_truncated():
    env = gym.make(POINTING, max_saccades=2)
    env.reset()
    assert [env.step([0, 0])[3] for _ in range(2)] == [False, True]


def test_noise_grows_with_distance_and_sightings_are_weighted_by_precision():
    env = gym.make_vec(POINTING, 20_000, tasks={"distance": 20, "width": 0.1})
    eyes = env.unwrapped.world.eyes
    env.reset(seed=0)
    first = eyes["sighting"].copy()
    assert np.hypot(*eyes["target"].T) == pytest.approx(20)
    assert (first - eyes["target"]).std() == pytest.approx(0.09 * 20, rel=0.02)
    env.step(eyes["target"] / 2 / (REACH * 20))
    assert (eyes["gaze"] - eyes["target"] / 2).std() == pytest.approx(0.07 * 10, rel=0.02)
    weight = (20 / np.hypot(*(eyes["target"] - eyes["gaze"]).T))[:, None] ** 2
    assert np.allclose(eyes["belief"], (first + weight * eyes["sighting"]) / (1 + weight))


def test_a_sensor_fault_reaches_the_belief_and_stays_in_it():
    faults = {"faults": {"bias": 1}}
    beliefs = []
    for engine in (None, faults):
        env = gym.make(POINTING, observation_engine=engine)
        beliefs.append(np.array([env.reset(seed=0)[0][:2], env.step([0, 0])[0][:2]]))
    assert (beliefs[1] - beliefs[0]) * 10 == pytest.approx(1, abs=1e-4)


def search(width, goal=1, looks=300):
    engine = eye_search(ChenEyePointingTask(width))
    engine.reset(seed=0)
    screen = {"targets": [[1.0, 1.0], [8.0, 10.0]], "cursor": [2.0, 2.0]}
    seen, rewards = zip(
        *(
            engine.observe({"task_state": screen, "user_state": {"goal": goal}})
            for _ in range(looks)
        ),
        strict=True,
    )
    return np.array([one["task_state"]["targets"] for one in seen]), -np.array(rewards)


@pytest.mark.parametrize("width", [1, 4])
def test_the_process_engine_locates_a_target_in_as_many_saccades_as_the_world(width):
    targets, saccades = search(width)
    assert (targets[:, 0] == 1).all()
    assert 0 < np.abs(targets[:, 1] - [8, 10]).max() < width / 2
    summary = jobs.evaluate({"tasks": {"width": width}}, "belief", episodes=2000, seed=0)
    assert saccades.mean() == pytest.approx(summary.facts["saccades"], abs=0.1)


def test_a_goal_outside_the_layout_is_refused():
    with pytest.raises(InputError, match="user_state/goal must be one of 2 targets"):
        search(1, goal=2)


def test_noise_on_the_gaze_reaches_the_observation_but_not_the_eye():
    engine = {"noiserules": [["assistant_state", "gaze", 0, {"bias": 1}]]}
    clean, biased = gym.make(POINTING), gym.make(POINTING, observation_engine=engine)
    shift = pytest.approx([0, 0, 0.1, 0, 0, 0], abs=1e-6)
    assert biased.reset(seed=0)[0] - clean.reset(seed=0)[0] == shift
    assert biased.step([0.1, 0.1])[0] - clean.step([0.1, 0.1])[0] == shift
