"""The switching Kalman filter (Murphy, 1998), between a normal and an abnormal regime."""

import math

import numpy as np

from infragym.core.arguments import bounded_number
from infragym.core.compile import inlined_rule, kernel, rule
from infragym.core.errors import InputError
from infragym.core.records import F64, Record
from infragym.envs.anomaly.bdlm.filtering import log_density
from infragym.envs.anomaly.bdlm.kalman import (
    ACCELERATION,
    LEVEL,
    TREND,
    Dynamics,
    copy_belief,
    decay_over,
    predict,
    take_reading,
)
from infragym.envs.anomaly.bdlm.model import Model
from infragym.envs.anomaly.bdlm.series import Floats, Series
from infragym.observe.state import Rows

NORMAL, ABNORMAL, ENTERING, LEAVING = range(4)  # the last two are a step's scratch space
PATHS = 4


class Switch(Record):
    chance: F64  # of a change of regime in a step, either way
    level_variance: F64  # this and the next two are gained on entering the abnormal regime
    trend_variance: F64
    acceleration_variance: F64
    clip: F64  # of innovations


def abnormal_probability(
    model: Model,
    series: Series,
    *,
    chance: float = 1e-4,
    level_sd: float = 0.0,
    trend_sd: float = 0.0,
    acceleration_sd: float = 0.0,
    clip: float = math.inf,
) -> Floats:
    """At each row, given the readings so far. The sds are of the change, in the model's steps."""
    bounded_number("chance", chance, 1e-300, 0.5)
    if not (level_sd or trend_sd or acceleration_sd):
        raise InputError("give the size of the change: level_sd, trend_sd or acceleration_sd")
    sds = np.array([level_sd, trend_sd / model.step, acceleration_sd / model.step**2])
    switch = np.array([(chance, *sds**2, clip)], Switch.dtype)
    means, covariances = (np.stack([part] * PATHS) for part in model.prior())
    link, odds = np.empty(model.states), np.empty(len(series))
    _run(switch, model.dynamics(), means, covariances, link, *model.inputs(series), odds)
    return np.exp(-np.logaddexp(0, -odds))


@kernel
def _run(
    switch: Rows,
    parameters: Rows,
    means: Rows,
    covariances: Rows,
    link: Rows,
    values: Rows,
    gaps: Rows,
    terms: Rows,
    jumps: Rows,
    odds: Rows,
) -> None:
    dynamics, log_odds = parameters[0], math.log(switch[0].chance)
    for row in range(len(values)):
        for regime in NORMAL, ABNORMAL:
            covariances[regime, LEVEL, LEVEL] += jumps[row] * dynamics.jump_variance
        log_odds = odds[row] = switch_step(
            log_odds,
            switch[0],
            dynamics,
            means,
            covariances,
            link,
            gaps[row],
            terms[row],
            values[row],
        )


@rule
def switch_step(
    log_odds: float,
    switch: Switch,
    dynamics: Dynamics,
    means: Rows,
    covariances: Rows,
    link: Rows,
    gap: float,
    terms: Rows,
    reading: float,
) -> float:
    """Follow all four paths, merge those that end alike, and return the abnormal's log-odds."""
    _branch(switch, means, covariances)
    decay, changes = decay_over(gap, dynamics), math.log(switch.chance / (1.0 - switch.chance))
    normal = abnormal = 0.0
    for path in range(PATHS):
        mean, covariance = means[path], covariances[path]
        predict(mean, covariance, dynamics, gap, decay)
        weight = log_odds * (path in (ABNORMAL, LEAVING)) + changes * (path >= ENTERING)
        if not math.isnan(reading):
            taken = take_reading(mean, covariance, link, dynamics, terms, reading, switch.clip)
            weight += log_density(*taken, switch.clip)
        if path == NORMAL:
            normal = weight
        elif path == ABNORMAL:
            abnormal = weight
        elif path == ENTERING:
            abnormal = _merge(means, covariances, ABNORMAL, abnormal, ENTERING, weight)
        else:
            normal = _merge(means, covariances, NORMAL, normal, LEAVING, weight)
    return abnormal - normal


@inlined_rule
def _branch(switch: Switch, means: Rows, covariances: Rows) -> None:
    for regime, path in (NORMAL, ENTERING), (ABNORMAL, LEAVING):
        copy_belief(means[regime], covariances[regime], means[path], covariances[path])
    covariances[ENTERING, LEVEL, LEVEL] += switch.level_variance
    covariances[ENTERING, TREND, TREND] += switch.trend_variance
    covariances[ENTERING, ACCELERATION, ACCELERATION] += switch.acceleration_variance
    if switch.acceleration_variance > 0.0:  # which ends with the abnormal regime
        means[LEAVING, ACCELERATION] = 0.0
        covariances[LEAVING, ACCELERATION, :] = covariances[LEAVING, :, ACCELERATION] = 0.0


@rule
def _merge(
    means: Rows, covariances: Rows, kept: int, kept_weight: float, other: int, other_weight: float
) -> float:
    """Match the mixture's mean and covariance. The weights, and their sum, are logarithms."""
    lesser = math.exp(-abs(kept_weight - other_weight))
    share = (1.0 if other_weight > kept_weight else lesser) / (1.0 + lesser)
    apart = means[other]
    for row in range(len(apart)):
        apart[row] -= means[kept, row]
        means[kept, row] += share * apart[row]
    for row in range(len(apart)):
        for column in range(len(apart)):
            change = covariances[other, row, column] - covariances[kept, row, column]
            spread = (1.0 - share) * (apart[row] * apart[column])
            covariances[kept, row, column] += share * (change + spread)
    return max(kept_weight, other_weight) + math.log1p(lesser)
