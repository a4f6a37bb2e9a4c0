"""Not entering a junction that a standing queue would keep the driver from leaving."""

from infragym.core.single_precision import inlined_rule, rule
from infragym.envs.traffic.roads import YELLOW, Node, Roads
from infragym.envs.traffic.state import GOING, HALTING_SPEED, NOBODY, Car, Traffic

_CAR_LENGTHS_SEEN = 5.0  # of road beyond the junction


@inlined_rule
def _room_for_those_ahead(sim: Traffic, car: Car) -> float:
    """On its lane, and for the car itself."""
    room = car.length + car.min_gap
    while car.ahead != NOBODY:
        car = sim.cars[car.ahead]
        room += car.length + car.min_gap
    return room


@inlined_rule
def stops_short(roads: Roads, sim: Traffic, car: Car, node: Node, in_front: float) -> bool:
    return not car.blocks_box and _would_block(roads, sim, car, node, in_front)


@rule
def _would_block(roads: Roads, sim: Traffic, car: Car, node: Node, in_front: float) -> bool:
    """Whether the room beyond the node's link is taken once the traffic there has closed up.

    `in_front` is the room that vehicles between the car and the link will need.
    """
    missing = in_front + _room_for_those_ahead(sim, car)
    seen = 0.0
    keeps_clear = True
    while True:
        node = roads.nodes[node.next]
        lane = roads.lanes[node.lane]
        state = sim.lanes[node.lane]
        if lane.internal and keeps_clear:
            if seen > 0.0 and lane.before_waiting_point and sim.cars[state.first].intent != GOING:
                return True  # a turner who waits inside the next junction heads a queue
            missing += state.load
            continue
        slot = state.last
        while slot != NOBODY:
            other = sim.cars[slot]
            if other.position - other.length >= missing:
                return False
            if other.speed < HALTING_SPEED:
                return True
            missing += other.length + other.min_gap
            slot = other.ahead
        missing -= lane.length
        if missing <= 0.0:
            return False
        last = sim.cars[state.last]
        is_setting_off = last.speed <= last.accel
        if state.last != NOBODY and (last.intent != GOING or is_setting_off):
            return True
        # Only vehicles block: one that is longer than an empty lane must still be able to enter.
        if node.next < 0 or sim.lights[node.link] >= YELLOW:
            return False
        if not lane.internal:
            seen += lane.length
            if seen > _CAR_LENGTHS_SEEN * car.length:
                return False
            keeps_clear = roads.links[node.link].keep_clear
