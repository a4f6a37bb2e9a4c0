"""Reads the distribution of a vehicle type's speed factor."""

import math
import re
from statistics import NormalDist

from infragym.envs.traffic.files.element import Element, to_number
from infragym.envs.traffic.files.limits import MAX_MAGNITUDE, MIN_POSITIVE
from infragym.envs.traffic.files.model import SpeedFactor

_LOWEST_FACTOR = 0.01  # below it, a vehicle never arrives
_OPEN_BOUND_DEVIATIONS = 8.0  # where a missing bound is put, as the model's numbers are finite
_LEAST_ACCEPTANCE = 0.001  # the share of draws within the bounds, so that redrawing ends soon


def constant_speed_factor(element: Element) -> SpeedFactor:
    factor = element.number("speedFactor", low=_LOWEST_FACTOR)
    return SpeedFactor(factor, 0.0, factor, factor)


def read_speed_factor(element: Element, default: SpeedFactor) -> SpeedFactor:
    mean, deviation, low, high = _parameters(element, default)
    deviation = element.number("speedDev", deviation, low=0)
    if deviation < MIN_POSITIVE:  # SUMO then ignores the bounds
        deviation, low, high = 0.0, mean, mean
    reach = _OPEN_BOUND_DEVIATIONS * deviation
    low = max(low, _LOWEST_FACTOR)
    high = high if math.isfinite(high) else mean + reach
    if deviation and low == high:
        mean, deviation = low, 0.0
    draws = NormalDist(mean, deviation)
    if low > high or (deviation and draws.cdf(high) - draws.cdf(low) < _LEAST_ACCEPTANCE):
        raise element.error(
            f"a speedFactor of {mean:g} with deviation {deviation:g} hardly ever lies within its"
            f" bounds, {low:g} and {high:g}"
        )
    return SpeedFactor(mean, deviation, low, high)


def _parameters(element: Element, default: SpeedFactor) -> list[float]:
    """A plain number replaces only the mean, while `norm` and `normc` replace everything."""
    written = re.fullmatch(r"normc?\((.*)\)", element.attributes.get("speedFactor", ""))
    if written is None:
        mean = element.positive("speedFactor", default.mean)
        return [mean, default.deviation, default.low, default.high]
    numbers = [to_number(text) for text in written[1].split(",")]
    if len(numbers) > 4 or not all(0 <= number <= MAX_MAGNITUDE for number in numbers):
        raise element.invalid("speedFactor", "normc(mean, deviation, low, high), none negative")
    return numbers + [0.0, 0.0, math.inf][len(numbers) - 1 :]
