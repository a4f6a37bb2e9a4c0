"""A series of filtered states that the user brings, checked for the world."""

from dataclasses import dataclass
from os import PathLike
from typing import Any, Self

import numpy as np

from infragym.core.errors import InputError
from infragym.envs.anomaly.bdlm.series import Floats, as_numbers

_COLUMNS = ["Baseline", "Trend"]
_TOLERANCE = 1e-8  # days: a datenum holds a time of day to about 1e-10


@dataclass(frozen=True)
class GivenSeries:
    states: Floats  # baseline and trend
    window: tuple[int, int]  # its first and last point; past the series' end if there is none

    @classmethod
    def of(cls, data: Any) -> Self:
        """From a file that `createData` reads, or from the three things that it returns."""
        if isinstance(data, str | PathLike):
            from infragym.envs.anomaly.files import createData  # pandas takes a while to load

            data = createData(data)
        if not isinstance(data, tuple | list) or len(data) != 3:
            raise InputError("data must be a file's name, or (states, timestamps, window)")
        states, times = _states(data[0]), as_numbers("timestamps", data[1]).ravel()
        if len(times) != len(states):
            raise InputError(f"there are {len(states)} states, but {len(times)} timestamps")
        if not np.isfinite(times).all() or (np.diff(times) < 0).any():
            raise InputError("timestamps must be finite and in ascending order")
        return cls(states, _points_of([] if data[2] is None else data[2], times))


def _states(table: Any) -> Floats:
    is_named = set(_COLUMNS) <= set(getattr(table, "columns", ()))
    states = as_numbers("the states", table[_COLUMNS] if is_named else table)
    if states.ndim != 2 or min(states.shape) < 2:
        raise InputError(
            f"the states need a baseline and a trend at two or more points, not {states.shape}"
        )
    is_finite = np.isfinite(states[:, :2]).all(1)
    if not is_finite.all():
        raise InputError(f"the baseline or the trend at point {is_finite.argmin()} is not a number")
    return states[:, :2].copy()


def _points_of(window: Any, times: Floats) -> tuple[int, int]:
    ends = as_numbers("the anomaly's window", window).ravel()
    if not len(ends):
        return len(times), len(times)
    if len(ends) != 2 or not ends[0] <= ends[1]:
        raise InputError(f"the anomaly's window must be empty, or a start and an end, not {ends}")
    first, past = np.searchsorted(times, ends + np.array([-_TOLERANCE, _TOLERANCE])).tolist()
    return (first, past - 1) if past > first else (len(times), len(times))
