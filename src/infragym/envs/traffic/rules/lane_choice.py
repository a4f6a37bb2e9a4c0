"""Compiling a route into nodes, which tell a driver the next lane and which lanes lead furthest.

The route is in `sim.path`, as ways. Nodes are made from its end backwards.
"""

from infragym.core.compile import inlined_rule, rule
from infragym.envs.traffic.roads import (
    ARRIVAL,
    BEST_LANES,
    DEAD_END,
    GIVEN_LANES,
    NONE,
    STOP,
    Node,
    Roads,
    Start,
)
from infragym.envs.traffic.state import FAR, Traffic
from infragym.envs.traffic.ways import MOST_LANES, LaneChoice, Way, WayLane

LONGEST_VIEW = 64  # ways
RING_RANGE = 300.0  # metres from a roundabout's last edge within which its inner lane attracts
_BEST_LANE_RANGE = 3000.0  # metres: SUMO finds any lane that lasts so long good enough
_TURNING_LANE = 200.0  # metres: nobody leaves a best lane for one that ends sooner


@inlined_rule
def is_out_of_view(ways: int, metres: float) -> bool:
    """SUMO's drivers choose lanes for the next 5 edges and 3 km, or about 10 edges and 200 m."""
    near = ways >= 10 and metres >= 200.0
    return near or (ways >= 5 and metres >= _BEST_LANE_RANGE) or ways >= LONGEST_VIEW


@inlined_rule
def _choice(sim: Traffic, at: int, place: int) -> LaneChoice:
    """Those of two consecutive ways are kept at a time."""
    return sim.choices[(at & 1) * MOST_LANES + place]


@inlined_rule
def _choose_exit(roads: Roads, sim: Traffic, at: int, lane: WayLane, own: LaneChoice) -> None:
    """The link that leads furthest, and then with the fewest changes."""
    own.exit, own.run, own.changes = NONE, 0.0, 0
    for index in range(lane.first_exit, lane.end_exit):
        if roads.exits[index].way == sim.path[at + 1]:
            then = _choice(sim, at + 1, roads.exits[index].place)
            changes = MOST_LANES if then.is_trapped else abs(then.offset)
            if own.exit == NONE or (then.run, -changes) > (own.run, -own.changes):
                own.exit, own.run, own.changes = index, then.run, changes


@inlined_rule
def _point_to_best(roads: Roads, sim: Traffic, at: int, way: Way, place: int) -> None:
    own = _choice(sim, at, place)
    low = high = place
    while roads.way_lanes[way.first_lane + low].has_outer:
        low -= 1
    while roads.way_lanes[way.first_lane + high].has_inner:
        high += 1
    least = 2 * MOST_LANES
    for other in range(way.end_lane - way.first_lane):
        effort = abs(other - place) + MOST_LANES * (other < low or other > high)
        if _choice(sim, at, other).is_best and effort < least:
            least, own.offset = effort, other - place
    own.is_trapped = least >= MOST_LANES


@rule
def _choose_lanes(roads: Roads, sim: Traffic, at: int) -> None:
    """Rate a way's lanes from those of the next."""
    way, next_way = roads.ways[sim.path[at]], roads.ways[sim.path[at + 1]]
    lanes = way.end_lane - way.first_lane
    longest = reached = 0.0
    for place in range(next_way.end_lane - next_way.first_lane):
        longest = max(longest, _choice(sim, at + 1, place).run)
    for place in range(lanes):
        own = _choice(sim, at, place)
        _choose_exit(roads, sim, at, roads.way_lanes[way.first_lane + place], own)
        reached = max(reached, own.run)

    least_effort = 4 * MOST_LANES
    for place in range(2 * lanes):  # once to find the least, and once to mark who has it
        own = _choice(sim, at, place % lanes)
        own.is_best = False
        if own.exit != NONE and own.run == reached:
            effort = 2 * own.changes + (not roads.exits[own.exit].priority)
            least_effort = min(least_effort, effort)
            own.is_best = effort == least_effort
    for place in range(lanes):
        own = _choice(sim, at, place)
        _point_to_best(roads, sim, at, way, place)
        # As in SUMO, a lane that gets furthest counts as going on, if one more change is enough.
        goes_on = own.exit != NONE and own.run == reached and own.changes < 2
        own.run = way.length + (longest if goes_on else own.run)


@inlined_rule
def _choose_last_lanes(roads: Roads, sim: Traffic, at: int, stop: int) -> None:
    way = roads.ways[sim.path[at]]
    lanes = way.end_lane - way.first_lane
    for place in range(lanes):
        own = _choice(sim, at, place)
        own.is_best = stop == NONE or roads.stops[stop].place == place
        own.exit = NONE
        own.run = way.length + (stop != NONE) if own.is_best else roads.stops[stop].end
    for place in range(lanes):
        _point_to_best(roads, sim, at, way, place)


