"""A driver who will pass an exit of a roundabout prefers its inner lane, unless that is fuller."""

from infragym.core.single_precision import inlined_rule, rule
from infragym.envs.traffic.roads import Node, Roads
from infragym.envs.traffic.rules.lane_choice import RING_RANGE
from infragym.envs.traffic.state import FAR, Car, Traffic

_ALLOWANCE = 7.5  # metres of queue, for each edge of the ring


@inlined_rule
def _load_to_exit(roads: Roads, sim: Traffic, node: Node, position: float) -> float:
    """The room that vehicles take up to the ring's last edge, or FAR if it is not in reach."""
    length = roads.lanes[node.lane].length
    load, metres = sim.lanes[node.lane].load * (1.0 - position / length), -position
    while node.ring_edges != 1:
        metres += roads.lanes[node.lane].length
        if node.next < 0 or metres > RING_RANGE:
            return FAR
        node = roads.nodes[node.next]
        load += sim.lanes[node.lane].load
    return load


@rule
def prefers_inner(roads: Roads, sim: Traffic, car: Car, side: int) -> bool:
    """Of the car's lane and the one to that side."""
    inner = roads.nodes[car.node + max(side, 0)]
    inner_load = _load_to_exit(roads, sim, inner, car.position)
    if inner_load == FAR or (side < 0 and roads.lanes[car.lane].on_ring):
        return inner_load < FAR
    outer = roads.nodes[car.node + min(side, 0)]
    outer_load = _load_to_exit(roads, sim, outer, car.position)
    return inner_load < outer_load + _ALLOWANCE * inner.ring_edges


@inlined_rule
def ease_off(car: Car) -> None:
    """Halfway between going on and braking, to get behind a vehicle on the inner lane."""
    going_on = min(car.speed + car.accel, car.top_speed) - 0.5 * car.sigma * car.accel
    car.advice = min(car.advice, 0.5 * (going_on + max(car.speed - car.decel, 0.0)))
