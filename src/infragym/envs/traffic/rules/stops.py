"""Standing at a stop, which counts as neither waiting nor time loss."""

import math

from infragym.core.blocks import block
from infragym.core.compile import inlined_rule, rule
from infragym.core.vectors import as_bits
from infragym.envs.traffic.roads import STOP, Node, Roads
from infragym.envs.traffic.rules.lanes import PATIENCE, place
from infragym.envs.traffic.rules.nodes import node_at
from infragym.envs.traffic.rules.slots import list_marked, mark
from infragym.envs.traffic.state import HELD, Car, Traffic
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


@rule
def serve_stops(roads: Roads, sim: Traffic) -> None:
    now = sim.tally.time
    for index in range(1, sim.tally.last_block + 1):
        mark(sim.marked, index, as_bits(block(sim.cars, index).standing > 0))
    for index in range(list_marked(sim, sim.marked)):
        car = sim.cars[sim.listed[index]]
        node = node_at(roads, sim, car.node)
        if node.next != STOP:
            continue
        stop = roads.stops[node.link]
        if car.leaves_at == 0:
            if not _has_reached(sim, car, node, stop):
                continue
            until = car.entered_at - car.entry_wait + stop.until
            car.leaves_at = math.ceil(max(now + stop.duration, until, 1.0))
        car.time_loss -= 1.0 - car.speed / car.top_speed
        car.waited -= 1
        car.recent_waits -= 1
        car.standing = 0
        if now + 1 < car.leaves_at:
            car.advice = 0.0
            car.intent = HELD
        else:
            car.leaves_at = 0
            place(roads, sim, car, node_after(stop, node))
