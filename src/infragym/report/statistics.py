"""Confidence intervals. NaN stands for a figure that does not exist, and is left out."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike, NDArray

CONFIDENCE = 0.95
_FEWEST_ALIKE = 5  # fewer values than this are often all the same by chance
_RESAMPLES = 5000


@dataclass(frozen=True)
class Interval:
    """Its ends are infinite where there are too few values to tell."""

    estimate: float
    low: float = -math.inf
    high: float = math.inf

    @property
    def is_bounded(self) -> bool:
        return math.isfinite(self.high - self.low)

    @property
    def sign(self) -> int:
        """1 if all of it lies above zero, -1 if below, and else 0."""
        return int(self.low > 0) - int(self.high < 0)


def mean_interval(values: ArrayLike, confidence: float = CONFIDENCE) -> Interval:
    """Student's t interval, which a handful of values need: a bootstrap's would be too narrow."""
    known = _known(values)
    count = len(known)
    mean = float(known.mean()) if count else math.nan
    if count < 2 or (count < _FEWEST_ALIKE and np.allclose(known, mean, rtol=1e-9, atol=0)):
        return Interval(mean)
    from scipy.special import stdtrit  # `scipy.stats` takes several times as long to import

    margin = float(stdtrit(count - 1, (1 + confidence) / 2) * known.std(ddof=1) / math.sqrt(count))
    return Interval(mean, mean - margin, mean + margin)


def share_interval(flags: ArrayLike, confidence: float = CONFIDENCE) -> Interval:
    """Wilson's. Student's would pass 0 or 1, and take what was never seen for impossible."""
    known = _known(flags)
    if not len(known):
        return Interval(math.nan)
    share, pull = float(known.mean()), NormalDist().inv_cdf((1 + confidence) / 2) ** 2 / len(known)
    middle = (share + pull / 2) / (1 + pull)
    margin = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return Interval(share, max(middle - margin, 0.0), min(middle + margin, 1.0))


def paired_interval(ours: ArrayLike, theirs: ArrayLike, confidence: float = CONFIDENCE) -> Interval:
    """For the mean of `ours - theirs`, whose entries pair up by seed."""
    return mean_interval(np.subtract(ours, theirs, dtype=float), confidence)


def interquartile_mean(values: ArrayLike) -> float:
    """The mean of the middle half, as `scipy.stats.trim_mean(values, 0.25)` gives it."""
    known = _known(values)
    return float(_middle_mean(known)) if len(known) else math.nan


def interquartile_interval(
    strata: Sequence[ArrayLike], confidence: float = CONFIDENCE, seed: int = 0
) -> Interval:
    """The interquartile mean of all the values, with a stratified percentile bootstrap.

    Each stratum, such as one scenario's runs, is resampled on its own (Agarwal et al., 2021).
    """
    groups = [known for known in map(_known, strata) if len(known)]
    estimate = interquartile_mean(np.concatenate([[], *groups]))
    if all(len(group) < 2 for group in groups):
        return Interval(estimate)
    rng = np.random.default_rng(seed)
    resampled = np.hstack([rng.choice(group, (_RESAMPLES, len(group))) for group in groups])
    low, high = np.quantile(_middle_mean(resampled), [(1 - confidence) / 2, (1 + confidence) / 2])
    return Interval(estimate, float(low), float(high))


def _middle_mean(values: NDArray[np.float64]) -> NDArray[np.float64]:
    count = values.shape[-1]
    return np.asarray(np.sort(values)[..., count // 4 : count - count // 4].mean(-1))


def _known(values: ArrayLike) -> NDArray[np.float64]:
    array = np.asarray(values, np.float64)
    return np.asarray(array[np.isfinite(array)])
