"""Giving way before a junction: whether the time that a driver needs there is free.

Only a driver who must yield looks at the approaching traffic, so major roads pay nothing.
"""

import math

from infragym.core.compile import inlined_rule, rule
from infragym.envs.traffic.roads import EQUAL, NONE, PERMISSIVE, RED, STOP_SIGN, YELLOW, Link, Roads
from infragym.envs.traffic.rules.krauss import (
    braking_distance,
    follow_speed,
    gap_between,
    speed_after,
    travel_time,
)
from infragym.envs.traffic.rules.lanes import node_on, top_speed
from infragym.envs.traffic.state import HELD, NOBODY, YIELDING, Car, Traffic

_TIME_GAP = 1.0  # seconds kept to traffic that has priority
_TIME_TO_IMPATIENCE = 180.0
_BRAKING_DELAY = 30.0  # seconds that a fully impatient driver expects to win if the other can stop
_STANDOFF = 3  # seconds after which the longest wait goes first among equals
_CREEPING = 1e-3  # m/s


@inlined_rule
def _leaving(
    roads: Roads, car: Car, link: Link, arrival: float, arrival_speed: float
) -> tuple[float, float]:
    """When and how fast the car's rear leaves the lane behind the link."""
    speed = min(
        speed_after(car, arrival_speed, link.length), top_speed(roads, car, link.speed_limit)
    )
    return arrival + (link.length + car.length) / max(0.5 * (arrival_speed + speed), 1e-3), speed


@inlined_rule
def _cannot_follow(leader: Car, leader_speed: float, follower: Car, follower_speed: float) -> bool:
    return (
        leader_speed * leader_speed * leader.inverse_decel
        <= follower_speed * follower_speed * follower.inverse_decel
    )


@rule
def _is_coming(sim: Traffic, car: Car, foe: Car, link_index: int, distance: float) -> bool:
    """Whether the foe means to use its link, as far as the car can tell."""
    light = sim.lights[link_index]
    if foe.intent == YIELDING:
        standoff = light == EQUAL and foe.standing >= _STANDOFF
        return not (standoff and (car.standing, car.slot) > (foe.standing, foe.slot))
    if light == YELLOW:
        return distance < braking_distance(foe.speed, foe.decel, foe.inverse_decel)
    return foe.intent != HELD and foe.plan > _CREEPING


@rule
def must_yield(
    roads: Roads,
    sim: Traffic,
    car: Car,
    link: Link,
    distance: float,
    speed: float,
    committed: bool,
) -> bool:
    """Whether any vehicle with priority needs the junction while the car would be in it."""
    arrival_speed = min(speed_after(car, speed, distance), max(car.top_speed, speed))
    arrival = travel_time(car, distance, speed, arrival_speed)
    leave, leave_speed = _leaving(roads, car, link, arrival, arrival_speed)
    impatience = 1.0 if committed else min(car.standing / _TIME_TO_IMPATIENCE, 1.0)

    for rival_index in range(link.first_rival, link.end_rival):
        rival = roads.rivals[rival_index]
        light = sim.lights[rival.link]
        if light == RED:
            continue
        foe_link = roads.links[rival.link]
        foe_lane = roads.lanes[foe_link.lane]
        # The rival's own lane comes first, then those that feed it.
        lane_index, lane_distance = foe_link.lane, 0.0
        for feeder_index in range(foe_lane.first_feeder, foe_lane.end_feeder + 1):
            slot = sim.lanes[lane_index].first
            while slot != NOBODY:
                foe = sim.cars[slot]
                slot = foe.behind
                foe_distance = lane_distance + roads.lanes[lane_index].length - foe.position
                # Beyond this a foe could follow the car out even if the car stayed slow.
                if foe_distance > (leave + _TIME_GAP + 1.0) * 1.3 * foe.top_speed:
                    break
                node = node_on(roads, sim, foe, foe_link.lane, foe_distance - foe_lane.length)
                if node == NONE or roads.nodes[node].link != rival.link:
                    continue
                if not _is_coming(sim, car, foe, rival.link, foe_distance):
                    continue

                foe_speed = min(foe.speed + foe.accel, foe.top_speed)
                leader = sim.cars[foe.ahead]
                following = follow_speed(foe, gap_between(foe, leader), leader, leader.speed)
                foe_speed = min(foe_speed, following)
                foe_final = min(speed_after(foe, foe_speed, foe_distance), foe.top_speed, following)
                slows = PERMISSIVE <= light <= STOP_SIGN and foe_distance > foe_link.visibility
                if slows:
                    sighted = 2.0 * foe_link.visibility * (foe.decel + foe.accel)
                    foe_final = min(foe_final, math.sqrt(sighted))
                foe_arrival = travel_time(foe, foe_distance, foe_speed, foe_final)
                foe_leave, foe_leave_speed = _leaving(roads, foe, foe_link, foe_arrival, foe_final)

                if foe_leave < arrival:
                    if rival.merges and (
                        arrival - foe_leave < _TIME_GAP
                        or _cannot_follow(foe, foe_leave_speed, car, arrival_speed)
                    ):
                        return True
                    continue
                braked = foe_speed * (foe_speed + foe.decel) - 2.0 * foe.decel * foe_distance
                braked_speed = min(math.sqrt(max(braked, 0.0)), foe_final)
                if foe_arrival > arrival + 1.0:
                    mean_speed = foe_distance / foe_arrival
                    room = foe_distance - mean_speed * math.ceil(arrival - 1.0)
                    if mean_speed * mean_speed <= 2.0 * impatience * foe.decel * room:
                        foe_arrival += impatience * _BRAKING_DELAY
                        braked_speed = 0.0
                if foe_arrival <= leave + _TIME_GAP or (
                    rival.merges and _cannot_follow(car, leave_speed, foe, braked_speed)
                ):
                    return True
            if feeder_index < foe_lane.end_feeder:
                feeder = roads.feeders[feeder_index]
                lane_index, lane_distance = feeder.lane, feeder.distance + foe_lane.length
    return False
