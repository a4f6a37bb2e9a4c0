"""The tables of ways: the network as each kind of vehicle may drive it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.core.blocks import in_blocks
from infragym.envs.traffic.build.graph import Graph
from infragym.envs.traffic.build.table import Rows
from infragym.envs.traffic.files.model import Connection, Edge, Lane
from infragym.envs.traffic.ways import Exit, Stretch, Turn, Way, WayLane

# Seconds that SUMO's router adds by default.
_MINOR_PENALTY = 1.5
_TURNAROUND_PENALTY = 5.0


class Ways:
    """Each kind of vehicle adds a way for every edge that is not inside a junction."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.edges = [edge for edge in graph.network.edges.values() if not edge.internal]
        self.edge_index = {edge.id: index for index, edge in enumerate(self.edges)}
        self.rows, self._lanes = Rows(Way), Rows(WayLane)
        self._exits, self._turns = Rows(Exit), Rows(Turn)
        self._stretches = {"": 0}  # the first stands for none

    def add_kind(
        self, vehicle_class: str, max_speed: float
    ) -> dict[tuple[int, int], tuple[int, float]]:
        """For each pair of edges that it can turn between: the turn, and the least seconds."""
        first_way, lanes = len(self.rows), self.graph.network.lanes
        open_lanes = [self.graph.open_lanes(edge.id, vehicle_class) for edge in self.edges]
        places = {lane.id: place for own in open_lanes for place, lane in enumerate(own)}
        turns: dict[tuple[int, int], tuple[int, float]] = {}
        for index, (edge, own) in enumerate(zip(self.edges, open_lanes, strict=True)):
            first_lane, first_turn, most_nodes = len(self._lanes), len(self._turns), len(own)
            for lane in own:
                first_exit = len(self._exits)
                links = self.graph.open_exits(lane.id, vehicle_class)
                for link in links:
                    to = self.edge_index[lanes[link.to_lane].edge]
                    self._exits.add(
                        link=self.graph.link_index[link],
                        way=first_way + to,
                        place=places[link.to_lane],
                        priority=link.signal is not None or link.state.isupper(),
                    )
                    if (index, to) not in turns:
                        turns[index, to] = self._add_turn(link, first_way + to, max_speed)
                most_nodes += max((len(self._inner_lanes(link)) for link in links), default=0)
                beside = {other.index - lane.index for other in own}
                self._lanes.add(
                    lane=self.graph.lane_index[lane.id],
                    first_exit=first_exit,
                    end_exit=len(self._exits),
                    has_outer=-1 in beside and vehicle_class not in lane.no_outward_change,
                    has_inner=1 in beside and vehicle_class not in lane.no_inward_change,
                )
            self.rows.add(
                length=(own or edge.lanes)[0].length,
                seconds=_driving(edge.lanes[0], max_speed),
                stretch=self._stretch(edge.id) if own else 0,
                first_lane=first_lane,
                end_lane=len(self._lanes),
                first_turn=first_turn,
                end_turn=len(self._turns),
                on_ring=edge.roundabout,
                most_nodes=most_nodes,
            )
        return turns

    def edge_of(self, way: int) -> Edge:
        return self.edges[way % len(self.edges)]

    def tables(self) -> dict[str, NDArray[Any]]:
        network, stretches = self.graph.network, Rows(Stretch)
        stretches.add(lanes=1, speed_limit=1)
        for name in list(self._stretches)[1:]:
            lanes = network.edges[name].lanes
            limit = sum(lane.speed for lane in lanes) / len(lanes)
            stretches.add(length=lanes[0].length, lanes=len(lanes), speed_limit=limit)
        by_lane = [self._stretches.get(lane.edge, 0) for lane in network.lanes.values()]
        return {
            "ways": self.rows.array(),
            "way_lanes": self._lanes.array(),
            "exits": self._exits.array(),
            "turns": self._turns.array(),
            "stretches": in_blocks(stretches.array()),
            "lane_stretches": np.array(by_lane, np.int32),
        }

    def _stretch(self, edge: str) -> int:
        return self._stretches.setdefault(edge, len(self._stretches))

    def _inner_lanes(self, entry: Connection) -> list[Lane]:
        lanes = self.graph.network.lanes
        return [lanes[link.via] for link in self.graph.through_junction(entry) if link.via]

    def _add_turn(self, entry: Connection, way: int, max_speed: float) -> tuple[int, float]:
        inner = self._inner_lanes(entry)
        seconds = sum(_driving(lane, max_speed) for lane in inner)
        for link in list(self.graph.through_junction(entry))[:-1]:
            seconds += _MINOR_PENALTY * (link.signal is None and not link.state.isupper())
            seconds += _TURNAROUND_PENALTY * (link.direction == "t")
        first, second, *_ = *(self._stretch(lane.edge) for lane in inner), 0, 0
        turn = self._turns.add(way=way, seconds=seconds, stretch=first, second_stretch=second)
        return turn, seconds + _driving(self.edge_of(way).lanes[0], max_speed)


def _driving(lane: Lane, max_speed: float) -> float:
    return lane.length / min(lane.speed, max_speed)
