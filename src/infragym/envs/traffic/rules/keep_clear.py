"""Not entering a junction that a standing queue would keep the driver from leaving."""

from infragym.core.compile import rule
from infragym.envs.traffic.roads import YELLOW, Node, Roads
from infragym.envs.traffic.state import GOING, HALTING_SPEED, NOBODY, Car, Traffic

_CAR_LENGTHS_SEEN = 5.0  # of road beyond the junction


@rule
def would_block(roads: Roads, sim: Traffic, car: Car, node: Node, in_front: float) -> bool:
    """Whether the room beyond the node's link is taken once the traffic there has closed up.

    `in_front` is the room that vehicles between the car and the link will need.
    """
    missing = in_front + car.length + car.min_gap
    ahead = car.ahead
    while ahead != NOBODY:
        other = sim.cars[ahead]
        missing += other.length + other.min_gap
        ahead = other.ahead

    seen = 0.0
    keeps_clear = True
    while True:
        node = roads.nodes[node.next]
        lane = roads.lanes[node.lane]
        state = sim.lanes[node.lane]
        if lane.internal and keeps_clear:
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
