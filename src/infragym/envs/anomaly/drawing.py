"""How the world draws a structure's readings, and filters them."""

import math

from infragym.core.compile import inlined_rule, rule
from infragym.core.random import Stream, quick_normal, uniform
from infragym.envs.anomaly.bdlm.kalman import (
    AUTOREGRESSION,
    LEVEL,
    MOVING,
    TREND,
    agility,
    copy_belief,
    decay_over,
    predict,
    take_reading,
)
from infragym.envs.anomaly.bdlm.simulation import draw_reading
from infragym.envs.anomaly.evidence import CLIP, begin, weigh_reading
from infragym.envs.anomaly.state import Clock, Filter, Settings, Sight, Structure
from infragym.envs.anomaly.task import AnomalyTask

_VAGUE = 10.0  # the prior's sd, in sds of the noise


@rule
def begin_series(
    structure: Structure, sight: Sight, task: AnomalyTask, settings: Settings, stream: Stream
) -> None:
    """Draw a structure, and filter its clean period up to the episode's first reading."""
    structure.first_stream = stream.state
    _build(structure, task, stream)
    _plan_anomaly(structure, task, settings.has_anomalies, stream)
    tracker, judge, clock = sight.tracker, sight.judge, structure.clock
    _prepare(judge, structure, task)
    _prepare(tracker, structure, task)
    structure.step = -round(task.clean_steps) - 1
    while structure.step < -1:
        follow(judge, draw(structure, stream), clock, CLIP)
    copy_belief(judge.mean, judge.covariance, tracker.mean, tracker.covariance)
    tracker.dynamics.trend_variance = agility(tracker.dynamics, clock.gap, task.tracking_steps)
    begin(sight.evidence)
    look(sight, draw(structure, stream), clock, settings)


@rule
def draw(structure: Structure, stream: Stream) -> float:
    """The next reading."""
    clock, turn = structure.clock, structure.turn
    cosine, sine = clock.terms[0], clock.terms[1]
    clock.terms[0] = cosine * turn[0] - sine * turn[1]
    clock.terms[1] = sine * turn[0] + cosine * turn[1]
    structure.step += 1
    truth, dynamics, tails = structure.truth, structure.dynamics, structure.tails
    reading = draw_reading(truth, dynamics, tails, clock.gap, clock.decay, clock.terms, stream)
    if structure.step >= structure.onset:
        steps = min(structure.step, structure.end) - structure.onset
        reading += anomaly_at(steps, structure.kind, structure.rate)
    return reading


@inlined_rule
def anomaly_at(elapsed: float, kind: int, rate: float) -> float:
    return rate * (1.0 if kind == 0 else elapsed if kind == 1 else elapsed * elapsed)


@rule
def look(sight: Sight, reading: float, clock: Clock, settings: Settings) -> None:
    sight.reading = reading
    follow(sight.tracker, reading, clock, math.inf)
    sight.state[0], sight.state[1] = sight.tracker.mean[LEVEL], sight.tracker.mean[TREND]
    if settings.weighs_innovations:
        judge = sight.judge
        mean, covariance, dynamics = judge.mean, judge.covariance, judge.dynamics
        predict(mean, covariance, dynamics, clock.gap, clock.decay)
        weigh_reading(sight.evidence, mean, covariance, judge.link, dynamics, clock.terms, reading)


@rule
def follow(tracker: Filter, reading: float, clock: Clock, clip: float) -> None:
    mean, covariance, dynamics = tracker.mean, tracker.covariance, tracker.dynamics
    predict(mean, covariance, dynamics, clock.gap, clock.decay)
    take_reading(mean, covariance, tracker.link, dynamics, clock.terms, reading, clip)


@inlined_rule
def _build(structure: Structure, task: AnomalyTask, stream: Stream) -> None:
    dynamics, clock, truth = structure.dynamics, structure.clock, structure.truth
    dynamics.noise_variance, dynamics.ar_variance = task.noise_sd**2, task.ar_sd**2
    dynamics.ar_rate = -math.log(max(task.ar_coefficient, 1e-300)) / task.step_days
    structure.tails.noise = task.tail
    clock.gap, clock.decay = task.step_days, decay_over(task.step_days, dynamics)
    angle, phase = math.tau * task.step_days / task.cycle_days, math.tau * uniform(stream)
    structure.turn[0], structure.turn[1] = math.cos(angle), math.sin(angle)
    clock.terms[0], clock.terms[1] = math.cos(phase), math.sin(phase)
    truth[:] = 0.0
    truth[TREND], truth[MOVING] = task.normal_trend, task.cycle_amplitude
    truth[LEVEL] = -task.normal_trend * task.step_days * (round(task.clean_steps) + 1)
    truth[AUTOREGRESSION] = task.ar_sd * quick_normal(stream)
    structure.last_step = round(task.watched_steps)


@inlined_rule
def _plan_anomaly(
    structure: Structure, task: AnomalyTask, is_allowed: bool, stream: Stream
) -> None:
    """The draws are the same with and without one, so that the noise is too."""
    weights = task.anomaly_kinds
    total = weights[0] + weights[1] + weights[2]
    happens = uniform(stream) < task.anomaly_probability and is_allowed and total > 0.0
    pick = total * uniform(stream)
    structure.kind = int(pick >= weights[0]) + int(pick >= weights[0] + weights[1])
    size = task.anomaly_size * task.size_spread ** (2.0 * uniform(stream) - 1.0)
    size *= math.copysign(math.hypot(task.noise_sd, task.ar_sd), uniform(stream) - 0.5)
    structure.rate = anomaly_at(task.step_days / task.anomaly_days, structure.kind, size)
    share, last = task.onset + task.onset_spread * uniform(stream), structure.last_step
    # The first reading is the reference, so an anomaly can begin only after it.
    structure.onset = min(1 + int(share * last), last) if happens else last + 1
    structure.end = structure.onset + round(task.anomaly_steps)


@rule
def _prepare(tracker: Filter, structure: Structure, task: AnomalyTask) -> None:
    """A vague belief around the truth: as if the clean period's readings were all it had."""
    dynamics, variance = tracker.dynamics, _VAGUE**2 * (task.noise_sd**2 + task.ar_sd**2)
    dynamics.noise_variance, dynamics.ar_variance = task.noise_sd**2, task.ar_sd**2
    dynamics.ar_rate = structure.dynamics.ar_rate
    tracker.covariance[:] = 0.0
    for state in range(len(tracker.mean)):
        tracker.mean[state] = structure.truth[state]
    tracker.mean[AUTOREGRESSION] = 0.0
    for state in LEVEL, MOVING, MOVING + 1:
        tracker.covariance[state, state] = variance
    tracker.covariance[TREND, TREND] = variance / (task.step_days * (task.clean_steps + 1)) ** 2
    tracker.covariance[AUTOREGRESSION, AUTOREGRESSION] = dynamics.ar_variance
