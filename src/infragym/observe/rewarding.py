"""Engines for which looking has a cost or a pleasure."""

import numpy as np

from infragym.core.arguments import bounded_number, whole_number
from infragym.core.errors import InputError
from infragym.core.random import Stream
from infragym.observe.engine import ObservationEngine
from infragym.observe.kernels import digest_rows
from infragym.observe.noise import LARGEST, Disturbance, Gaussian
from infragym.observe.sight import Look, Sight
from infragym.observe.state import Key, label

_DULLEST = 1e-6  # a sharpness of 0 would mean infinite noise


class CostlyLookEngine(ObservationEngine):
    """Blurs `task_state` with noise of sd `scale / sharpness`, and charges `cost * sharpness`.

    `sharpness` is a number, or the `(group, field)` of one, through which an agent can choose it.
    """

    type = "costly"

    def __init__(self, sharpness: float | Key = 10.0, cost: float = 0.01) -> None:
        match sharpness:
            case [str(group), str(field)]:
                self.sharpness: float | Key = (group, field)
            case _:
                self.sharpness = bounded_number("sharpness", sharpness, _DULLEST, LARGEST)
        self.cost = bounded_number("cost", cost, 0, LARGEST)

    def install(self, sight: Sight) -> None:
        sight.stages.append(_CostlyLook(self, sight))
        sight.has_reward = True


class _CostlyLook:
    def __init__(self, engine: CostlyLookEngine, sight: Sight) -> None:
        self.sharpness, self.cost = engine.sharpness, engine.cost
        if isinstance(self.sharpness, tuple) and sight.read(self.sharpness).low.size != 1:
            raise InputError(f"the sharpness {label(self.sharpness)} must be a single number")
        self.blurs = [
            (sight.scale(key), Disturbance(sight, key, None, Gaussian(0.0)))
            for key in sight.sensors()
        ]

    def __call__(self, look: Look) -> None:
        rows, source = slice(look.start, look.stop), self.sharpness
        chosen = look.fields[source][rows].ravel() if isinstance(source, tuple) else source
        sharpness = np.maximum(chosen, _DULLEST)
        look.reward[rows] -= self.cost * sharpness
        for scale, blur in self.blurs:
            blur.amounts[rows] = scale / sharpness
            blur(look)


class NoveltyEngine(ObservationEngine):
    """Pays `bonus / sqrt(n)` for the n-th sight, in an episode, of much the same `task_state`.

    States are alike when they share a grid cell of `cell` times each field's scale. Cells are
    counted in a hash table of `buckets` entries a row.
    """

    type = "novelty"

    def __init__(self, bonus: float = 1.0, cell: float = 0.1, buckets: int = 4096) -> None:
        self.bonus = bounded_number("bonus", bonus, 0, LARGEST)
        self.cell = bounded_number("cell", cell, 1e-9, LARGEST)
        self.buckets = whole_number("buckets", buckets, low=1, high=2**24)

    def install(self, sight: Sight) -> None:
        sight.stages.append(_Novelty(self, sight))
        sight.has_reward = True


class _Novelty:
    def __init__(self, engine: NoveltyEngine, sight: Sight) -> None:
        self.bonus = engine.bonus
        self.cells = {key: engine.cell * sight.scale(key) for key in sight.sensors()}
        self.counts = np.zeros((sight.rows, engine.buckets), np.uint32)
        sight.used.update(self.cells)

    def __call__(self, look: Look) -> None:
        rows = np.array(look.rows(), int)
        if not len(rows):
            return
        if look.is_first:
            self.counts[rows] = 0
        digests = np.zeros(len(rows), Stream.dtype)
        for key, cell in self.cells.items():
            digest_rows(look.fields[key][rows].reshape(len(rows), -1).astype(float), cell, digests)
        buckets = digests["state"] % self.counts.shape[1]
        self.counts[rows, buckets] += 1
        look.reward[rows] += self.bonus / np.sqrt(self.counts[rows, buckets])
