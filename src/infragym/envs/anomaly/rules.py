"""QBDLM's rewards, reference and observations, on a given series or a drawn one."""

import numpy as np

from infragym.core.compile import inlined_rule, kernel, rule
from infragym.core.random import Stream
from infragym.envs.anomaly.drawing import begin_series, draw, look
from infragym.envs.anomaly.evidence import SCALES, accept_change
from infragym.envs.anomaly.state import Settings, Sight, Structure, Tally
from infragym.observe.state import Rows

# Bin edges, from the middle of the box as shares of the way to its sides.
LEVEL_EDGES = np.array([-32, -16, -8, -4, -2, -1, 1, 2, 4, 8, 16, 32]) / 64
TREND_EDGES = np.array([-0.25, 0.0, 0.25])
DISCRETE_STATES = (len(LEVEL_EDGES) + 1) * (len(TREND_EDGES) + 1)


@inlined_rule
def judge_action(alarm: bool, sight: Sight, tally: Tally, settings: Settings) -> float:
    if tally.in_anomaly and not tally.flagged:
        tally.flagged = alarm
        tally.delay += not alarm
        distance: float = abs(sight.reference[0] - sight.state[0])
        return settings.max_reward if alarm else -settings.etha * distance
    tally.false_alarms += alarm and not tally.in_anomaly
    return settings.min_reward if alarm else settings.max_reward


@inlined_rule
def _move_reference(sight: Sight) -> None:
    sight.reference[0], sight.reference[1] = sight.state[0], sight.state[1]


@inlined_rule
def _read_given(sight: Sight, given: Rows, step: int) -> None:
    sight.reading = sight.state[0] = given[step, 0]
    sight.state[1] = given[step, 1]


@inlined_rule
def _before_reading(sight: Sight, structure: Structure, settings: Settings) -> None:
    if structure.has_alarmed and settings.weighs_innovations:
        judge = sight.judge
        accept_change(
            sight.evidence, judge.mean, judge.covariance, judge.dynamics, structure.clock.gap
        )


@inlined_rule
def _bin(value: float, low: float, high: float, edges: Rows) -> int:
    place, below = (2.0 * value - low - high) / (high - low), 0
    for edge in edges:
        below += place >= edge
    return below


@inlined_rule
def encode(sight: Sight, settings: Settings, observations: Rows, row: int) -> None:
    low, high, trend = settings.low, settings.high, sight.state[1]
    level = sight.state[0] - (sight.reference[0] if settings.with_reference else 0.0)
    if observations.ndim == 1:
        level_bin = _bin(level, low[0], high[0], LEVEL_EDGES)
        trend_bin = _bin(trend, low[1], high[1], TREND_EDGES)
        observations[row] = level_bin * (len(TREND_EDGES) + 1) + trend_bin
    elif settings.weighs_innovations:
        for scale in range(SCALES):
            observations[row, scale] = sight.evidence.averages[scale]
    else:
        observations[row, 0] = min(max(level, low[0]), high[0])
        observations[row, 1] = min(max(trend, low[1]), high[1])


@inlined_rule
def _mark(structure: Structure, tally: Tally) -> None:
    tally.in_anomaly = structure.onset <= structure.step <= structure.end


@rule
def _next_reading(
    structure: Structure, sight: Sight, settings: Settings, given: Rows, stream: Stream
) -> None:
    if len(given):
        structure.step += 1
        _read_given(sight, given, min(structure.step, len(given) - 1))
    else:
        _before_reading(sight, structure, settings)
        look(sight, draw(structure, stream), structure.clock, settings)
    if structure.has_alarmed:
        _move_reference(sight)


@kernel
def begin_rows(
    parts: Rows,
    settings: Rows,
    given: Rows,
    tasks: Rows,
    streams: Rows,
    chosen: Rows,
    start: int,
    stop: int,
) -> None:
    for row in range(start, stop):
        if chosen[row]:
            structure, sight, tally = parts[row].structure, parts[row].sight, parts[row].tally
            if len(given):
                structure.step = 0
                _read_given(sight, given, 0)
            else:
                begin_series(structure, sight, tasks[row], settings[0], streams[row])
            _move_reference(sight)
            structure.has_alarmed = tally.flagged = False
            tally.false_alarms = tally.delay = 0
            _mark(structure, tally)


@kernel
def step_rows(
    parts: Rows,
    settings: Rows,
    given: Rows,
    streams: Rows,
    chosen: Rows,
    actions: Rows,
    observations: Rows,
    rewards: Rows,
    terminated: Rows,
    tallies: Rows,
    start: int,
    stop: int,
) -> None:
    for row in range(start, stop):
        if chosen[row]:
            structure, sight, tally = parts[row].structure, parts[row].sight, parts[row].tally
            structure.has_alarmed = actions[row] == 1
            rewards[row] = judge_action(structure.has_alarmed, sight, tally, settings[0])
            _next_reading(structure, sight, settings[0], given, streams[row])
            _mark(structure, tally)
            terminated[row], tallies[row] = structure.step >= structure.last_step, tally
            encode(sight, settings[0], observations, row)


@kernel
def encode_rows(
    sights: Rows, settings: Rows, chosen: Rows, observations: Rows, start: int, stop: int
) -> None:
    for row in range(start, stop):
        if chosen[row]:
            encode(sights[row], settings[0], observations, row)


@kernel
def look_again(
    parts: Rows,
    sights: Rows,
    readings: Rows,
    settings: Rows,
    is_given: bool,
    chosen: Rows,
    start: int,
    stop: int,
) -> None:
    """Filter what an engine let through, apart from the filters that the reward comes from."""
    for row in range(start, stop):
        if chosen[row]:
            structure, sight, truth = parts[row].structure, sights[row], parts[row].sight
            if structure.step == 0:
                sights[row] = truth
            elif is_given:
                sight.state[0], sight.state[1] = readings[row], truth.state[1]
            else:
                _before_reading(sight, structure, settings[0])
                look(sight, readings[row], structure.clock, settings[0])
            if structure.has_alarmed:
                _move_reference(sight)
