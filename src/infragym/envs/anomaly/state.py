"""The records that hold the anomaly world's state."""

from typing import Annotated, Any

import numpy as np

from infragym.core.records import F64, I64, U64, Bool, Record
from infragym.envs.anomaly.bdlm.kalman import MOVING, Dynamics
from infragym.envs.anomaly.bdlm.simulation import Tails
from infragym.envs.anomaly.evidence import Evidence

STATES = MOVING + 2  # one cycle. A fixed size lets the compiler unroll the filter.

Pair = Annotated[Any, np.dtype((np.float64, 2))]
Vector = Annotated[Any, np.dtype((np.float64, STATES))]
Matrix = Annotated[Any, np.dtype((np.float64, (STATES, STATES)))]


class Settings(Record):
    max_reward: F64
    min_reward: F64
    etha: F64
    low: Pair  # of the level and the trend
    high: Pair
    with_reference: Bool
    has_anomalies: Bool
    weighs_innovations: Bool


class Filter(Record):
    mean: Vector
    covariance: Matrix
    link: Vector
    dynamics: Dynamics


class Clock(Record):
    """What every filter may know of a step."""

    gap: F64  # days
    decay: F64
    terms: Pair  # the cycle's cosine and sine


class Structure(Record):
    truth: Vector
    dynamics: Dynamics
    tails: Tails
    clock: Clock
    turn: Pair  # the cosine and sine of the cycle's angle in a step
    first_stream: U64  # from which the series can be drawn again
    step: I64
    last_step: I64
    onset: I64  # past the last step if there is no anomaly
    end: I64
    kind: I64  # the power of time in the anomaly's shape
    rate: F64  # the factor before that power, with time in steps
    has_alarmed: Bool  # in the last step


class Sight(Record):
    """What is made of the readings."""

    reading: F64
    state: Pair  # baseline and trend
    reference: Pair
    tracker: Filter  # follows a change, and gives the state
    judge: Filter  # expects none, and gives the innovations
    evidence: Evidence


class Tally(Record):
    """An episode so far, which `info` shows."""

    in_anomaly: Bool
    flagged: Bool
    false_alarms: I64  # outside the window
    delay: I64  # steps of waiting inside the window before the flag


class Parts(Record):
    """One row. A kernel is called far sooner with one array than with three."""

    structure: Structure
    sight: Sight
    tally: Tally
