"""A memory of past decisions to learn from again."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from infragym.core.errors import InputError
from infragym.learn.returns import Transitions
from infragym.learn.rollout import Collector, Decisions


class Samples(NamedTuple):
    decisions: Decisions
    transitions: Transitions
    next_inputs: NDArray[np.float32]
    next_allowed: NDArray[np.bool_]


class Replay:
    """Keeps the latest rollouts whole, so that each state is stored once and links stay valid."""

    def __init__(self, collector: Collector, slots: int, capacity: int) -> None:
        self._slots, self._rollouts = slots, max(capacity // slots, 1)
        try:
            self._decisions = collector.empty_decisions(slots * self._rollouts)
            self._transitions = Transitions.empty(slots * self._rollouts)
        except MemoryError as error:
            raise InputError(f"a memory of {capacity:,} decisions is too large: {error}") from None
        self._added = 0

    def add(self, decisions: Decisions, transitions: Transitions) -> None:
        """Store one rollout's slots, over the oldest once the memory is full."""
        start = self._added % self._rollouts * self._slots
        moved = transitions._replace(next_slot=transitions.next_slot + start)
        for kept, new in zip(
            (*self._decisions, *self._transitions), (*decisions, *moved), strict=True
        ):
            kept[start : start + self._slots] = new
        self._added += 1

    def sample(self, shape: tuple[int, ...], rng: np.random.Generator) -> Samples:
        """Slots drawn evenly from those that are filled."""
        slots = rng.integers(min(max(self._added, 1), self._rollouts) * self._slots, size=shape)
        transitions = Transitions._make(array.take(slots) for array in self._transitions)
        return Samples(
            Decisions._make(array.take(slots, 0) for array in self._decisions),
            transitions,
            self._decisions.inputs.take(transitions.next_slot, 0),
            self._decisions.allowed.take(transitions.next_slot, 0),
        )
