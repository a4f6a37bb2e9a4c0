"""Each driver's safe speed for the coming second, from where everybody is now."""

from infragym.core.blocks import block
from infragym.core.single_precision import inlined_rule
from infragym.core.vectors import where
from infragym.envs.traffic.roads import (
    ALL_WAY,
    ARRIVAL,
    GREEN,
    NONE,
    PERMISSIVE,
    RED,
    STOP,
    STOP_SIGN,
    YELLOW,
    ZIPPER,
    Link,
    Node,
    Roads,
)
from infragym.envs.traffic.rules.conflicts import conflict_speed
from infragym.envs.traffic.rules.keep_clear import stops_short
from infragym.envs.traffic.rules.krauss import (
    approach_speed,
    braking_distance,
    follow_speed,
    gap_between,
    stop_speed,
)
from infragym.envs.traffic.rules.lanes import ZIPPER_RANGE, overhang, top_speed
from infragym.envs.traffic.rules.slots import enlist
from infragym.envs.traffic.rules.yielding import must_yield
from infragym.envs.traffic.rules.zipper import zipper_speed
from infragym.envs.traffic.state import (
    FAR,
    GOING,
    HALTING_SPEED,
    HELD,
    NOBODY,
    YIELDING,
    Car,
    Traffic,
)

_STOP_LINE_GAP = 1.0  # metres that a driver leaves to a signal or a blocked junction
_YIELD_LINE_GAP = 0.1


@inlined_rule
def reach_of(car: Car, speed: float) -> float:
    """A distance beyond which no obstacle can bring the car below this speed."""
    return speed * (0.5 * speed * car.inverse_decel + max(car.tau, 1.0) - 0.5) + car.min_gap + 2.0


@inlined_rule
def _line_speed(car: Car, distance: float, braking: float, line_gap: float) -> float:
    """The speed at which to stop before a line, using up the gap to it only if need be."""
    return stop_speed(car, distance - max(min(line_gap, distance - braking), _YIELD_LINE_GAP))


@inlined_rule
def _must_slow_to_look(roads: Roads, sim: Traffic, link: Link, distance: float) -> bool:
    if distance <= link.visibility:
        return False
    lane = roads.lanes[link.lane]
    if not lane.internal:
        return True
    # Who entered the junction with priority or on yellow already has a view from the waiting point.
    entry_light = sim.lights[lane.entry_link]
    return entry_light > GREEN and entry_light != YELLOW


@inlined_rule
def _behind(roads: Roads, car: Car, distance: float, leader: Car) -> float:
    """The safe speed for a leader whose rear is so far ahead, or beside the car if it merged."""
    following = follow_speed(car, distance - car.min_gap, leader, leader.speed)
    slowest = car.speed - roads.types[car.type].emergency_decel
    return max(following, min(slowest, distance) if distance > 0.0 else slowest)


@inlined_rule
def _bar(car: Car, intent: int, distance: float) -> None:
    car.intent = intent
    car.barred_at = car.odometer + car.position + distance


@inlined_rule
def _speed_if_barred(
    roads: Roads,
    sim: Traffic,
    car: Car,
    node: Node,
    distance: float,
    braking: float,
    speed: float,
    in_front: float,
) -> float:
    """The speed at which to wait before a link whose light lets the car go, or FAR if it may."""
    light = sim.lights[node.link]
    link = roads.links[node.link]
    can_brake = distance >= braking
    must_give_way = PERMISSIVE <= light <= STOP_SIGN
    if link.keep_clear and can_brake and stops_short(roads, sim, car, node, in_front):
        _bar(car, HELD, distance)
        return _line_speed(
            car, distance, braking, _YIELD_LINE_GAP if must_give_way else _STOP_LINE_GAP
        )
    if must_give_way and not link.waits_inside:
        waiting_speed = stop_speed(car, distance - _YIELD_LINE_GAP)
        if waiting_speed >= car.speed - roads.types[car.type].emergency_decel and (
            _must_slow_to_look(roads, sim, link, distance)
            or (light >= ALL_WAY and car.standing == 0)
            or must_yield(roads, sim, car, node, distance, speed, not can_brake)
        ):
            is_free = speed > HALTING_SPEED
            _bar(car, YIELDING if is_free else HELD, distance if is_free else -FAR)
            return waiting_speed
        car.least_speed = distance + _YIELD_LINE_GAP
    return FAR


