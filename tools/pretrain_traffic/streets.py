"""Draws a town's streets: a crooked lattice with turning lanes, T-junctions and minor junctions."""

import math
from itertools import accumulate, pairwise
from random import Random
from xml.etree.ElementTree import Element

from make_scenarios.writing import add

from pretrain_traffic.chance import log_uniform

Node = tuple[int, int]  # column and row; the outermost are entrances

_SHAPES = [(1, 1)] * 6 + [(2, 1), (3, 1), (4, 1), (6, 1), (2, 2), (3, 2), (3, 3), (4, 3)]
_SPEEDS = (8.33, 11.11, 13.89, 13.89, 13.89, 16.67, 19.44)
_LANES = ((1,), (1, 1, 2), (1, 2), (1, 2, 3), (2, 3))  # that a town's streets may have
_JUNCTION_WIDTH = 25.0  # m of each street that its junctions may take


def town_of(name: str) -> str:
    """The town that a node, a signal or an edge belongs to."""
    return name.partition("_")[0]


def add_streets(town: str, nodes: Element, edges: Element, random: Random, east: float) -> None:
    """Lay the town out from `east` metres on. Its nodes' and edges' names begin with its own."""
    columns, rows = random.choice(_SHAPES)
    block, lanes = log_uniform(random, 80, 350), random.choice(_LANES)
    xs, ys = (_offsets(count, block, random) for count in (columns, rows))
    streets = [[(x, y) for x in range(columns + 2)] for y in range(1, rows + 1)]
    streets += [[(x, y) for y in range(rows + 2)] for x in range(1, columns + 1)]
    junctions = [(x, y) for x in range(1, columns + 1) for y in range(1, rows + 1)]
    for street in streets[rows:]:
        if random.random() < 0.3:
            street.pop(random.choice((0, -1)))

    places, names = {}, {}
    for x, y in dict.fromkeys(node for street in streets for node in street):
        kind = "traffic_light" if (x, y) in junctions else "dead_end"
        if (x, y) in junctions[1:] and random.random() < 0.15:
            kind = "priority"
        names[x, y] = f"{town}_{x}.{y}"
        places[x, y] = at = (east + xs[x] + random.gauss(0, 4), ys[y] + random.gauss(0, 4))
        add(nodes, "node", id=names[x, y], x=round(at[0], 1), y=round(at[1], 1), type=kind)

    turning_lanes = random.choice((0, 0.3, 0.8))
    for street in streets:
        width, speed = random.choice(lanes), random.choice(_SPEEDS)
        for start, end in (*pairwise(street), *pairwise(reversed(street))):
            ends = {"id": f"{names[start]}-{names[end]}", "from_": names[start], "to": names[end]}
            edge = add(edges, "edge", **ends, numLanes=width, speed=speed, priority=width)
            if end in junctions:
                length = math.dist(places[start], places[end])
                _split(edge, length, width, random.random() < turning_lanes, random)


def _offsets(junctions: int, block: float, random: Random) -> list[float]:
    inner = [max(block * log_uniform(random, 0.5, 1.6), 50) for _ in range(junctions - 1)]
    first, last = (log_uniform(random, 80, 350) for _ in range(2))
    return list(accumulate([0, first, *inner, last]))


def _split(edge: Element, length: float, width: int, widens: bool, random: Random) -> None:
    """Give the approach a turning lane, or now and then a last piece too short for a queue."""
    before = random.uniform(35, 100) if widens else random.uniform(16, 30)
    if (widens or random.random() < 0.15) and before < length - _JUNCTION_WIDTH:
        lanes = " ".join(map(str, range(width + widens)))
        add(edge, "split", pos=-round(before), lanes=lanes, id=f"{edge.get('id')}.split")
        if widens:
            edge.set("numLanes", str(width + 1))
            add(edge, "split", pos=0, lanes=" ".join(map(str, range(width))))
