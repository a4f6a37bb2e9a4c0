"""Chooses features that tell the classes apart and do not repeat each other."""

from collections.abc import Mapping

import numpy as np
from scipy.special import entr

from infragym.envs.iot.flows.columns import Column, Indices, Words, plain_values
from infragym.envs.iot.flows.scaling import Floats

BINS = 12


def choose_features(
    columns: Mapping[str, Column], classes: Indices, weights: Floats, count: int
) -> list[str]:
    """Greedy conditional mutual information (Fleuret 2004), the best column first.

    A column's merit is the least that it adds about the class to any one chosen column, so
    one that repeats another has none.
    """
    weights = weights / weights.sum()
    binned = {name: _binned(columns[name], weights) for name in sorted(columns, key=str.casefold)}
    alone = {name: _information(bins, classes, weights) for name, bins in binned.items()}
    merits = dict(alone)
    chosen: list[str] = []
    while len(chosen) < count:
        best = max(merits, key=lambda name: (round(merits[name], 9), round(alone[name], 9)))
        chosen.append(best)
        del merits[best]
        for name, merit in merits.items():
            together = _information(binned[name] * BINS + binned[best], classes, weights)
            merits[name] = min(merit, together - alone[best])
    return chosen


def balanced_weights(classes: Indices, stage_of_class: Indices) -> Floats:
    """Weights under which the stages count alike, and so do the classes of a stage."""
    sizes = np.bincount(classes, minlength=len(stage_of_class))
    siblings = np.bincount(stage_of_class, sizes > 0)
    weights: Floats = 1.0 / (sizes[classes] * siblings[stage_of_class[classes]])
    return weights


def _binned(column: Column, weights: Floats) -> Indices:
    """Bins of about equal weight, where a common value has one of its own."""
    _, codes = np.unique(plain_values(column), return_inverse=True)
    totals = np.bincount(codes, weights)
    if isinstance(column, Words) or len(totals) <= BINS:
        ranks = np.argsort(np.argsort(-totals, kind="stable"))
        return np.minimum(ranks, BINS - 1)[codes]
    totals = np.minimum(totals, 1 / BINS)
    middles = (np.cumsum(totals) - totals / 2) / totals.sum()
    bins: Indices = (middles * BINS).astype(np.intp)[codes]
    return bins


def _entropy(codes: Indices, weights: Floats) -> float:
    return float(entr(np.bincount(codes, weights)).sum())


def _information(codes: Indices, classes: Indices, weights: Floats) -> float:
    joint = _entropy(classes * BINS**2 + codes, weights)
    return _entropy(codes, weights) + _entropy(classes, weights) - joint