@inlined_rule
def look_ahead(roads: Roads, sim: Traffic, car: Car, speed: float) -> float:
    """Lower a speed for all that lies beyond the car's leader, and set the car's intent.

    The car's `reach` and `braking` must be up to date.
    """
    node = roads.nodes[car.node]
    lane = roads.lanes[car.lane]
    state = sim.lanes[car.lane]
    braking = car.braking
    distance = -car.position  # to the start of the lane, and then to its end
    leader_found = car.ahead != NOBODY
    in_front = 0.0
    # Branching on the speed as it falls would make each branch wait for the arithmetic before it.
    wanted, reach = speed, max(car.reach, ZIPPER_RANGE * lane.before_zipper)
    car.intent = GOING
    while True:
        if lane.internal:
            speed = min(speed, conflict_speed(roads, sim, car, lane, distance))
        distance += lane.length
        hanging = 0.0 if leader_found else overhang(sim, state)
        if hanging > 0.0:
            speed = min(speed, _behind(roads, car, distance - hanging, sim.cars[state.leaver]))
        if node.next == ARRIVAL or (distance > reach and node.next != STOP):
            break
        if node.next < 0:
            short = lane.length - roads.stops[node.link].end if node.next == STOP else 0.0
            return min(speed, stop_speed(car, distance - short))

        light = sim.lights[node.link]
        if light == RED or (light == YELLOW and distance >= braking):
            _bar(car, HELD, distance)
            if node.lane == car.lane and not lane.internal and overhang(sim, state) <= 0.0:
                car.red_link = node.link
            return min(speed, _line_speed(car, distance, braking, _STOP_LINE_GAP))

        next_node = roads.nodes[node.next]
        lane = roads.lanes[next_node.lane]
        state = sim.lanes[next_node.lane]
        leader = sim.cars[state.last]
        leader_found = state.last != NOBODY
        if distance + leader.position - leader.length < reach:
            speed = min(
                speed, _behind(roads, car, distance + leader.position - leader.length, leader)
            )

        if light == ZIPPER and distance <= max(roads.links[node.link].visibility, braking):
            speed = zipper_speed(roads, sim, car, roads.links[node.link], distance, speed)
        waiting_speed = _speed_if_barred(roads, sim, car, node, distance, braking, speed, in_front)
        if waiting_speed < FAR:
            return min(speed, waiting_speed)

        limit = top_speed(roads, car, lane.speed_limit)
        if limit < wanted:
            speed = min(speed, max(approach_speed(car, distance, limit), car.speed - car.decel))
        in_front += state.load
        node = next_node
    _bar(car, HELD * (speed < HALTING_SPEED), -FAR)
    return speed


@inlined_rule
def _release_from_red(sim: Traffic) -> None:
    sim.tally.red_ended = False
    for index in range(1, sim.tally.last_block + 1):
        car = block(sim.cars, index)
        car.red_link = where(sim.lights[max(car.red_link, 0)] == RED, car.red_link, NONE)


@inlined_rule
def plan_speeds(roads: Roads, sim: Traffic) -> int:
    """Follow the leader and stop for red, eight cars at once. Then those near a link look ahead.

    It fills `sim.tailgaters`, and returns how many there are.
    """
    longest = roads.settings.longest_vehicle
    if sim.tally.red_ended:
        _release_from_red(sim)
    lookers = tailgaters = 0
    for index in range(1, sim.tally.last_block + 1):
        car = block(sim.cars, index)
        leader = sim.cars[car.ahead]
        gap = gap_between(car, leader)
        free = min(car.speed + car.accel, max(car.top_speed, car.speed - car.decel))
        speed = min(free, follow_speed(car, gap, leader, leader.speed))
        is_close = speed > gap + car.min_gap

        distance = car.lane_end - car.position
        at_red = car.red_link != NONE
        braking = braking_distance(car.speed, car.decel, car.inverse_decel)
        stopping = _line_speed(car, distance, braking, _STOP_LINE_GAP)

        # The first of a lane may have the rear of the last leaver ahead of it.
        reach = reach_of(car, speed)
        sight = max(reach + longest * (car.ahead == NOBODY), car.watch)
        must_look = (distance < sight) & (car.watch >= 0.0) & (car.red_link == NONE)
        car.plan = where(at_red, min(speed, stopping), speed)
        car.reach, car.braking = reach, braking
        car.intent = where(at_red, HELD, car.intent * must_look)
        tailgaters = enlist(sim, sim.tailgaters, tailgaters, index, is_close)
        lookers = enlist(sim, sim.listed, lookers, index, must_look)
    for index in range(lookers):
        looker = sim.cars[sim.listed[index]]
        looker.plan = look_ahead(roads, sim, looker, looker.plan)
    return tailgaters
