"""Lifting a vehicle that is stuck, or has collided, to the next edge of its route with room."""

from infragym.core.blocks import block
from infragym.core.compile import inlined_rule, rule
from infragym.envs.traffic.roads import ARRIVAL, DEAD_END, NONE, STOP, Roads
from infragym.envs.traffic.rules.inserting import free_position, try_position
from infragym.envs.traffic.rules.krauss import gap_between
from infragym.envs.traffic.rules.lanes import forget_overhangs, leave, place
from infragym.envs.traffic.rules.moving import retire
from infragym.envs.traffic.rules.slots import enlist
from infragym.envs.traffic.rules.stops import node_after
from infragym.envs.traffic.state import NOBODY, Car, Traffic

_ROUNDING = 1e-3  # metres


@inlined_rule
def _next_edge(roads: Roads, index: int) -> int:
    """The node of the best lane on the route's next edge, or NONE."""
    while True:
        node = roads.nodes[index]
        if node.next == ARRIVAL:
            return NONE
        if node.next == STOP:
            index = node_after(roads.stops[node.link], node)
        elif node.next == DEAD_END:
            index += node.offset
        else:
            index = node.next
            node = roads.nodes[index]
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
def _lift(roads: Roads, sim: Traffic, slot: int) -> None:
    car = sim.cars[slot]
    if not car.was_teleported:
        _charge(roads, sim, car)
    leave(sim, car)
    forget_overhangs(car)
    car.standing = 0
    while True:
        node = _next_edge(roads, car.node)
        if node == NONE:
            retire(sim, slot)
            return
        car.beside = NOBODY
        place(roads, sim, car, node)
        position = free_position(sim, car, sim.lanes[car.lane], car.lane_end, car.top_speed)
        if position >= 0.0 and try_position(roads, sim, slot, position, car.top_speed, True):
            return


@rule
def teleport_stuck(roads: Roads, sim: Traffic) -> None:
    """Of each lane, only the first vehicle that is not at a stop can be stuck."""
    count = 0
    for index in range(1, sim.tally.last_block + 1):
        car = block(sim.cars, index)
        is_first = (car.ahead == NOBODY) | (sim.cars[car.ahead].leaves_at != 0)
        is_stuck = is_first & (car.standing > roads.settings.time_to_teleport)
        count = enlist(sim, sim.listed, count, index, is_stuck)
    for index in range(count):
        _lift(roads, sim, sim.listed[index])


@rule
def teleport_collided(roads: Roads, sim: Traffic) -> None:
    """With a `tau` below the step, drivers overshoot their minimum gap: to SUMO, a collision."""
    count = 0
    for index in range(1, sim.tally.last_block + 1):
        car = block(sim.cars, index)
        is_too_near = gap_between(car, sim.cars[car.ahead]) < -_ROUNDING
        count = enlist(sim, sim.listed, count, index, is_too_near & (car.speed > 0.0))
    for index in range(count):
        follower = sim.cars[sim.listed[index]]
        if roads.types[follower.type].tau < 1.0 and follower.leaves_at == 0:
            sim.tally.collisions += 1
            _lift(roads, sim, sim.listed[index])
