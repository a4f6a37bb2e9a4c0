"""The tables of lanes and links."""

import heapq
from collections.abc import Mapping
from collections.abc import Set as AbstractSet
from itertools import groupby
from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.envs.traffic.build.graph import Graph
from infragym.envs.traffic.build.right_of_way import RightOfWay
from infragym.envs.traffic.build.table import Rows
from infragym.envs.traffic.files.model import Connection
from infragym.envs.traffic.roads import (
    LIGHTS,
    NONE,
    RED,
    Conflict,
    ConflictSet,
    Feeder,
    Lane,
    Link,
    Rival,
)

# Traffic is watched beyond the junction upstream, and further only while within this many metres.
_FEEDER_RANGE = 60.0
_SEEN_THROUGH = 40.0  # metres: five cars, and a junction


def as_signed(bits: int) -> int:
    """The 64-bit signed integer with these bits."""
    return bits - (bits >> 63 << 64)


def lane_graph(graph: Graph) -> dict[str, NDArray[Any]]:
    """Only the fields that routes are compiled from. The rest depend on the routes."""
    lanes = np.zeros(len(graph.lane_index), Lane.dtype)
    lanes["length"] = [lane.length for lane in graph.network.lanes.values()]
    links = np.zeros(len(graph.links), Link.dtype)
    links["lane"] = [graph.lane_index[link.from_lane] for link in graph.links]
    links["onward"] = [_onward(graph, link) for link in graph.links]
    return {"lanes": lanes, "links": links}


def _onward(graph: Graph, link: Connection) -> int:
    return graph.link_index[graph.exits[link.via][0]] if link.via else NONE


def lane_tables(
    graph: Graph, used: AbstractSet[Connection], detectors: Mapping[str, int]
) -> dict[str, NDArray[Any]]:
    rules = RightOfWay(graph, used)
    used_lanes, before_zippers = lanes_beside(graph, used), _before_zippers(graph, used)
    left = {link.from_lane for link in used}
    lanes, feeders, sets = Rows(Lane), Rows(Feeder), Rows(ConflictSet)
    conflicts: list[tuple[Any, ...]] = []
    for lane in graph.network.lanes.values():
        first_set, first_feeder = len(sets), len(feeders)
        meetings = sorted(
            (graph.lane_index[foe], at) for foe, at in rules.meetings[lane.id].items()
        )
        for word, group in groupby(meetings, key=lambda meeting: meeting[0] >> 6):
            foes, found = zip(*group, strict=True)
            bits = as_signed(sum(1 << (foe & 63) for foe in foes))
            sets.add(lanes=bits, word=word, first_conflict=len(conflicts))
            conflicts += map(tuple, found)
        if lane.id in used_lanes:
            for distance, feeder in _feeders(graph, used, lane.id):
                feeders.add(lane=graph.lane_index[feeder], distance=distance)
        internal = graph.is_internal(lane.id)
        entry = graph.entry_link(graph.exits[lane.id][0]) if internal else None
        lanes.add(
            length=lane.length,
            leads_on=lane.id in left,
            speed_limit=lane.speed,
            internal=internal,
            before_waiting_point=entry in rules.waits_inside and entry.via == lane.id,
            before_zipper=lane.id in before_zippers,
            on_ring=graph.network.edges[lane.edge].roundabout,
            entry_link=graph.link_index[entry] if entry else 0,
            first_conflict_set=first_set,
            end_conflict_set=len(sets),
            first_feeder=first_feeder,
            end_feeder=len(feeders),
            detector=detectors.get(lane.id, 0),
        )
    return {
        "lanes": lanes.array(),
        "feeders": feeders.array(),
        "conflict_sets": sets.array(),
        "conflicts": np.array(conflicts, Conflict.dtype),
        **_link_tables(graph, rules),
    }


def lanes_beside(graph: Graph, links: AbstractSet[Connection]) -> set[str]:
    """All those of the edges at either end of these links."""
    network = graph.network
    names = {network.lanes[lane].edge for link in links for lane in (link.from_lane, link.to_lane)}
    return {lane.id for name in names for lane in network.edges[name].lanes}


def _before_zippers(graph: Graph, used: AbstractSet[Connection]) -> set[str]:
    """The lanes from which drivers see a zipper: its own, and those just before short ones."""
    lanes = {link.from_lane for link in used if link.state == "Z"}
    return lanes | {
        feeder
        for lane in lanes
        for distance, feeder in _feeders(graph, used, lane)
        if distance + graph.network.lanes[lane].length < _SEEN_THROUGH
    }


def _feeders(graph: Graph, used: AbstractSet[Connection], lane: str) -> list[tuple[float, str]]:
    """The lanes from which routes lead here, and how far their ends are, nearest first."""
    found: dict[str, float] = {}
    frontier = [(0.0, False, lane)]
    while frontier:
        distance, beyond_junction, downstream = heapq.heappop(frontier)
        for link in graph.entries[downstream]:
            upstream = link.from_lane
            if link in used and upstream != lane and upstream not in found:
                found[upstream] = distance
                start = distance + graph.network.lanes[upstream].length
                beyond = beyond_junction or not graph.is_internal(upstream)
                if start < _FEEDER_RANGE or not beyond:
                    heapq.heappush(frontier, (start, beyond, upstream))
    return [(distance, feeder) for feeder, distance in found.items()]


def _link_tables(graph: Graph, rules: RightOfWay) -> dict[str, NDArray[Any]]:
    links, rivals = Rows(Link), Rows(Rival)
    for link in graph.links:
        first_rival = len(rivals)
        for rival in rules.rivals[link]:
            rivals.add(link=graph.link_index[rival], merges=rival.to_lane == link.to_lane)
        behind = graph.network.lanes[link.via or link.to_lane]
        links.add(
            lane=graph.lane_index[link.from_lane],
            light=LIGHTS.get(link.state, RED),
            keep_clear=link in rules.keep_clear,
            waits_inside=link in rules.waits_inside,
            visibility=link.visibility,
            length=behind.length if link.via else 0.0,
            speed_limit=behind.speed,
            onward=_onward(graph, link),
            first_rival=first_rival,
            end_rival=len(rivals),
        )
    return {"links": links.array(), "rivals": rivals.array()}
