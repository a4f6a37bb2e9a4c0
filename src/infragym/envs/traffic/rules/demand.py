"""Vehicles that fall due join a queue for the lanes that they may start on."""

import math

from infragym.core.compile import inlined_rule, rule
from infragym.core.random import Stream, quick_normal, uniform
from infragym.envs.traffic.roads import NONE, Departure, Flow, Roads, Start, VehicleType
from infragym.envs.traffic.state import FAR, NOBODY, Traffic
from infragym.envs.traffic.task import MOST_COPIES

_FACTOR_DRAWS = 20  # before a speed factor is clipped to its bounds instead


@rule
def draw_speed_factor(sim: Traffic, stream: Stream, kind: VehicleType, start: Start) -> float:
    factor = float(kind.factor_mean)
    if kind.factor_deviation > 0.0:
        low = max(kind.factor_low, start.least_factor)
        for _ in range(_FACTOR_DRAWS):
            factor = kind.factor_mean + kind.factor_deviation * quick_normal(stream)
            if low <= factor <= kind.factor_high:
                break
        factor = min(max(factor, kind.factor_low), kind.factor_high)
    return max(factor, start.least_factor, 0.01) * sim.conditions.speed_scale


@inlined_rule
def count_backlog(roads: Roads, sim: Traffic, start: Start, due_at: float, change: int) -> None:
    sim.tally.backlog += change
    sim.tally.backlog_due_at += change * due_at
    signal_node = roads.nodes[start.first_node].signal_node
    if signal_node != NONE:
        sim.movement_backlog[roads.nodes[signal_node].link] += change


@rule
def _release(
    roads: Roads, sim: Traffic, entry: Departure | Flow, number: int, due_at: float
) -> None:
    type_option = entry.first_type_option
    tally = sim.tally
    expected = sim.conditions.demand_scale * (1.0 + sim.conditions.imbalance * entry.axis)
    copies = int(expected + uniform(sim.demand))
    if copies == 0:
        return
    tally.due += copies
    index = tally.spare_pending
    # A random flow could bring more than there is room for, though it never will.
    if type_option == NONE or (index == NOBODY and tally.used_pending + 1 == len(sim.pending)):
        tally.discarded += copies
        tally.entry_wait += copies * max(roads.settings.seconds - due_at, 0.0)
        return
    draw = uniform(sim.demand)
    while roads.type_options[type_option].cumulative_share <= draw:
        type_option += 1
    option = roads.type_options[type_option]
    low, high = option.first_start, option.end_start - 1
    draw = uniform(sim.demand)
    while low < high:
        middle = (low + high) >> 1
        if roads.starts[middle].cumulative_share <= draw:
            low = middle + 1
        else:
            high = middle
    start = roads.starts[low]

    if index != NOBODY:
        tally.spare_pending = sim.pending[index].next
    else:
        tally.used_pending += 1
        index = tally.used_pending
    pending = sim.pending[index]
    pending.due_at = due_at
    pending.copies = copies
    pending.origin = entry.origin
    pending.number = number * MOST_COPIES
    pending.next = NOBODY
    pending.type = option.type
    pending.start = low
    pending.speed_factor = draw_speed_factor(sim, sim.demand, roads.types[option.type], start)
    count_backlog(roads, sim, start, due_at, copies)

    source = sim.sources[start.source]
    if source.first == NOBODY:
        source.first = index
        sim.busy_sources[tally.busy_sources] = start.source
        tally.busy_sources += 1
    else:
        sim.pending[source.last].next = index
    source.last = index


@rule
def next_flow_time(sim: Traffic, flow: Flow, after: float) -> float:
    """When a flow brings its next vehicle."""
    waiting = -math.log(1.0 - uniform(sim.demand))
    if flow.poisson:
        time = after + waiting / flow.rate
    else:  # the number of one-second trials up to the first success is geometric
        time = after + 1.0 + math.floor(min(waiting / -math.log1p(-flow.rate), FAR))
    return time if time < flow.end else FAR


@inlined_rule
def release_due_vehicles(roads: Roads, sim: Traffic) -> None:
    tally = sim.tally
    now = tally.time
    while tally.next_departure < len(roads.departures):
        departure = roads.departures[tally.next_departure]
        if departure.time > now:
            break
        tally.next_departure += 1
        _release(roads, sim, departure, departure.number, departure.time)
    if tally.next_flow_at > now:
        return
    tally.next_flow_at = FAR
    for index in range(len(roads.flows)):
        flow, state = roads.flows[index], sim.flows[index]
        while state.next_at <= now:
            _release(roads, sim, flow, state.count, state.next_at)
            state.count += 1
            more = state.count < flow.limit
            state.next_at = next_flow_time(sim, flow, state.next_at) if more else FAR
        tally.next_flow_at = min(tally.next_flow_at, state.next_at)


@inlined_rule
def is_served(roads: Roads, sim: Traffic) -> bool:
    """Whether every vehicle of the episode has come and gone."""
    tally = sim.tally
    none_to_come = tally.next_departure == len(roads.departures) and tally.next_flow_at >= FAR
    return none_to_come and tally.driving + tally.backlog == 0
