"""Random draws that the parts of a town share."""

import math
from random import Random


def log_uniform(random: Random, low: float, high: float) -> float:
    return math.exp(random.uniform(math.log(low), math.log(high)))
