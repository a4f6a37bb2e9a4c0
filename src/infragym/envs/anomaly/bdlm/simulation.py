"""Drawing series from a model."""

import math

import numpy as np
from numpy.typing import ArrayLike

from infragym.core.arguments import bounded_number
from infragym.core.compile import inlined_rule, kernel, rule
from infragym.core.errors import InputError
from infragym.core.random import Stream, quick_normal, student
from infragym.core.records import F64, Record
from infragym.core.seeding import stream_state
from infragym.envs.anomaly.bdlm.kalman import (
    ACCELERATION,
    AUTOREGRESSION,
    LEVEL,
    MOVING,
    TREND,
    Dynamics,
    carry,
    decay_over,
    reading_of,
)
from infragym.envs.anomaly.bdlm.model import Model
from infragym.envs.anomaly.bdlm.series import Series
from infragym.observe.state import Rows

HEAVIEST_TAIL = 0.4


class Tails(Record):
    """1 over the degrees of freedom of Student's t, whose scale the model's sd is. 0 is normal."""

    noise: F64
    shocks: F64  # of the autoregression


def simulate(
    model: Model,
    times: ArrayLike,
    seed: int,
    *,
    start: ArrayLike | None = None,
    regressors: ArrayLike | None = None,
    noise_tail: float = 0.0,
    shock_tail: float = 0.0,
) -> Series:
    """Readings at `times`, from the hidden states `start`, by default the prior's mean.

    The autoregression starts at random. A tail is 1 over Student's degrees of freedom.
    """
    blank = Series(np.zeros(np.shape(times)), times, regressors)
    state = model.prior().mean if start is None else np.array(start, np.float64)
    if state.shape != (model.states,):
        raise InputError(f"start must hold the model's {model.states} states, not {state.shape}")
    given = {"noise_tail": noise_tail, "shock_tail": shock_tail}
    tails = tuple(bounded_number(name, tail, 0, HEAVIEST_TAIL) for name, tail in given.items())
    state[AUTOREGRESSION] = model.ar_sd * np.random.default_rng(seed).standard_normal()
    values, gaps, terms, _ = model.inputs(blank)
    streams = np.array([stream_state(seed)], Stream.dtype)
    _simulate(model.dynamics(), np.array([tails], Tails.dtype), state, streams, gaps, terms, values)
    return Series(values, blank.times, blank.regressors)


@kernel
def _simulate(
    dynamics: Rows, tails: Rows, state: Rows, streams: Rows, gaps: Rows, terms: Rows, values: Rows
) -> None:
    draw_series(dynamics[0], tails[0], state, streams[0], gaps, terms, values)


@rule
def draw_series(
    dynamics: Dynamics,
    tails: Tails,
    state: Rows,
    stream: Stream,
    gaps: Rows,
    terms: Rows,
    values: Rows,
) -> None:
    for row in range(len(values)):
        decay = decay_over(gaps[row], dynamics)
        values[row] = draw_reading(state, dynamics, tails, gaps[row], decay, terms[row], stream)


@inlined_rule
def draw_reading(
    state: Rows,
    dynamics: Dynamics,
    tails: Tails,
    gap: float,
    decay: float,
    terms: Rows,
    stream: Stream,
) -> float:
    """Move the true state on by `gap`, and read it."""
    carry(state, gap, decay)
    shock_sd = math.sqrt(dynamics.ar_variance * (1.0 - decay * decay))
    state[AUTOREGRESSION] += shock_sd * student(stream, tails.shocks)
    wandering = dynamics.level_variance + dynamics.trend_variance + dynamics.acceleration_variance
    if wandering > 0.0 or dynamics.cycle_states:
        _wander(state, dynamics, gap, stream)
    noise = math.sqrt(dynamics.noise_variance) * student(stream, tails.noise)
    return reading_of(state, terms) + noise


@rule
def _wander(state: Rows, dynamics: Dynamics, gap: float, stream: Stream) -> None:
    """By the Cholesky factors of the covariances that the filter adds."""
    if dynamics.level_variance > 0.0:
        state[LEVEL] += math.sqrt(dynamics.level_variance * gap) * quick_normal(stream)
    for moved, variance in (
        (TREND, dynamics.trend_variance),
        (ACCELERATION, dynamics.acceleration_variance),
    ):
        if variance > 0.0:
            sd = math.sqrt(variance * gap)
            first, second = sd * quick_normal(stream), sd * quick_normal(stream)
            state[moved] += first
            state[moved - 1] += gap * (first / 2.0 + second / math.sqrt(12.0))
            if moved == ACCELERATION:
                third = sd * quick_normal(stream) / math.sqrt(720.0)
                state[LEVEL] += gap * gap * (first / 6.0 + second / math.sqrt(48.0) + third)
    for coefficient in range(MOVING, MOVING + dynamics.cycle_states):
        state[coefficient] += math.sqrt(dynamics.cycle_variance * gap) * quick_normal(stream)