@inlined_rule
def _count_ring_edges(roads: Roads, sim: Traffic, at: int, end: int) -> int:
    """Those of the next roundabout that the route uses, if all are near."""
    count, metres = 0, -roads.ways[sim.path[at]].length
    for index in range(at, end):
        way = roads.ways[sim.path[index]]
        if count > 0 and not way.on_ring:
            break
        if metres > RING_RANGE:
            return 0
        count += way.on_ring
        metres += way.length
    return count


@inlined_rule
def _lead_to_signal(roads: Roads, index: int) -> None:
    node = roads.nodes[index]
    after = roads.nodes[node.next]
    length = roads.lanes[node.lane].length
    is_agents = node.link < len(roads.movements)
    node.signal_node = index if is_agents else after.signal_node
    node.signal_distance = length if is_agents else length + after.signal_distance


@inlined_rule
def _add_junction(roads: Roads, index: int, free: int, beyond: int) -> int:
    """Lead a node through the lanes behind its link. They go at `free`; return the next free."""
    node, first = roads.nodes[index], free
    while roads.links[node.link].onward != NONE:
        link = roads.links[node.link].onward
        node.next = free
        node = roads.nodes[free]
        free += 1
        node.lane, node.link, node.run = roads.links[link].lane, link, 0.0
        node.offset = node.ring_edges = 0
        node.has_outer = node.has_inner = False
    node.next = beyond
    for inner in range(free - 1, first - 2, -1):
        _lead_to_signal(roads, inner if inner >= first else index)
    return free


@inlined_rule
def _is_option(node: Node, adjacent: LaneChoice) -> bool:
    leads_on = adjacent.offset == 0 or adjacent.run >= _TURNING_LANE
    return node.offset != 0 or leads_on or node.ring_edges > 1


@rule
def add_way(
    roads: Roads, sim: Traffic, at: int, end: int, stop: int, following: int, first: int
) -> int:
    """Write the nodes of `sim.path[at]` from `first` on, and return where they end.

    The driver sees the path up to `end`, where there may be a stop. `following` is the first node
    of the rest of the route.
    """
    _choose_last_lanes(roads, sim, end - 1, stop)
    for index in range(end - 2, at - 1, -1):
        _choose_lanes(roads, sim, index)
    way = roads.ways[sim.path[at]]
    lanes = way.end_lane - way.first_lane
    ring_edges = _count_ring_edges(roads, sim, at, end)
    stops_here = stop != NONE and at == end - 1
    free = first + lanes
    for place in range(lanes):
        node, own = roads.nodes[first + place], _choice(sim, at, place)
        lane = roads.way_lanes[way.first_lane + place]
        node.lane, node.run, node.offset = lane.lane, own.run, own.offset
        node.ring_edges = ring_edges
        node.has_outer = lane.has_outer and _is_option(node, _choice(sim, at, place - 1))
        node.has_inner = lane.has_inner and _is_option(node, _choice(sim, at, place + 1))
        node.link, node.signal_node, node.signal_distance = NONE, NONE, 0.0
        if own.exit != NONE:
            leaving = roads.exits[own.exit]
            node.link = leaving.link
            free = _add_junction(roads, first + place, free, following + leaving.place)
        elif stops_here:
            node.next, node.link = STOP, stop
            roads.stops[stop].following = following
        else:
            node.next = ARRIVAL if following == NONE else DEAD_END

    for place in range(lanes if following != NONE else 0):
        # A lane that does not lead on faces the signal of the nearest one that does.
        node = roads.nodes[first + place]
        leading = following + place if stops_here else first + place
        while roads.nodes[leading].next == DEAD_END:
            leading += 1 if roads.nodes[leading].offset > 0 else -1
        node.signal_node = roads.nodes[leading].signal_node
        node.signal_distance = roads.nodes[leading].signal_distance
    return free


@rule
def start_lanes(roads: Roads, start: Start, first: int) -> int:
    """A bit for each node from the first on which a vehicle may start."""
    if start.lane_set == GIVEN_LANES:
        return start.candidates
    way = roads.ways[roads.hops[start.first_hop].way]
    enough = -FAR
    for place in range((way.end_lane - way.first_lane) * (start.lane_set == BEST_LANES)):
        enough = max(enough, min(roads.nodes[first + place].run, _BEST_LANE_RANGE))
    lanes = 0
    for place in range(way.end_lane - way.first_lane):
        node = roads.nodes[first + place]
        lanes |= (node.next != DEAD_END and node.run >= enough) << place
    return lanes
