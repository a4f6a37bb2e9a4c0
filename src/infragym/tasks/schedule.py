"""Which task each row has, and when it draws its next."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.core.arguments import whole_number
from infragym.core.compile import kernel
from infragym.core.errors import InputError
from infragym.core.random import Stream, uniform
from infragym.core.task import OneTask, TaskRows
from infragym.tasks.sampling import UNLISTED, Listed, sampler_of, values_of
from infragym.tasks.spaces import TaskSpace

Rows = int | slice | NDArray[Any]
_APART = np.uint64(0x6A09E667F3BCC908)  # any constant puts the task stream far from the dynamics'


class TaskSchedule(TaskRows[Any]):
    """Shares the bare world's records, so that its kernels see every change."""

    def __init__(
        self,
        bare: TaskRows[Any],
        space: TaskSpace,
        episodes_per_task: int | None,
        shows_index: bool,
    ) -> None:
        vars(self).update(vars(bare))
        self.sampler, self.listed = sampler_of(space, bare[0])
        self._shows_index = shows_index
        rows = len(bare)
        self.index = np.full(rows, UNLISTED)
        if isinstance(self.sampler, Listed):
            self.index = self.sampler.first_index + np.arange(rows) % len(self.sampler.low)
            if episodes_per_task is not None and len(self.listed) == 1:
                raise InputError("episodes_per_task needs a list of several tasks, or ranges")
        elif shows_index:
            raise InputError("task_obs='index' needs a list of tasks; ranges have 'parameters'")
        elif episodes_per_task is None:
            episodes_per_task = 1
        self.draws = episodes_per_task is not None
        self.episodes_per_task = whole_number(
            "episodes_per_task", episodes_per_task if self.draws else 1, low=1, high=2**31
        )
        self.episode = np.full(rows, -1)  # of the current task, from 0
        self._is_held = np.zeros(rows, np.bool_)
        self._streams = np.zeros(rows, Stream.dtype)

    def __setitem__(self, rows: Rows, task: OneTask) -> None:
        """These rows keep the task, and draw no other, until `release`."""
        values = values_of(np.array([self._record(self._parse(task))], self.records.dtype))
        places = np.flatnonzero((self.listed == values).all(axis=1))
        if self._shows_index and not len(places):
            raise InputError(f"task_obs='index' cannot show {task}, which is not in tasks")
        super().__setitem__(rows, task)
        self.index[rows] = places[0] if len(places) else UNLISTED
        self._is_held[rows] = True

    def release(self, rows: Rows = slice(None)) -> None:
        """Let rows that were given a task draw their own again."""
        self._is_held[rows] = False

    def follow_seed(self, seeded: NDArray[np.bool_], dynamics: NDArray[np.void]) -> None:
        self._streams["state"][seeded] = dynamics["state"][seeded] ^ _APART
        self.episode[seeded] = -1

    def begin_episodes(self, rows: NDArray[np.int64]) -> None:
        if not self.draws:
            return
        self.episode[rows] = (self.episode[rows] + 1) % self.episodes_per_task
        due = rows[(self.episode[rows] == 0) & ~self._is_held[rows]]
        values = values_of(self.records)
        draws = np.empty((len(due), values.shape[1]))
        _draw(self._streams, due, draws)
        values[due], self.index[due] = self.sampler.pick(draws)


@kernel
def _draw(streams: NDArray[Any], rows: NDArray[np.int64], draws: NDArray[np.float64]) -> None:
    for place in range(len(rows)):
        for column in range(draws.shape[1]):
            draws[place, column] = uniform(streams[rows[place]])
