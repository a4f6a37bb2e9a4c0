"""The look-ahead observation, the time-loss reward, joint control and the classical rules."""

import gymnasium as gym
import numpy as np
import pytest

from infragym.envs.traffic.baselines import BASELINES, highest_count
from infragym.envs.traffic.rules.observations import Count

from support.traffic import built_in, make, play, write_routes

# Phase 0 is green, so these come to a stand: three for phase 1, and one for phase 2.
QUEUES = """
    <vType id="DEFAULT_VEHTYPE" sigma="0" speedDev="0"/>
    <flow id="left" from="west1-A1" to="A1-northA" number="3" period="3"/>
    <trip id="across" from="northA-A1" to="A1-southA" depart="0"/>"""


@pytest.fixture
def queues(tmp_path):
    return built_in("junction", 200) | {"route_file": write_routes(tmp_path, QUEUES)}


def after_a_minute(arguments, observation):
    env = gym.make("infragym/Traffic-v0", **arguments, observation=observation)
    env.reset(seed=0)
    return [env.step(0)[0] for _ in range(12)][-1]


def test_phase_counts(queues):
    counts = after_a_minute(queues, "phase-counts")
    assert counts[:, Count.AVAILABLE].tolist() == [1, 1, 1, 1]
    assert counts[:, Count.CURRENT].tolist() == [1, 0, 0, 0]
    for column in Count.HALTED, Count.VEHICLES, Count.APPROACHING:
        assert counts[:, column].tolist() == [0, 3, 1, 0]
    assert counts[1, Count.PRESSURE] == 3


def test_look_ahead_counts_whom_each_phase_would_serve(queues):
    features = after_a_minute(queues, "look-ahead")
    assert features.shape == (4, 48)
    assert features[:, :4] == pytest.approx(np.array([[1, 1, 1, 0]] + [[1, 0, 0, 0.2]] * 3))
    slow = features[:, 4:9]  # the queue's fronts stand 1, 8.5 and 16 m before the line
    assert slow[1] == pytest.approx([0.2, 0.1, 0, 0, 0])
    assert slow[2] == pytest.approx([0.1, 0, 0, 0, 0])
    assert not slow[[0, 3]].any()
    assert not features[:, 16:28].any()  # none of them has green now
    assert features[:, 43] == pytest.approx(0.2)


def test_time_loss_rewards_add_up_to_the_delay():
    env = make(4, **built_in("corridor", 900), reward_fn="time-loss")
    total = 0.0
    for info in play(env):
        total += info["agent_rewards"].sum(axis=1)
    assert -100 * total == pytest.approx(info["delay"] * info["due"], rel=0.02)


@pytest.mark.parametrize("observation", ["default", "look-ahead", "phase-counts"])
def test_joint_control_pads_masks_and_sums(observation):
    env = gym.make("infragym/Traffic-v0", scenario="corridor", observation=observation)
    assert env.action_space.nvec.tolist() == [3, 4, 3, 3]
    env.reset(seed=0)
    for _ in range(40):
        seen, reward, *_, info = env.step([0, 0, 0, 0])
    assert reward == pytest.approx(info["agent_rewards"].sum())
    assert reward < 0
    assert info["action_mask"].sum(axis=1).tolist() == [3, 4, 3, 3]
    for padded, space in zip(seen, env.unwrapped.world.agent_observation_spaces, strict=True):
        assert padded[: space.shape[0]].any()
        assert not padded[space.shape[0] :].any()


def test_a_rule_keeps_the_current_phase_on_a_tie_and_never_picks_padding():
    counts = np.zeros((2, 3, len(Count)), np.float32)
    counts[:, :2, Count.AVAILABLE] = 1
    counts[:, 1, Count.CURRENT] = 1
    counts[:, :2, Count.PRESSURE] = [[-2, -2], [-1, -2]]
    assert highest_count(counts, Count.PRESSURE).tolist() == [1, 0]


def test_every_baseline_runs_and_an_episode_depends_only_on_its_seed():
    def delays(baseline, rows, seed):
        env = make(rows, scenario="corridor", num_seconds=600, **baseline.arguments)
        control = baseline.controller(env, seed)
        observation, _ = env.reset(seed=seed)
        for _ in range(120):
            observation, *_, info = env.step(control(observation))
        return info["delay"]

    scores = {name: delays(baseline, 3, seed=5) for name, baseline in BASELINES.items()}
    for name, baseline in BASELINES.items():
        assert delays(baseline, 1, seed=7)[0] == scores[name][2]
    assert np.all(scores["approaching"] < scores["fixed"])
    assert np.all(scores["approaching"] < scores["random"])
