"""A learner's state as plain data and arrays, from which it can go on in another process."""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np

State = dict[str, Any]


class Resumable:
    """A state names no class, so restoring one runs no code of a file's choosing.

    It fills an object that was built as the first one was, and raises `LookupError`, `TypeError` or
    `ValueError` if it does not fit.
    """

    kept: ClassVar[tuple[str, ...]] = ()  # attributes, whose names are part of the saved format

    def state(self) -> State:
        return {name.lstrip("_"): state_of(getattr(self, name)) for name in self.kept}

    def restore(self, state: State) -> None:
        for name in self.kept:
            setattr(self, name, restored(getattr(self, name), state[name.lstrip("_")]))


def state_of(value: Any) -> Any:
    if isinstance(value, Resumable):
        return value.state()
    if isinstance(value, np.random.Generator):
        return value.bit_generator.state
    if isinstance(value, Mapping):
        return {key: state_of(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return [state_of(item) for item in value]
    return value if np.isscalar(value) else np.asarray(value)


def restored(fresh: Any, state: Any) -> Any:
    """Learners and random streams change in place, since others may share them."""
    if isinstance(fresh, Resumable):
        fresh.restore(state)
        return fresh
    if isinstance(fresh, np.random.Generator):
        fresh.bit_generator.state = state
        return fresh
    if isinstance(fresh, Mapping):
        return {key: restored(item, state[key]) for key, item in fresh.items()}
    if isinstance(fresh, tuple):
        items = [restored(*pair) for pair in zip(fresh, state, strict=True)]
        return getattr(fresh, "_make", tuple)(items)
    if np.shape(state) != np.shape(fresh):
        raise ValueError(f"an array is shaped {np.shape(state)}, and not {np.shape(fresh)}")
    return state
