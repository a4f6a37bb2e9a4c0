"""The compiled parts of the built-in engines. `values` is always (rows, elements)."""

import math
from typing import Any

import numpy as np

from infragym.core.compile import inlined_rule, kernel
from infragym.core.random import Stream, quick_normal, random_bits, uniform
from infragym.observe.state import Rows

GAUSSIAN, BIAS, DROPOUT, STUCK, DELAY, QUANTISE, DECAY = range(7)

_APART = np.uint64(0x6F62736572766572)  # sets an engine's stream apart from the world's
_FINEST = 1e-45  # a step below any that float32 can show; dividing by it could overflow


@kernel
def branch_streams(source: Rows, streams: Rows, chosen: Rows, start: int, stop: int) -> None:
    """Hash the source's state, which stays as it is, into each row's stream."""
    for row in range(start, stop):
        if chosen[row]:
            streams[row].state ^= source[row].state ^ _APART
            streams[row].state = random_bits(streams[row])


@kernel
def draw_bits(streams: Rows, row: int) -> int:
    return int(random_bits(streams[row]) >> np.uint64(1))


@inlined_rule
def recall(kind: int, amount: float, value: Any, memory: Rows, age: int, stream: Stream) -> Any:
    """What a sensor with a memory reads, `age` looks into the episode."""
    if age == 0:
        for slot in range(len(memory)):
            memory[slot] = value
        if kind == STUCK and uniform(stream) >= amount:
            memory[0] = math.nan  # this one works
    if kind == STUCK:
        return value if math.isnan(memory[0]) else memory[0]
    if kind == DELAY:
        memory[age % len(memory)] = value
        return memory[(age + 1) % len(memory)]
    memory[0] += (1.0 - amount) * (value - memory[0])
    return memory[0]


@kernel
def disturb_rows(
    kind: int,
    amounts: Rows,
    values: Rows,
    columns: Rows,
    memory: Rows,
    ages: Rows,
    streams: Rows,
    chosen: Rows,
    is_first: bool,
    start: int,
    stop: int,
) -> None:
    for row in range(start, stop):
        if not chosen[row]:
            continue
        amount, stream = amounts[row], streams[row]
        ages[row] = 0 if is_first else ages[row] + 1
        if kind == GAUSSIAN:  # the usual kind, in a loop that has nothing else to decide
            for place in range(len(columns)):
                values[row, np.uint64(columns[place])] += amount * quick_normal(stream)
            continue
        for place, column in enumerate(columns):
            value = values[row, column]
            if kind == BIAS:
                value += amount
            elif kind == DROPOUT:
                value = 0.0 if uniform(stream) < amount else value
            elif kind == QUANTISE:
                value = np.rint(value / amount) * amount if amount > _FINEST else value
            else:
                value = recall(kind, amount, value, memory[row, place], ages[row], stream)
            values[row, column] = value


@kernel
def clip_rows(values: Rows, low: Rows, high: Rows, start: int, stop: int) -> None:
    for row in range(start, stop):
        for column in range(len(low)):
            values[row, column] = min(max(values[row, column], low[column]), high[column])


@kernel
def digest_rows(values: Rows, cell: float, digests: Rows) -> None:
    """Fold the grid cell in which each row's values lie into that row's hash."""
    for row in range(len(values)):
        for value in values[row]:
            digests[row].state ^= np.uint64(np.int64(np.floor(value / cell)))
            digests[row].state = random_bits(digests[row])
