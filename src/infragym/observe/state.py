"""The game state: named groups of named fields."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias, TypeVar

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

from infragym.core.errors import InputError

GROUPS = ("b_state", "task_state", "user_state", "assistant_state")

Item = TypeVar("Item")
Key: TypeAlias = tuple[str, str]  # (group, field)
Rows: TypeAlias = NDArray[Any]  # any array whose first axis is the row
GameState: TypeAlias = dict[str, dict[str, Any]]
StateSpaces: TypeAlias = dict[str, dict[str, Box]]


def by_key(state: Mapping[str, Mapping[str, Item]]) -> dict[Key, Item]:
    if not isinstance(state, Mapping) or not all(isinstance(g, Mapping) for g in state.values()):
        raise InputError(f"a game state must map each group to a mapping of fields, not {state!r}")
    return {(group, name): item for group, fields in state.items() for name, item in fields.items()}


def by_group(items: Mapping[Key, Item], groups: Iterable[str]) -> dict[str, dict[str, Item]]:
    state: dict[str, dict[str, Item]] = {group: {} for group in groups}
    for (group, name), item in items.items():
        state.setdefault(group, {})[name] = item
    return state


def label(key: Key) -> str:
    """A field's name in messages, and its key in a `Dict` observation."""
    return f"{key[0]}/{key[1]}".replace(".", "_")


def listing(keys: Iterable[Key]) -> str:
    return ", ".join(map(label, keys)) or "none"


def box(low: Any, high: Any, dtype: Any, shape: tuple[int, ...] | None = None) -> Box:
    """A space whose bounds are cast and broadcast, which Gymnasium would warn of or refuse."""
    shape = np.shape(low) if shape is None else shape
    return Box(np.full(shape, low, dtype), np.full(shape, high, dtype), shape, dtype)


def as_vector(space: Box) -> Box:
    """A single number as an array of one, since learners expect at least one axis."""
    return box(space.low, space.high, space.dtype, space.shape or (1,))


def parse_index(index: Any) -> Any:
    """A NumPy index from one that may come from a file, where a slice is written "1:3" or ":,0"."""
    if index is None or (isinstance(index, str) and index == "all"):
        return slice(None)
    if isinstance(index, bool):  # NumPy would add an axis
        raise InputError(f'an index must be "all", a number, a list or "1:3", not {index!r}')
    if isinstance(index, str) and "," in index:
        return tuple(parse_index(axis.strip()) for axis in index.split(","))
    if isinstance(index, str):
        try:
            parts = [int(part) if part else None for part in index.split(":")]
        except ValueError:
            parts = []
        if len(parts) == 1 and parts[0] is not None:
            return parts[0]
        if len(parts) not in (2, 3):
            raise InputError(f'an index must be "all", a number, a list or "1:3", not {index!r}')
        return slice(*parts)
    return index


def places(key: Key, shape: tuple[int, ...], index: Any) -> NDArray[np.int64]:
    """The flat positions that `index` picks from one row of a field."""
    parsed = parse_index(index)
    try:
        picked = np.array(np.arange(np.prod(shape, dtype=int)).reshape(shape or (1,))[parsed])
    except (IndexError, OverflowError, TypeError, ValueError) as error:
        raise InputError(f"{label(key)} has the shape {shape}, so no index {index!r}") from error
    if not picked.size:
        raise InputError(f"the index {index!r} picks nothing from {label(key)} of shape {shape}")
    return picked
