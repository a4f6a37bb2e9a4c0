import gymnasium as gym
import numpy as np
import pytest

from infragym.core.errors import InputError
from infragym.envs.bandit import BanditTask

from support.cases import BANDIT


def test_an_episode_with_certain_arms():
    env = gym.make(BANDIT, tasks=BanditTask(payoffs=(0, 1)), episode_steps=4)
    observation, info = env.reset()
    assert (observation.tolist(), info) == ([0, 0, 0, 0], {"regret": 0})
    observations, rewards, terminated, truncated, infos = zip(
        *map(env.step, [1, 0, 1, 1]), strict=True
    )
    assert rewards == (1, 0, 1, 1)
    assert [info["regret"] for info in infos] == [0, 1, 0, 0]
    assert observations[-1].tolist() == [0.25, 0.75, 0, 1]
    assert truncated == (False, False, False, True)
    assert not any(terminated)


def test_each_row_pays_at_the_rate_of_its_own_task():
    env = gym.make_vec(BANDIT, 400, tasks=[{"payoffs": [0.1, 0.5]}, {"payoffs": [0.7, 0.5]}])
    env.reset(seed=0)
    observations, rewards, *_ = zip(*(env.step([0] * 400) for _ in range(100)), strict=True)
    means = np.mean(rewards, axis=0)
    assert means.reshape(-1, 2).mean(axis=0) == pytest.approx([0.1, 0.7], abs=0.015)
    assert observations[-1][:, 2] == pytest.approx(means)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"tasks": {"payoffs": []}}, "at least one arm"),
        ({"tasks": {"payoffs": [0.5, 1.5]}}, r"payoffs\[1\]"),
        ({"episode_steps": 0}, "episode_steps"),
        ({"episode_steps": 2**31}, "episode_steps"),
    ],
)
def test_bad_arguments_are_refused(arguments, message):
    with pytest.raises(InputError, match=message):
        gym.make(BANDIT, **arguments)
