"""What an agent weighs: running averages of a filter's innovations, at several time scales."""

import math
from typing import Annotated, Any

import numpy as np

from infragym.core.compile import inlined_rule, rule
from infragym.core.records import F64, I64, Record
from infragym.envs.anomaly.bdlm.kalman import (
    ACCELERATION,
    LEVEL,
    TREND,
    Dynamics,
    clipped,
    forecast_variance,
    reading_of,
    update,
)
from infragym.observe.state import Rows

SCALES = 12
LONGEST_MEMORY = 2 ** (SCALES - 1)  # readings
CLIP = 2.5  # sds: an outlier counts for no more than a rather large ordinary reading
CLIPPED_SQUARE = 0.9776  # the mean square of a normal draw that is clipped so
LARGEST_AVERAGE = math.ceil(CLIP * math.sqrt(2 * LONGEST_MEMORY)) + 1
_OPENING = 3.0  # after an alarm, the baseline's sd in units of the last surprise
_BEND_STEPS = 10.0  # in which a new acceleration may equal a new trend

ByScale = Annotated[Any, np.dtype((np.float32, SCALES))]


class Memory(Record):
    """average = keep * average + take * innovation, which has variance 1 while nothing changes."""

    keep: ByScale
    take: ByScale


class Evidence(Record):
    averages: ByScale
    surprise: F64  # how far the last reading lay from its forecast
    loudness: F64  # the noise, relative to the model's
    readings: I64  # since the last alarm, and 0 before the first


def memory_up_to(longest: float = LONGEST_MEMORY) -> Rows:
    """One record, whose memories rise by equal factors from 1 reading to `longest`."""
    keep = 1 - 1 / np.geomspace(1, longest, SCALES)
    return np.array([(keep, np.sqrt(1 - keep**2))], Memory.dtype)


@inlined_rule
def begin(evidence: Evidence) -> None:
    evidence.averages[:] = 0.0
    evidence.surprise, evidence.loudness, evidence.readings = 0.0, 1.0, 0


@inlined_rule
def weigh_reading(
    evidence: Evidence,
    memory: Memory,
    mean: Rows,
    covariance: Rows,
    link: Rows,
    dynamics: Dynamics,
    terms: Rows,
    reading: float,
) -> None:
    """Update a predicted belief with a reading, and add its innovation to the averages."""
    sd = math.sqrt(forecast_variance(covariance, terms, dynamics, link))
    residual, loudness = reading - reading_of(mean, terms), evidence.loudness
    innovation = clipped(residual / (sd * loudness), CLIP)
    update(mean, covariance, link, innovation * loudness, sd)
    evidence.surprise = residual
    newest = np.float32(innovation)
    for scale in range(SCALES):
        kept = memory.keep[scale] * evidence.averages[scale]
        evidence.averages[scale] = kept + memory.take[scale] * newest
    if evidence.readings:
        # The new normal may be noisier. This is Robbins and Monro's estimate of by how much.
        evidence.readings += 1
        excess = innovation * innovation / CLIPPED_SQUARE - 1.0
        evidence.loudness = max(loudness * (1.0 + excess / (evidence.readings + 4)), 1.0)


@rule
def accept_change(evidence: Evidence, covariance: Rows, dynamics: Dynamics, step: float) -> None:
    """Take the new behaviour as normal: forget the evidence, and learn the baseline afresh."""
    noise = math.sqrt(dynamics.noise_variance + dynamics.ar_variance) * evidence.loudness
    evidence.surprise = max(abs(evidence.surprise), noise)
    sd = _OPENING * evidence.surprise
    covariance[LEVEL, LEVEL] += sd**2
    covariance[TREND, TREND] += (sd / step) ** 2
    covariance[ACCELERATION, ACCELERATION] += (sd / step**2 / _BEND_STEPS) ** 2
    evidence.averages[:] = 0.0
    evidence.readings = 1
