"""A signal's phases, in words that a map's reader can follow."""

import math
from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from infragym.envs.traffic.build.assemble import Blueprint
from infragym.envs.traffic.drawing.roadmap import RoadMap

CHANGING = -1  # in place of a phase

_SIDES = ("west", "south-west", "south", "south-east", "east", "north-east", "north", "north-west")
_TURNS = {"left": "lL", "straight": "s", "right": "rR", "back": "t"}


def phases_by_stage(blueprint: Blueprint) -> NDArray[np.int32]:
    """The green phase that each stage of an agent's signal shows."""
    states = blueprint.signals.stage_states
    is_green = ["y" not in state.lower() and "g" in state.lower() for state in states]
    return np.where(is_green, blueprint.roads["stages"][0]["phase"], CHANGING)


def sides_of(blueprint: Blueprint, roads: RoadMap) -> list[str]:
    """For each link of a signal, where its traffic comes from."""
    links = blueprint.links[: len(roads.stop_lines)]
    _, headings = roads.lane_ends([roads.index[link.from_lane] for link in links])
    sectors = np.round(np.angle(headings) * len(_SIDES) / math.tau).astype(int)
    return [_SIDES[sector] for sector in sectors]


def describe_green(blueprint: Blueprint, links: range, sides: list[str], state: str) -> str:
    """Such as "from the north and south: left". Those who must yield count only if all must."""
    letters = {index: state[blueprint.links[index].signal_index] for index in links}
    best = "G" if "G" in letters.values() else "g"
    directions = defaultdict[str, set[str]](set)
    for index in (index for index, letter in letters.items() if letter == best):
        directions[sides[index]].add(blueprint.links[index].direction)
    by_turns = defaultdict[str, list[str]](list)
    for side, own in directions.items():
        by_turns[", ".join(turn for turn, signs in _TURNS.items() if own & set(signs))].append(side)
    parts = [f"from the {' and '.join(own)}: {turns}" for turns, own in by_turns.items()]
    return "; ".join(parts) or "pedestrians only"
