"""New frames, made many at a time: their two dozen arrays would cost a small batch 5% of a step."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.core.world import Frame
from infragym.envs.traffic.layout import Layout, Outputs

_MOST_AT_ONCE = 32
_MOST_BYTES = 2**19  # which a caller who keeps one observation holds on to


@dataclass(slots=True)
class TrafficFrame(Frame):
    outputs: Outputs  # the same memory, as the kernel takes it


class Frames:
    def __init__(self, layout: Layout, rows: int) -> None:
        self._layout, self._rows = layout, rows
        size = rows * sum(array.nbytes for array in layout.new_outputs(1))
        self._at_once = min(max(_MOST_BYTES // size, 1), _MOST_AT_ONCE)
        self._unused: list[TrafficFrame] = []

    def new(self) -> TrafficFrame:
        if not self._unused:
            self._unused = self._make()
        return self._unused.pop()

    def _make(self) -> list[TrafficFrame]:
        layout, rows = self._layout, self._at_once * self._rows
        outputs = layout.new_outputs(rows)
        info = layout.info(outputs)
        terminated = np.zeros(rows, np.bool_)  # only the clock ends an episode
        mains = self._split(
            layout.observation(outputs), np.empty(rows), terminated, np.empty(rows, np.bool_)
        )
        infos = (dict(zip(info, own, strict=True)) for own in self._split(*info.values()))
        parts = zip(mains, infos, map(Outputs._make, self._split(*outputs)), strict=True)
        return [
            TrafficFrame(observation, reward, terminated, truncated, info, outputs)
            for (observation, reward, terminated, truncated), info, outputs in parts
        ]

    def _split(self, *arrays: NDArray[Any]) -> Iterator[tuple[NDArray[Any], ...]]:
        shape = (self._at_once, self._rows)
        return zip(*(array.reshape(shape + array.shape[1:]) for array in arrays), strict=True)

    def __getstate__(self) -> dict[str, Any]:
        """A copied frame's views would no longer share their memory."""
        return vars(self) | {"_unused": []}
