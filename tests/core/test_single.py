import gymnasium as gym
import numpy as np
import pytest
from gymnasium.error import ResetNeeded

from infragym.core.errors import InputError
from infragym.core.single import WorldEnv

from support.runs import difference
from support.worlds import DRIFT, GUESS, GuessWorld


def test_scalars_are_python_numbers():
    env = gym.make(GUESS)
    env.reset(seed=0)
    _, *scalars, info = env.step([0, 0, 0])
    assert [type(value) for value in (*scalars, info["steps"])] == [float, bool, bool, int]
    assert info["action_mask"].shape == (3, 4)


def test_stepping_past_the_end_is_refused():
    env = gym.make(DRIFT, episode_steps=1)
    env.reset(seed=0)
    env.step([0, 0])
    with pytest.raises(ResetNeeded, match="the episode has ended"):
        env.step([0, 0])


def test_a_numpy_integer_is_a_seed_and_a_negative_one_is_not():
    env = gym.make(DRIFT)
    assert difference(env.reset(seed=np.int32(3)), env.reset(seed=3)) is None
    with pytest.raises(InputError, match="seed"):
        env.reset(seed=-1)


def test_a_world_of_several_rows_is_refused():
    with pytest.raises(InputError, match="1 row, not 2"):
        WorldEnv(GuessWorld(2))
