"""Putting pending vehicles on the road, where and as fast as is safe.

Only the head of each queue tries, so the length of the backlog costs nothing.
"""

from infragym.core.bits import count_bits, lowest_bit
from infragym.core.compile import inlined_rule, rule
from infragym.core.random import random_bits, uniform
from infragym.envs.traffic.roads import (
    BASE_POSITION,
    FREE_POSITION,
    GIVEN_POSITION,
    GIVEN_SPEED,
    LAST_SPEED,
    LIMIT_SPEED,
    MAX_SPEED,
    MEAN_SPEED,
    NONE,
    PROBABLE_LANE,
    RANDOM_FREE_POSITION,
    RANDOM_LANE,
    RANDOM_POSITION,
    RANDOM_SPEED,
    STOP,
    Roads,
    Start,
)
from infragym.envs.traffic.rules.demand import count_backlog, draw_speed_factor
from infragym.envs.traffic.rules.detours import route_head
from infragym.envs.traffic.rules.krauss import (
    follow_speed,
    gap_between,
    secure_gap,
    stopping_distance,
)
from infragym.envs.traffic.rules.lanes import (
    follower_before,
    join,
    leader_beyond,
    neighbours,
    place,
)
from infragym.envs.traffic.rules.planning import look_ahead, reach_of
from infragym.envs.traffic.rules.slots import free_slot, take_slot
from infragym.envs.traffic.state import FAR, NOBODY, Car, LaneState, Pending, Source, Traffic

_CLEARANCE = 0.1  # metres
_RANDOM_TRIES = 10


@inlined_rule
def _choose_node(roads: Roads, sim: Traffic, start: Start, source: Source) -> int:
    pending, candidates = sim.pending[source.first], source.candidates
    if start.lane_rule == RANDOM_LANE:
        for _ in range(int(uniform(sim.stream) * count_bits(candidates))):
            candidates &= candidates - 1
        return source.node + lowest_bit(candidates)
    best, most_room, fastest_outside = source.node + lowest_bit(candidates), -FAR, 0.0
    while candidates != 0:
        node = source.node + lowest_bit(candidates)
        candidates &= candidates - 1
        last = sim.cars[sim.lanes[roads.nodes[node].lane].last]
        # A probable lane is never inside a driver who wants to go faster.
        if last.position > most_room and pending.speed_factor >= fastest_outside:
            best, most_room = node, last.position
        if start.lane_rule == PROBABLE_LANE:
            fastest_outside = max(fastest_outside, last.speed_factor)
    return best


@inlined_rule
def _equip(roads: Roads, sim: Traffic, car: Car, pending: Pending) -> None:
    kind = roads.types[pending.type]
    car.type = pending.type
    car.start = pending.start
    car.origin = pending.origin
    car.number = pending.number
    car.speed_factor = pending.speed_factor
    car.length = kind.length
    car.min_gap = kind.min_gap
    car.accel = kind.accel
    car.decel = kind.decel
    car.inverse_decel = 1.0 / kind.decel
    car.tau = kind.tau * sim.conditions.headway_scale
    car.sigma = min(kind.sigma * sim.conditions.dawdling_scale, 1.0)
    car.cooperates = kind.cooperates
    share = sim.conditions.box_blocking
    car.blocks_box = share > 0.0 and uniform(sim.stream) < share
    car.pace = FAR if roads.starts[pending.start].has_stops else -1.0
    car.beside = NOBODY
    car.standing = 0


@inlined_rule
def _start_speed(roads: Roads, sim: Traffic, car: Car, start: Start) -> tuple[float, bool]:
    """The wanted speed, and whether the car would rather start slower than wait for a leader."""
    limit = float(roads.lanes[car.lane].speed_limit)
    top = float(car.top_speed)
    if start.speed_rule == MEAN_SPEED:
        total, count = 0.0, 0
        slot = sim.lanes[car.lane].first
        while slot != NOBODY:
            total += sim.cars[slot].speed
            count += 1
            slot = sim.cars[slot].behind
        return min(top, total / count if count else limit), count == 0
    if start.speed_rule == GIVEN_SPEED:
        return float(start.speed), False
    if start.speed_rule == LAST_SPEED and sim.lanes[car.lane].last != NOBODY:
        return min(top, sim.cars[sim.lanes[car.lane].last].speed), False
    if start.speed_rule == LIMIT_SPEED:
        return min(limit, roads.types[car.type].max_speed), False
    if start.speed_rule == RANDOM_SPEED:
        return top * uniform(sim.stream), True
    return top, start.speed_rule == MAX_SPEED


