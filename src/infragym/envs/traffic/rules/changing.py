"""Lane changes for the route, for speed and to keep right.

The motives and their constants are those of SUMO's model LC2013 (Erdmann, "SUMO's lane-changing
model", 2015). A change takes no time.
"""

from infragym.core.blocks import block
from infragym.core.single_precision import inlined_rule, rule
from infragym.envs.traffic.roads import DEAD_END, Node, Roads
from infragym.envs.traffic.rules.krauss import (
    gap_between,
    leaves_room,
)
from infragym.envs.traffic.rules.lanes import (
    follower_before,
    forget_overhangs,
    join,
    leave,
    neighbours,
    place,
)
from infragym.envs.traffic.rules.making_room import make_room, pull_across
from infragym.envs.traffic.rules.motives import (
    ALERT_INTERVAL,
    Offer,
    is_attracted,
    is_worth_a_look,
    leader_and_gap,
)
from infragym.envs.traffic.rules.passing import FAST
from infragym.envs.traffic.rules.roundabouts import ease_off, prefers_inner
from infragym.envs.traffic.rules.slots import enlist
from infragym.envs.traffic.state import NOBODY, Car, Traffic

_PLANNING_SECONDS = 10.0  # for each lane to be crossed outwards; twice that inwards
_FADING = 0.1  # a second, of the speed that a driver plans with
_IDLE_INTERVAL = 5  # seconds between thoughts of a change, for a driver who is not alert
_LANES_OF_QUEUE = 8  # beyond the own lane, in which traffic counts against the room to change


@inlined_rule
def _planning_distance(car: Car, side: int) -> float:
    seconds = _PLANNING_SECONDS * (2.0 if side > 0 else 1.0)
    return car.recent_speed * seconds + 2.0 * (car.length + car.min_gap)


@rule
def _queue_ahead(roads: Roads, sim: Traffic, node: Node, position: float) -> float:
    """The room that vehicles take up on the node's lane past the position, and on those after."""
    room = 0.0
    slot = sim.lanes[node.lane].first
    while slot != NOBODY and sim.cars[slot].position > position:
        room += sim.cars[slot].length + sim.cars[slot].min_gap
        slot = sim.cars[slot].behind
    for _ in range(_LANES_OF_QUEUE):
        if node.next < 0:
            break
        node = roads.nodes[node.next]
        room += sim.lanes[node.lane].load
    return room


@inlined_rule
def _consider(
    roads: Roads, sim: Traffic, slot: int, side: int, seconds: float, was_urgent: bool
) -> bool:
    """Change to that side if the car wants to and can. True if it need not think any further."""
    car = sim.cars[slot]
    node = roads.nodes[car.node]
    target = roads.nodes[car.node + side]
    planning = _planning_distance(car, side)
    towards_best = node.offset * side > 0
    urgent = towards_best and was_urgent
    must_not_pass = side > 0 and min(car.speed, roads.lanes[car.lane].speed_limit) >= FAST
    if towards_best and not urgent:
        queue = _queue_ahead(roads, sim, roads.nodes[car.node + node.offset], car.position)
        urgent = node.run - car.position - queue < float(abs(node.offset)) * planning
    circles = node.ring_edges > 1 and prefers_inner(roads, sim, car, side)
    if circles:
        car.reconsider_at = 0
        if side < 0:
            return False
    is_option = towards_best or circles or is_worth_a_look(roads, sim, car, side, planning)
    if not (is_option or must_not_pass):
        car.inner_urge *= 0.8 / seconds if side > 0 else 1.0
        return False

    ahead, behind = neighbours(sim, car, target.lane)
    leader_slot, leader_gap = leader_and_gap(roads, sim, car, car.node + side, ahead)
    leader = sim.cars[leader_slot]
    if not (urgent or circles):
        offer = Offer(leader, leader_gap, is_option, must_not_pass and ahead != NOBODY)
        if not is_attracted(roads, sim, car, side, offer, seconds):
            return False

    follower_slot, follower_gap = behind, gap_between(sim.cars[behind], car)
    if behind == NOBODY:
        follower_slot, follower_gap = follower_before(roads, sim, car, target.lane)
    follower = sim.cars[follower_slot]
    if leaves_room(car, leader_gap, leader) and leaves_room(follower, follower_gap, car):
        leave(sim, car)
        forget_overhangs(car)
        place(roads, sim, car, car.node + side)
        join(sim, slot, ahead, behind)
        car.inner_urge = car.outer_urge = car.keep_right_urge = car.recent_speed = 0.0
        return True
    if circles and not leaves_room(car, leader_gap, leader):
        ease_off(car)
    elif urgent and not circles:
        car.wanted_side = side
        car.reconsider_at = 0
        make_room(roads, sim, car, leader_slot, leader_gap, follower_slot, follower_gap)
    return urgent


@inlined_rule
def _is_due_to_think(car: Car, now: int) -> bool:
    """Of changing lanes, after this second's move."""
    held_up = (car.plan < min(car.top_speed, car.speed + car.accel)) & (car.speed > 1.0)
    return car.reconsider_at - (_IDLE_INTERVAL - ALERT_INTERVAL) * held_up <= now


@inlined_rule
def change_lanes(roads: Roads, sim: Traffic) -> None:
    now = sim.tally.time
    thinkers = 0
    for index in range(1, sim.tally.last_block + 1):
        is_due = _is_due_to_think(block(sim.cars, index), now)
        thinkers = enlist(sim, sim.listed, thinkers, index, is_due)
    for index in range(thinkers):
        slot = sim.listed[index]
        car = sim.cars[slot]
        node = roads.nodes[car.node]
        seconds = float(now - car.considered_at)
        car.considered_at = now
        alert = (node.offset != 0) & (car.standing == 0)
        is_settled = (node.offset == 0) & (car.standing >= _IDLE_INTERVAL)  # in a standing queue
        car.reconsider_at = now + (ALERT_INTERVAL if alert else _IDLE_INTERVAL << is_settled)
        faded = (car.recent_speed - car.speed) * (1.0 - _FADING * seconds)
        car.recent_speed = car.speed + max(faded, 0.0)
        was_urgent, car.wanted_side = (car.wanted_side != 0) & (car.standing > 0), 0
        if node.next == DEAD_END and not (node.has_inner if node.offset > 0 else node.has_outer):
            pull_across(roads, car, 1 if node.offset > 0 else -1)  # a closed lane lies between
            continue
        for side in range(-1 if node.has_outer else 1, 2 if node.has_inner else 0, 2):
            if _consider(roads, sim, slot, side, seconds, was_urgent):
                break
