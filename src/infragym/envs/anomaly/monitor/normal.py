"""What is normal for a sensor: the model that its clean period shows."""

import math
from dataclasses import dataclass, replace

import numpy as np

from infragym.envs.anomaly.bdlm.filtering import Pass, run_filter
from infragym.envs.anomaly.bdlm.fitting import USUAL, Fit, fit
from infragym.envs.anomaly.bdlm.kalman import TREND
from infragym.envs.anomaly.bdlm.model import Model, Regressor
from infragym.envs.anomaly.bdlm.series import Series
from infragym.envs.anomaly.evidence import CLIP
from infragym.envs.anomaly.monitor.cycles import (
    CALENDAR,
    extended,
    presumed,
    sharpened,
    with_overtone,
)

_ROUNDS = 8
_MOST_JUMPS = 3
_CLEAR_TREND = 2.0  # sds
_WANDERING = {"level_sd": "level", "trend_sd": "trend"}
_WANDERING_GAIN = 5.0  # in log-likelihood, which a steady baseline gives about once in 1,000 times
_LONG_MEMORY = 0.02  # of the clean period, from which jumps and a wandering baseline are tried


@dataclass(frozen=True)
class Normal:
    model: Model
    free: tuple[str, ...]
    least_noise: float
    jumps: tuple[float, ...]  # of the level in the clean period, which nobody had declared
    lacks_seasons: bool  # the clean period has not seen a whole year
    converged: bool
    notes: tuple[str, ...]


def learn_normal(clean: Series, is_dated: bool) -> Normal:
    """Add the cycles that the innovations show, then jumps or a wandering baseline if needed."""
    # Rounding is noise too, and a model without any would take the next digit for a change.
    least_noise = float(np.diff(np.unique(clean.values)).min() / math.sqrt(12))

    jumps: list[float] = []

    def refit(model: Model, free: tuple[str, ...] = USUAL, from_model: bool = False) -> Fit:
        series = clean.with_interventions(jumps)
        return fit(model, series, free, clip=CLIP, least_noise=least_noise, from_model=from_model)

    regressors = (Regressor(),) * clean.regressors.shape[1]
    best = refit(Model("trend", presumed(clean, is_dated), regressors, clean.usual_step))
    for _ in range(_ROUNDS):
        innovations = filter_clean(best.model, clean).innovations
        cycles = extended(best.model, clean, innovations.clip(-2 * CLIP, 2 * CLIP), is_dated)
        if cycles == best.model.cycles:
            break
        model = replace(best.model, cycles=cycles)
        if any(cycle.drifts for cycle in cycles):
            belief = filter_clean(refit(model).model, clean).belief
            model = replace(model, cycles=sharpened(model, belief.mean))
        best = refit(model)
    while _is_restless(best.model, clean) and len(jumps) < _MOST_JUMPS:
        jumps.append(_likeliest_jump(best.model, clean.with_interventions(jumps)))
        jumping = refit(best.model)
        if jumping.log_likelihood < best.log_likelihood + _WANDERING_GAIN + math.log(len(clean)):
            jumps.pop()
            break
        best = jumping
    clean = clean.with_interventions(jumps)
    if is_dated:
        overtone = with_overtone(best.model, clean, filter_clean(best.model, clean).belief.mean)
        best = refit(replace(best.model, cycles=overtone), from_model=True)
    if bend := _likely_bend(best.model, clean):
        bending = replace(best.model, baseline="acceleration", prior_acceleration_sd=bend)
        best = refit(bending, from_model=True)
    free: tuple[str, ...] = USUAL
    notes: list[str] = []
    if _is_restless(best.model, clean):
        fits = {name: refit(best.model, (*USUAL, name)) for name in _WANDERING}
        name = max(fits, key=lambda name: fits[name].log_likelihood)
        if fits[name].log_likelihood > best.log_likelihood + _WANDERING_GAIN:
            best, free = fits[name], (*USUAL, name)
            notes.append(
                f"The {_WANDERING[name]} wanders in the clean period. That counts as normal, so a "
                "slow change is hard to find. If the period holds a change, end it earlier."
            )
    lacks_seasons = is_dated and clean.span < CALENDAR["yearly"]
    return Normal(
        best.model,
        free,
        least_noise,
        tuple(jumps),
        lacks_seasons,
        best.converged,
        (*best.notes, *notes),
    )


def _is_restless(model: Model, clean: Series) -> bool:
    return bool(model.ar_coefficient ** (_LONG_MEMORY * len(clean)) > 1 / math.e)


def _likeliest_jump(model: Model, clean: Series) -> float:
    """Where a step explains most of what the trend and the cycles leave, by least squares."""
    _, _, terms, jumps = model.inputs(clean)
    steps = np.arange(len(clean))[:, None] >= np.flatnonzero(jumps)
    known = np.column_stack([np.ones(len(clean)), clean.times - clean.times[0], terms, steps])
    basis = np.linalg.qr(known)[0]
    left = clean.values - basis @ (basis.T @ clean.values)
    sizes = np.arange(1, len(clean)) - (basis.cumsum(0)[:-1] ** 2).sum(1)
    return float(clean.times[1 + np.argmax(left.cumsum()[:-1] ** 2 / np.maximum(sizes, 1))])


def _likely_bend(model: Model, clean: Series) -> float:
    """A structure that creeps seldom keeps its pace, so a clear trend may steadily change.

    By about its own size, in a time as long as the clean period.
    """
    mean, covariance = filter_clean(model, clean).belief
    clear = mean[TREND] ** 2 - _CLEAR_TREND**2 * covariance[TREND, TREND]
    return math.sqrt(max(clear, 0.0)) / clean.span


def filter_clean(model: Model, clean: Series) -> Pass:
    return run_filter(model.dynamics(), model.prior(), model.inputs(clean), CLIP)
