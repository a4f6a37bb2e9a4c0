"""Giving way before a junction: whether the time that a driver needs there is free.

Only a driver who must yield looks at the approaching traffic, so major roads pay nothing.
"""

from typing import NamedTuple

from infragym.core.single_precision import inlined_rule, rule
from infragym.core.vectors import sqrt
from infragym.envs.traffic.roads import (
    ALL_WAY,
    EQUAL,
    NONE,
    PERMISSIVE,
    RED,
    STOP_SIGN,
    YELLOW,
    Link,
    Node,
    Roads,
)
from infragym.envs.traffic.rules.conflicts import conflict_speed
from infragym.envs.traffic.rules.keep_clear import stops_short
from infragym.envs.traffic.rules.krauss import (
    braking_distance,
    follow_speed,
    gap_between,
    speed_after,
    travel_time,
)
from infragym.envs.traffic.rules.lanes import node_at_link, top_speed
from infragym.envs.traffic.state import FAR, HELD, NOBODY, SAME_PLACE, YIELDING, Car, Traffic

_TIME_GAP = 1.0  # seconds kept to traffic that has priority
_TIME_TO_IMPATIENCE = 180.0
_BRAKING_DELAY = 30.0  # seconds that a fully impatient driver expects to win if the other can stop
_LONGEST_CIRCLE = 8  # of drivers who yield to each other
_STANDOFF = 10  # seconds after which the longest wait goes first among equals
_INNER_STANDOFF = 20  # and among drivers at waiting points, who can yield to each other in a circle
_AT_THE_LINE = 4.5  # metres
_CREEPING = 1e-3  # m/s
_SPEEDING = 1.3  # the most by which a foe may yet exceed its top speed, on a faster lane


class Passage(NamedTuple):
    """When and how fast a vehicle's front enters the lane behind a link, and its rear leaves."""

    arrival: float
    arrival_speed: float
    leaving: float
    leaving_speed: float


@inlined_rule
def _passage(
    car: Car, link: Link, distance: float, speed: float, limit: float, inner_limit: float
) -> Passage:
    arrival_speed = min(speed_after(car, speed, distance), limit)
    arrival = travel_time(car, distance, speed, arrival_speed)
    leaving_speed = min(speed_after(car, arrival_speed, link.length), inner_limit)
    inside = (link.length + car.length) / max(0.5 * (arrival_speed + leaving_speed), _CREEPING)
    return Passage(arrival, arrival_speed, arrival + inside, leaving_speed)


@inlined_rule
def _foe_passage(roads: Roads, sim: Traffic, foe: Car, link_index: int, distance: float) -> Passage:
    link = roads.links[link_index]
    leader = sim.cars[foe.ahead]
    limit = min(follow_speed(foe, gap_between(foe, leader), leader, leader.speed), foe.top_speed)
    speed = min(foe.speed + foe.accel, limit)
    if PERMISSIVE <= sim.lights[link_index] <= STOP_SIGN and distance > link.visibility:
        limit = min(limit, sqrt(2.0 * link.visibility * (foe.decel + foe.accel)))
    return _passage(foe, link, distance, speed, limit, top_speed(roads, foe, link.speed_limit))


@inlined_rule
def _waits_in_circle(sim: Traffic, foe: Car, car: Car) -> bool:
    """Whether the foe yields, through any others, to the car or to a circle."""
    for _ in range(_LONGEST_CIRCLE):
        if foe.blocker == car.slot:
            break
        foe = sim.cars[foe.blocker]
        if foe.intent != YIELDING:
            return False
    return True


@inlined_rule
def _is_coming(sim: Traffic, car: Car, foe: Car, link_index: int, distance: float) -> bool:
    """Whether the foe means to use its link, as far as the car can tell."""
    light = sim.lights[link_index]
    beyond = foe.barred_at - foe.odometer - foe.position - distance  # of where it means to wait
    if light == ALL_WAY:  # whoever has stood at the line for longest goes first
        is_at_line = foe.ahead == NOBODY and distance < _AT_THE_LINE
        return is_at_line and (foe.standing, foe.slot) > (car.standing, car.slot)
    if foe.intent == YIELDING and beyond < SAME_PLACE:
        if light == EQUAL and foe.standing > 0 and _waits_in_circle(sim, foe, car):
            return False
        is_locked = (car.inside & foe.inside) != 0 and foe.standing >= _INNER_STANDOFF
        standoff = is_locked or (light == EQUAL and foe.standing >= _STANDOFF)
        return not (standoff and (car.standing, car.slot) > (foe.standing, foe.slot))
    if light == YELLOW:
        return distance < braking_distance(foe.speed, foe.decel, foe.inverse_decel)
    # A queue that held it at this very link may have moved: `_keeps_clear` looks afresh.
    return (foe.intent != HELD or beyond > -SAME_PLACE) and foe.plan > _CREEPING


@inlined_rule
def _keeps_clear(roads: Roads, sim: Traffic, foe: Car, node: Node, distance: float) -> bool:
    """Whether a queue beyond the junction will stop the foe, though it has not looked yet."""
    return (
        roads.links[node.link].keep_clear
        and distance >= braking_distance(foe.speed, foe.decel, foe.inverse_decel)
        and stops_short(roads, sim, foe, node, 0.0)
    )


