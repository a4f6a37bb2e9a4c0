"""What a roadside sensor can tell from a vehicle's lane alone, without knowing where it turns.

Drivers are taken to keep their lane, and before the signal to go straight on where they can.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from infragym.envs.traffic.build.signals import Signals
from infragym.envs.traffic.roads import NONE, View
from infragym.envs.traffic.state import FAR

_RANGE = 400.0  # metres from a lane's end, beyond which it leads to no signal


class Passage(NamedTuple):
    from_lane: str
    to_lane: str
    via: str | None  # the internal lane that is driven next
    direction: str  # SUMO's letter


def lane_views(
    lanes: Iterable[str],
    lengths: Mapping[str, float],
    passages: Iterable[Passage],
    signals: Signals,
    movements: NDArray[Any],
) -> NDArray[Any]:
    """A `View` for each of the lanes."""
    links = [link for agent in signals.agents for link in signals.driven_links(agent)]
    exits = defaultdict(list)
    for passage in passages:
        exits[passage.from_lane].append(passage)
    is_straight = {
        (one.from_lane, one.to_lane): one.direction == "s" for own in exits.values() for one in own
    }
    feeders = _feeders(exits, at_signals={link.from_lane for link in links})

    reached: dict[str, dict[int, float]] = defaultdict(dict)  # each movement's distance, by lane
    for movement, link in enumerate(links):
        open_ends = [(link.from_lane, 0.0)]
        while open_ends:
            lane, from_end = open_ends.pop()
            distance = from_end + lengths[lane]
            if from_end <= _RANGE and distance < reached[lane].get(movement, FAR):
                reached[lane][movement] = distance
                open_ends += [(feeder, distance) for feeder in feeders[lane]]

    def likeliest(lane: str) -> tuple[int, float]:
        def unlikeliness(movement: int) -> tuple[bool, float]:
            link = links[movement]
            return not is_straight.get((link.from_lane, link.to_lane)), reached[lane][movement]

        movement = min(reached[lane], key=unlikeliness, default=NONE)
        return movement, reached[lane].get(movement, FAR)

    def view(lane: str) -> tuple[Any, ...]:
        movement, distance = likeliest(lane)
        if movement == NONE:
            return 0, 0, NONE, FAR, NONE, FAR
        possible = movements[list(reached[lane])]
        possible = possible[possible["signal"] == movements[movement]["signal"]]
        green = np.bitwise_or.reduce(possible["green"])
        protected = np.bitwise_and.reduce(possible["green"] & ~possible["permissive"])
        later = likeliest(links[movement].via or links[movement].to_lane)
        return green, green & ~protected, movement, distance, *later

    return np.array([view(lane) for lane in lanes], View.dtype)


def _feeders(exits: Mapping[str, list[Passage]], at_signals: set[str]) -> dict[str, list[str]]:
    feeders = defaultdict(list)
    for lane in exits.keys() - at_signals:
        onward = [one for one in exits[lane] if one.direction not in "tT"]
        for one in [one for one in onward if one.direction == "s"] or onward:
            feeders[one.via or one.to_lane].append(lane)
    return feeders
