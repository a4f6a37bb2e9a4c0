import numpy as np
import pytest
from gymnasium.spaces import Box, Discrete, MultiDiscrete, Text

from infragym.core.actions import ActionChecker
from infragym.core.errors import InputError

UNBOUNDED = Box(-np.inf, np.inf, (1,), np.float32)


@pytest.mark.parametrize(
    ("space", "action", "dtype"),
    [
        (Discrete(3), np.array(2, np.uint8), np.int64),
        (Discrete(3, start=-1), -1, np.int64),
        (Discrete(2), True, np.int64),
        (MultiDiscrete([2, 5]), (1, 4), np.int64),
        (Box(0, 9, (2,), np.int8), [0, 9], np.int64),
        (Box(-0.1, 0.1, (2,), np.float32), [-0.1, 0.1], np.float32),
        (Box(0, 1, (2, 2), np.float64), np.eye(2, dtype=int).T, np.float64),
    ],
)
def test_good_actions_reach_the_world_as_its_contract_promises(space, action, dtype):
    checked = ActionChecker(space, leading=()).check(action)
    np.testing.assert_array_equal(checked, np.array([action], dtype), strict=True)
    assert checked.flags.c_contiguous
    assert checked.flags.writeable


def test_the_world_gets_its_own_copy():
    actions = np.zeros(4, np.int64)
    assert not np.shares_memory(ActionChecker(Discrete(2), leading=(4,)).check(actions), actions)


@pytest.mark.parametrize(
    ("space", "actions", "message"),
    [
        (Discrete(3), [0, 3], r"action\[1\] must be from 0 to 2, not 3"),
        (Discrete(3), np.array([2**64 - 1, 0], np.uint64), "not 18446744073709551615"),
        (Discrete(3), [0, 2**70], "must be integers"),
        (Discrete(3), [0.0, 1.0], "must be integers, not float64"),
        (Discrete(3), 1, r"shape \(2,\), not \(\)"),
        (MultiDiscrete([5, 2]), [[4, 1], [4, 2]], r"action\[1\]\[1\] must be from 0 to 1, not 2"),
        (UNBOUNDED, [[0], [np.inf]], "not inf"),
        (UNBOUNDED, [[np.nan], [0]], "not nan"),
        (UNBOUNDED, [[1j], [0]], "must be numbers"),
    ],
)
def test_bad_actions_are_refused_with_the_place_and_the_cause(space, actions, message):
    with pytest.raises(InputError, match=message):
        ActionChecker(space, leading=(2,)).check(actions)


def test_other_spaces_are_refused():
    with pytest.raises(TypeError, match="Text"):
        ActionChecker(Text(3), leading=())
