"""Lane changes for the route, for speed and to keep right.

The motives and their constants are those of SUMO's model LC2013 (Erdmann, "SUMO's lane-changing
model", 2015). A change takes no time.
"""

from infragym.core.blocks import block
from infragym.core.compile import inlined_rule, rule
from infragym.core.vectors import as_bits
from infragym.envs.traffic.roads import DEAD_END, Node, Roads
from infragym.envs.traffic.rules.krauss import (
    follow_speed,
    gap_between,
    leaves_room,
    secure_gap,
    stop_speed,
    stopping_distance,
)
from infragym.envs.traffic.rules.lanes import (
    follower_before,
    forget_overhangs,
    join,
    leader_beyond,
    leave,
    neighbours,
    place,
    top_speed,
)
from infragym.envs.traffic.rules.making_room import make_room, pull_across
from infragym.envs.traffic.rules.nodes import node_at
from infragym.envs.traffic.rules.passing import FAST, stay_behind
from infragym.envs.traffic.rules.slots import list_marked, mark
from infragym.envs.traffic.state import FAR, HALTING_SPEED, NOBODY, Car, Traffic

_PLANNING_SECONDS = 10.0  # for each lane to be crossed outwards; twice that inwards
_FADING = 0.1  # a second, of the speed that a driver plans with
_INNER_THRESHOLD = 0.2  # of speed gain, summed over seconds
_OUTER_THRESHOLD = 2.0
_GAIN_SECONDS = 20.0  # that the other lane must last for a change for speed
_KEEP_RIGHT_ACCEPTANCE = 7.0
_KEEP_RIGHT_SECONDS = 5.0
_OUTER_TOLERANCE = 5.0 / 3.6  # m/s by which the outer lane may be slower
# Seconds between thoughts of a change that is not urgent: when it drives on a lane that it must
# leave or is held up on, and otherwise.
_ALERT_INTERVAL, _IDLE_INTERVAL = 2, 5
_LANES_OF_QUEUE = 8  # beyond the own lane, in which traffic counts against the room to change


@inlined_rule
def _planning_distance(car: Car, side: int) -> float:
    seconds = _PLANNING_SECONDS * (1 + (side > 0))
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
        node = node_at(roads, sim, node.next)
        room += sim.lanes[node.lane].load
    return room


@inlined_rule
def _leader_and_gap(
    roads: Roads, sim: Traffic, car: Car, node_index: int, ahead: int
) -> tuple[int, float]:
    if ahead != NOBODY:
        return ahead, gap_between(car, sim.cars[ahead])
    reach = stopping_distance(car, car.speed) + car.min_gap
    slot, distance = leader_beyond(roads, sim, node_index, car.position, reach)
    return slot, distance - car.min_gap


@inlined_rule
def _prospect(car: Car, leader: Car, gap: float, run: float, limit: float) -> float:
    """The speed that a lane promises."""
    if gap > 0.5 * FAR:
        return min(limit, stop_speed(car, run))
    return min(limit, follow_speed(car, gap, leader, leader.speed))


@inlined_rule
def _free_seconds(car: Car, leader: Car, gap: float, run: float, limit: float) -> float:
    """For how long the car could drive at full speed on a lane."""
    room = max(run - stopping_distance(car, limit), 0.0)
    seconds = room / limit
    if gap < 0.5 * FAR and leader.speed < limit:
        room = max(min(room, gap - secure_gap(car, limit, leader, leader.speed)), 0.0)
        seconds = min(seconds, room / (limit - leader.speed))
    return seconds


@inlined_rule
def _is_tempted(car: Car, side: int, here: float, there: float, run: float, seconds: float) -> bool:
    """Add what the other lane would gain to the car's urge, and say whether that is enough."""
    gain = (there - here) / max(there, 10.0)
    lasts = run > _GAIN_SECONDS * car.speed
    if side > 0:
        if gain > 0.0:
            car.inner_urge += gain * seconds
        else:
            car.inner_urge *= (0.5 if gain < 0.0 else 0.8) / seconds
        return car.inner_urge > _INNER_THRESHOLD and gain > 1e-3 and lasts
    if there < here - _OUTER_TOLERANCE:
        car.outer_urge *= 0.5 / seconds
    else:
        car.outer_urge += gain * seconds
    return car.outer_urge > _OUTER_THRESHOLD and lasts


@inlined_rule
def _is_worth_a_look(roads: Roads, sim: Traffic, car: Car, side: int, planning: float) -> bool:
    """For a lane that is no better for the route than the car's own."""
    node, target = node_at(roads, sim, car.node), node_at(roads, sim, car.node + side)
    if target.offset == 0:
        limit = top_speed(roads, car, roads.lanes[target.lane].speed_limit)
        return side < 0 or car.plan < limit or car.speed >= FAST
    # The car would have to come back in time.
    queue = max(sim.lanes[node.lane].load, sim.lanes[target.lane].load)
    return target.run - car.position - queue >= (abs(node.offset) + 2) * planning