@inlined_rule
def free_position(sim: Traffic, car: Car, lane: LaneState, length: float, speed: float) -> float:
    """The first position from the lane's start with room before and behind, or -1."""
    leader = sim.cars[lane.last]
    needed = car.min_gap + secure_gap(car, min(speed, leader.speed), leader, leader.speed)
    front = leader.position - leader.length - needed
    if front >= 0.0:
        return min(car.length, front, length)
    slot = lane.last
    while slot != NOBODY:
        follower = sim.cars[slot]
        slot = follower.ahead
        leader = sim.cars[slot]
        position = follower.position + follower.min_gap + car.length + _CLEARANCE
        front = min(leader.position - leader.length - car.min_gap, length)
        if position < front:
            slowed = min(speed, leader.speed) if slot != NOBODY else speed
            position += secure_gap(follower, follower.speed, car, slowed)
            if position + secure_gap(car, slowed, leader, leader.speed) * (slot != NOBODY) < front:
                return position
    return -1.0


@rule
def try_position(
    roads: Roads, sim: Traffic, slot: int, position: float, speed: float, may_slow: bool
) -> bool:
    car = sim.cars[slot]
    car.position = position
    car.speed = speed
    ahead, behind = neighbours(sim, car, car.lane)
    leader_slot, gap = ahead, gap_between(car, sim.cars[ahead])
    if ahead == NOBODY:
        reach = stopping_distance(car, speed) + car.min_gap
        leader_slot, gap = leader_beyond(roads, sim, car.node, position, reach)
        gap -= car.min_gap
    leader = sim.cars[leader_slot]
    safe = follow_speed(car, gap, leader, leader.speed)
    if gap < 0.0 or (safe < speed and not may_slow):
        return False

    # A car that stands can stop for anything, so it sees every limit of the road ahead.
    speed = min(speed, safe)
    car.speed = car.braking = 0.0
    car.reach = reach_of(car, speed)
    car.ahead = ahead
    car.speed = look_ahead(roads, sim, car, speed)

    follower_slot, gap = behind, gap_between(sim.cars[behind], car)
    if behind == NOBODY:
        follower_slot, gap = follower_before(roads, sim, car, car.lane)
    follower = sim.cars[follower_slot]
    if gap < secure_gap(follower, follower.speed, car, car.speed):
        return False
    join(sim, slot, ahead, behind)
    return True


@inlined_rule
def _find_place(roads: Roads, sim: Traffic, slot: int, start: Start) -> bool:
    car = sim.cars[slot]
    lane = sim.lanes[car.lane]
    length = float(roads.lanes[car.lane].length)
    if roads.nodes[car.node].next == STOP:
        length = float(car.lane_end)
    rule = start.position_rule
    position = min(car.length + _CLEARANCE, length)
    speed, may_slow = _start_speed(roads, sim, car, start)
    random_tries = 0
    if rule == GIVEN_POSITION:
        position = min(start.position, length)
    elif rule == RANDOM_POSITION:
        position = uniform(sim.stream) * length
    elif rule != BASE_POSITION:
        position = free_position(sim, car, lane, length, speed)
        random_tries = _RANDOM_TRIES if rule == RANDOM_FREE_POSITION else 0
    if position < 0.0:
        return False
    for tries_left in range(random_tries, -1, -1):
        tried = uniform(sim.stream) * length if tries_left else position
        searched = rule >= FREE_POSITION and not tries_left
        if try_position(roads, sim, slot, tried, speed, may_slow or searched):
            return True
    return False