@inlined_rule
def _cannot_follow(leader: Car, leader_speed: float, follower: Car, follower_speed: float) -> bool:
    return (
        leader_speed * leader_speed * leader.inverse_decel
        <= follower_speed * follower_speed * follower.inverse_decel
    )


@inlined_rule
def _clash(
    car: Car,
    own: Passage,
    impatience: float,
    foe: Car,
    other: Passage,
    distance: float,
    merges: bool,
) -> bool:
    if other.leaving < own.arrival:
        return merges and (
            own.arrival - other.leaving < _TIME_GAP
            or _cannot_follow(foe, other.leaving_speed, car, own.arrival_speed)
        )
    # To go first, the car counts on the foe braking: at once, or only as hard as it is impatient.
    speed = other.arrival_speed
    squared_speed = speed * (speed - foe.decel) - 2.0 * foe.decel * distance
    foe_arrival = other.arrival
    if impatience > 0.0 and foe_arrival > own.arrival + 1.0:
        speed = distance / foe_arrival
        squared_speed = speed * speed - 2.0 * impatience * foe.decel * distance
        if squared_speed <= 0.0:
            foe_arrival += impatience * _BRAKING_DELAY
        else:
            foe_arrival += impatience * (
                2.0 * distance / (speed + sqrt(squared_speed)) - foe_arrival
            )
    return foe_arrival <= own.leaving + _TIME_GAP or (
        merges and _cannot_follow(car, own.leaving_speed, foe, sqrt(max(squared_speed, 0.0)))
    )


@inlined_rule
def _speed_beyond(roads: Roads, sim: Traffic, car: Car, node: Node, distance: float) -> float:
    """The most that the lane behind the link allows, with the vehicles that are there now."""
    index = roads.nodes[node.next].lane
    lane, tail = roads.lanes[index], sim.cars[sim.lanes[index].last]
    speed = follow_speed(
        car, distance + tail.position - tail.length - car.min_gap, tail, tail.speed
    )
    speed = min(speed, conflict_speed(roads, sim, car, lane, distance))
    return max(min(speed, top_speed(roads, car, lane.speed_limit)), 0.0)


@inlined_rule
def _has_foes(roads: Roads, sim: Traffic, link: Link) -> bool:
    """Whether any vehicle is on or before a lane with a rival link that is not red."""
    vehicles = NOBODY
    for index in range(link.first_rival, link.end_rival):
        rival = roads.rivals[index].link
        if sim.lights[rival] != RED:
            lane = roads.links[rival].lane
            vehicles |= sim.lanes[lane].first
            for feeder in range(roads.lanes[lane].first_feeder, roads.lanes[lane].end_feeder):
                vehicles |= sim.lanes[roads.feeders[feeder].lane].first
            if vehicles != NOBODY:
                return True
    return False


@rule
def must_yield(
    roads: Roads, sim: Traffic, car: Car, at: Node, distance: float, speed: float, committed: bool
) -> bool:
    """Whether any vehicle with priority needs the junction while the car would be in it."""
    link = roads.links[at.link]
    if not _has_foes(roads, sim, link):
        return False
    inner_limit = _speed_beyond(roads, sim, car, at, distance)
    own = _passage(car, link, distance, speed, max(car.top_speed, speed), inner_limit)
    impatience = 1.0 if committed else min(car.standing / _TIME_TO_IMPATIENCE, 1.0)
    for rival_index in range(link.first_rival, link.end_rival):
        rival = roads.rivals[rival_index]
        if sim.lights[rival.link] == RED:
            continue
        # A driver who starts from a stand merges ahead of no faster vehicle, however far it is.
        horizon = FAR if rival.merges and impatience > 0.0 else own.leaving + 2.0 * _TIME_GAP
        link_lane_index = roads.links[rival.link].lane
        link_lane = roads.lanes[link_lane_index]
        # The rival's own lane comes first, then those that feed it.
        lane, lane_end = link_lane_index, 0.0
        for feeder in range(link_lane.first_feeder, link_lane.end_feeder + 1):
            slot = sim.lanes[lane].first
            while slot != NOBODY:
                foe = sim.cars[slot]
                slot = foe.behind
                away = lane_end + roads.lanes[lane].length - foe.position
                if away > horizon * _SPEEDING * foe.top_speed:
                    break
                if not _is_coming(sim, car, foe, rival.link, away):
                    continue
                node = node_at_link(roads, sim, foe, rival.link, away)
                if node != NONE:
                    other = _foe_passage(roads, sim, foe, rival.link, away)
                    if _clash(car, own, impatience, foe, other, away, rival.merges):
                        if not _keeps_clear(roads, sim, foe, roads.nodes[node], away):
                            car.blocker = foe.slot
                            return True
                        break
            if feeder < link_lane.end_feeder:
                lane = roads.feeders[feeder].lane
                lane_end = roads.feeders[feeder].distance + link_lane.length
    return False
