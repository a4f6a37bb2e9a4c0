"""Checks actions before a kernel sees them."""

from typing import Any

import numpy as np
from gymnasium.spaces import Box, Discrete, MultiDiscrete, Space
from numpy.typing import NDArray

from infragym.core.compile import kernel
from infragym.core.errors import InputError

_FEW = 256  # discrete actions, whose arrays are then made beforehand
_WHOLE = frozenset({int, np.int64})


class ActionChecker:
    """Turns a caller's actions into the array that a world steps on, or refuses them.

    `leading` is the shape that callers put before the space's own: (rows,), or () for one action.
    """

    def __init__(self, space: Space[Any], leading: tuple[int, ...]) -> None:
        low, high = _bounds(space)
        self._shape = (*leading, *low.shape)
        self._is_single = not leading
        self._is_discrete = low.dtype.kind != "f"
        self._kinds = "iub" if self._is_discrete else "iubf"
        self._dtype = np.dtype(np.int64) if self._is_discrete else low.dtype
        self._bounds = np.array([low.ravel(), high.ravel()], self._dtype)
        is_one_of_few = self._is_discrete and not self._shape and high - low < _FEW
        few = range(int(low), int(high) + 1) if is_one_of_few else ()
        self._ready = {action: np.array([action], self._dtype) for action in few}

    def check(self, given: Any) -> NDArray[Any]:
        """A checked copy of `given`, with the row as its first axis."""
        if type(given) in _WHOLE and given in self._ready:
            return self._ready[given]
        try:
            actions = np.asarray(given)
        except ValueError as error:
            raise InputError(f"actions must have the shape {self._shape}: {error}") from error
        if actions.shape != self._shape:
            raise InputError(f"actions must have the shape {self._shape}, not {actions.shape}")
        if actions.dtype.kind not in self._kinds:
            wanted = "integers" if self._is_discrete else "numbers"
            raise InputError(f"actions must be {wanted}, not {actions.dtype}")
        checked = actions.astype(self._dtype, order="C")
        outside = _first_outside(checked.ravel(), self._bounds)
        if outside >= 0:
            raise self._out_of_range(actions, outside)
        return checked[None] if self._is_single else checked

    def _out_of_range(self, actions: NDArray[Any], flat_index: int) -> InputError:
        place = "".join(f"[{index}]" for index in np.unravel_index(flat_index, self._shape))
        low, high = self._bounds[:, flat_index % self._bounds.shape[1]]
        return InputError(
            f"action{place} must be from {low:g} to {high:g}, not {actions.flat[flat_index]}"
        )


def _bounds(space: Space[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
    if isinstance(space, Discrete):
        return np.asarray(space.start), np.asarray(space.start + space.n - 1)
    if isinstance(space, MultiDiscrete):
        return space.start, space.start + space.nvec - 1
    if isinstance(space, Box):
        return np.nan_to_num(space.low), np.nan_to_num(space.high)  # infinity is never an action
    raise TypeError(f"a world's actions must be Discrete, MultiDiscrete or Box, not {space}")


@kernel
def _first_outside(values: NDArray[Any], bounds: NDArray[Any]) -> int:
    """The index of the first value that is out of bounds or NaN, or -1."""
    width = bounds.shape[1]
    for start in range(0, len(values), width):
        for column in range(width):
            if not bounds[0, column] <= values[start + column] <= bounds[1, column]:
                return start + column
    return -1
