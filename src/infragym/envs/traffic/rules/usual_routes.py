"""Compiling the routes that all rows share: those of the files, and those of an empty network."""

import numpy as np
from numpy.typing import NDArray

from infragym.core.compile import kernel
from infragym.envs.traffic.roads import NONE, open_roads
from infragym.envs.traffic.rules.lane_choice import add_way, is_out_of_view, start_lanes
from infragym.envs.traffic.state import open_traffic


@kernel
def compile_routes(roads_buffer: NDArray[np.uint8], traffic_buffer: NDArray[np.uint8]) -> int:
    """Fill in the nodes, and those of each hop and start. Return how many nodes there are."""
    roads, sim = open_roads(roads_buffer, 0), open_traffic(traffic_buffer, 0)
    nodes = 0
    for index in range(len(roads.hops)):
        hop = seen = roads.hops[index]
        ways, metres = 0, 0.0
        while True:
            sim.path[ways] = seen.way
            ways += 1
            metres += roads.ways[seen.way].length
            if seen.next == NONE or seen.stop != NONE or is_out_of_view(ways, metres):
                break
            seen = roads.hops[seen.next]
        hop.node = nodes
        following = NONE if hop.next == NONE else roads.hops[hop.next].node
        nodes = add_way(roads, sim, 0, ways, seen.stop, following, nodes)
    for index in range(len(roads.starts)):
        start = roads.starts[index]
        first = roads.hops[start.first_hop].node
        start.first_node = first
        start.candidates = start_lanes(roads, start, first)
    return nodes