@inlined_rule
def _consider(roads: Roads, sim: Traffic, slot: int, side: int, seconds: float) -> bool:
    """Change to that side if the car wants to and can. True if it need not think any further."""
    car = sim.cars[slot]
    node = node_at(roads, sim, car.node)
    target = node_at(roads, sim, car.node + side)
    planning = _planning_distance(car, side)
    towards_best = node.offset * side > 0
    urgent = False
    must_not_pass = side > 0 and min(car.speed, roads.lanes[car.lane].speed_limit) >= FAST
    if towards_best:
        queue = _queue_ahead(roads, sim, node_at(roads, sim, car.node + node.offset), car.position)
        urgent = node.run - car.position - queue < abs(node.offset) * planning
    is_option = towards_best or _is_worth_a_look(roads, sim, car, side, planning)
    if not (is_option or must_not_pass):
        car.inner_urge *= 0.8 / seconds if side > 0 else 1.0
        return False

    ahead, behind = neighbours(sim, car, target.lane)
    leader_slot, leader_gap = _leader_and_gap(roads, sim, car, car.node + side, ahead)
    leader = sim.cars[leader_slot]
    if not urgent:
        pressure = 0.0
        if must_not_pass and ahead != NOBODY:
            car.reconsider_at = 0
            pressure = stay_behind(car, leader, leader_gap, car.inner_urge >= _INNER_THRESHOLD)
        if pressure > 0.0:
            car.inner_urge += pressure
        elif not is_option or (leader_gap < 0.0 and leader.speed <= max(car.speed, HALTING_SPEED)):
            car.inner_urge *= side < 0
            return False
        own_slot, own_gap = _leader_and_gap(roads, sim, car, car.node, car.ahead)
        here = _prospect(car, sim.cars[own_slot], own_gap, node.run, car.top_speed)
        limit = top_speed(roads, car, roads.lanes[target.lane].speed_limit)
        there = _prospect(car, leader, leader_gap, target.run, limit)
        wants = pressure > 0.0 and is_option and car.inner_urge > _INNER_THRESHOLD
        wants = wants or _is_tempted(
            car, side, here, there, target.run, min(seconds, _ALERT_INTERVAL)
        )
        if side < 0 and there >= here - _OUTER_TOLERANCE:
            acceptance = _KEEP_RIGHT_ACCEPTANCE * car.speed_factor * max(car.speed, 1.0)
            free = _free_seconds(car, leader, leader_gap, target.run, limit)
            car.keep_right_urge += seconds * min(free / acceptance, 1.0) / _KEEP_RIGHT_SECONDS
            wants |= car.keep_right_urge > 1.0
        urge = car.inner_urge if side > 0 else car.outer_urge
        if not is_option or not (wants or (towards_best and there >= here and urge > 0.0)):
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
    if urgent:
        car.wanted_side = side
        car.reconsider_at = 0
        make_room(roads, sim, car, leader_slot, leader_gap, follower_slot, follower_gap)
    return urgent


@rule
def change_lanes(roads: Roads, sim: Traffic) -> None:
    now = sim.tally.time
    for index in range(1, sim.tally.last_block + 1):
        car = block(sim.cars, index)
        held_up = (car.plan < min(car.top_speed, car.speed + car.accel)) & (car.speed > 1.0)
        due = car.reconsider_at - (_IDLE_INTERVAL - _ALERT_INTERVAL) * held_up
        mark(sim.marked, index, as_bits(due <= now))
    for index in range(list_marked(sim, sim.marked)):
        slot = sim.listed[index]
        car = sim.cars[slot]
        node = node_at(roads, sim, car.node)
        seconds = float(now - car.considered_at)
        car.considered_at = now
        alert = (node.offset != 0) & (car.standing == 0)
        car.reconsider_at = now + (_ALERT_INTERVAL if alert else _IDLE_INTERVAL)
        faded = (car.recent_speed - car.speed) * (1.0 - _FADING * seconds)
        car.recent_speed = car.speed + max(faded, 0.0)
        car.wanted_side = 0
        if node.next == DEAD_END and not (node.has_inner if node.offset > 0 else node.has_outer):
            pull_across(roads, sim, car, 1 if node.offset > 0 else -1)  # a closed lane lies between
            continue
        for side in range(-1 if node.has_outer else 1, 2 if node.has_inner else 0, 2):
            if _consider(roads, sim, slot, side, seconds):
                break
