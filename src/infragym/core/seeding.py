"""From a user's seed to the state of each row's stream."""

import hashlib
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from infragym.core.arguments import whole_number
from infragym.core.errors import InputError

Seed: TypeAlias = int | Sequence[int | None] | NDArray[np.integer[Any]] | None

TUNING_SEED = 2**60  # apart from the seeds of training and of evaluations


def training_seed(rng: np.random.Generator) -> int:
    """Far above the small seeds that evaluations count through."""
    return int(rng.integers(2**61, 2**62))


def seeds_by_row(seed: Seed, rows: int) -> dict[int, int]:
    """The seed of each row that gets one: `seed + row`, or the entries of a list but for None."""
    if seed is None:
        return {}
    seeds = seed.tolist() if isinstance(seed, np.ndarray) else seed
    if not isinstance(seeds, Sequence) or isinstance(seeds, str):
        first = whole_number("seed", seeds, low=0)
        return {row: first + row for row in range(rows)}
    if len(seeds) != rows:
        raise InputError(f"a list of seeds needs one for each of the {rows} rows, not {len(seeds)}")
    return {
        row: whole_number(f"seed[{row}]", one, low=0)
        for row, one in enumerate(seeds)
        if one is not None
    }


def stream_state(seed: int) -> int:
    """A hash of a seed of any size, so that no pattern in the seeds lines their streams up."""
    return int.from_bytes(hashlib.blake2b(b"%x" % seed, digest_size=8).digest(), "little")


def unseeded_states(rows: int) -> NDArray[np.uint64]:
    """Stream states from the operating system's entropy."""
    return np.random.default_rng().integers(2**64, size=rows, dtype=np.uint64)
