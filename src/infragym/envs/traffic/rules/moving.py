"""Driving for one second at the planned speed, less dawdling, and over the ends of lanes."""

from infragym.core.blocks import block
from infragym.core.single_precision import inlined_rule, rule
from infragym.core.vectors import where
from infragym.envs.traffic.roads import ARRIVAL, NONE, Roads
from infragym.envs.traffic.rules.detours import free_chunks
from infragym.envs.traffic.rules.lanes import (
    forget_overhangs,
    join,
    leave,
    name_of,
    overhang,
    place,
)
from infragym.envs.traffic.rules.slots import enlist, release_slot
from infragym.envs.traffic.state import FAR, HALTING_SPEED, NOBODY, Car, Traffic

# A linear congruential generator modulo 2^32 (Press and others, Numerical Recipes).
_NOISE_MULTIPLIER, _NOISE_INCREMENT = 1664525, 1013904223


@rule
def _hold_back(sim: Traffic, car: Car, limit: float) -> None:
    """Cut this second's move short at the limit, and the moves of those behind as far as needed.

    Safe speeds make this rare. It is what guarantees that no two vehicles overlap.
    """
    while car.position > limit:
        cut = min(car.position - limit, car.speed)
        car.position = limit
        car.speed -= cut
        car.acceleration -= cut
        car.time_loss += cut / car.top_speed
        if car.behind == NOBODY:
            return
        limit -= car.length
        car = sim.cars[car.behind]


@inlined_rule
def retire(sim: Traffic, slot: int) -> None:
    """Count a car that has left its last lane as arrived."""
    car = sim.cars[slot]
    tally = sim.tally
    tally.arrived += 1
    sim.just_arrived[tally.just_arrived] = name_of(car)
    tally.just_arrived += 1
    tally.arrived_duration += tally.time - car.entered_at
    tally.arrived_time_loss += car.time_loss
    tally.longest_wait = max(tally.longest_wait, car.waited + car.entry_wait)
    if car.charged_signal >= 0:
        sim.signals[car.charged_signal].lost_time += car.time_loss - car.charged_loss
    forget_overhangs(car)
    car.position = 0.0
    car.lane_end = FAR
    car.lane = NONE
    free_chunks(sim, car.chunk)
    release_slot(sim, slot)


@inlined_rule
def _enter_next_lane(roads: Roads, sim: Traffic, slot: int) -> None:
    car = sim.cars[slot]
    next_node = roads.nodes[car.node].next
    if next_node < 0:
        _hold_back(sim, car, float(car.lane_end))
        return
    lane_index = roads.nodes[next_node].lane
    lane = roads.lanes[lane_index]
    state = sim.lanes[lane_index]
    tail = sim.cars[state.last]
    room = tail.position - tail.length
    hanging = overhang(sim, state)
    if hanging > 0.0:
        room = min(room, lane.length - hanging)
    length = float(car.lane_end)
    if car.position - length > room:
        _hold_back(sim, car, max(length + room, min(max(car.position - car.speed, 0.0), length)))
        if car.position <= length:
            return

    came_from_yield_point = not car.inside or roads.lanes[car.lane].before_waiting_point
    leave(sim, car)
    car.position -= length
    car.odometer += length
    left = sim.lanes[car.lane]
    left.leaver = slot
    left.leaver_stint = car.stint
    left.left_at = car.odometer

    # This second's loss counts against the speed limit of the lane on which it ends.
    regained = car.speed / car.top_speed
    place(roads, sim, car, next_node)
    regained -= car.speed / car.top_speed
    car.time_loss += regained
    join(sim, slot, state.last, NOBODY)
    if lane.internal:
        sim.busy[lane_index >> 6] |= 1 << (lane_index & 63)
        if lane.before_waiting_point:
            car.claim = FAR
        elif came_from_yield_point:
            car.claim = sim.tally.time - car.position / max(car.speed, HALTING_SPEED)


@inlined_rule
def move(roads: Roads, sim: Traffic, tailgaters: int) -> None:
    cars = sim.cars
    sim.tally.just_arrived = leavers = 0
    for index in range(1, sim.tally.last_block + 1):
        car = block(cars, index)
        car.noise = car.noise * _NOISE_MULTIPLIER + _NOISE_INCREMENT
        chance = (car.noise >> 8) * 2.0**-24
        plan = car.plan
        dawdled = plan - car.sigma * min(plan, car.accel) * chance
        slowest = min(plan, max(car.speed - car.decel, car.least_speed))
        speed = max(min(dawdled, car.advice), slowest)
        car.advice = FAR
        car.least_speed = 0.0
        car.acceleration = speed - car.speed
        car.speed = speed
        car.position += speed
        car.time_loss += 1.0 - speed / car.top_speed
        stands = speed <= HALTING_SPEED
        car.standing = where(stands, car.standing + 1, 0)
        car.waited += stands
        car.recent_waits = 2 * car.recent_waits + stands
        leavers = enlist(sim, sim.listed, leavers, index, car.position > car.lane_end)

    for index in range(tailgaters):
        car = cars[sim.tailgaters[index]]
        leader = cars[car.ahead]
        if car.position > leader.position - leader.length:
            _hold_back(sim, car, leader.position - leader.length)

    for index in range(leavers):
        slot = sim.listed[index]
        car = cars[slot]
        while car.position > car.lane_end:
            # Whoever is ahead on the lane has passed its end too, and must go first.
            ends_here = roads.nodes[car.node].next < 0
            mover = slot if ends_here else sim.lanes[car.lane].first
            if roads.nodes[cars[mover].node].next == ARRIVAL:
                leave(sim, cars[mover])
                retire(sim, mover)
            else:
                _enter_next_lane(roads, sim, mover)
