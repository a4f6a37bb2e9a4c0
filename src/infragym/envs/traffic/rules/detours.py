"""Routing a trip as it sets off. Only where it leaves the usual route does it get its own nodes.

Those lie in chunks of the row's part of `roads.nodes`. They are linked from the vehicle, and
freed when it arrives.
"""

from infragym.core.compile import inlined_rule, rule
from infragym.envs.traffic.roads import NONE, Roads, Start
from infragym.envs.traffic.rules.lane_choice import add_way, is_out_of_view, start_lanes
from infragym.envs.traffic.rules.searching import search
from infragym.envs.traffic.rules.travel_times import turn_seconds
from infragym.envs.traffic.state import NOBODY, Source, Traffic

_REROUTING_PERIOD = 60  # seconds, for a vehicle that waits to enter
_WORTH_A_DETOUR = 0.9999  # of the usual route's time; rounding alone must not make one


@inlined_rule
def free_chunks(sim: Traffic, chunk: int) -> None:
    while chunk != NOBODY:
        following = sim.chunks[chunk]
        sim.chunks[chunk] = sim.tally.spare_chunk
        sim.tally.spare_chunk = chunk
        chunk = following


@inlined_rule
def _take_chunk(sim: Traffic, source: Source) -> bool:
    tally = sim.tally
    chunk = tally.spare_chunk
    if chunk != NOBODY:
        tally.spare_chunk = sim.chunks[chunk]
    elif tally.used_chunks + 1 < len(sim.chunks):
        tally.used_chunks += 1
        chunk = tally.used_chunks
    else:
        return False
    sim.chunks[chunk] = source.chunk
    source.chunk = chunk
    return True


@inlined_rule
def _find_path(roads: Roads, sim: Traffic, start: Start) -> tuple[int, int]:
    """Put the fastest ways in `sim.path` and the usual hops in `sim.usual`, and count each."""
    hop = roads.hops[start.first_hop]
    sim.path[0], sim.usual[0] = hop.way, start.first_hop
    ways = hops = 1
    while hop.next != NONE:
        origin, goal, leg_start, seconds = hop.way, hop.goal, ways, 0.0
        while hop.way != goal:
            seconds += turn_seconds(roads, sim, roads.turns[hop.turn])
            sim.usual[hops] = hop.next
            hop = roads.hops[hop.next]
            sim.path[ways] = hop.way
            ways, hops = ways + 1, hops + 1
        if search(roads, sim, origin, goal, seconds * _WORTH_A_DETOUR):
            way, ways = goal, leg_start
            while way != origin:
                way, ways = sim.visits[way].before, ways + 1
            way = goal
            for index in range(ways - 1, leg_start - 1, -1):
                sim.path[index] = way
                way = sim.visits[way].before
    return ways, hops


@rule
def _add_detour(roads: Roads, sim: Traffic, start: Start, source: Source) -> None:
    end, hops = _find_path(roads, sim, start)
    own, following = end, NONE
    while min(own, hops) > 0 and sim.path[own - 1] == roads.hops[sim.usual[hops - 1]].way:
        own, hops = own - 1, hops - 1
        following = roads.hops[sim.usual[hops]].node
    free = chunk_end = 0
    for at in range(own - 1, -1, -1):
        if free + roads.ways[sim.path[at]].most_nodes > chunk_end:
            if not _take_chunk(sim, source):
                return
            free = sim.tally.first_own_node + source.chunk * roads.settings.chunk_nodes
            chunk_end = free + roads.settings.chunk_nodes
        seen, metres = at, 0.0
        while seen < end and not is_out_of_view(seen - at, metres):
            metres += roads.ways[sim.path[seen]].length
            seen += 1
        following, free = free, add_way(roads, sim, at, seen, NONE, following, free)
    source.node = following
    source.candidates = start_lanes(roads, start, following)


@inlined_rule
def route_head(roads: Roads, sim: Traffic, start: Start, source: Source) -> None:
    """Give a queue the first node of its head's route, and the lanes on which that may start."""
    free_chunks(sim, source.chunk)
    source.chunk = NOBODY
    source.node, source.candidates = start.first_node, start.candidates
    source.routed_until = sim.tally.time + _REROUTING_PERIOD
    if start.is_trip:
        _add_detour(roads, sim, start, source)
