import numpy as np

from infragym.core import single_precision
from infragym.core.compile import kernel, rule


@single_precision.rule
def narrow_sum(number):
    return number + 1e-9


@rule
def wide_sum(number):
    return number + 1e-9


@single_precision.inlined_rule
def tenth_of(count):
    return float(count) * 0.1


@kernel
def sums(number):
    return narrow_sum(number), wide_sum(number), tenth_of(3)


def test_arguments_and_written_numbers_have_32_bits_only_in_these_rules():
    assert sums(1.0) == (1.0, 1.0 + 1e-9, float(np.float32(3) * np.float32(0.1)))
