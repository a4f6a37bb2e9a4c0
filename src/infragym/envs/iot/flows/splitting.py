"""Deals rows to the pools, so that copies of a row never lie in two."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from infragym.envs.iot.flows.columns import Indices
from infragym.envs.iot.flows.schema import POOLS

PREDICTOR, CALIBRATION, DEFENDER, EVALUATION = range(len(POOLS))
NOWHERE = -1
SHARES = np.array([0.5, 0.1, 0.2, 0.2])
_BY_NEED = (PREDICTOR, EVALUATION, DEFENDER, CALIBRATION)  # who gets a class's first four rows
_GROUP_DRAWS = 300

Keys = NDArray[np.uint64]


def row_keys(columns: Iterable[NDArray[Any]], seed: int = 0) -> Keys:
    """A hash of each row. Sorting by it shuffles, whatever order the rows had in the file."""
    keys: Any = np.random.SeedSequence(seed).generate_state(1, np.uint64)
    for values in columns:
        keys = pd.util.hash_array(keys ^ pd.util.hash_array(np.ascontiguousarray(values)))
    return np.asarray(keys, np.uint64)


def fingerprints_of(features: NDArray[np.float32]) -> Keys:
    """Of scaled rows, to three decimals, so that a copy with fewer digits is still known."""
    return row_keys(np.rint(features.T * 1000).astype(np.int32))


def distinct_rows(keys: Keys, classes: Indices) -> tuple[Indices, Indices]:
    """A row for each pair of class and key, in that order, and each row's place among those."""
    ranks = np.unique(keys, return_inverse=True)[1]
    _, firsts, places = np.unique(
        classes * len(keys) + ranks, return_index=True, return_inverse=True
    )
    return firsts, places


def deal_rows(
    keys: Keys, classes: Indices, sides: Indices, pools: Iterable[int], seed: int
) -> Indices:
    """Each row's pool, in the pools' shares of each class's distinct rows.

    A row that has a side already keeps it, and draws its copies there. Rare classes go first,
    since rows that they share with a common class matter more to them.
    """
    random = np.random.default_rng(seed)
    shares = np.where(np.isin(np.arange(len(POOLS)), list(pools)), SHARES, 0.0)
    distinct, patterns = np.unique(keys, return_inverse=True)
    side_of = np.full(len(distinct), NOWHERE)
    side_of[patterns[sides != NOWHERE]] = sides[sides != NOWHERE]
    firsts, places = distinct_rows(keys, classes)
    copies = np.bincount(places)
    by_class = np.split(np.arange(len(firsts)), np.flatnonzero(np.diff(classes[firsts])) + 1)
    for members in sorted(by_class, key=len):
        own = patterns[firsts[members[np.argsort(-copies[members], kind="stable")]]]
        if side_of[own[0]] == NOWHERE and 2 * copies[members].max() > copies[members].sum():
            side_of[own[0]] = PREDICTOR  # without this row it would hardly have met the class
        free = own[side_of[own] == NOWHERE]
        held = np.bincount(side_of[own] + 1, minlength=len(POOLS) + 1)[1:]
        side_of[free] = _interleaved(_quotas(held, len(free), shares), random)
    return side_of[patterns]


def _interleaved(quotas: Indices, random: np.random.Generator) -> Indices:
    """Each pool's turns, spread evenly, so that all get rows with many copies and with few."""
    turns = [(np.arange(quota) + random.random(quota)) / max(quota, 1) for quota in quotas]
    return np.repeat(np.arange(len(POOLS)), quotas)[np.argsort(np.concatenate(turns))]


def _quotas(held: Indices, free: int, shares: NDArray[np.float64]) -> Indices:
    """How many of the free rows each pool gets: one if it has none, and then up to its share."""
    quotas = np.zeros(len(POOLS), np.intp)
    for pool in _BY_NEED:
        quotas[pool] = shares[pool] > 0 and held[pool] == 0 and quotas.sum() < free
    if rest := free - quotas.sum():
        wanted = np.maximum(shares / shares.sum() * (held.sum() + free) - held - quotas, 0)
        quotas += np.diff((np.cumsum(wanted) / wanted.sum() * rest).round().astype(int), prepend=0)
    return quotas


def deal_groups(
    groups: Indices, keys: Keys, classes: Indices, stage_of_class: Indices, seed: int
) -> Indices:
    """Each group's pool. Where no deal gives every pool every stage, there are two sides only.

    Those are EVALUATION and PREDICTOR, whose rows are still to be shared with the other pools.
    """
    firsts, _ = distinct_rows(keys, groups)
    table = np.zeros((groups.max() + 1, stage_of_class.max() + 1))
    np.add.at(table, (groups, stage_of_class[classes]), 1)
    table = table[:, table.any(axis=0)]
    sizes = np.bincount(groups[firsts], minlength=len(table))
    random = np.random.default_rng(seed)
    if len(table) >= len(POOLS):
        sides, gaps = _best_deal(table, sizes, SHARES, random)
        if not gaps:
            return sides
    two_sides = np.array([1 - SHARES[EVALUATION], 0, 0, SHARES[EVALUATION]])
    return _best_deal(table, sizes, two_sides, random)[0]


def _best_deal(
    table: NDArray[np.float64],
    sizes: Indices,
    shares: NDArray[np.float64],
    random: np.random.Generator,
) -> tuple[Indices, int]:
    """The best of some random deals, and how many stages its pools lack."""
    pools = np.flatnonzero(shares)
    best: Any = None
    for _ in range(max(3, min(_GROUP_DRAWS, 3_000_000 // len(table)))):
        sides = random.choice(len(POOLS), len(table), p=shares)
        sides[random.choice(len(table), len(pools), replace=False)] = pools
        lacks = np.array([~table[sides == pool].any(axis=0) for pool in pools])
        got = np.bincount(sides, sizes, len(POOLS)) / sizes.sum()
        is_one_sided = lacks[:, 0] | lacks[:, 1:].all(axis=1)
        misfit = round(np.abs(got - shares).max() / 0.2)  # coarse, so that seeds differ
        cost = (is_one_sided[0], is_one_sided.sum(), lacks[0].sum(), lacks.sum(), misfit)
        if best is None or cost < best[0]:
            best = cost, sides, int(lacks.sum())
    return best[1], best[2]


def without_shared_rows(keys: Keys, sides: Indices) -> Indices:
    """The sides, with NOWHERE for a row that has a copy in an earlier pool."""
    distinct, patterns = np.unique(keys, return_inverse=True)
    earliest = np.full(len(distinct), len(POOLS))
    np.minimum.at(earliest, patterns[sides != NOWHERE], sides[sides != NOWHERE])
    return np.where(sides == earliest[patterns], sides, NOWHERE)
