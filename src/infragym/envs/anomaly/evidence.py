"""What an agent weighs: running averages of a filter's innovations, at several time scales."""

import math
from typing import Annotated, Any

import numpy as np

from infragym.core.compile import inlined_rule, rule
from infragym.core.records import F64, I64, Record
from infragym.envs.anomaly.bdlm.kalman import (
    ACCELERATION,
    AUTOREGRESSION,
    LEVEL,
    MOVING,
    TREND,
    Dynamics,
    agility,
    clipped,
    take_reading,
)
from infragym.observe.state import Rows

SCALES = 10  # whose memories are 1, 2, 4, ... readings
CLIP = 2.5  # sds: an outlier counts for no more than a rather large ordinary reading
CLIPPED_SQUARE = 0.9776  # the mean square of a normal draw that is clipped so
LARGEST_AVERAGE = math.ceil(CLIP * math.sqrt(2**SCALES)) + 1
_OPENING = 3.0  # after an alarm, the baseline's sd in units of the last surprise
_SETTLING = 0.3  # after an alarm, the trend follows within this share of the time since
_BEND_STEPS = 10.0  # in which a new acceleration may equal a new trend

# Each average has variance 1 while nothing changes.
_KEEP = (1 - 0.5 ** np.arange(SCALES)).astype(np.float32)
_TAKE = np.sqrt(1 - _KEEP**2)

ByScale = Annotated[Any, np.dtype((np.float32, SCALES))]


class Evidence(Record):
    averages: ByScale
    surprise: F64  # how far the last reading lay from its forecast
    loudness: F64  # the noise, relative to the model's
    unrest: F64  # the trend's variance in a step, times the readings since the alarm to the fourth
    readings: I64  # since the last alarm, and 0 before the first


@inlined_rule
def add_to_averages(averages: Rows, innovation: float) -> None:
    for scale in range(SCALES):
        averages[scale] = _KEEP[scale] * averages[scale] + _TAKE[scale] * np.float32(innovation)


@inlined_rule
def begin(evidence: Evidence) -> None:
    evidence.averages[:] = 0.0
    evidence.surprise, evidence.loudness, evidence.readings = 0.0, 1.0, 0


@inlined_rule
def weigh_reading(
    evidence: Evidence,
    mean: Rows,
    covariance: Rows,
    link: Rows,
    dynamics: Dynamics,
    terms: Rows,
    reading: float,
) -> None:
    """Update a predicted belief with a reading, and add its innovation to the averages."""
    loudness = evidence.loudness
    distance, sd = take_reading(mean, covariance, link, dynamics, terms, reading, CLIP * loudness)
    innovation, evidence.surprise = clipped(distance / loudness, CLIP), distance * sd
    add_to_averages(evidence.averages, innovation)
    if evidence.readings:
        evidence.readings += 1
        # A change takes time to settle, so the filter forgets the older part of the time since.
        covariance[TREND, TREND] += evidence.unrest / (evidence.readings + _BEND_STEPS) ** 4
        # The new normal may be noisier. This is Robbins and Monro's estimate of by how much.
        excess = innovation * innovation / CLIPPED_SQUARE - 1.0
        evidence.loudness = max(loudness * (1.0 + 3.0 * excess / (evidence.readings + 12)), 1.0)


@rule
def accept_change(
    evidence: Evidence, mean: Rows, covariance: Rows, dynamics: Dynamics, step: float
) -> None:
    """Take the new behaviour as normal: forget the evidence, and learn the states afresh."""
    noise = math.sqrt(dynamics.noise_variance + dynamics.ar_variance) * evidence.loudness
    # Until now the autoregression has taken in part of the change.
    size = max(abs(evidence.surprise), noise) + abs(mean[AUTOREGRESSION])
    mean[LEVEL] += mean[AUTOREGRESSION]
    mean[AUTOREGRESSION] = 0.0
    covariance[AUTOREGRESSION, :] = covariance[:, AUTOREGRESSION] = 0.0
    covariance[AUTOREGRESSION, AUTOREGRESSION] = dynamics.ar_variance
    covariance[LEVEL, LEVEL] += (_OPENING * size) ** 2
    covariance[TREND, TREND] += (_OPENING * size / step) ** 2
    covariance[ACCELERATION, ACCELERATION] += (_OPENING * size / step**2 / _BEND_STEPS) ** 2
    for coefficient in range(MOVING, len(mean)):
        # At first only by what the change may have spoilt, or the next would pass for a new cycle.
        spoilt = min(3.0 * covariance[coefficient, coefficient], noise**2)
        covariance[coefficient, coefficient] += noise**2 if evidence.readings else spoilt
    evidence.averages[:] = 0.0
    evidence.readings = 1
    evidence.unrest = agility(dynamics, step, _SETTLING) * step
