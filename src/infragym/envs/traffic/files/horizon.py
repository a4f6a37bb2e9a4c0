"""Finds how long an episode may last when its configuration sets no end."""

import math
from collections.abc import Iterable, Iterator
from contextlib import suppress

from infragym.core.errors import InputError
from infragym.envs.traffic.files.config import Config
from infragym.envs.traffic.files.element import Element
from infragym.envs.traffic.files.limits import MAX_OPEN_SECONDS
from infragym.envs.traffic.files.schedules import (
    FLOW_TAGS,
    SINGLE_TAGS,
    Random,
    read_departure,
    read_flow,
)
from infragym.envs.traffic.files.stream import read_elements

_SECONDS_TO_DRAIN = 3600
_DEVIATIONS = 5  # allowed for in the time that a random flow takes to reach its number


def episode_cap(config: Config) -> int:
    """The most seconds that an episode lasts: with no end, to an hour after the last departure.

    This raises nothing, as whoever loads the files judges them.
    """
    if not config.ends_when_served:
        return config.seconds
    last = begin = config.begin * 1000
    try:
        for path in (*config.additional_files, *config.route_files):
            elements = read_elements(path, "route or additional")
            last = max(last, max(_last_departures(elements, begin, begin, None), default=last))
    except InputError:
        return MAX_OPEN_SECONDS
    return min(math.ceil((last - begin) / 1000) + _SECONDS_TO_DRAIN, MAX_OPEN_SECONDS)


def _last_departures(
    elements: Iterable[Element], episode_begin: int, flow_begin: int, flow_end: int | None
) -> Iterator[int]:
    for element in elements:
        with suppress(InputError):  # a triggered departure, say, has no time of its own
            if element.tag in SINGLE_TAGS:
                yield read_departure(element, episode_begin).last
            elif element.tag in FLOW_TAGS:
                flow = read_flow(element, episode_begin, flow_begin, flow_end)
                yield _likely_end(flow, episode_begin) if isinstance(flow, Random) else flow.last
            elif element.tag == "interval":
                begin, end = element.milliseconds("begin"), element.milliseconds("end")
                yield from _last_departures(element.children, episode_begin, begin, end)
            elif element.tag == "include":  # it may hold any demand
                yield episode_begin + MAX_OPEN_SECONDS * 1000


def _likely_end(flow: Random, episode_begin: int) -> int:
    if flow.limit is None:
        return flow.end
    seconds = (flow.limit + _DEVIATIONS * math.sqrt(flow.limit)) / flow.rate
    return min(flow.end, max(flow.begin, episode_begin) + math.ceil(seconds * 1000))
