import gymnasium as gym
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.cases import BANDIT


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    payoffs=st.lists(st.floats(0, 1), min_size=3, max_size=3),
    pulls=st.lists(st.integers(0, 2), min_size=1, max_size=30),
    seed=st.integers(0, 2**64),
)
def test_the_observation_is_the_tally_of_what_happened(payoffs, pulls, seed):
    env = gym.make(BANDIT, tasks={"payoffs": payoffs}, episode_steps=len(pulls))
    env.reset(seed=seed)
    counts, wins = np.zeros((2, 3))
    for step, arm in enumerate(pulls, start=1):
        observation, reward, terminated, truncated, info = env.step(arm)
        assert reward in {np.floor(payoffs[arm]), np.ceil(payoffs[arm])}
        counts[arm] += 1
        wins[arm] += reward
        assert observation == pytest.approx([*counts / len(pulls), *wins / counts.clip(1)])
        assert info["regret"] == pytest.approx(max(payoffs) - payoffs[arm])
        assert (terminated, truncated) == (False, step == len(pulls))
