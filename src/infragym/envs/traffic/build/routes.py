"""The usual routes as chains of hops. Routes that end alike share the hops of that ending."""

from collections import defaultdict
from functools import cache
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.core.errors import InputError, NotModelledError
from infragym.envs.traffic import ways
from infragym.envs.traffic.build.graph import Graph
from infragym.envs.traffic.build.routing import Router
from infragym.envs.traffic.build.table import Rows
from infragym.envs.traffic.build.ways import Ways
from infragym.envs.traffic.files.model import Connection, Route, Scenario, Stop
from infragym.envs.traffic.roads import NONE

_LEAST_STOP = 0.2  # metres: a bus would halt short of a lane whose very start is its stop


class NoRouteError(InputError):
    """A trip cannot get to where it should."""


class Routes:
    def __init__(self, graph: Graph, scenario: Scenario) -> None:
        for edge in graph.network.edges.values():
            if len(edge.lanes) > ways.MOST_LANES:
                raise NotModelledError(
                    f"{graph.network.path}: edge {edge.id!r} has over {ways.MOST_LANES} lanes"
                )
        self._heeds_traffic = scenario.travel_time_memory > 0
        self._ways = Ways(graph)
        self._router = cache(lambda *kind: Router(self._ways, *kind))
        self._hops: dict[tuple[int, int, int, int, int], int] = {}  # by the fields of `Hop`
        self._stops = Rows(ways.Stop)
        self._stop_indices: dict[tuple[Stop, int], int] = {}
        self._trip_legs: dict[Router, set[tuple[int, int]]] = defaultdict(set)
        self._most_legs = 0

    def add(self, route: Route, vehicle_class: str, max_speed: float) -> tuple[int, bool]:
        """The route's first hop, and whether traffic may divert it."""
        router = self._router(vehicle_class, np.inf if route.complete else max_speed)
        is_trip = not (route.complete or route.stops) and self._heeds_traffic
        marks = [self._ways.edge_index[edge] for edge in route.edges]
        legs = [self._leg(router, *ends, route.complete) for ends in pairwise(marks)]
        if is_trip:
            self._trip_legs[router].update(pairwise(marks))
            self._most_legs = max(self._most_legs, len(legs))

        hop = self._hop(router.first_way + marks[-1], NONE, NONE, NONE, NONE)
        stops = list(route.stops)
        for index in reversed(range(len(marks))):
            while stops and stops[-1].edge == index:
                stop = self._stop(stops.pop(), hop, vehicle_class)
                hop = self._hop(router.first_way + marks[index], hop, NONE, NONE, stop)
            goal = router.first_way + marks[index] if is_trip else NONE
            leg = [marks[index - 1], *legs[index - 1]] if index else []
            for after, edge in pairwise(reversed(leg)):
                hop = self._hop(router.first_way + edge, hop, router.turns[edge, after], goal, NONE)
        return hop, is_trip

    def tables(self) -> dict[str, NDArray[Any]]:
        tables = self._ways.tables()
        estimates: list[NDArray[np.float32]] = []
        for router, legs in self._trip_legs.items():
            for goal in sorted({goal for _, goal in legs}):
                start = len(estimates) * len(self._ways.edges) - router.first_way
                tables["ways"]["estimates"][router.first_way + goal] = start
                estimates.append(router.towards(goal)[0])
        return tables | {
            "hops": np.array([(*fields, 0) for fields in self._hops], ways.Hop.dtype),
            "stops": self._stops.array(),
            "estimates": np.ravel(np.array(estimates, np.float32)),
        }

    def detour_links(self) -> list[Connection]:
        """The links into junctions that a diverted trip might use."""
        return [
            link
            for router, legs in self._trip_legs.items()
            for link in router.links_between(*map(list, zip(*legs, strict=True)))
        ]

    @property
    def longest_detour(self) -> int:
        """In ways: no leg uses one twice."""
        return 1 + self._most_legs * len(self._ways.edges)

    def _leg(self, router: Router, origin: int, goal: int, is_complete: bool) -> list[int]:
        if is_complete:
            leg = [goal] if (origin, goal) in router.turns else None
        else:
            leg = router.leg(origin, goal)
        if leg is None:
            edges = self._ways.edges
            raise (InputError if is_complete else NoRouteError)(
                f"no {'connection' if is_complete else 'route'} from edge {edges[origin].id!r} "
                f"to {edges[goal].id!r} for vehicle class {router.vehicle_class!r}"
            )
        return leg

    def _hop(self, way: int, following: int, turn: int, goal: int, stop: int) -> int:
        return self._hops.setdefault((way, following, turn, goal, stop), len(self._hops))

    def _stop(self, stop: Stop, following: int, vehicle_class: str) -> int:
        if (stop, following) not in self._stop_indices:
            graph = self._ways.graph
            lane = graph.network.lanes[stop.lane]
            lanes = graph.open_lanes(lane.edge, vehicle_class)
            if lane not in lanes:
                raise InputError(f"its stop's lane {lane.id!r} is closed to {vehicle_class!r}")
            self._stop_indices[stop, following] = self._stops.add(
                place=lanes.index(lane),
                start=stop.start,
                end=max(stop.end, min(_LEAST_STOP, lane.length)),
                duration=stop.duration,
                until=stop.until,
            )
        return self._stop_indices[stop, following]
