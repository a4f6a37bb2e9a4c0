"""Standing at a stop, which is no waiting. Neither it nor slowing for it is time loss."""

import math

from infragym.core.blocks import block
from infragym.core.compile import inlined_rule, rule
from infragym.envs.traffic.roads import STOP, Node, Roads
from infragym.envs.traffic.rules.krauss import stop_speed
from infragym.envs.traffic.rules.lanes import PATIENCE, place
from infragym.envs.traffic.rules.slots import enlist
from infragym.envs.traffic.state import FAR, HELD, Car, Traffic
from infragym.envs.traffic.ways import Stop

_NEAR_ENOUGH = 0.5  # metres


@inlined_rule
def _has_reached(sim: Traffic, car: Car, node: Node, stop: Stop) -> bool:
    is_at_end = car.position >= stop.end - _NEAR_ENOUGH
    if node.offset != 0:  # it would otherwise lock the road for good
        return is_at_end and car.standing >= PATIENCE
    fits = car.position >= stop.start + 0.5 * car.length
    return is_at_end or (fits and sim.cars[car.ahead].leaves_at != 0)


@inlined_rule
def node_after(stop: Stop, node: Node) -> int:
    return stop.following + stop.place - node.offset


@inlined_rule
def _excuse_loss(car: Car, pace: float) -> None:
    """Count the last second's loss against the speed that the stops allowed."""
    car.pace = min(pace, FAR)
    if pace < car.top_speed:
        car.time_loss -= 1.0 - max(pace, car.speed) / car.top_speed


@inlined_rule
def _dwell(roads: Roads, sim: Traffic, car: Car, node: Node, stop: Stop) -> None:
    now = sim.tally.time
    if car.leaves_at == 0:
        until = car.entered_at - car.entry_wait + stop.until
        car.leaves_at = math.ceil(max(now + stop.duration, until, 1.0))
    _excuse_loss(car, 0.0)
    car.waited -= 1
    car.recent_waits -= 1
    car.standing = 0
    if now + 1 < car.leaves_at:
        car.advice = 0.0
        car.intent = HELD
    else:
        car.leaves_at = 0
        place(roads, sim, car, node_after(stop, node))


@rule
def serve_stops(roads: Roads, sim: Traffic) -> None:
    count = 0
    for index in range(1, sim.tally.last_block + 1):
        count = enlist(sim, sim.listed, count, index, block(sim.cars, index).pace >= 0.0)
    for index in range(count):
        car = sim.cars[sim.listed[index]]
        node = roads.nodes[car.node]
        pace = car.pace + car.accel
        if node.next == STOP:
            stop = roads.stops[node.link]
            if car.leaves_at != 0 or (car.standing > 0 and _has_reached(sim, car, node, stop)):
                _dwell(roads, sim, car, node, stop)
                continue
            if car.standing == 0:
                pace = min(pace, stop_speed(car, stop.end - car.position + car.speed))
        _excuse_loss(car, pace)