@rule
def _try_to_enter(roads: Roads, sim: Traffic, source: Source) -> bool:
    tally, pending = sim.tally, sim.pending[source.first]
    start = roads.starts[pending.start]
    if tally.time >= source.routed_until:
        route_head(roads, sim, start, source)
    node = _choose_node(roads, sim, start, source)
    lane = sim.lanes[roads.nodes[node].lane]
    if lane.refused_at > tally.time:
        return False
    lane.refused_at = tally.time + 1  # unless it enters, so that nobody jumps the queue
    kind, last = roads.types[pending.type], sim.cars[lane.last]
    base = min(kind.length, roads.lanes[roads.nodes[node].lane].length)
    if start.position_rule == BASE_POSITION and last.position - last.length < base + kind.min_gap:
        return False
    slot = free_slot(sim)
    if slot == NOBODY:
        return False
    car = sim.cars[slot]
    car.slot = slot
    _equip(roads, sim, car, pending)
    place(roads, sim, car, node)
    if not _find_place(roads, sim, slot, start):
        car.lane = NONE
        return False

    lane.refused_at = 0
    take_slot(sim, slot)
    car.chunk, source.chunk = source.chunk, NOBODY
    car.odometer = 0.0
    car.noise = random_bits(sim.stream)
    car.considered_at = car.entered_at = tally.time
    car.entry_wait = tally.time - pending.due_at
    car.advice = FAR
    car.time_loss = car.charged_loss = car.least_speed = 0.0
    car.acceleration = car.recent_speed = car.inner_urge = car.outer_urge = car.keep_right_urge = (
        0.0
    )
    car.recent_waits = car.waited = car.leaves_at = car.was_teleported = 0
    car.credit_detector = car.credit = car.earlier_detector = car.earlier_credit = 0
    car.other_credit = car.credited = 0
    car.charged_signal = NONE
    return True


@inlined_rule
def _charge_signal(roads: Roads, sim: Traffic, start: Start) -> None:
    """For the rest of a discarded vehicle's wait, this step included."""
    settings = roads.settings
    signal_node = roads.nodes[start.first_node].signal_node
    if signal_node != NONE:
        signal = roads.movements[roads.nodes[signal_node].link].signal
        sim.signals[signal].lost_time += settings.seconds - sim.tally.time + settings.delta_time


@inlined_rule
def _due_at(sim: Traffic, place_in_line: int) -> float:
    return sim.pending[sim.sources[sim.busy_sources[place_in_line]].first].due_at


@inlined_rule
def insert_vehicles(roads: Roads, sim: Traffic) -> None:
    """Let the queues try in the order in which their heads fell due."""
    tally = sim.tally
    line = sim.busy_sources
    index = 0
    while index < tally.busy_sources:
        source_index = line[index]
        source = sim.sources[source_index]
        head = source.first
        pending = sim.pending[head]
        waited = tally.time - pending.due_at
        if not _try_to_enter(roads, sim, source):
            if waited <= roads.settings.max_depart_delay:
                index += 1
                continue
            # It is charged as if it had waited to the end, so losing it never improves a score.
            tally.discarded += 1
            tally.longest_wait = max(tally.longest_wait, waited)
            waited = max(waited, roads.settings.seconds - pending.due_at)
            _charge_signal(roads, sim, roads.starts[pending.start])
        tally.entry_wait += waited
        source.routed_until = 0
        start = roads.starts[pending.start]
        count_backlog(roads, sim, start, pending.due_at, -1)
        pending.copies -= 1
        if pending.copies > 0:
            pending.number += 1
            kind = roads.types[pending.type]
            pending.speed_factor = draw_speed_factor(sim, sim.stream, kind, start)
            continue
        source.first = pending.next
        pending.next = tally.spare_pending
        tally.spare_pending = head

        due_at = sim.pending[source.first].due_at if source.first != NOBODY else FAR
        later = index
        while later + 1 < tally.busy_sources and _due_at(sim, later + 1) <= due_at:
            line[later] = line[later + 1]
            later += 1
        line[later] = source_index
        tally.busy_sources -= source.first == NOBODY
