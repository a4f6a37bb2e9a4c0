"""The fastest route of the moment, by A* (Hart, Nilsson and Raphael, 1968).

Times on the empty network are the estimates and the usual route is the bound, so without jams the
search hardly leaves that route.
"""

from infragym.core.compile import inlined_rule, rule
from infragym.envs.traffic.roads import NONE, Roads
from infragym.envs.traffic.rules.travel_times import turn_seconds
from infragym.envs.traffic.state import Traffic


@inlined_rule
def _push(sim: Traffic, bound: float, way: int) -> None:
    """`sim.leads` is a binary heap, from index 1."""
    leads = sim.leads
    sim.search.leads += 1
    at = int(sim.search.leads)
    while at > 1 and leads[at >> 1].bound > bound:
        leads[at].bound, leads[at].way = leads[at >> 1].bound, leads[at >> 1].way
        at >>= 1
    leads[at].bound, leads[at].way = bound, way


@inlined_rule
def _pop(sim: Traffic) -> int:
    leads, size = sim.leads, sim.search.leads - 1
    sim.search.leads = size
    best, last, at = leads[1].way, leads[size + 1], 1
    while 2 * at <= size:
        child = 2 * at + (leads[2 * at + 1].bound < leads[2 * at].bound)
        if leads[child].bound >= last.bound:
            break
        leads[at].bound, leads[at].way = leads[child].bound, leads[child].way
        at = child
    leads[at].bound, leads[at].way = last.bound, last.way
    return best


@rule
def search(roads: Roads, sim: Traffic, origin: int, goal: int, to_beat: float) -> bool:
    """Whether there is a route of fewer seconds. If so, `sim.visits` leads back along it."""
    sim.search.number += 1
    sim.search.leads = 0
    number, estimates = sim.search.number, roads.ways[goal].estimates
    first = sim.visits[origin]
    first.search, first.seconds, first.before, first.is_settled = number, 0.0, NONE, False
    _push(sim, 0.0, origin)
    while sim.search.leads > 0:
        way = _pop(sim)
        if way == goal:
            return True
        here = sim.visits[way]
        if here.is_settled:
            continue
        here.is_settled = True
        for index in range(roads.ways[way].first_turn, roads.ways[way].end_turn):
            turn = roads.turns[index]
            seconds = here.seconds + turn_seconds(roads, sim, turn)
            bound = seconds + roads.estimates[estimates + turn.way]
            there = sim.visits[turn.way]
            is_new = there.search != number
            if bound < to_beat and (is_new or (seconds < there.seconds and not there.is_settled)):
                there.search, there.seconds = number, seconds
                there.before, there.is_settled = way, False
                _push(sim, bound, turn.way)
    return False
