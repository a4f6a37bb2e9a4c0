"""Times a fixed plan: greens in proportion to the busiest lanes, and an eastbound green wave."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from statistics import mean

from make_scenarios.town import EAST, NORTH, SOUTH, WEST, Node, Road, Town

_ALL_RED = 2  # s
_MIN_GREEN = 6  # s
_CARS_PER_VEHICLE = {"r": 1.2, "s": 1.0, "l": 1.3}  # a turning vehicle needs more green


@dataclass(frozen=True)
class Link:
    road: Road
    lane: int
    turn: str


def links(town: Town, signal: Node) -> list[Link]:
    return [
        Link(road, lane, turn)
        for road in town.approaches(signal)
        for lane, turns in enumerate(town.lanes(road))
        for turn in turns
    ]


def offset(town: Town, signal: Node) -> int:
    column, row = signal
    return round(column * town.block / town.rows[row].speed) % town.cycle


def phases(town: Town, signal: Node) -> list[tuple[int, str]]:
    """Durations and states: each stage is a green, a yellow and an all-red."""
    every_link = links(town, signal)
    stages = _stages(town, every_link)
    yellows = [town.street(next(iter(stage)).road).yellow for stage in stages]
    volumes = _volumes(town)
    loads = [max(_lane_load(town, link, volumes) for link in stage) for stage in stages]
    greens = [_MIN_GREEN] * len(stages)
    while sum(greens) + sum(yellows) + _ALL_RED * len(stages) < town.cycle:
        greens[max(range(len(stages)), key=lambda index: loads[index] / greens[index])] += 1
    plan = []
    for stage, green, yellow in zip(stages, greens, yellows, strict=True):
        plan.append((green, "".join(stage.get(link, "r") for link in every_link)))
        plan.append((yellow, "".join("y" if link in stage else "r" for link in every_link)))
        plan.append((_ALL_RED, "r" * len(every_link)))
    return plan


def _stages(town: Town, every_link: list[Link]) -> list[dict[Link, str]]:
    """The links that are green together, each with its letter."""
    stages = []
    for headings in ((EAST, WEST), (NORTH, SOUTH)):
        axis = [link for link in every_link if link.road.heading in headings]
        is_opposed = len({link.road for link in axis}) > 1
        lefts = [link for link in axis if link.turn == "l" and is_opposed]
        others = {link: "G" for link in axis if link not in lefts}
        if lefts and town.street(lefts[0].road).protected_left:
            stages += [others, dict.fromkeys(lefts, "G")]
        else:
            stages.append(others | dict.fromkeys(lefts, "g"))
    return stages


def _volumes(town: Town) -> Counter[tuple[Road, Road]]:
    """The vehicles that drive from one road onto the next, over the hour."""
    volumes: Counter[tuple[Road, Road]] = Counter()
    for entrance in town.entrances:
        entering = mean(town.street(entrance).traffic[entrance.heading])
        for route, share in town.routes(entrance).items():
            volumes.update(dict.fromkeys(pairwise(route), round(entering * share)))
    return volumes


def _lane_load(town: Town, link: Link, volumes: Counter[tuple[Road, Road]]) -> float:
    """Lanes that share a turn even out their traffic."""
    lanes = town.lanes(link.road)
    group = [turns for turns in lanes if set(turns) & set(lanes[link.lane])]
    cars = sum(
        volumes[link.road, link.road.after(turn)] * _CARS_PER_VEHICLE[turn]
        for turn in sorted(set("".join(group)))
    )
    return cars / len(group)
