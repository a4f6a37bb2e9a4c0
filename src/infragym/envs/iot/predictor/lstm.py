"""The LSTM (Hochreiter and Schmidhuber, 1997) as compiled rules, eight units at a time.

Rows never share arithmetic, so a prediction does not depend on the batch around it.
"""

import math
from collections.abc import Mapping

import numpy as np

from infragym.core.blocks import Blocks, block
from infragym.core.compile import inlined_rule, kernel, rule
from infragym.core.records import F32, F64, Record
from infragym.core.tables import Packed, Table, opener
from infragym.core.vectors import WIDTH
from infragym.envs.iot.stages import FEATURE_COUNT, STAGES
from infragym.observe.state import Rows

PREDICTION = ("risk", "confidence", "is_attack", "severity", "category", "top_probability")
RISK, CONFIDENCE, IS_ATTACK, SEVERITY, CATEGORY, TOP_PROBABILITY = range(len(PREDICTION))
PEAK_SEVERITY = (0.0, 0.2, 0.4, 0.6, 1.0)  # that each stage rises to

UNITS = 16  # 24 are no more accurate on RT-IoT2022, and take half as long again
_STAGE_COUNT = len(STAGES)
_BLOCKS = UNITS // WIDTH
_SOURCES = UNITS + FEATURE_COUNT + 1  # of a gate: the last outputs, the flow and the bias
_TANH_LIMIT = 6.3  # where the fraction below reaches 1

# The last row of each is the bias. `gates` has a run of units for each field of `Gates`.
SHAPES = {"gates": (_SOURCES, 4 * UNITS), "readout": (UNITS + 1, _STAGE_COUNT)}


class Gates(Record):
    admit: F32
    keep: F32
    propose: F32
    emit: F32


class Number(Record):
    value: F32


class Lstm:
    gates: Blocks[Gates]  # for each block of units, each source's weights
    readout: Blocks[Number]  # for each unit and the bias, the weight for each stage


class Memory:
    """Room for one row's working. Nothing in it outlives a prediction."""

    sources: Blocks[Number]
    gates: Blocks[Gates]
    cells: Blocks[Number]
    logits: Blocks[Number]
    probabilities: Table[F64]


open_lstm, open_memory = opener(Lstm), opener(Memory)


def pack(weights: Mapping[str, Rows]) -> Rows:
    """The buffer that `open_lstm` reads."""
    packed = Packed(Lstm, {"gates": _BLOCKS * _SOURCES, "readout": UNITS + 1}, rows=1)
    by_block = weights["gates"].reshape(_SOURCES, 4, _BLOCKS, WIDTH).transpose(2, 0, 1, 3)
    packed["gates"][0].view(np.float32)[:] = by_block.ravel()
    packed["readout"]["value"][0, :, :_STAGE_COUNT] = weights["readout"]
    return packed.buffer


def new_memories(rows: int) -> Rows:
    blocks = {"sources": math.ceil(_SOURCES / WIDTH), "gates": _BLOCKS, "cells": _BLOCKS}
    sizes = blocks | {"logits": 1, "probabilities": _STAGE_COUNT}
    return Packed(Memory, sizes, rows).buffer


@inlined_rule
def tanh(x: float) -> float:
    """Lambert's continued fraction, cut after nine terms: within 1e-5, and free of branches."""
    x = max(min(x, _TANH_LIMIT), -_TANH_LIMIT)
    square = x * x
    above = (((square + 990.0) * square + 135135.0) * square + 4729725.0) * square + 34459425.0
    below = (((45.0 * square + 13860.0) * square + 945945.0) * square + 16216200.0) * square
    return x * above / (below + 34459425.0)


@inlined_rule
def sigmoid(x: float) -> float:
    return 0.5 + 0.5 * tanh(0.5 * x)


