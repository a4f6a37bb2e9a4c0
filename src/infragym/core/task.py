"""Tasks: the named, bounded conditions under which each row of a batch runs."""

from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass, field, fields
from typing import Any, Generic, Self, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from infragym.core.arguments import bounded_number
from infragym.core.errors import InputError

Value = TypeVar("Value", float, tuple[float, ...])


def parameter(default: Value, *, low: float, high: float) -> Value:
    """Declare a field of a task: a number, or a tuple of numbers, each in [low, high]."""
    return field(default=default, metadata={"low": low, "high": high})


@dataclass(frozen=True)
class Task:
    """The base of frozen dataclasses whose fields are all declared with `parameter`."""

    def __new__(cls, /, *_: Any, **values: Any) -> Self:
        """Refuse an unknown name as bad input, where the dataclass would raise `TypeError`."""
        known = [declared.name for declared in fields(cls)]
        for name in values:
            if name not in known:
                raise InputError(
                    f"{cls.__name__} has no parameter {name!r}; it has {', '.join(known)}"
                )
        return super().__new__(cls)

    def __post_init__(self) -> None:
        for declared in fields(self):
            label = f"{type(self).__name__}.{declared.name}"
            check = _bounded_tuple if isinstance(declared.default, tuple) else bounded_number
            value = check(label, getattr(self, declared.name), **declared.metadata)
            object.__setattr__(self, declared.name, value)

    def record_dtype(self) -> np.dtype[np.void]:
        """The layout in which kernels read this task. A tuple becomes an array of its length."""
        return np.dtype([(name, np.float64, np.shape(value)) for name, value in vars(self).items()])


def _bounded_tuple(label: str, values: Any, low: float, high: float) -> tuple[float, ...]:
    values = values.tolist() if isinstance(values, np.ndarray) else values
    if not isinstance(values, list | tuple):
        raise InputError(f"{label} must be a list of numbers, not {values!r}")
    return tuple(
        bounded_number(f"{label}[{i}]", value, low, high) for i, value in enumerate(values)
    )


AnyTask = TypeVar("AnyTask", bound=Task)
OneTask: TypeAlias = Task | Mapping[str, Any]
Tasks: TypeAlias = OneTask | Sequence[OneTask] | None


class TaskRows(Generic[AnyTask]):
    """Each row's task. Kernels read `records[row]` by field name, and Python indexes this object.

    `tasks` is one task, a mapping of its parameters, a list of either that is cycled over the rows,
    or None for the defaults. The first task fixes the length of each tuple for the whole batch.
    """

    def __init__(self, task_type: type[AnyTask], rows: int, tasks: Tasks = None) -> None:
        self.task_type = task_type
        if tasks is None:
            tasks = task_type()
        given = [
            self._parse(one) for one in (tasks if isinstance(tasks, list | tuple) else [tasks])
        ]
        if not given:
            raise InputError("tasks is an empty list; give at least one task, or None")
        self._dtype = given[0].record_dtype()
        records = np.array([self._record(task) for task in given], self._dtype)
        self.records: NDArray[np.void] = records[np.arange(rows) % len(records)]

    def __len__(self) -> int:
        return len(self.records)

    def __getitem__(self, row: int) -> AnyTask:
        record = self.records[row]
        if record.ndim:
            raise InputError(f"tasks are read one row at a time, not at {row!r}")
        return self.task_type(**{name: record[name] for name in self._dtype.names or ()})

    def __setitem__(self, rows: int | slice | NDArray[Any], task: OneTask) -> None:
        """Change rows of a live batch in place. A mapping's missing names take their defaults."""
        self.records[rows] = self._record(self._parse(task))

    def _parse(self, task: object) -> AnyTask:
        if isinstance(task, self.task_type):
            return task
        if isinstance(task, Mapping):
            return self.task_type(**{str(name): value for name, value in task.items()})
        raise InputError(
            f"a task must be a {self.task_type.__name__} or a mapping of its parameters, "
            f"not {task!r}"
        )

    def _record(self, task: AnyTask) -> tuple[Any, ...]:
        for name, value in vars(task).items():
            if np.shape(value) != self._dtype[name].shape:
                raise InputError(
                    f"{type(task).__name__}.{name} has {len(value)} values, "
                    f"but the tasks of this batch have {self._dtype[name].shape[0]}"
                )
        return astuple(task)
