"""The agent at work, on a real series or on simulated ones."""

import math
from dataclasses import dataclass
from typing import Annotated, Any

import numpy as np

from infragym.core.compile import inlined_rule, kernel, rule
from infragym.core.random import Stream
from infragym.core.records import F64, I64, Record
from infragym.envs.anomaly.bdlm.kalman import (
    AUTOREGRESSION,
    LEVEL,
    Dynamics,
    copy_belief,
    decay_over,
    predict,
    reading_of,
)
from infragym.envs.anomaly.bdlm.model import Belief, Inputs, Model
from infragym.envs.anomaly.bdlm.simulation import draw_series
from infragym.envs.anomaly.drawing import anomaly_at
from infragym.envs.anomaly.evidence import (
    SCALES,
    ByScale,
    Evidence,
    accept_change,
    add_to_averages,
    begin,
    weigh_reading,
)
from infragym.envs.anomaly.monitor.posterior import Structures
from infragym.observe.state import Rows

UNITS = 32
POWER = 16  # the agent's score is the norm of this power over its units
# The agent's averages suit a watch of this many readings. Over a far longer one it also weighs
# the means of so many blocks of readings, and so finds the slowest changes too.
_BLOCKS = 1500
_LEAST_BLOCK = 4
# In sds of the noise. Rounding ruins a covariance that has been far larger, and blinds the watch.
_LARGEST_JUMP = 1e4
_LOUDEST = 1e3


class Watch(Record):
    units: Annotated[Any, np.dtype((np.float32, (SCALES, UNITS)))]
    sums: Annotated[Any, np.dtype((np.float32, UNITS))]
    slow_averages: ByScale  # of the blocks
    block: I64  # its readings, or 0 for no blocks
    evidence: Evidence
    dynamics: Dynamics
    step: F64


class Moment(Record):
    """What the monitor made of one reading."""

    score: F64
    innovation: F64
    baseline: F64
    effects: F64  # of cycles and regressors
    autoregression: F64


class Trial(Record):
    """A simulated series: the change put into it, and then what came of it."""

    stream: Stream
    onset: I64  # its row
    kind: I64
    rate: F64
    alarms: I64
    last_row: I64  # that was watched
    peak: F64  # the highest score


@dataclass(frozen=True)
class Watcher:
    model: Model
    units: Rows  # the agent's weights
    horizon: int  # the readings that it expects to watch

    def run(self, belief: Belief, inputs: Inputs, threshold: float) -> Rows:
        """A `Moment` for each reading. A score above the threshold is an alarm."""
        moments, link = np.zeros(len(inputs.values), Moment.dtype), np.empty(self.model.states)
        _run(self._watch(), *belief.copy(), link, *inputs, threshold, moments)
        return moments

    def simulate(
        self,
        belief: Belief,
        inputs: Inputs,
        structures: Structures,
        trials: Rows,
        threshold: float,
        most_alarms: int,
    ) -> Rows:
        """The trials with their results, each on one of the structures at the inputs' times."""
        trials, scratch = trials.copy(), np.empty((2, self.model.states))
        values, working = np.empty(len(inputs.gaps)), belief.copy()
        series = inputs.gaps, inputs.terms, inputs.jumps
        rest: tuple[Any, ...] = *structures, trials, threshold, most_alarms
        _simulate(self._watch(), *belief, *working, scratch, values, *series, *rest)
        return trials

    def _watch(self) -> Rows:
        watch = np.zeros(1, Watch.dtype)
        block = self.horizon // _BLOCKS
        watch["units"], watch["block"] = self.units, block if block >= _LEAST_BLOCK else 0
        watch["dynamics"], watch["step"] = self.model.dynamics(), self.model.step
        return watch


