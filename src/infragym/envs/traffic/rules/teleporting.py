"""Lifting a vehicle that is stuck to the next edge of its route that has room."""

from infragym.core.blocks import block
from infragym.core.compile import inlined_rule, rule
from infragym.core.vectors import as_bits
from infragym.envs.traffic.roads import ARRIVAL, DEAD_END, NONE, STOP, Roads
from infragym.envs.traffic.rules.inserting import free_position, try_position
from infragym.envs.traffic.rules.lanes import forget_overhangs, leave, place
from infragym.envs.traffic.rules.moving import retire
from infragym.envs.traffic.rules.nodes import node_at
from infragym.envs.traffic.rules.slots import list_marked, mark
from infragym.envs.traffic.rules.stops import node_after
from infragym.envs.traffic.state import NOBODY, Car, Traffic


@inlined_rule
def _next_edge(roads: Roads, sim: Traffic, index: int) -> int:
    """The node of the best lane on the route's next edge, or NONE."""
    while True:
        node = node_at(roads, sim, index)
        if node.next == ARRIVAL:
            return NONE
        if node.next == STOP:
            index = node_after(roads.stops[node.link], node)
        elif node.next == DEAD_END:
            index += node.offset
        else:
            index = node.next
            node = node_at(roads, sim, index)
            if not roads.lanes[node.lane].internal:
                return index + node.offset


@inlined_rule
def _charge(roads: Roads, sim: Traffic, car: Car) -> None:
    """As if it had waited to the end, so that losing it never improves a score."""
    car.was_teleported = 1
    sim.tally.teleported += 1
    charge = max(roads.settings.seconds - car.entered_at - car.time_loss, 0.0)
    sim.tally.entry_wait += charge
    if car.charged_signal != NONE:
        sim.signals[car.charged_signal].lost_time += charge


@rule
def teleport_stuck(roads: Roads, sim: Traffic) -> None:
    longest = roads.settings.time_to_teleport
    for index in range(1, sim.tally.last_block + 1):
        mark(sim.marked, index, as_bits(block(sim.cars, index).standing > longest))
    stuck = 0
    for index in range(list_marked(sim, sim.marked)):
        ahead = sim.cars[sim.listed[index]].ahead
        if ahead == NOBODY or sim.cars[ahead].leaves_at != 0:
            sim.listed[stuck] = sim.listed[index]
            stuck += 1
    for index in range(stuck):
        slot = sim.listed[index]
        car = sim.cars[slot]
        if not car.was_teleported:
            _charge(roads, sim, car)
        leave(sim, car)
        forget_overhangs(car)
        car.standing = 0
        while True:
            node = _next_edge(roads, sim, car.node)
            if node == NONE:
                retire(sim, slot)
                break
            car.beside = NOBODY
            place(roads, sim, car, node)
            speed = float(car.top_speed)
            position = free_position(sim, car, sim.lanes[car.lane], float(car.lane_end), speed)
            if position >= 0.0 and try_position(roads, sim, slot, position, speed, True):
                break
