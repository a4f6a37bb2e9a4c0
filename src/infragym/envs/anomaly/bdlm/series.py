"""Readings in time order, with what is known beside them."""

from collections.abc import Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from infragym.core.errors import InputError

Floats = NDArray[np.float64]


class Series:
    """NaN marks a missing reading, and a reading whose regressor is NaN counts as missing.

    `times` are in any unit, by default 0, 1, 2, ..., and dates become days. `regressors` has a
    column for each other series. At each time in `interventions` the level may jump.
    """

    def __init__(
        self,
        values: ArrayLike,
        times: ArrayLike | None = None,
        regressors: ArrayLike | None = None,
        interventions: Sequence[float] = (),
    ) -> None:
        values = as_numbers("values", values)
        if values.ndim != 1 or not len(values):
            raise InputError(f"values must be one or more numbers in a row, not {values.shape}")
        count = len(values)
        self.times = as_numbers("times", np.arange(count) if times is None else times)
        others = as_numbers(
            "regressors", np.empty((count, 0)) if regressors is None else regressors
        )
        self.regressors = others[:, None] if others.ndim == 1 else others
        if self.times.shape != (count,) or self.regressors.shape[:-1] != (count,):
            raise InputError(f"times and regressors need one row for each of the {count} values")
        if not np.isfinite(self.times).all() or (np.diff(self.times) < 0).any():
            raise InputError("times must be finite and in ascending order")
        is_known = np.isfinite(values) & np.isfinite(self.regressors).all(1)
        self.values: Floats = np.where(is_known, values, np.nan)
        self.interventions = tuple(as_numbers("interventions", interventions).ravel().tolist())

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(self, rows: Any) -> Self:
        return type(self)(
            self.values[rows], self.times[rows], self.regressors[rows], self.interventions
        )

    def with_interventions(self, more: Sequence[float]) -> Self:
        return type(self)(self.values, self.times, self.regressors, (*self.interventions, *more))

    @property
    def span(self) -> float:
        return float(self.times[-1] - self.times[0])

    @property
    def usual_step(self) -> float:
        steps = np.diff(self.times)
        return float(np.median(steps[steps > 0])) if self.span else 1.0

    @property
    def jumps(self) -> NDArray[np.bool_]:
        """Whether an intervention came after the row before, and no later than this one."""
        passed = np.searchsorted(np.sort(self.interventions), self.times, "right")
        return np.diff(passed, prepend=passed[0]) > 0


def as_numbers(name: str, values: ArrayLike) -> Floats:
    try:
        if (given := np.asarray(values)).dtype.kind == "M":
            values = (given - np.datetime64(0, "s")) / np.timedelta64(1, "D")
        return np.array(values, np.float64, order="C")
    except (TypeError, ValueError) as error:
        raise InputError(f"{name} must be numbers: {error}") from None
