"""Draws a town's fleet and its trips, from light traffic to more than its signals can serve."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, product
from random import Random
from typing import Any
from xml.etree.ElementTree import Element

from make_scenarios.writing import add

from pretrain_traffic.chance import log_uniform

Edge = Any  # of sumolib
Route = tuple[Edge, ...]

SECONDS = 2400
_PERIODS = 4
_LOADS = (300, 1500)  # vehicles an hour on the critical lanes of the town's busiest signal
_MOST_ROUTES = (8, 20, 60)


def add_demand(town: str, net: Any, edges: Sequence[Edge], root: Element, random: Random) -> None:
    _add_fleet(town, root, random)
    weights = _routes(net, edges, random)
    hourly = log_uniform(random, *_LOADS) / _critical_volume(weights)
    entering = {
        "departLane": random.choice(("best", "best", "free")),
        "departSpeed": random.choice(("max", "avg", "0")),
    }
    for number, route in enumerate(weights):
        add(root, "route", id=f"{town}_{number}", edges=" ".join(edge.getID() for edge in route))
    for period in range(_PERIODS):
        rush = random.uniform(0.6, 1.2)
        for number, weight in enumerate(weights.values()):
            rate = hourly * weight * rush * random.uniform(0.7, 1.3) / 3600
            add(
                root,
                "flow",
                id=f"{town}_{number}_{period}",
                type=town,
                route=f"{town}_{number}",
                begin=period * SECONDS // _PERIODS,
                end=(period + 1) * SECONDS // _PERIODS,
                period=f"exp({max(rate, 1e-5):.5f})",
                **entering,
            )


def _add_fleet(town: str, root: Element, random: Random) -> None:
    fleet, heavy = add(root, "vTypeDistribution", id=town), random.choice((0.001, 0.02, 0.06))
    car = {"length": (4.0, 5.0), "minGap": (1.5, 2.5), "accel": (2.0, 4.0), "sigma": (0.2, 0.6)}
    is_usual = random.random() < 0.5
    own = {} if is_usual else {key: round(random.uniform(*ends), 2) for key, ends in car.items()}
    add(fleet, "vType", id=f"{town}_car", probability=1 - heavy, **own)
    add(
        fleet,
        "vType",
        id=f"{town}_heavy",
        probability=heavy,
        vClass=random.choice(("bus", "truck")),
    )


def _routes(net: Any, edges: Sequence[Edge], random: Random) -> dict[Route, float]:
    """Quickest routes with their weights: between the town's ends, and a few from or to inside."""
    starts = [edge for edge in edges if not edge.getIncoming()]
    ends = [edge for edge in edges if not edge.getOutgoing()]
    inside = [edge for edge in edges if edge.getLength() > 60]
    trips = list(product(starts, ends))
    for _ in range(len(edges) // 12):
        within = random.choice(inside)
        trips += [(within, random.choice(ends)), (random.choice(starts), within)]
    random.shuffle(trips)
    unevenness, turning = random.uniform(0.3, 1.3), log_uniform(random, 0.2, 1.0)
    most = random.choice(_MOST_ROUTES)
    weights = {}
    for start, end in trips:
        route = net.getFastestPath(start, end)[0]
        if route and len(route) > 1 and start.getFromNode() is not end.getToNode():
            turns = sum(a.getConnections(b)[0].getDirection() != "s" for a, b in pairwise(route))
            lanes = min(edge.getLaneNumber() for edge in route)
            weights[route] = lanes * turning ** min(turns, 1) * random.lognormvariate(0, unevenness)
        if len(weights) >= most and _critical_volume(weights):
            break
    return weights


def _critical_volume(weights: dict[Route, float]) -> float:
    """At the busiest signal: the lane volumes of its two busiest approaches, and half the rest."""
    volumes: Counter[Edge] = Counter()
    for route, weight in weights.items():
        for edge in route[:-1]:
            volumes[edge] += weight / edge.getLaneNumber()  # type: ignore[assignment]
    signals = {edge.getToNode() for edge in volumes if edge.getTLS()}
    by_signal = (sorted(volumes[edge] for edge in node.getIncoming()) for node in signals)
    return max((sum(own[-2:]) + sum(own[:-2]) / 2 for own in by_signal), default=0.0)
