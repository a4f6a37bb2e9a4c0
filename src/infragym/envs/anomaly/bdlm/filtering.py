"""The filter over a whole series, and its likelihood."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from infragym.core.compile import inlined_rule, kernel
from infragym.core.errors import InputError
from infragym.envs.anomaly.bdlm import kalman
from infragym.envs.anomaly.bdlm.kalman import (
    AUTOREGRESSION,
    LEVEL,
    MOVING,
    copy_belief,
    decay_over,
    predict,
    take_reading,
)
from infragym.envs.anomaly.bdlm.model import Belief, Inputs, Model
from infragym.envs.anomaly.bdlm.series import Floats, Series
from infragym.observe.state import Rows

_HALF_LOG_TWO_PI = 0.5 * math.log(2 * math.pi)


class Pass(NamedTuple):
    """The filter's run over a series."""

    log_likelihood: float
    innovations: Floats
    sds: Floats  # of the forecasts
    belief: Belief  # at the end


@dataclass(frozen=True)
class States:
    """The hidden states at each row: level, trend, acceleration, autoregression, coefficients."""

    model: Model
    inputs: Inputs
    means: Floats
    covariances: Floats
    innovations: Floats  # each reading's distance from its forecast, in the forecast's sds
    log_likelihood: float

    def components(self) -> dict[str, Floats]:
        """Baseline, cycles, regression and autoregression add up to the reading, less its noise."""
        effects = self.means[:, MOVING:] * self.inputs.terms
        cycles, regression = np.split(effects, [self.model.cycle_states], axis=1)
        return {
            "baseline": self.means[:, LEVEL],
            "trend": self.means[:, kalman.TREND],
            "acceleration": self.means[:, kalman.ACCELERATION],
            "cycles": cycles.sum(1),
            "regression": regression.sum(1),
            "autoregression": self.means[:, AUTOREGRESSION],
        }

    @property
    def sds(self) -> Floats:
        return np.sqrt(np.maximum(np.diagonal(self.covariances, axis1=1, axis2=2), 0))


def filter_states(model: Model, series: Series, clip: float = math.inf) -> States:
    """The states given the readings up to each row. Innovations count as `clip` sds at most."""
    inputs, size = model.inputs(series), model.states
    means, covariances = np.empty((len(series), size)), np.empty((len(series), size, size))
    history = Belief(means, covariances)
    run = run_filter(model.dynamics(), model.prior(), inputs, clip, history)
    return States(model, inputs, means, covariances, run.innovations, run.log_likelihood)


def log_likelihood(model: Model, series: Series) -> float:
    return run_filter(model.dynamics(), model.prior(), model.inputs(series)).log_likelihood


_NO_HISTORY = Belief(np.empty((0, 0)), np.empty((0, 0, 0)))


def run_filter(
    dynamics: NDArray[np.void],
    belief: Belief,
    inputs: Inputs,
    clip: float = math.inf,
    history: Belief = _NO_HISTORY,
) -> Pass:
    """Move `belief` over the rows, in place."""
    if not clip > 0:
        raise InputError(f"clip must be above 0, not {clip}")
    link, (innovations, sds) = np.empty_like(belief.mean), np.empty((2, len(inputs.values)))
    likelihood = _filter(dynamics, *belief, link, *inputs, float(clip), innovations, sds, *history)
    return Pass(likelihood, innovations, sds, belief)


@inlined_rule
def log_density(innovation: float, sd: float, clip: float) -> float:
    """Beyond `clip` it falls as a logarithm, so that a wild reading pulls no harder on a fit."""
    size = abs(innovation)
    misfit = 0.5 * size * size if size <= clip else clip * clip * (0.5 + math.log(size / clip))
    return -_HALF_LOG_TWO_PI - math.log(sd) - misfit


@kernel
def _filter(
    parameters: Rows,
    mean: Rows,
    covariance: Rows,
    link: Rows,
    values: Rows,
    gaps: Rows,
    terms: Rows,
    jumps: Rows,
    clip: float,
    innovations: Rows,
    sds: Rows,
    means: Rows,
    covariances: Rows,
) -> float:
    dynamics, likelihood, gap, decay = parameters[0], 0.0, 0.0, 1.0
    for row in range(len(values)):
        if gaps[row] != gap:
            gap, decay = gaps[row], decay_over(gaps[row], dynamics)
        predict(mean, covariance, dynamics, gap, decay)
        if jumps[row]:
            covariance[LEVEL, LEVEL] += dynamics.jump_variance
        innovations[row] = sds[row] = np.nan
        if not math.isnan(values[row]):
            innovations[row], sds[row] = take_reading(
                mean, covariance, link, dynamics, terms[row], values[row], clip
            )
            likelihood += log_density(innovations[row], sds[row], clip)
        if len(means):
            copy_belief(mean, covariance, means[row], covariances[row])
    return likelihood
