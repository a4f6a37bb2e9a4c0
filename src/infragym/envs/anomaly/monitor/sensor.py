"""One column of a file, screened and split into its clean and its watched readings."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from infragym.core.errors import InputError
from infragym.envs.anomaly.bdlm.series import Floats, Series
from infragym.envs.anomaly.monitor.screening import Fault, Habits

LEAST_CLEAN = 12  # readings
CLEAN_SHARE = 1 / 3
_LARGEST = 1e100  # of a reading, so that its square stays finite


class Column(NamedTuple):
    """The readings that are there, and only the first at each time."""

    times: Floats
    values: Floats
    rows: NDArray[np.int64]  # in the file
    repeated: int  # the readings left out

    @classmethod
    def of(cls, times: Floats, values: Floats, rows: NDArray[np.int64]) -> "Column":
        known, values = np.flatnonzero(np.isfinite(values)), values.clip(-_LARGEST, _LARGEST)
        kept = known[np.diff(times[known], prepend=-np.inf) > 0]
        return cls(times[kept], values[kept], rows[kept], len(known) - len(kept))

    def at(self, times: Floats, step: float) -> Floats:
        """The latest value at each time, or NaN if the next was already due."""
        latest = np.searchsorted(self.times, times + 1e-3 * step, "right") - 1
        is_current = (latest >= 0) & (times - self.times[latest] < 0.999 * step)
        return np.where(is_current, self.values[latest], np.nan)


@dataclass(frozen=True)
class Sensor:
    series: Series  # what the model gets
    rows: NDArray[np.int64]
    clean_count: int
    passed_over: dict[str, int]  # readings, by cause

    @classmethod
    def of(
        cls,
        column: Column,
        regressors: Floats,
        interventions: Sequence[float],
        clean_until: float,
        habits: Habits,
    ) -> Self:
        times, values = column.times, column.values
        causes = habits.passed_over(times, values, _clean_count(column, clean_until))
        is_used = ~np.any([*causes.values()], axis=0)
        causes["have no current value of a regressor"] = is_used & np.isnan(regressors).any(1)
        is_used &= ~np.isnan(regressors).any(1)
        counts = {"have the time of an earlier one": column.repeated}
        counts |= {cause: int(flags.sum()) for cause, flags in causes.items()}
        clean = int(np.count_nonzero(is_used & (times <= clean_until)))
        if clean < LEAST_CLEAN:
            cause = max(counts, key=counts.__getitem__)
            raise InputError(f"its clean period has too few readings: {counts[cause]:,} {cause}")
        if not np.ptp(values[is_used][:clean]):
            stuck = values[is_used][0] + 0
            raise InputError(f"the sensor is stuck at {stuck:g} for most of its clean period")
        series = Series(values[is_used], times[is_used], regressors[is_used], interventions)
        return cls(series, column.rows[is_used], clean, {c: n for c, n in counts.items() if n})

    def with_jumps(self, times: Sequence[float]) -> Self:
        return replace(self, series=self.series.with_interventions(times))

    @property
    def clean(self) -> Series:
        return self.series[: self.clean_count]


def default_clean_until(column: Column, first: float, last: float) -> float:
    """A third into the record, or into the sensor's own if it began late."""
    if len(column.times) and column.times[0] > first + CLEAN_SHARE / 2 * (last - first):
        first = float(column.times[0])
    until = first + CLEAN_SHARE * (last - first)
    by_count = int(CLEAN_SHARE * len(column.times))
    is_sparse = np.searchsorted(column.times, until, "right") < LEAST_CLEAN <= by_count
    return float(column.times[by_count]) if is_sparse else until


def learn_habits(column: Column, clean_until: float, label: Callable[[float], object]) -> Habits:
    clean, (times, values) = _clean_count(column, clean_until), column[:2]
    if not np.ptp(values[:clean]):
        moves = np.flatnonzero(values != values[0])
        later = f", and first moves at {label(times[moves[0]])}" if len(moves) else ""
        raise InputError(f"the sensor is stuck at {values[0] + 0:g} in its clean period{later}")
    habits = Habits.of(times[:clean], values[:clean])
    if len(times) - clean >= LEAST_CLEAN:
        # Dense readings would fit the quick noise, and miss the slow that the sparse ones show.
        before, after = (float(np.median(np.diff(part))) for part in np.split(times, [clean]))
        if 3 * before < after < (times[clean - 1] - times[0]) / (3 * LEAST_CLEAN):
            return replace(habits, shortest_step=after, thins_clean=True)
    return habits


def faults_of(column: Column, habits: Habits | None, first: float, last: float) -> list[Fault]:
    """A sensor without habits could not be learned, perhaps because it never worked."""
    if habits:
        return habits.faults(column.times, column.values, first, last)
    if len(column.times) >= LEAST_CLEAN:
        pause = Habits.of(column.times, column.values).pause
        return Habits(2, pause, 0).faults(column.times, column.values, first, last)
    return [] if len(column.times) else [Fault("silent", first, last, True)]


def _clean_count(column: Column, clean_until: float) -> int:
    clean = int(np.searchsorted(column.times, clean_until, "right"))
    if not len(column.times):
        raise InputError("the sensor is silent: it has no readings")
    if clean < LEAST_CLEAN:
        raise InputError(f"its clean period needs {LEAST_CLEAN} readings, and has {clean}")
    return clean
