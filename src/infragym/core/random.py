"""One SplitMix64 stream a row (Steele, Lea and Flood, 2014), so no row depends on the batch."""

import math
from typing import Any

import numpy as np

from infragym.core.compile import inlined_rule, rule
from infragym.core.records import U64, Record

_INCREMENT = np.uint64(0x9E3779B97F4A7C15)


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
