"""Brings a column to the range in which a network learns well."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from infragym.envs.iot.stages import FEATURE_BOUND

MAX_CATEGORIES = 32
_LARGEST = 1e30  # stands for infinity, and stays finite when divided by a small unit
_SMALLEST_UNIT = 1e-12

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class NumberScale:
    """asinh(value / unit), standardised: linear near zero and logarithmic in the tails."""

    unit: float
    centre: float
    spread: float

    def __post_init__(self) -> None:
        if not all(abs(part) <= _LARGEST for part in (self.unit, self.centre, self.spread)):
            raise ValueError("a scale is not finite")
        if min(self.unit, self.spread) < _SMALLEST_UNIT:
            raise ValueError("a scale has no spread")

    @classmethod
    def fit(cls, values: Floats, weights: Floats) -> Self:
        usable = np.abs(np.nan_to_num(values)) < _LARGEST
        values, weights = np.nan_to_num(values[usable]), weights[usable]
        if not values.any():
            return cls(1.0, 0.0, 1.0)
        nonzero = values != 0
        unit = np.quantile(
            np.abs(values[nonzero]), 0.05, weights=weights[nonzero], method="inverted_cdf"
        )
        unit = max(float(unit), _SMALLEST_UNIT)
        return cls(unit, *_centre_and_spread(np.arcsinh(values / unit), weights))

    def apply(self, values: Floats) -> Floats:
        """A missing value counts as zero, as Zeek leaves unset what it never saw."""
        finite = np.nan_to_num(values).clip(-_LARGEST, _LARGEST)
        return np.asarray((np.arcsinh(finite / self.unit) - self.centre) / self.spread)


@dataclass(frozen=True)
class CategoryScale:
    """Evenly spaced levels for a text column's words, from the most benign to the most severe."""

    levels: dict[str, float]
    other: float  # for a word that training did not meet, or met rarely

    def __post_init__(self) -> None:
        if not all(abs(level) <= FEATURE_BOUND for level in (*self.levels.values(), self.other)):
            raise ValueError("a level is out of range")

    @classmethod
    def fit(
        cls, words: Sequence[str], codes: NDArray[np.intp], stages: Floats, weights: Floats
    ) -> Self:
        totals = np.bincount(codes, weights, len(words))
        common = np.argsort(-totals, kind="stable")[:MAX_CATEGORIES]
        common = common[totals[common] > 0]
        severity = np.bincount(codes, weights * stages, len(words))[common] / totals[common]
        ordered = common[np.argsort(severity.round(9), kind="stable")]
        levels = np.linspace(-2.0, 2.0, len(ordered))
        step = 4.0 / max(len(ordered) - 1, 1)
        between = float(levels[(len(ordered) - 1) // 2] + step / 2)
        return cls({words[c]: float(x) for c, x in zip(ordered, levels, strict=True)}, between)

    def apply(self, words: Sequence[str], codes: NDArray[np.intp]) -> Floats:
        return np.array([self.levels.get(word, self.other) for word in words])[codes]


Scale = NumberScale | CategoryScale


def _centre_and_spread(values: Floats, weights: Floats) -> tuple[float, float]:
    """The spread is widened where needed, so that no training value is cut off at the bound."""
    centre = np.average(values, weights=weights)
    deviation = np.sqrt(np.average((values - centre) ** 2, weights=weights))
    spread = max(deviation, np.abs(values - centre).max() / (FEATURE_BOUND - 1))
    return float(centre), float(spread) if spread > 1e-9 else 1.0
