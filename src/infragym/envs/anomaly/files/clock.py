"""Converts between the times that a file shows and a clock that never jumps."""

from dataclasses import dataclass, field
from typing import Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

Ticks: TypeAlias = NDArray[np.int64]  # microseconds since 1970


@dataclass(frozen=True)
class Clock:
    changes: Ticks = field(default_factory=lambda: np.empty(0, np.int64))  # on the steady clock
    leads: Ticks = field(default_factory=lambda: np.zeros(1, np.int64))  # before, between, after
    is_utc: bool = False  # the steady clock is UTC, so the leads are the file's own offsets

    @classmethod
    def from_samples(cls, steady: Ticks, leads: Ticks, is_utc: bool) -> Self:
        order = np.argsort(steady, kind="stable")
        starts = np.flatnonzero(np.diff(leads[order])) + 1
        return cls(steady[order[starts]], leads[order[np.r_[0, starts]]], is_utc)

    def lead(self, steady: Ticks) -> Ticks:
        """How far the file's clock is ahead at these times."""
        return self.leads[np.searchsorted(self.changes, steady, side="right")]

    def to_steady(self, local: Ticks) -> Ticks:
        """Of times in the order in which they were logged. No later time affects an earlier one."""
        before, after = self.leads[:-1], self.leads[1:]
        period = np.searchsorted(self.changes + np.maximum(before, after), local, side="right")
        repeat_starts = np.append(self.changes + after, np.iinfo(np.int64).max)
        is_repeated = (local >= repeat_starts[period]) & np.append(after < before, False)[period]
        repeated = np.flatnonzero(is_repeated)
        for change in np.unique(period[repeated]):
            rows = repeated[period[repeated] == change]
            period[rows[_is_second_pass(local, rows)]] += 1
        return local - self.leads[period]

    def is_skipped(self, local: Ticks) -> NDArray[np.bool_]:
        """Which times the file's clock jumps over."""
        steady = self.to_steady(local)
        return np.asarray(steady + self.lead(steady) > local)


def _is_second_pass(local: Ticks, rows: NDArray[np.intp]) -> NDArray[np.bool_]:
    """Within a repeated hour: after a step back, or a time seen more often than is usual."""
    times = local[rows]
    earlier = local[max(rows[0] - 10_000, 0) : rows[0]]
    usual = np.count_nonzero(earlier == earlier[-1]) if len(earlier) else 1
    order = np.argsort(times, kind="stable")
    seen = np.empty(len(times), np.intp)
    seen[order] = np.arange(len(times)) - np.searchsorted(times[order], times[order])
    has_stepped_back = np.logical_or.accumulate(np.diff(times, prepend=times[0]) < 0)
    return np.asarray(has_stepped_back | (seen >= usual))
