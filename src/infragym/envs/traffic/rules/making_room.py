"""What drivers do when one of them must change lanes and cannot (Erdmann, 2015, section 4)."""

from infragym.core.single_precision import inlined_rule, rule
from infragym.envs.traffic.roads import DEAD_END, Roads
from infragym.envs.traffic.rules.krauss import (
    follow_speed,
    gap_between,
    gap_keeping_speed,
    leaves_room,
    secure_gap,
    stop_speed,
    stopping_distance,
)
from infragym.envs.traffic.rules.lanes import NEVER, PATIENCE
from infragym.envs.traffic.state import NOBODY, Car, Traffic

_LEAST_FALLING_BACK = 7.0 / 3.6  # m/s shed in a second to get behind a leader
_PASSING_SPEED = 10.0 / 3.6  # the difference at which one driver lets another pass
_ROOM_FOR_UNSEEN = 20.0  # metres; twice that when changing inwards
_STUCK = 5  # seconds of standing after which a leader is passed and not waited for
_MUTUAL_PATIENCE = 3  # seconds at a lane's end before pulling across


@inlined_rule
def _advise(car: Car, speed: float) -> None:
    car.advice = min(car.advice, speed)


@inlined_rule
def _ask(car: Car, speed: float) -> None:
    """Advice from another driver, which is ignored if it needs more than ordinary braking."""
    if car.cooperates and speed >= max(car.speed - car.decel, 0.0):
        _advise(car, speed)


@inlined_rule
def _fall_behind(
    car: Car, leader: Car, gap: float, planned: float, room: float, reserve: float, seconds: float
) -> float:
    """The car's speed for getting behind the leader, or -1 if it would rather pass it."""
    leader_speed = leader.speed - 1.0  # it may dawdle
    following = follow_speed(car, gap + leader_speed - planned, leader, max(leader_speed, 0.0))
    target = max(following, car.speed - car.decel)
    if leaves_room(car, gap, leader):
        _advise(car, target)
        return min(target, planned)
    passing = gap + leader.length + leader.min_gap + car.length
    passing = max(passing + secure_gap(leader, leader.speed, car, car.speed), 0.0)
    gain = planned - leader.speed
    if gain >= 0.0 and room - reserve - stopping_distance(car, car.speed) >= passing:
        both = car.length + car.min_gap + leader.length + leader.min_gap
        if leader.standing > _STUCK and both <= room:
            return -1.0
        if gain * seconds > passing:
            _ask(leader, leader.speed)
            return -1.0
    if target >= car.speed:
        _advise(car, target)
        return planned
    slowing = min(max((car.speed - target) / seconds, _LEAST_FALLING_BACK), car.decel)
    planned = min(planned, max(car.speed - slowing, 0.0))
    _advise(car, planned)
    return planned


@inlined_rule
def _get_ahead(car: Car, follower: Car, gap: float, planned: float, seconds: float) -> None:
    """Have the follower hold back if that opens a gap in time, or else let it pass."""
    braked = max(follower.speed - follower.decel, 0.0)
    gain = planned - braked
    lacking = secure_gap(follower, braked, car, planned) - gap - gain
    lead = planned - follower.speed
    if leaves_room(follower, gap, car):
        _ask(follower, gap_keeping_speed(follower, gap + planned, car, planned))
    elif lead >= _PASSING_SPEED and (
        lead * seconds > secure_gap(follower, follower.speed, car, planned) - gap
    ):
        _ask(follower, planned - _PASSING_SPEED)
    elif lacking <= 0.0:
        _ask(follower, max(gap_keeping_speed(follower, gap + planned, car, planned), braked))
    elif gain > 0.0 and gain * seconds > lacking:
        _ask(follower, braked)
    else:
        passing_speed = max(follower.speed, car.speed + _PASSING_SPEED)
        _ask(follower, passing_speed)
        passing = gap + car.length + car.min_gap + follower.length
        passing += secure_gap(car, planned, follower, passing_speed)
        _advise(car, max(passing_speed - passing / seconds, 0.0))


@rule
def pull_across(roads: Roads, car: Car, side: int) -> None:
    """Leave by the nearest lane's link, for a car that would otherwise lock the road for good."""
    node = car.node
    while roads.nodes[node].next == DEAD_END:
        node += side
    car.node = node
    car.wanted_side = 0
    car.reconsider_at = NEVER


@rule
def make_room(
    roads: Roads,
    sim: Traffic,
    car: Car,
    leader_slot: int,
    leader_gap: float,
    follower_slot: int,
    follower_gap: float,
) -> None:
    """Adjust next second's speeds of a blocked car and of its neighbours on the wanted lane."""
    node = roads.nodes[car.node]
    leader, follower = sim.cars[leader_slot], sim.cars[follower_slot]
    side = car.wanted_side
    lanes_to_go = float(abs(node.offset))
    room = node.run - car.position
    seconds = max(0.5 * room / max(car.recent_speed, 1e-3) / lanes_to_go, 1.0)

    # Stop short of the end, so that a vehicle changing the other way can get in ahead.
    reserve = _ROOM_FOR_UNSEEN * (1.0 + (side > 0)) if lanes_to_go > 1.0 else 0.0
    if leader.wanted_side == -side:
        reserve = max(reserve, leader.length + leader.min_gap + car.min_gap)
    spare = room - reserve - 0.1
    if reserve > 0.0 and spare > 0.0:
        _advise(car, stop_speed(car, spare))

    planned = min(car.speed, car.advice, stop_speed(car, room - reserve))
    if leader_slot != NOBODY:
        planned = _fall_behind(car, leader, leader_gap, planned, room, reserve, seconds)
    if follower_slot != NOBODY and planned >= 0.0:
        _get_ahead(car, follower, follower_gap, planned, seconds)

    # Slow traffic that is wholly behind the car leaves the space beside it free.
    helper = follower_slot
    while helper != NOBODY and sim.cars[helper].lane == car.lane + side:
        other = sim.cars[helper]
        gap = gap_between(other, car) - 0.1
        if gap > 0.0:
            if other.speed < other.decel:
                _ask(other, follow_speed(other, gap, car, car.speed))
            break
        helper = other.behind

    if node.next == DEAD_END and car.ahead == NOBODY:
        mutual = (leader.wanted_side == -side and leader.standing >= _MUTUAL_PATIENCE) or (
            follower.wanted_side == -side and follower.standing >= _MUTUAL_PATIENCE
        )
        if car.standing >= (_MUTUAL_PATIENCE if mutual else PATIENCE):
            pull_across(roads, car, side)
