from dataclasses import fields

import gymnasium as gym
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from infragym.envs.pointing import ChenEyePointingTask
from infragym.envs.pointing.rules import FIELD, MS_A_DEGREE, SACCADE_MS

TASKS = st.fixed_dictionaries(
    {one.name: st.floats(*one.metadata.values()) for one in fields(ChenEyePointingTask)}
)
AIMS = st.lists(st.tuples(*[st.floats(-1, 1, width=32)] * 2), min_size=1, max_size=20)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(task=TASKS, aims=AIMS, seed=st.integers(0, 2**64))
def test_the_eye_keeps_to_its_field_and_only_grows_surer(task, aims, seed):
    env = gym.make("infragym/Pointing-v0", tasks=task)
    env.reset(seed=seed)
    eyes = env.unwrapped.world.eyes
    for aim in aims:
        before = eyes.copy()[0]
        observation, reward, terminated, _, info = env.step(np.array(aim, np.float32))
        eye = eyes[0]
        assert observation in env.observation_space
        assert np.abs([eye["gaze"], eye["sighting"]]).max() <= FIELD
        assert np.hypot(*eye["target"]) == pytest.approx(task["distance"])
        assert eye["prior_precision"] >= before["prior_precision"]
        ends = np.sort([before["belief"], eye["sighting"]], axis=0)
        assert eye["belief"] == pytest.approx(eye["belief"].clip(*ends))
        spent = SACCADE_MS + MS_A_DEGREE * np.hypot(*eye["gaze"] - before["gaze"])
        assert info["milliseconds"] == pytest.approx(before["milliseconds"] + spent)
        is_hit = np.hypot(*eye["gaze"] - eye["target"]) <= task["width"] / 2
        assert (terminated, reward) == (is_hit, is_hit - 1)
        if terminated:
            break
