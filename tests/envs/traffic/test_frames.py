"""A step's arrays are used again, but never while the caller can still reach them."""

import copy

import numpy as np
import pytest

from support.traffic import make

KEEPERS = {
    "the observation": lambda step: step[0],
    "a row of it": lambda step: step[0][1],
    "the reward": lambda step: step[1],
    "a slice of the reward": lambda step: step[1][1:],
    "its buffer": lambda step: memoryview(step[0]),
    "a figure": lambda step: step[4]["delay"],
    "a view of a figure": lambda step: step[4]["due"][::-1],
    "the mask": lambda step: step[4]["action_mask"],
}


@pytest.mark.parametrize("scenario", ["junction", "corridor"])
@pytest.mark.parametrize("keep", KEEPERS.values(), ids=KEEPERS)
def test_whatever_is_kept_of_a_step_stays_as_it_was(scenario, keep):
    env = make(2, scenario=scenario)
    env.reset(seed=0)
    kept, copies = [], []
    for _ in range(30):
        kept.append(keep(env.step(env.action_space.sample())))
        copies.append(np.array(kept[-1]))
    np.testing.assert_array_equal(np.array(kept), copies)


def test_a_loop_that_keeps_nothing_makes_few_frames_and_its_copy_continues_alike():
    env = make(2, scenario="junction")
    env.reset(seed=0)
    places = {env.step([0, 1])[0].ctypes.data for _ in range(30)}
    assert len(places) <= 2
    twin = copy.deepcopy(env)
    np.testing.assert_equal(twin.step([1, 0]), env.step([1, 0]))
