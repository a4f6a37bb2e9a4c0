"""What holds of the engines' kernels for any readings."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from infragym.core.random import Stream
from infragym.observe import kernels
from infragym.observe.noise import NOISES

ROWS = 3
COLUMNS = np.array([0, 2])  # of three, that are disturbed
LOOKS = arrays(np.float32, (6, ROWS, 3), elements=st.floats(-1e4, 1e4, width=32))
SEEDS = st.integers(0, 2**63)
quick = settings(max_examples=20, deadline=None, derandomize=True)


def streams_from(seed):
    streams = np.zeros(ROWS, Stream.dtype)
    streams["state"] = [seed + row for row in range(ROWS)]
    return streams


def disturbed(noise, looks, seed, chosen=(True,) * ROWS):
    memory = np.zeros((ROWS, len(COLUMNS), noise.memory_slots), np.float32)
    state = COLUMNS, memory, np.zeros(ROWS, np.int64), streams_from(seed), np.array(chosen)
    seen, amounts = looks.copy(), np.full(ROWS, float(noise.amount))
    for age, values in enumerate(seen):
        kernels.disturb_rows(noise.kind, amounts, values, *state, age == 0, 0, ROWS)
    return seen


def holds(name, amount, true, seen):
    error = 0.01  # float32's, on the largest readings
    lowest, highest = np.minimum.accumulate(true), np.maximum.accumulate(true)
    match name:
        case "bias":
            return abs(seen - true - amount) <= error
        case "noise":
            return abs(seen - true) <= 10 * amount + error
        case "quantise":
            return abs(seen - true) <= amount / 2 + error
        case "dropout":
            return (seen == true) | (seen == 0)
        case "stuck":
            return (seen == true).all(0) | (seen == true[0]).all(0)
        case "delay":
            return seen == true[np.maximum(np.arange(len(true)) - amount, 0)]
        case "decay":
            return (lowest - error <= seen) & (seen <= highest + error)


@pytest.mark.parametrize("name", NOISES)
@quick
@given(looks=LOOKS, share=st.floats(0, 1), seed=SEEDS)
def test_a_noise_keeps_its_promise_and_touches_only_its_own(name, looks, share, seed):
    amount = round(8 * share) if name == "delay" else share
    noise = NOISES[name](amount)
    seen = disturbed(noise, looks, seed)
    assert holds(name, amount, looks[..., COLUMNS], seen[..., COLUMNS]).all()
    assert np.array_equal(seen[..., 1], looks[..., 1])
    last_alone = disturbed(noise, looks, seed, chosen=(False, False, True))
    assert np.array_equal(last_alone[:, :2], looks[:, :2])
    assert np.array_equal(last_alone[:, 2], seen[:, 2])


@quick
@given(looks=LOOKS)
def test_clipping_is_numpys_within_the_range_of_rows(looks):
    values, (low, high) = looks[0].copy(), np.sort(looks[1, :2], axis=0)
    kernels.clip_rows(values, low, high, 1, ROWS)
    assert np.array_equal(values, [looks[0, 0], *looks[0, 1:].clip(low, high)])


@quick
@given(looks=LOOKS, cell=st.floats(0.01, 1e4))
def test_digests_are_equal_just_where_the_cells_are(looks, cell):
    values = looks.reshape(-1, 3).astype(float)
    digests = np.zeros(len(values), Stream.dtype)
    kernels.digest_rows(values, cell, digests)
    cells, states = np.floor(values / cell), digests["state"]
    assert np.array_equal(states[:, None] == states, (cells[:, None] == cells).all(-1))


@quick
@given(seed=SEEDS)
def test_branching_leaves_the_source_alone_and_gives_other_streams(seed):
    source, branches = streams_from(seed), np.zeros(ROWS, Stream.dtype)
    kernels.branch_streams(source, branches, np.ones(ROWS, bool), 0, ROWS)
    assert np.array_equal(source, streams_from(seed))
    assert len({*source["state"], *branches["state"]}) == 2 * ROWS
