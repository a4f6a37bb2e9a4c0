"""A learning curve whose size is bounded, however long the run."""

import numpy as np
from numpy.typing import NDArray

from infragym.core.resumable import Resumable, State

MOST_POINTS = 2048


class Curve(Resumable):
    """A point for each iteration. When there are too many, each two become one."""

    kept = ("_iterations", "_stride")

    def __init__(self) -> None:
        self._table = np.zeros((MOST_POINTS, 3))
        self._iterations, self._stride = 0, 1  # the iterations that a point stands for

    @property
    def points(self) -> NDArray[np.float64]:
        """Rows of steps, seconds and mean reward."""
        return self._table[: -(-self._iterations // self._stride)]

    def add(self, steps: int, seconds: float, reward: float) -> None:
        table = self._table
        if self._iterations == len(table) * self._stride:
            means = table[:, 2].reshape(-1, 2).mean(1)
            table[: len(means)] = np.column_stack([table[1::2, :2], means])
            self._stride *= 2
        place, earlier = divmod(self._iterations, self._stride)
        table[place] = steps, seconds, (earlier * table[place, 2] + reward) / (earlier + 1)
        self._iterations += 1

    def state(self) -> State:
        return super().state() | {"points": self.points}

    def restore(self, state: State) -> None:
        super().restore(state)
        self.points[:] = state["points"]