@inlined_rule
def read_flow(lstm: Lstm, memory: Memory) -> None:
    """One step of the cell, from `memory.sources`. Separate loops let the blocks overlap."""
    weights, sources = lstm.gates, memory.sources
    for part in range(_BLOCKS):
        bias = block(weights, (part + 1) * _SOURCES - 1)
        admit, keep, propose, emit = bias.admit, bias.keep, bias.propose, bias.emit
        for place in range(_SOURCES - 1):
            weight, source = block(weights, part * _SOURCES + place), sources[place].value
            admit += weight.admit * source
            keep += weight.keep * source
            propose += weight.propose * source
            emit += weight.emit * source
        gates = block(memory.gates, part)
        gates.admit, gates.keep, gates.propose, gates.emit = admit, keep, propose, emit
    for part in range(_BLOCKS):
        gates, cell = block(memory.gates, part), block(memory.cells, part)
        cell.value = sigmoid(gates.keep) * cell.value + sigmoid(gates.admit) * tanh(gates.propose)
    for part in range(_BLOCKS):
        emit = sigmoid(block(memory.gates, part).emit)
        block(sources, part).value = emit * tanh(block(memory.cells, part).value)


@inlined_rule
def weigh_stages(lstm: Lstm, memory: Memory) -> None:
    logits = block(lstm.readout, UNITS).value
    for unit in range(UNITS):
        logits += block(lstm.readout, unit).value * memory.sources[unit].value
    block(memory.logits, 0).value = logits
    highest, total = -math.inf, 0.0
    for stage in range(_STAGE_COUNT):
        highest = max(highest, memory.logits[stage].value)
    for stage in range(_STAGE_COUNT):
        memory.probabilities[stage] = math.exp(memory.logits[stage].value - highest)
        total += memory.probabilities[stage]
    for stage in range(_STAGE_COUNT):
        memory.probabilities[stage] /= total


@inlined_rule
def summarise(probabilities: Table[float], prediction: Rows) -> None:
    likeliest, severity = 0, 0.0
    for stage in range(_STAGE_COUNT):
        chance = probabilities[stage]
        severity += chance * PEAK_SEVERITY[stage]
        if chance > probabilities[likeliest]:
            likeliest = stage
    prediction[RISK] = 1.0 - probabilities[0]
    # The fourth root keeps a risk of 0.99 apart from one of 0.9999, which a learner needs.
    doubt = min(probabilities[0], 1.0 - probabilities[0])
    prediction[CONFIDENCE] = 1.0 - math.sqrt(math.sqrt(doubt / (1.0 - doubt)))
    prediction[IS_ATTACK] = prediction[RISK] > 0.5
    prediction[SEVERITY] = severity
    prediction[CATEGORY] = likeliest / (_STAGE_COUNT - 1)
    prediction[TOP_PROBABILITY] = probabilities[likeliest]


@rule
def predict(lstm: Lstm, memory: Memory, window: Rows, prediction: Rows) -> None:
    """Read a flat window of flows, oldest first, from a cleared state."""
    for unit in range(UNITS):
        memory.cells[unit].value = memory.sources[unit].value = 0.0
    for first in range(0, len(window), FEATURE_COUNT):
        flow = window[first:]
        for feature in range(FEATURE_COUNT):
            memory.sources[UNITS + feature].value = flow[feature]
        read_flow(lstm, memory)
    weigh_stages(lstm, memory)
    summarise(memory.probabilities, prediction)


@kernel
def _predict_spans(
    weights: Rows, memories: Rows, flows: Rows, spans: Rows, predictions: Rows, chances: Rows
) -> None:
    lstm, memory = open_lstm(weights, 0), open_memory(memories, 0)
    for index in range(len(spans)):
        first, stop = spans[index, 0] * FEATURE_COUNT, spans[index, 1] * FEATURE_COUNT
        predict(lstm, memory, flows[first:stop], predictions[index])
        for stage in range(_STAGE_COUNT):
            chances[index, stage] = memory.probabilities[stage]


def run_lstm(
    weights: Mapping[str, Rows], flows: Rows, firsts: Rows, stops: Rows
) -> tuple[Rows, Rows]:
    """For each span of the flows, the prediction and each stage's probability."""
    predictions = np.empty((len(firsts), len(PREDICTION)), np.float32)
    chances = np.empty((len(firsts), _STAGE_COUNT))
    flat, spans = np.array(flows, np.float32, order="C").ravel(), np.stack([firsts, stops], -1)
    _predict_spans(pack(weights), new_memories(1), flat, spans, predictions, chances)
    return predictions, chances
