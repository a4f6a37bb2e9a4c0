"""Turns uniform draws into tasks, for many rows at once. A task is a row of numbers here."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.core.errors import InputError
from infragym.core.task import OneTask, Task, TaskRows
from infragym.tasks.spaces import TaskRanges, TaskSpace, TaskSplits, tasks_to_data

Values = NDArray[np.float64]  # (tasks, numbers)
UNLISTED = -1  # the index of a task that is in no list
_BANDS = 5  # several, so that both splits span the range


@dataclass(frozen=True)
class Listed:
    low: Values
    first_index: int

    @property
    def high(self) -> Values:
        return self.low

    def pick(self, draws: Values) -> tuple[Values, Any]:
        places = (draws[:, 0] * len(self.low)).astype(np.int64)
        return self.low[places], self.first_index + places


@dataclass(frozen=True)
class Ranged:
    low: Values
    high: Values
    test_share: float
    split: str | None

    def pick(self, draws: Values) -> tuple[Values, Any]:
        if self.split is not None:
            first_varying = np.argmax(self.low < self.high)
            draws[:, first_varying] = self._into_split(draws[:, first_varying])
        return self.low + draws * (self.high - self.low), UNLISTED

    def _into_split(self, draws: Values) -> Values:
        """The middle of each band belongs to the test split, and its two margins to train."""
        band, place = np.divmod(draws * _BANDS, 1.0)
        margin = (1 - self.test_share) / 2
        if self.split == "test":
            place = margin + place * self.test_share
        else:
            place = 2 * margin * place + self.test_share * (place >= 0.5)
        return np.asarray((band + place) / _BANDS)


def sampler_of(space: TaskSpace, like: Task) -> tuple[Listed | Ranged, Values]:
    """The sampler of the split in use, and the listed tasks of both splits in their order."""
    sides = [space.train, space.test] if isinstance(space, TaskSplits) else [space]
    samplers: list[Listed | Ranged] = []
    listed = _values([], like)
    for side in sides:
        if isinstance(side, TaskRanges):
            samplers.append(_ranged(side, like))
        else:
            tasks: Any = side if isinstance(side, list | tuple) else [side or {}]
            if not tasks:
                raise InputError("tasks: train and test each need at least one task")
            samplers.append(Listed(_values(tasks, like), len(listed)))
            listed = np.concatenate([listed, samplers[-1].low])
    if not isinstance(space, TaskSplits):
        return samplers[0], listed
    _refuse_overlap(samplers[0], samplers[1], like)
    return samplers[space.split == "test"], listed


def values_of(records: NDArray[np.void]) -> Values:
    """A view of task records as rows of numbers."""
    return records.view(np.float64).reshape(len(records), records.itemsize // 8)


def _values(tasks: Sequence[OneTask], like: Task) -> Values:
    """Checked by name, by bounds, and against the lengths of the tuples in `like`."""
    return values_of(TaskRows(type(like), len(tasks) + 1, [like, *tasks]).records)[1:]


def _ranged(space: TaskRanges, like: Task) -> Ranged:
    def spread(name: str, end: Any) -> Any:
        usual = vars(like).get(name)
        return [end] * len(usual) if isinstance(usual, tuple) and not isinstance(end, list) else end

    ranges = tasks_to_data(space.ranges)
    lows, highs = ({name: spread(name, ends[i]) for name, ends in ranges.items()} for i in (0, 1))
    low, high = np.split(_values([{**space.fixed, **ends} for ends in (lows, highs)], like), 2)
    for name in ranges:
        if np.greater(lows[name], highs[name]).any():
            raise InputError(f"tasks: the range of {name!r} must run upwards, not {ranges[name]}")
    if np.array_equal(low, high):
        raise InputError("tasks: ranges needs a parameter whose low is below its high")
    return Ranged(low, high, space.test_share, space.split)


def _refuse_overlap(train: Listed | Ranged, test: Listed | Ranged, like: Task) -> None:
    """Two ranges may share an end, since a draw never reaches its high."""
    for test_low, test_high in zip(test.low, test.high, strict=True):
        low, high = np.maximum(train.low, test_low), np.minimum(train.high, test_high)
        is_point = (train.low == train.high) | (test_low == test_high)
        shared = np.where(is_point, low <= high, low < high).all(axis=1)
        if shared.any():
            record = low[shared.argmax()].view(like.record_dtype())[0]
            example = type(like)(*record.item())
            raise InputError(f"tasks: train and test must be disjoint, but both hold {example}")
