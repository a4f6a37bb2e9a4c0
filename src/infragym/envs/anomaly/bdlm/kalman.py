"""One step of the Kalman filter, for the components of Goulet (2017) in continuous time.

The state is the baseline's level, trend and acceleration, the autoregression, and then coefficients
that multiply a row of known terms: cosines, sines and regressors. A cycle written so is the same
model as a rotating pair of states, and leaves only the first four states to move. A state that a
model lacks has no variance.
"""

import math

from infragym.core.compile import inlined_rule
from infragym.core.records import F64, I64, Record
from infragym.observe.state import Rows

LEVEL, TREND, ACCELERATION, AUTOREGRESSION = range(4)
MOVING = 4  # the states before the coefficients


class Dynamics(Record):
    noise_variance: F64  # of a reading
    ar_variance: F64  # in the long run
    ar_rate: F64  # of its decay, a unit of time
    level_variance: F64  # this and the next three are gained in a unit of time
    trend_variance: F64
    acceleration_variance: F64
    cycle_variance: F64
    cycle_states: I64  # the first coefficients, which gain `cycle_variance`
    jump_variance: F64  # of the level, at an intervention


@inlined_rule
def decay_over(gap: float, dynamics: Dynamics) -> float:
    return math.exp(-dynamics.ar_rate * gap)


@inlined_rule
def slow_variance(dynamics: Dynamics, gap: float) -> float:
    """That of white noise which would blur a slow change as much as the model's noise does."""
    decay = decay_over(gap, dynamics)
    return dynamics.noise_variance + dynamics.ar_variance * (1.0 + decay) / (1.0 - decay)


@inlined_rule
def agility(dynamics: Dynamics, gap: float, steps: float) -> float:
    """The `trend_variance` with which a filter follows a change in about so many steps."""
    return slow_variance(dynamics, gap) / steps**4 / gap**3


@inlined_rule
def carry(state: Rows, gap: float, decay: float) -> None:
    """Multiply a vector by the transition matrix."""
    state[LEVEL] += gap * (state[TREND] + 0.5 * gap * state[ACCELERATION])
    state[TREND] += gap * state[ACCELERATION]
    state[AUTOREGRESSION] *= decay


@inlined_rule
def predict(mean: Rows, covariance: Rows, dynamics: Dynamics, gap: float, decay: float) -> None:
    carry(mean, gap, decay)
    for state in range(len(mean)):
        carry(covariance[:, state], gap, decay)
    for state in range(len(mean)):
        carry(covariance[state], gap, decay)
    covariance[AUTOREGRESSION, AUTOREGRESSION] += dynamics.ar_variance * (1.0 - decay * decay)
    _add_wandering(covariance, dynamics, gap)


@inlined_rule
def _add_wandering(covariance: Rows, dynamics: Dynamics, gap: float) -> None:
    """Integrated white noise, so that two short steps equal one long one."""
    trend, acceleration = dynamics.trend_variance * gap, dynamics.acceleration_variance * gap
    covariance[LEVEL, LEVEL] += dynamics.level_variance * gap
    if trend > 0.0 or acceleration > 0.0:
        square = gap * gap
        covariance[LEVEL, LEVEL] += square * (trend * (1 / 3) + acceleration * square * (1 / 20))
        covariance[TREND, TREND] += trend + acceleration * square * (1 / 3)
        covariance[ACCELERATION, ACCELERATION] += acceleration
        _add_pair(covariance, LEVEL, TREND, gap * (trend / 2.0 + acceleration * square / 8.0))
        _add_pair(covariance, LEVEL, ACCELERATION, acceleration * square * (1 / 6))
        _add_pair(covariance, TREND, ACCELERATION, acceleration * gap / 2.0)
    for state in range(MOVING, MOVING + dynamics.cycle_states):
        covariance[state, state] += dynamics.cycle_variance * gap


@inlined_rule
def _add_pair(covariance: Rows, first: int, second: int, amount: float) -> None:
    covariance[first, second] += amount
    covariance[second, first] += amount


@inlined_rule
def reading_of(state: Rows, terms: Rows) -> float:
    """Multiply a vector by the observation matrix."""
    total: float = state[LEVEL] + state[AUTOREGRESSION]
    for term in range(len(terms)):
        total += state[MOVING + term] * terms[term]
    return total


@inlined_rule
def forecast_variance(covariance: Rows, terms: Rows, dynamics: Dynamics, link: Rows) -> float:
    """The next reading's variance. Its covariance with each state goes into `link`."""
    for state in range(len(link)):
        link[state] = covariance[LEVEL, state] + covariance[AUTOREGRESSION, state]
    for term in range(len(terms)):
        for state in range(len(link)):
            link[state] += covariance[MOVING + term, state] * terms[term]
    return max(reading_of(link, terms), 0.0) + dynamics.noise_variance


@inlined_rule
def update(mean: Rows, covariance: Rows, link: Rows, innovation: float, sd: float) -> None:
    """Take in a reading that lay `innovation` times `sd` above its forecast."""
    per_sd = 1.0 / sd
    for state in range(len(link)):
        link[state] *= per_sd  # on both sides of the product, which keeps the covariance symmetric
        mean[state] += link[state] * innovation
    for row in range(len(link)):
        weight = link[row]
        for column in range(len(link)):
            covariance[row, column] -= weight * link[column]


@inlined_rule
def clipped(innovation: float, limit: float) -> float:
    return min(max(innovation, -limit), limit)


@inlined_rule
def take_reading(
    mean: Rows,
    covariance: Rows,
    link: Rows,
    dynamics: Dynamics,
    terms: Rows,
    reading: float,
    clip: float,
) -> tuple[float, float]:
    """Update a predicted belief, and return the reading's innovation and its forecast's sd."""
    sd = math.sqrt(forecast_variance(covariance, terms, dynamics, link))
    innovation = (reading - reading_of(mean, terms)) / sd
    update(mean, covariance, link, clipped(innovation, clip), sd)
    return innovation, sd


@inlined_rule
def copy_belief(mean: Rows, covariance: Rows, to_mean: Rows, to_covariance: Rows) -> None:
    for row in range(len(mean)):
        to_mean[row] = mean[row]
        for column in range(len(mean)):
            to_covariance[row, column] = covariance[row, column]
