"""How a world's observations and actions map to a network's inputs and outputs."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, Self

import numpy as np
from numpy.typing import NDArray

from infragym.core.errors import InputError

NetworkName = Literal["mlp", "scorer"]  # that a user may choose
AnyNetwork = NetworkName | Literal["norm"]  # which only the stopping learner uses
UNBOUNDED = 1e30  # stands for infinity, which JSON lacks


@dataclass(frozen=True)
class Part:
    """One array of one agent's observation; for the scorer, of one choice."""

    key: str | None  # None unless the observation is a dict
    shape: tuple[int, ...]
    categories: int = 0  # whole numbers from `lowest` become one-hot; 0 for plain numbers
    lowest: int = 0

    @property
    def size(self) -> int:
        return math.prod(self.shape) * max(self.categories, 1)

    def flatten(self, observation: Any, axes_before: tuple[str, ...]) -> NDArray[np.float32]:
        values = np.asarray(observation if self.key is None else observation[self.key], np.float32)
        leading = values.ndim - len(self.shape)
        if leading < len(axes_before) or values.shape[leading:] != self.shape:
            name = "observation" if self.key is None else f"observation {self.key!r}"
            expected = ", ".join(map(str, ("...", *axes_before, *self.shape)))
            raise InputError(f"the policy reads an {name} shaped ({expected}), not {values.shape}")
        batch_shape = values.shape[:leading]
        if self.categories:
            values = (values[..., None] - self.lowest == np.arange(self.categories)).astype("f4")
        return values.reshape(*batch_shape, self.size)


@dataclass(frozen=True)
class Layout:
    """What a policy reads and writes.

    One decision has one or more heads: the entries of the action that one agent sets.
    """

    network: AnyNetwork
    parts: tuple[Part, ...]
    team: bool  # each entry of the action belongs to another agent
    continuous: bool
    action_shape: tuple[int, ...]
    low: tuple[float, ...]  # of each entry of the action, inclusive
    high: tuple[float, ...]

    @classmethod
    def from_json(cls, fields: Mapping[str, Any]) -> Self:
        parts = [Part(**_with_tuples(part)) for part in fields["parts"]]
        return cls(**_with_tuples({**fields, "parts": parts}))

    @cached_property
    def input_size(self) -> int:
        return sum(part.size for part in self.parts)

    @cached_property
    def heads(self) -> int:
        return 1 if self.team else len(self.low)

    @cached_property
    def valid(self) -> NDArray[np.bool_]:
        """Which of each entry's outputs are actions and not padding."""
        counts = np.where(self.continuous, 1, np.subtract(self.high, self.low) + 1)
        valid = np.arange(counts.max()) < counts[:, None]
        return valid[:, None] if self.team else valid

    def encode(self, observation: Any) -> NDArray[np.float32]:
        """The network's inputs: (..., features), or (..., choices, features) for the scorer."""
        keys = {part.key for part in self.parts}
        found = set(observation) if isinstance(observation, Mapping) else {None}
        if not keys <= found:  # a policy may read only a part of a dict
            raise InputError(f"the policy reads {_describe(keys)}, not {_describe(found)}")
        if self.network == "scorer":
            return np.sqrt(np.maximum(self.parts[0].flatten(observation, ("choices",)), 0))
        axes_before = ("agents",) if self.team else ()
        inputs = np.concatenate([part.flatten(observation, axes_before) for part in self.parts], -1)
        if self.team and inputs.shape[-2] != len(self.low):
            raise InputError(f"the policy controls {len(self.low)} agents, not {inputs.shape[-2]}")
        return inputs

    def allowed(self, inputs: NDArray[np.float32], mask: Any = None) -> NDArray[np.bool_]:
        """The actions that may be taken now, shaped (..., heads, choices)."""
        if self.network == "scorer":
            allowed = inputs[..., None, :, 0] > 0
        else:
            allowed = np.broadcast_to(self.valid, inputs.shape[:-1] + self.valid.shape[-2:])
        if mask is None:
            return allowed
        mask = np.asarray(mask, bool)
        if mask.size != allowed.size:
            expected = allowed[..., 0, :].shape if self.heads == 1 else allowed.shape
            raise InputError(f"the action mask must be shaped {expected}, not {mask.shape}")
        return np.asarray(allowed & mask.reshape(allowed.shape))

    @cached_property
    def _action_type(self) -> type:
        """Rounding to float32 could carry an action past a bound that only float64 holds."""
        bounds = np.array([self.low, self.high])
        is_exact = (bounds.astype(np.float32) == bounds) | (abs(bounds) == UNBOUNDED)
        return np.float32 if is_exact.all() else np.float64

    def decode(self, chosen: NDArray[Any]) -> NDArray[Any]:
        """The world's actions for what the heads chose, which is shaped (..., heads)."""
        if self.network == "scorer":
            return chosen[..., 0]
        entries = chosen[..., 0] if self.team else chosen
        low, high = np.array(self.low), np.array(self.high)
        actions: NDArray[Any]
        if self.continuous:
            # The network works in [-1, 1], whatever the action's units.
            stretched = (low + high + entries * (high - low)) / 2
            entries = np.where(high - low < UNBOUNDED, stretched, entries)
            actions = entries.clip(low, high).astype(self._action_type)
        else:
            actions = entries + low.astype(np.int64)
        return actions.reshape(actions.shape[:-1] + self.action_shape)


def _with_tuples(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {key: tuple(item) if isinstance(item, list) else item for key, item in fields.items()}


def _describe(keys: set[Any]) -> str:
    return "an array" if keys == {None} else f"a dict with the keys {sorted(map(str, keys))}"
