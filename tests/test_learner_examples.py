"""The examples that use other people's learners."""

import re

import numpy as np
import pytest

from support.cases import BANDIT


@pytest.fixture
def supersuit_ppo():
    pytest.importorskip("stable_baselines3", reason="needs the sb3 extra")
    pytest.importorskip("supersuit")
    import supersuit_ppo

    return supersuit_ppo


@pytest.fixture
def single_file_ppo():
    pytest.importorskip("torch", reason="needs the sb3 extra, for torch")
    import single_file_ppo

    return single_file_ppo


def printed_figures(capsys):
    return [float(text) for text in re.findall(r"-?\d+\.\d", capsys.readouterr().out)]


def test_a_shared_policy_learns_to_beat_the_fixed_plan(capsys):
    pytest.importorskip("stable_baselines3", reason="needs the sb3 extra")
    import sb3_shared_signals

    sb3_shared_signals.main(steps=25_000, seconds=300)
    fixed, learned = printed_figures(capsys)
    assert 0 < learned < fixed


def test_supersuits_wrappers_pad_and_stack_each_signals_own_observation(supersuit_ppo):
    wrapped = supersuit_ppo.make_signals(60)
    plain = supersuit_ppo.traffic.parallel_env(
        scenario="corridor", num_seconds=60, reward_fn="queue"
    )
    assert len({plain.observation_space(name).shape for name in plain.agents}) > 1
    most = max(plain.action_space(name).n for name in plain.agents)
    wrapped.reset(seed=1)
    history = [plain.reset(seed=1)[0]] * 2
    while plain.agents:
        stacks, rewards, *_ = wrapped.step(dict.fromkeys(plain.agents, most - 1))
        # SuperSuit turns an action that a signal lacks into 0.
        own = {name: (most - 1) * (plain.action_space(name).n == most) for name in plain.agents}
        observations, expected, *_ = plain.step(own)
        history.append(observations)
        assert rewards == expected
        for name, stack in stacks.items():
            assert stack in wrapped.observation_space(name)
            for frame, seen in zip(np.split(stack, 3), history[-3:], strict=True):
                assert np.array_equal(frame, np.pad(seen[name], (0, len(frame) - len(seen[name]))))


def test_supersuits_copies_play_different_episodes(supersuit_ppo):
    env = supersuit_ppo.make_vec_env(2, 100)
    env.reset()
    for _ in range(20):
        _, _, dones, infos = env.step(np.zeros(env.num_envs, int))
    assert dones.all()
    assert not np.array_equal(*np.split(np.array([i["terminal_observation"] for i in infos]), 2))


def test_the_supersuit_script(supersuit_ppo, capsys):
    supersuit_ppo.main(steps=1, seconds=100)
    fixed, learned = printed_figures(capsys)
    assert min(fixed, learned) > 0


def test_the_single_file_ppo_learns(single_file_ppo):
    _, curve = single_file_ppo.train(
        BANDIT, 30_000, tasks={"payoffs": [0.1, 0.9]}, episode_steps=10
    )
    assert curve[0] < 6
    assert curve[-1] > 8.5


def test_the_single_file_script(single_file_ppo, capsys):
    single_file_ppo.main(steps=5000, seconds=100)
    first, last = printed_figures(capsys)
    assert max(first, last) < 0
