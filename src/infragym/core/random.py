"""One SplitMix64 stream a row (Steele, Lea and Flood, 2014), so no row depends on the batch."""

import math
from statistics import NormalDist
from typing import Any

import numpy as np

from infragym.core.compile import inlined_rule, rule
from infragym.core.records import U64, Record

_INCREMENT = np.uint64(0x9E3779B97F4A7C15)
_BIN_BITS = 10
_BINS = 1 << _BIN_BITS
_QUANTILES = np.array([NormalDist().inv_cdf(edge / _BINS) for edge in range(1, _BINS)])


class Stream(Record):
    state: U64


@inlined_rule
def random_bits(stream: Stream) -> Any:
    bits = stream.state + _INCREMENT
    stream.state = bits
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> np.uint64(31))


@inlined_rule
def uniform(stream: Stream) -> float:
    """A draw from [0, 1)."""
    return float(np.int64(random_bits(stream) >> np.uint64(11))) * 2.0**-53


@rule
def normal(stream: Stream) -> float:
    """A standard normal draw (Box and Muller, 1958)."""
    radius = math.sqrt(-2.0 * math.log(1.0 - uniform(stream)))
    return radius * math.cos(2.0 * math.pi * uniform(stream))


@rule
def _normal_tail(stream: Stream) -> float:
    """A normal draw beyond the table's last quantile (Marsaglia, 1964)."""
    edge: float = _QUANTILES[-1]
    while True:
        excess = -math.log(1.0 - uniform(stream)) / edge
        if -2.0 * math.log(1.0 - uniform(stream)) > excess * excess:
            return edge + excess


@inlined_rule
def quick_normal(stream: Stream) -> float:
    """A standard normal draw, interpolated in a table of quantiles: no logarithm, no cosine."""
    bits = random_bits(stream)
    below = bits >> np.uint64(64 - _BIN_BITS)
    if below - np.uint64(1) >= np.uint64(_BINS - 2):  # the first bin wraps around
        return math.copysign(_normal_tail(stream), below - 0.5)
    low, high = _QUANTILES[below - np.uint64(1)], _QUANTILES[below]
    return float(low + np.int64(bits & np.uint64(2**32 - 1)) * 2.0**-32 * (high - low))


@rule
def _heavy(stream: Stream, tail: float) -> float:
    """Bailey's polar method (1994)."""
    while True:
        across, up = 2.0 * uniform(stream) - 1.0, 2.0 * uniform(stream) - 1.0
        square = across * across + up * up
        if 0.0 < square < 1.0:
            return across * math.sqrt(math.expm1(-2.0 * tail * math.log(square)) / (tail * square))


@inlined_rule
def student(stream: Stream, tail: float) -> float:
    """A draw from Student's t with 1 / `tail` degrees of freedom, which is normal for 0."""
    return _heavy(stream, tail) if tail > 0.0 else quick_normal(stream)
