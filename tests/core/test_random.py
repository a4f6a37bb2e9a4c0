import numpy as np
import pytest
from scipy import stats

from infragym.core.compile import kernel
from infragym.core.errors import InputError
from infragym.core.random import Stream, normal, random_bits, uniform
from infragym.core.seeding import seeds_by_row, stream_state


@kernel
def fill(streams, bits, uniforms, normals):
    for row in range(len(streams)):
        for column in range(bits.shape[1]):
            bits[row, column] = random_bits(streams[row])
        for column in range(bits.shape[1]):
            uniforms[row, column] = uniform(streams[row])
            normals[row, column] = normal(streams[row])


def draws(states, count):
    streams = np.array([(state,) for state in states], Stream.dtype)
    arrays = [np.empty((len(states), count), dtype) for dtype in (np.uint64, float, float)]
    fill(streams, *arrays)
    return arrays


def test_the_bits_are_those_of_splitmix64():
    bits, _, _ = draws([0], 3)
    assert bits[0].tolist() == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]


@pytest.mark.parametrize(("rows", "count"), [(1, 20_000), (20_000, 1)])
def test_draws_have_their_distribution_along_a_stream_and_across_seeds(rows, count):
    _, uniforms, normals = draws([stream_state(seed) for seed in range(rows)], count)
    assert stats.kstest(uniforms.ravel(), "uniform").pvalue > 0.001
    assert stats.kstest(normals.ravel(), "norm").pvalue > 0.001
    assert abs(np.corrcoef(uniforms.ravel()[1:], uniforms.ravel()[:-1])[0, 1]) < 0.03


def test_patterned_seeds_share_no_draws():
    steps = 1, 2**32, 2**64, 0x9E3779B97F4A7C15, 10**5000
    seeds = {step * multiple for step in steps for multiple in range(20)}
    bits, _, _ = draws([stream_state(seed) for seed in seeds], 500)
    assert len(np.unique(bits)) == bits.size


@pytest.mark.parametrize(
    ("seed", "expected"),
    [
        (None, {}),
        (5, {0: 5, 1: 6}),
        (np.uint8(255), {0: 255, 1: 256}),
        (2**64 - 1, {0: 2**64 - 1, 1: 2**64}),
        ([None, 3], {1: 3}),
        (np.array([9, 4]), {0: 9, 1: 4}),
    ],
)
def test_each_row_gets_its_seed(seed, expected):
    assert seeds_by_row(seed, 2) == expected


@pytest.mark.parametrize("seed", [-1, 1.5, "12", [1], [1, 2, 3], [1, -2], [[1], [2]]])
def test_bad_seeds_are_refused(seed):
    with pytest.raises(InputError, match="seed"):
        seeds_by_row(seed, 2)
