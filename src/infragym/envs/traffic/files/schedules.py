"""Reads when a vehicle or the vehicles of a flow are due, in SUMO's whole milliseconds."""

import re
from dataclasses import dataclass

from infragym.envs.traffic.files.element import Element, to_milliseconds, to_number
from infragym.envs.traffic.files.limits import MAX_MAGNITUDE, MAX_SECONDS, MIN_POSITIVE

SINGLE_TAGS = ("vehicle", "trip", "person", "container")
FLOW_TAGS = ("flow", "personFlow", "containerFlow")
_DAY_MS = 86_400_000
_NEVER_MS = 1000 * 1000 * MAX_SECONDS
_HOURLY_RATES = ("vehsPerHour", "perHour", "personsPerHour", "containersPerHour")
_RATES = ("period", "probability", *_HOURLY_RATES)
_TRIGGERS = ("triggered", "containerTriggered", "split", "now")


@dataclass(slots=True)
class Regular:
    """Evenly spaced departures. A single vehicle is a count of one."""

    begin: int
    period: int
    count: int

    @property
    def last(self) -> int:
        return self.begin + (self.count - 1) * self.period

    def expected(self, begin: int, end: int) -> float:
        return len(self._indices(begin, end))

    def seconds(self, begin: int, end: int) -> tuple[float, ...]:
        return tuple([(self.begin + i * self.period) / 1000 for i in self._indices(begin, end)])

    def _indices(self, begin: int, end: int) -> range:
        if self.period == 0:
            return range(self.count if begin <= self.begin < end else 0)
        first, stop = (_divide_up(time - self.begin, self.period) for time in (begin, end))
        return range(max(first, 0), min(stop, self.count))


@dataclass(slots=True)
class Random:
    begin: int
    end: int
    rate: float  # vehicles a second
    poisson: bool
    limit: int | None

    @property
    def last(self) -> int:
        return self.end

    def expected(self, begin: int, end: int) -> float:
        first, stop = self.span(begin, end)
        mean = self.rate * max(stop - first, 0.0)
        return mean if self.limit is None else min(mean, self.limit)

    def span(self, begin: int, end: int) -> tuple[float, float]:
        """The seconds that the flow shares with an episode. Trials fall on whole seconds."""
        first, stop = max(self.begin, begin), min(self.end, end)
        if self.poisson:
            return first / 1000, stop / 1000
        return float(_divide_up(first, 1000)), float(_divide_up(stop, 1000))


def read_departure(element: Element, episode_begin: int) -> Regular:
    return Regular(_start(element, "depart", episode_begin), period=0, count=1)


def read_flow(
    flow: Element, episode_begin: int, default_begin: int, default_end: int | None
) -> Regular | Random:
    rate = _rate_name(flow)
    number = flow.integer("number") if "number" in flow.attributes else None
    begin = _start(flow, "begin", episode_begin) if "begin" in flow.attributes else default_begin
    if default_end is None:
        default_end = _NEVER_MS if rate and number is not None else begin + _DAY_MS
    end = flow.milliseconds("end", default_end)
    if end < begin:
        raise flow.error(f"it ends at {end / 1000:g} s, before it begins at {begin / 1000:g} s")
    if rate is None:
        return Regular(begin, (end - begin) // (number or 1), number or 0)
    if rate == "probability":
        return Random(begin, end, flow.number(rate, low=MIN_POSITIVE, high=1), False, number)
    if rate == "period" and (written := re.fullmatch(r"exp\((.*)\)", flow.text(rate))):
        per_second = to_number(written[1])
        if not MIN_POSITIVE <= per_second <= MAX_MAGNITUDE:
            raise flow.invalid(rate, "exp(x) with a positive number of vehicles a second")
        return Random(begin, end if number is None else _NEVER_MS, per_second, True, number)
    period = _period(flow, rate)
    if number is None:
        return Regular(begin, period, _divide_up(end - begin, period))
    return Regular(begin, period, min(number, (end - begin) // period + 1))


def _rate_name(flow: Element) -> str | None:
    rates = [name for name in _RATES if name in flow.attributes]
    if len(rates) > 1:
        raise flow.error(f"it has both {rates[0]} and {rates[1]}")
    if not rates and "number" not in flow.attributes:
        raise flow.error("it needs one of number, period, vehsPerHour and probability")
    if rates and "number" in flow.attributes and "end" in flow.attributes:
        raise flow.error(f"with {rates[0]}, it may have end or number but not both")
    return rates[0] if rates else None


def _period(flow: Element, rate: str) -> int:
    if rate == "period":
        return flow.milliseconds(rate, low=0.001)
    return to_milliseconds(3600 / flow.number(rate, low=MIN_POSITIVE, high=3_600_000))


def _start(element: Element, name: str, episode_begin: int) -> int:
    text = element.text(name)
    if text in _TRIGGERS:
        raise element.refusal_of(name)
    return episode_begin if text == "begin" else element.milliseconds(name)


def _divide_up(dividend: int, divisor: int) -> int:
    return -(-dividend // divisor)
