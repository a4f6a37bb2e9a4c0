"""Which readings the model gets, and which show a faulty sensor.

After the clean period each decision rests on earlier readings alone, so that a record which grows
night by night gives the same alarms as the whole.
"""

from dataclasses import dataclass
from typing import Literal, Self

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import median_filter

from infragym.core.compile import kernel
from infragym.envs.anomaly.bdlm.series import Floats
from infragym.observe.state import Rows

Flags = NDArray[np.bool_]

_SILENT_STEPS = 10
_COARSE = 0.1  # the share of values that are read more than once in a row
_FIRST = 25  # readings, whose middle tells a logger's start-up junk
_WILD = 6.0  # times the change that only one reading in ten exceeds


@dataclass(frozen=True)
class Fault:
    kind: Literal["stuck", "silent", "unwatched"]
    start: float
    end: float
    is_ongoing: bool


@dataclass(frozen=True)
class Habits:
    """What is usual for a sensor in its clean period."""

    repeats: int  # equal readings in a row
    pause: float  # a longer one is silence
    shortest_step: float
    thins_clean: bool = False  # the clean period is sampled faster than the watched one

    @classmethod
    def of(cls, times: Floats, values: Floats) -> Self:
        steps = np.diff(times)
        pause = max(_SILENT_STEPS * float(np.median(steps)), 3 * _third_largest(steps))
        lengths = _runs(values)[1]
        # A sensor that is coarser than its noise rests on one value for as long as it likes.
        is_coarse = np.mean(lengths > 1) > _COARSE
        repeats = int(2 * lengths.max() if is_coarse else _third_largest(lengths))
        return cls(repeats, pause, float(np.quantile(steps, 0.05)))

    @property
    def stuck_run(self) -> int:
        return 3 * self.repeats + 5

    def faults(self, times: Floats, values: Floats, first: float, last: float) -> list[Fault]:
        """In a record that runs from `first` to `last`."""
        starts, lengths = _runs(values)
        is_stuck = lengths >= self.stuck_run
        stuck = [
            Fault("stuck", float(times[start]), float(times[past - 1]), past == len(times))
            for start, past in np.stack([starts, starts + lengths], 1)[is_stuck].tolist()
        ]
        ends = np.concatenate([[first], times, [last]])
        silent = [
            Fault("silent", float(ends[gap]), float(ends[gap + 1]), gap == len(times))
            for gap in np.flatnonzero(np.diff(ends) > self.pause).tolist()
        ]
        return sorted(stuck + silent, key=lambda fault: fault.start)

    def frozen(self, values: Floats, clean: int) -> Flags:
        """The readings that repeat a value too often. The first `clean` are the clean period's."""
        starts, lengths = _runs(values)
        is_frozen = np.arange(len(values)) - starts.repeat(lengths) >= max(self.repeats, 2)
        clean_lengths = _runs(values[:clean])[1]
        is_frozen[:clean] = clean_lengths.repeat(clean_lengths) >= self.stuck_run
        return is_frozen

    def passed_over(self, times: Floats, values: Floats, clean: int) -> dict[str, Flags]:
        """The readings that the model must not get, by cause."""
        is_frozen = self.frozen(values, clean)
        is_wild, is_early = np.zeros((2, len(values)), bool)
        is_wild[:clean][~is_frozen[:clean]] = _are_wild(values[:clean][~is_frozen[:clean]])
        _mark_early(times, 1 if self.thins_clean else clean, self.shortest_step, is_early)
        return {
            "repeat a value more often than the sensor used to": is_frozen,
            "are wild outliers in the clean period": is_wild,
            "come faster than the step that the model keeps to": is_early & ~is_frozen,
        }


def _runs(values: Floats) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Where each run of equal values starts, and its length."""
    starts = np.flatnonzero(np.diff(values, prepend=np.nan) != 0)
    return starts, np.diff(starts, append=len(values))


def _third_largest(values: Rows) -> float:
    """The largest two may be faults themselves."""
    return float(np.sort(values)[-3]) if len(values) >= 3 else float(values.min())


def _are_wild(values: Floats) -> Flags:
    """The filter clips outliers, but cannot tell one among its first readings."""
    if len(values) <= 5:
        return np.zeros(len(values), bool)
    usual = np.quantile(np.abs(np.diff(values)), 0.9)
    distance = np.abs(values - median_filter(values, 5, mode="mirror"))
    low, middle, high = np.quantile(values[:_FIRST], [0.3, 0.5, 0.7])
    distance[: _FIRST // 4] = np.abs(values[: _FIRST // 4] - middle) - _WILD * (high - low)
    return np.asarray(distance > (_WILD * usual or np.inf))


@kernel
def _mark_early(times: Rows, clean: int, step: float, is_early: Rows) -> None:
    """The clean period shows nothing of what happens within its step, so keep to that step."""
    last = times[clean - 1]
    for row in range(clean, len(times)):
        is_early[row] = times[row] - last < step - 0.5 * (times[row] - times[row - 1])
        if not is_early[row]:
            last = times[row]
