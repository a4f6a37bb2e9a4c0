"""The routes that are fastest on an empty network."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from infragym.envs.traffic.build.ways import Ways
from infragym.envs.traffic.files.model import Connection


class Router:
    """For one class of vehicle, with one top speed. It takes and gives indices of edges."""

    def __init__(self, ways: Ways, vehicle_class: str, max_speed: float) -> None:
        self.vehicle_class = vehicle_class
        self.first_way = len(ways.rows)
        self._ways = ways
        found = ways.add_kind(vehicle_class, max_speed)
        self.turns = {pair: turn for pair, (turn, _) in found.items()}
        pairs = np.array(list(found), np.int32).reshape(-1, 2)
        seconds = [seconds for _, seconds in found.values()]
        self._forwards = csr_array((seconds, pairs.T), shape=(len(ways.edges),) * 2)
        self._backwards = self._forwards.T.tocsr()
        self.towards = cache(self._search)

    def leg(self, origin: int, goal: int) -> list[int] | None:
        """The edges after the origin, if there is a route."""
        _, successors = self.towards(goal)
        leg = []
        while origin != goal:
            origin = successors.item(origin)
            if origin < 0:
                return None
            leg.append(origin)
        return leg

    def links_between(self, origins: list[int], goals: list[int]) -> list[Connection]:
        """Those by which some route from an origin to a goal might enter a junction."""
        after = dijkstra(self._forwards, indices=origins, min_only=True)
        before = dijkstra(self._backwards, indices=goals, min_only=True)
        graph = self._ways.graph
        edges = [self._ways.edges[index] for index in np.flatnonzero(np.isfinite(after + before))]
        lanes = dict.fromkeys(lane.id for edge in edges for lane in edge.lanes)
        exits = (link for lane in lanes for link in graph.open_exits(lane, self.vehicle_class))
        return [link for link in exits if link.to_lane in lanes]

    def _search(self, goal: int) -> tuple[NDArray[np.float32], NDArray[np.int32]]:
        """From each edge, the seconds to the goal and the next edge."""
        seconds, successors = dijkstra(self._backwards, indices=goal, return_predecessors=True)
        return seconds.astype(np.float32), successors
