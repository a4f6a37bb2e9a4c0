"""Frames that are used again once nobody refers to them.

Making a frame's two dozen arrays would cost a small batch a tenth of a step, and a large one pays
for each fresh page of memory. As NumPy does for its temporaries, this goes by reference counts.
"""

from dataclasses import dataclass
from sys import getrefcount
from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.core.world import Frame
from infragym.envs.traffic.layout import Layout, Outputs

_KEPT = 3  # a caller usually holds one step's results, or two, while it takes the next


@dataclass(slots=True)
class TrafficFrame(Frame):
    outputs: Outputs  # the same memory, as the kernel takes it


class _Lent:
    """A frame with all through which its memory can be reached. A view refers to the owner."""

    def __init__(self, layout: Layout, rows: int) -> None:
        self.frame = _new_frame(layout, rows)
        self._parts = _parts(self.frame)
        self._unused = self._references()

    def is_unused(self) -> bool:
        return self._references() == self._unused

    def _references(self) -> int:
        return sum(map(getrefcount, self._parts))


def _new_frame(layout: Layout, rows: int) -> TrafficFrame:
    outputs = layout.new_outputs(rows)
    flags = np.empty(rows, np.bool_), np.empty(rows, np.bool_)
    observation, info = layout.observation(outputs), layout.info(outputs)
    return TrafficFrame(observation, np.empty(rows), *flags, info, outputs)


def _parts(frame: TrafficFrame) -> list[Any]:
    arrays: list[NDArray[Any]] = [
        frame.observation,
        frame.reward,
        frame.terminated,
        frame.truncated,
    ]
    return [frame, frame.info, *arrays, *frame.info.values(), *frame.outputs]


class Frames:
    def __init__(self, layout: Layout, rows: int) -> None:
        self._layout, self._rows = layout, rows
        self._lent: list[_Lent] = []

    def new(self) -> TrafficFrame:
        for lent in self._lent:
            if lent.is_unused():
                return lent.frame
        self._lent = [_Lent(self._layout, self._rows), *self._lent[: _KEPT - 1]]
        return self._lent[0].frame

    def __getstate__(self) -> dict[str, Any]:
        """A copied frame's views would no longer share their memory."""
        return vars(self) | {"_lent": []}
