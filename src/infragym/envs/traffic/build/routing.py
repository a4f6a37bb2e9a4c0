"""Completing trips with the route that is fastest on an empty network."""

from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from infragym.core.errors import InputError
from infragym.envs.traffic.build.graph import Graph
from infragym.envs.traffic.files.model import Connection, Lane, Route

# Seconds that SUMO's router adds by default.
_MINOR_PENALTY = 1.5
_TURNAROUND_PENALTY = 5.0


class Router:
    """For one class of vehicle, with one top speed."""

    def __init__(self, graph: Graph, vehicle_class: str, max_speed: float) -> None:
        self._graph = graph
        self._vehicle_class = vehicle_class
        self._max_speed = max_speed
        network = graph.network
        self._edges = [edge.id for edge in network.edges.values() if not edge.internal]
        self._index = {edge: index for index, edge in enumerate(self._edges)}
        self._seconds: dict[tuple[int, int], float] = {}
        for link in network.connections:
            if not graph.is_internal(link.from_lane) and graph.permits(link, vehicle_class):
                ends = (network.lanes[link.from_lane].edge, network.lanes[link.to_lane].edge)
                seconds = self._crossing(link) + self._driving(network.edges[ends[1]].lanes[0])
                self._seconds.setdefault((self._index[ends[0]], self._index[ends[1]]), seconds)
        pairs = np.array(list(self._seconds), np.int32).reshape(-1, 2)
        shape = (len(self._edges), len(self._edges))
        self._matrix = csr_array((list(self._seconds.values()), pairs.T), shape=shape)
        self._predecessors = cache(self._search)

    def complete(self, route: Route, place: str) -> tuple[str, ...]:
        """All the edges of the route. `place` says in an error whose route it is."""
        stops = [self._index[edge] for edge in route.edges]
        path = stops[:1]
        for origin, goal in pairwise(stops):
            if route.complete:
                leg = [goal] if (origin, goal) in self._seconds else None
            else:
                leg = self._leg(origin, goal)
            if leg is None:
                raise InputError(
                    f"{place}: no {'connection' if route.complete else 'route'} from edge "
                    f"{self._edges[origin]!r} to {self._edges[goal]!r} "
                    f"for vehicle class {self._vehicle_class!r}"
                )
            path += leg
        return tuple(self._edges[index] for index in path)

    def _leg(self, origin: int, goal: int) -> list[int] | None:
        predecessors = self._predecessors(origin)
        leg = []
        while goal != origin:
            if goal < 0:
                return None
            leg.append(goal)
            goal = predecessors.item(goal)
        return leg[::-1]

    def _search(self, origin: int) -> NDArray[np.int32]:
        return np.asarray(dijkstra(self._matrix, indices=origin, return_predecessors=True)[1])

    def _driving(self, lane: Lane) -> float:
        return lane.length / min(lane.speed, self._max_speed)

    def _crossing(self, entry: Connection) -> float:
        seconds = 0.0
        for link in self._graph.through_junction(entry):
            if link.via is not None:
                seconds += self._driving(self._graph.network.lanes[link.via])
                if link.signal is None and not link.state.isupper():
                    seconds += _MINOR_PENALTY
                if link.direction == "t":
                    seconds += _TURNAROUND_PENALTY
        return seconds
