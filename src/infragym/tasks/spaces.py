"""What `tasks=` takes besides a task or a list: ranges, and splits into train and test."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, is_dataclass, replace
from numbers import Real
from typing import Any, TypeAlias

import numpy as np

from infragym.core.errors import InputError
from infragym.core.task import Tasks

_SPLITS = ("train", "test")


@dataclass(frozen=True)
class TaskRanges:
    """Tasks that are drawn uniformly. Without a `split`, they come from the whole of each range."""

    ranges: Mapping[str, Any]  # [low, high] by name; for a tuple, each end is a number or a list
    fixed: Mapping[str, Any] = field(default_factory=dict)  # in place of the defaults
    test_share: float = 0.2
    split: str | None = None

    def __post_init__(self) -> None:
        if not (isinstance(self.ranges, Mapping) and isinstance(self.fixed, Mapping)):
            raise InputError("tasks: ranges and fixed must each map names of parameters to values")
        for name, ends in tasks_to_data(self.ranges).items():
            if not isinstance(ends, list) or len(ends) != 2:
                raise InputError(f"tasks: the range of {name!r} must be [low, high], not {ends!r}")
            if name in self.fixed:
                raise InputError(f"tasks: {name!r} is both in ranges and in fixed")
        if not isinstance(self.test_share, Real) or not 0 < self.test_share < 1:
            raise InputError(f"tasks: test_share must lie between 0 and 1, not {self.test_share!r}")
        _check_split(self.split)


@dataclass(frozen=True)
class TaskSplits:
    """Two disjoint sets, each a task, a list or ranges. Without a `split`, `train` is used."""

    train: Tasks | TaskRanges
    test: Tasks | TaskRanges
    split: str | None = None

    def __post_init__(self) -> None:
        for name in _SPLITS:
            side = parse_tasks(getattr(self, name))
            if side is None or isinstance(side, TaskSplits) or getattr(side, "split", None):
                raise InputError(f"tasks: {name} must be a task, a list, or ranges without a split")
            object.__setattr__(self, name, side)
        _check_split(self.split)

    @property
    def chosen(self) -> Tasks | TaskRanges:
        return self.test if self.split == "test" else self.train


TaskSpace: TypeAlias = Tasks | TaskRanges | TaskSplits


def parse_tasks(tasks: Any) -> TaskSpace:
    """Ranges or splits for the plain data that describes them, and anything else as it is."""
    space: TaskSpace = tasks
    if isinstance(tasks, Mapping) and "ranges" in tasks:
        space = TaskRanges(**_only_keys_of(TaskRanges, tasks))
    elif isinstance(tasks, Mapping) and tasks.keys() & _SPLITS:
        space = TaskSplits(**dict.fromkeys(_SPLITS) | _only_keys_of(TaskSplits, tasks))
    return space


def tasks_to_data(tasks: Any) -> Any:
    """Tasks in any form as the dicts, lists and numbers that `tasks=` takes too."""
    if is_dataclass(tasks):
        tasks = {name: value for name, value in vars(tasks).items() if value is not None}
    if isinstance(tasks, Mapping):
        return {name: tasks_to_data(value) for name, value in tasks.items()}
    if isinstance(tasks, list | tuple):
        return [tasks_to_data(value) for value in tasks]
    return tasks.tolist() if isinstance(tasks, np.ndarray | np.generic) else tasks


def with_split(tasks: Any, split: str) -> TaskSpace:
    """That split of `tasks`, unless they have no splits or already name one."""
    space = parse_tasks(tasks)
    if isinstance(space, TaskRanges | TaskSplits) and space.split is None:
        return replace(space, split=split)
    return space


def first_tasks(space: TaskSpace) -> Tasks:
    """What to build the bare world with, so that each tuple has its length."""
    if isinstance(space, TaskSplits):
        if not isinstance(space.chosen, TaskRanges):
            return space.chosen
        # A range whose ends are single numbers takes its length from the other set.
        other = tasks_to_data(first_tasks(space.train if space.split == "test" else space.test))
        other = other[0] if isinstance(other, list) and other else other
        given = other if isinstance(other, dict) else {}
        lengths = {name: given[name] for name in space.chosen.ranges if name in given}
        return {**lengths, **tasks_to_data(first_tasks(space.chosen))}
    if not isinstance(space, TaskRanges):
        return space
    ranges = tasks_to_data(space.ranges).items()
    tuples = {name: end for name, ends in ranges for end in ends if isinstance(end, list)}
    return {**space.fixed, **tuples}


def count_listed(space: TaskSpace) -> int:
    """The length of the list in use, or 1 where there is none."""
    tasks = first_tasks(space)
    return max(len(tasks), 1) if isinstance(tasks, list | tuple) else 1


def _only_keys_of(kind: type, data: Mapping[str, Any]) -> dict[str, Any]:
    known = [declared.name for declared in fields(kind)]
    for key in data:
        if key not in known:
            raise InputError(f"tasks: there is no key {key!r} here; there are {', '.join(known)}")
    return dict(data)


def _check_split(split: str | None) -> None:
    if split is not None and split not in _SPLITS:
        raise InputError(f"tasks: split must be train or test, not {split!r}")
