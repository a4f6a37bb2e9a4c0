"""One environment's use of an engine: what is visible, and the state that looking needs."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

from infragym.core.errors import InputError
from infragym.core.random import Stream
from infragym.observe.kernels import clip_rows, draw_bits
from infragym.observe.state import Key, Rows, StateSpaces, box, by_key, label, listing, places


@dataclass(slots=True)
class Look:
    """One pass through the stages. Arrays cover the batch, and stages keep to the range."""

    fields: dict[Key, Rows]  # what is visible so far
    reward: NDArray[np.float64]
    streams: Rows
    chosen: NDArray[np.bool_]
    is_first: bool  # in the chosen rows' episodes
    start: int
    stop: int

    def rows(self) -> list[int]:
        rows: list[int] = (self.start + self.chosen[self.start : self.stop].nonzero()[0]).tolist()
        return rows

    def draw_seed(self, row: int) -> int:
        """A seed from the row's stream, for code that keeps a generator of its own."""
        return draw_bits(self.streams, row)

    def flat(self, key: Key) -> Rows:
        """A field as (rows, elements): a view, for any field that `Sight.change` has claimed."""
        return self.fields[key].reshape(len(self.reward), -1)


Stage = Callable[[Look], None]


class Sight:
    """Engines add their stages to it, and so hold no state of any environment themselves.

    With `encoded`, only those fields reach the observation, so no other is worth disturbing.
    """

    def __init__(
        self,
        spaces: StateSpaces,
        rows: int,
        scales: Mapping[str, float] | None = None,
        encoded: Collection[Key] | None = None,
        dtype: type = np.float32,
    ) -> None:
        self.rows = rows
        self.dtype = dtype
        self.scales = dict(scales or {})
        self.groups = list(spaces)
        self.spaces = by_key(spaces)  # of the visible fields
        self.existing = list(self.spaces)
        self.encoded = encoded
        self.stages: list[Stage] = []
        self.used: set[Key] = set()  # read or changed
        self.changed: set[Key] = set()
        self.sliced: set[Key] = set()
        self.has_rule = False
        self.has_reward = False
        self.streams = np.zeros(rows, Stream.dtype)
        self.reward = np.zeros(rows)
        self._unclipped: list[Key] = []

    def sensors(self) -> list[Key]:
        """The fields of `task_state` that can reach the observation."""
        keys = [key for key in self.spaces if key[0] == "task_state" and self._is_encoded(key)]
        if not keys:
            raise InputError("the engine acts on task_state, but no field of it is observed")
        return keys

    def scale(self, key: Key) -> float:
        return self.scales.get(key[1], 1.0)

    def read(self, key: Key) -> Box:
        """The space of a field that a stage will read."""
        if key not in self.spaces:
            cause = "is hidden by a rule" if key in self.existing else "does not exist"
            raise InputError(
                f"the field {label(key)} {cause}; the visible fields are {listing(self.spaces)}"
            )
        self.used.add(key)
        return self.spaces[key]

    def change(self, key: Key) -> Box:
        """Give a field a private copy, to which the stages that follow may write."""
        space = self.read(key)
        if not self._is_encoded(key):
            raise InputError(
                f"changing {label(key)} would have no effect: the usual observation takes "
                f"changes only to {listing(sorted(self.encoded or ()))}. Give a rule for others"
            )
        if key not in self._unclipped:
            self.spaces[key] = box(space.low, space.high, self.dtype)
            self.stages.append(_Copy(key, np.zeros((self.rows, *space.shape), self.dtype)))
            self.changed.add(key)
            self._unclipped.append(key)
        return self.spaces[key]

    def keep(self, indices: Mapping[Key, Any]) -> None:
        """Hide every other field, and every other element of those whose index is not None."""
        self.settle()
        spaces, picked = {}, {}
        for key, index in indices.items():
            space = self.read(key)
            if index is not None:
                picked[key] = at = places(key, space.shape, index)
                space = box(space.low.ravel()[at], space.high.ravel()[at], space.dtype)
            spaces[key] = space
        self.spaces, self.has_rule = spaces, True
        self.sliced.update(picked)
        self.stages.append(_Keep(list(spaces), picked))

    def settle(self) -> None:
        """Clip what was changed to its space."""
        for key in self._unclipped:
            space = self.spaces[key]
            self.stages.append(_Clip(key, space.low.flatten(), space.high.flatten()))
        self._unclipped = []

    def look(
        self, truth: dict[Key, Rows], chosen: Rows, is_first: bool, start: int, stop: int
    ) -> dict[Key, Rows]:
        """The visible fields, valid in the chosen rows of the range. Also fills `reward`."""
        look = Look(truth.copy(), self.reward, self.streams, chosen, is_first, start, stop)
        if self.has_reward:
            self.reward[start:stop] = 0.0
        for stage in self.stages:
            stage(look)
        return look.fields

    def _is_encoded(self, key: Key) -> bool:
        return self.encoded is None or key in self.encoded


@dataclass
class _Copy:
    key: Key
    buffer: Rows

    def __call__(self, look: Look) -> None:
        self.buffer[look.start : look.stop] = look.fields[self.key][look.start : look.stop]
        look.fields[self.key] = self.buffer


@dataclass
class _Clip:
    key: Key
    low: Rows
    high: Rows

    def __call__(self, look: Look) -> None:
        clip_rows(look.flat(self.key), self.low, self.high, look.start, look.stop)


@dataclass
class _Keep:
    keys: list[Key]
    picked: dict[Key, NDArray[np.int64]]

    def __call__(self, look: Look) -> None:
        parts = {key: look.flat(key)[:, at] for key, at in self.picked.items()}
        look.fields = {key: look.fields[key] for key in self.keys} | parts