@rule
def _powered_score(watch: Watch, averages: Rows) -> float:
    sums = watch.sums
    for unit in range(UNITS):
        total = np.float32(0.0)
        for scale in range(SCALES):
            total += averages[scale] * watch.units[scale, unit]
        sums[unit] = total**POWER
    for width in UNITS // 2, UNITS // 4:  # in halves, which are vector instructions
        for unit in range(width):
            sums[unit] += sums[unit + width]
    powered = 0.0
    for unit in range(UNITS // 4):
        powered += sums[unit]
    return powered


@rule
def _watch_series(
    watch: Watch,
    mean: Rows,
    covariance: Rows,
    link: Rows,
    values: Rows,
    gaps: Rows,
    terms: Rows,
    jumps: Rows,
    threshold: float,
    most_alarms: int,
    moments: Any,
) -> tuple[int, int, float]:
    """The number of alarms, the last row watched and the highest score."""
    evidence, dynamics = watch.evidence, watch.dynamics
    begin(evidence)
    watch.slow_averages[:], block_sum, in_block, slow = 0.0, 0.0, 0, 0.0
    limit, peak, alarms, unsure = threshold**POWER, 0.0, 0, 0
    for row in range(len(values)):
        predict(mean, covariance, dynamics, gaps[row], decay_over(gaps[row], dynamics))
        if jumps[row] or unsure:
            unsure = _allow_jump(
                mean, covariance, dynamics, terms[row], values[row], jumps[row], unsure
            )
        weigh_reading(evidence, mean, covariance, link, dynamics, terms[row], values[row])
        evidence.loudness = min(evidence.loudness, _LOUDEST)
        block_sum, in_block = block_sum + evidence.averages[0], in_block + 1
        if in_block == watch.block:
            add_to_averages(watch.slow_averages, block_sum / math.sqrt(in_block))
            block_sum, in_block, slow = 0.0, 0, _powered_score(watch, watch.slow_averages)
        powered = max(_powered_score(watch, evidence.averages), slow)
        peak = max(peak, powered)
        if moments is not None:
            _note(moments[row], powered, evidence, mean, terms[row])
        if powered > limit:
            alarms += 1
            if alarms >= most_alarms:
                return alarms, row, peak ** (1.0 / POWER)
            evidence.surprise = _bounded(evidence.surprise, mean, dynamics, terms[row], values[row])
            accept_change(evidence, mean, covariance, dynamics, watch.step)
            watch.slow_averages[:], block_sum, in_block, slow = 0.0, 0.0, 0, 0.0
    return alarms, len(values) - 1, peak ** (1.0 / POWER)


@rule
def _allow_jump(
    mean: Rows,
    covariance: Rows,
    dynamics: Dynamics,
    terms: Rows,
    reading: float,
    is_due: bool,
    unsure: int,
) -> int:
    """Free the level, however far it went, until two readings agree: the first may be an outlier.

    Returns how many must still agree.
    """
    square = _bounded(reading - reading_of(mean, terms), mean, dynamics, terms, reading) ** 2
    if is_due or square > 25.0 * (dynamics.noise_variance + dynamics.ar_variance):
        covariance[LEVEL, LEVEL] += dynamics.jump_variance + 100.0 * square
        return 2
    return unsure - 1


@rule
def _bounded(jump: float, mean: Rows, dynamics: Dynamics, terms: Rows, reading: float) -> float:
    """The jump that the filter is to learn. A larger one is put straight into the level."""
    largest = _LARGEST_JUMP * math.sqrt(dynamics.noise_variance + dynamics.ar_variance)
    if abs(jump) <= largest:
        return jump
    mean[LEVEL] = mean[AUTOREGRESSION] = 0.0
    mean[LEVEL] = reading - reading_of(mean, terms)
    return largest


@inlined_rule
def _note(moment: Moment, powered: float, evidence: Evidence, mean: Rows, terms: Rows) -> None:
    moment.score, moment.innovation = powered ** (1.0 / POWER), evidence.averages[0]
    moment.baseline, moment.autoregression = mean[LEVEL], mean[AUTOREGRESSION]
    moment.effects = reading_of(mean, terms) - moment.baseline - moment.autoregression


@kernel
def _run(
    watch: Rows,
    mean: Rows,
    covariance: Rows,
    link: Rows,
    values: Rows,
    gaps: Rows,
    terms: Rows,
    jumps: Rows,
    threshold: float,
    moments: Rows,
) -> None:
    never = len(values) + 1
    _watch_series(
        watch[0], mean, covariance, link, values, gaps, terms, jumps, threshold, never, moments
    )


@kernel
def _simulate(
    watch: Rows,
    first_mean: Rows,
    first_covariance: Rows,
    mean: Rows,
    covariance: Rows,
    scratch: Rows,
    values: Rows,
    gaps: Rows,
    terms: Rows,
    jumps: Rows,
    dynamics: Rows,
    tails: Rows,
    states: Rows,
    trials: Rows,
    threshold: float,
    most_alarms: int,
) -> None:
    truth, link = scratch[0], scratch[1]
    for place in range(len(trials)):
        trial, elapsed = trials[place], 0.0
        for state in range(len(truth)):
            truth[state] = states[place, state]
        draw_series(dynamics[place], tails[place], truth, trial.stream, gaps, terms, values)
        for row in range(trial.onset, len(values)) if trial.rate else range(0):
            values[row] += anomaly_at(elapsed, trial.kind, trial.rate)
            elapsed += gaps[min(row + 1, len(gaps) - 1)]
        copy_belief(first_mean, first_covariance, mean, covariance)
        trial.alarms, trial.last_row, trial.peak = _watch_series(
            watch[0],
            mean,
            covariance,
            link,
            values,
            gaps,
            terms,
            jumps,
            threshold,
            most_alarms,
            None,
        )
