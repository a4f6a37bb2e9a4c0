"""Keeping clear of vehicles that are already inside a junction, whoever had priority."""

from infragym.core.bits import count_bits, lowest_bit
from infragym.core.single_precision import inlined_rule, rule
from infragym.envs.traffic.roads import (
    CROSSING,
    DIVERGING,
    GREEN,
    MERGING,
    PERMISSIVE,
    WAITING,
    Conflict,
    Lane,
    Roads,
)
from infragym.envs.traffic.rules.krauss import follow_speed, stop_speed
from infragym.envs.traffic.rules.lanes import overhang
from infragym.envs.traffic.state import FAR, HALTING_SPEED, HELD, NOBODY, SAME_PLACE, Car, Traffic

_STOP_SHORT = 0.1  # metres
_LOCKED_SECONDS = 60
_STALLED_SECONDS = 5  # after which a driver who stands short of a merge loses their turn


@inlined_rule
def _has_green(sim: Traffic, lane: Lane) -> bool:
    return GREEN <= sim.lights[lane.entry_link] <= PERMISSIVE


@rule
def _speed_behind(
    car: Car, claim: float, start: float, conflict: Conflict, foe: Car, foe_front: float
) -> float:
    """The car's safe speed, given one foe. `start` is the distance to the start of its own lane."""
    distance = start + conflict.position
    foe_rear_distance = conflict.foe_position - foe_front + foe.length
    has_entered = foe_front > conflict.foe_position
    gap = distance - car.min_gap - foe_rear_distance - conflict.foe_width
    goes_first = foe.claim < claim

    if conflict.kind == DIVERGING:
        if foe_rear_distance < 0.0 or distance < 0.0 or foe_front <= -start:
            return FAR
        return follow_speed(car, gap, foe, foe.speed)
    if conflict.kind == MERGING:
        in_the_way = has_entered and distance > conflict.foe_position - foe_front
        has_stalled = not has_entered and foe.standing >= _STALLED_SECONDS
        if not (in_the_way or (goes_first and not has_stalled and distance > -_STOP_SHORT)):
            return FAR
    else:
        is_over = distance < 0.0 or foe_rear_distance + conflict.foe_width < 0.0
        # Drivers who have locked each other in the junction edge past in the end.
        is_locked = car.inside and min(car.standing, foe.standing) >= _LOCKED_SECONDS
        stays = foe.intent == HELD and foe.barred_at < foe.odometer + foe.lane_end + SAME_PLACE
        if is_over or is_locked or not (has_entered or (goes_first and not stays)):
            return FAR

    if gap >= 0.0:
        speed = follow_speed(car, gap, foe, foe.speed)
    else:
        speed = stop_speed(car, start - _STOP_SHORT)
    if conflict.kind == CROSSING:
        # The car may roll up to the crossing point, timed to get there as the foe clears it.
        clearing = (distance - gap) / max(foe.speed, HALTING_SPEED)
        final_speed = max(car.speed, 2.0 * (distance - car.min_gap) / clearing - car.speed)
        rolling = car.speed + (final_speed - car.speed) / clearing
        speed = max(speed, min(rolling, stop_speed(car, distance - car.min_gap)))
    return speed


@rule
def _speed_for_lane(
    roads: Roads,
    sim: Traffic,
    car: Car,
    lane: Lane,
    start: float,
    conflict: Conflict,
    foe_lane_index: int,
) -> float:
    foe_lane = sim.lanes[foe_lane_index]
    hanging = overhang(sim, foe_lane)
    if foe_lane.first == NOBODY and hanging <= 0.0:
        sim.busy[foe_lane_index >> 6] &= ~(1 << (foe_lane_index & 63))
        return FAR
    if conflict.kind == WAITING:
        both_green = _has_green(sim, lane) and _has_green(sim, roads.lanes[foe_lane_index])
        if both_green or start < 0.0 or foe_lane.first == NOBODY:
            return FAR
        if sim.cars[foe_lane.first].intent == HELD:
            return FAR
        return stop_speed(car, start - _STOP_SHORT)

    claim = car.claim if start <= 0.0 else FAR
    speed = FAR
    slot = foe_lane.leaver if hanging > 0.0 else foe_lane.first
    while slot != NOBODY:
        foe = sim.cars[slot]
        front, slot = foe.position, foe.behind
        if hanging > 0.0:
            front = roads.lanes[foe_lane_index].length + foe.length - hanging
            slot, hanging = foe_lane.first, 0.0
        if foe.slot != car.slot:
            speed = min(speed, _speed_behind(car, claim, start, conflict, foe, front))
    return speed


@inlined_rule
def conflict_speed(roads: Roads, sim: Traffic, car: Car, lane: Lane, start: float) -> float:
    """The safe speed on or before an internal lane that starts so far ahead."""
    speed = FAR
    for index in range(lane.first_conflict_set, lane.end_conflict_set):
        group = roads.conflict_sets[index]
        busy = sim.busy[group.word] & group.lanes
        while busy != 0:
            bit = lowest_bit(busy)
            busy &= busy - 1
            rank = count_bits(group.lanes & ((1 << bit) - 1))
            conflict = roads.conflicts[group.first_conflict + rank]
            limit = _speed_for_lane(roads, sim, car, lane, start, conflict, 64 * group.word + bit)
            speed = min(speed, max(limit, car.speed - roads.types[car.type].emergency_decel))
    return speed
