"""Wanting another lane although the route can wait: for speed, and to keep right."""

from typing import NamedTuple

from infragym.core.single_precision import inlined_rule
from infragym.envs.traffic.roads import Roads
from infragym.envs.traffic.rules.krauss import (
    gap_between,
    leader_braking,
    secure_gap,
    speed_to_stop,
    stopping_distance,
)
from infragym.envs.traffic.rules.lanes import (
    leader_beyond,
    top_speed,
)
from infragym.envs.traffic.rules.passing import FAST, stay_behind
from infragym.envs.traffic.state import FAR, HALTING_SPEED, NOBODY, Car, Traffic

_INNER_THRESHOLD = 0.2  # of speed gain, summed over seconds
_OUTER_THRESHOLD = 2.0
_GAIN_SECONDS = 20.0  # that the other lane must last for a change for speed
_KEEP_RIGHT_ACCEPTANCE = 7.0
_KEEP_RIGHT_SECONDS = 5.0
_OUTER_TOLERANCE = 5.0 / 3.6  # m/s by which the outer lane may be slower
# Seconds between thoughts of a change, on a lane that a driver must leave or is held up on.
ALERT_INTERVAL = 3


class Offer(NamedTuple):
    """What lies ahead on the lane beside."""

    leader: Car
    gap: float
    suits_route: bool
    forbids_passing: bool


@inlined_rule
def leader_and_gap(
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
    is_empty = gap > 0.5 * FAR
    distance = run if is_empty else gap + leader_braking(car, leader, leader.speed)
    return min(limit, speed_to_stop(car, distance, 1.0 if is_empty else car.tau))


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
def is_worth_a_look(roads: Roads, sim: Traffic, car: Car, side: int, planning: float) -> bool:
    """For a lane that is no better for the route than the car's own."""
    node, target = roads.nodes[car.node], roads.nodes[car.node + side]
    if target.offset == 0:
        limit = top_speed(roads, car, roads.lanes[target.lane].speed_limit)
        return side < 0 or car.plan < limit or car.speed >= FAST
    # The car would have to come back in time.
    queue = max(sim.lanes[node.lane].load, sim.lanes[target.lane].load)
    return target.run - car.position - queue >= float(abs(node.offset) + 2) * planning


@inlined_rule
def is_attracted(
    roads: Roads, sim: Traffic, car: Car, side: int, offer: Offer, seconds: float
) -> bool:
    """Update the car's urges over the seconds since it last looked, and say if it would change."""
    node, target = roads.nodes[car.node], roads.nodes[car.node + side]
    leader, gap, is_option, forbids_passing = offer
    pressure = 0.0
    if forbids_passing:
        car.reconsider_at = 0
        pressure = stay_behind(car, leader, gap, car.inner_urge >= _INNER_THRESHOLD)
    if pressure > 0.0:
        car.inner_urge += pressure
    elif not is_option or (gap < 0.0 and leader.speed <= max(car.speed, HALTING_SPEED)):
        car.inner_urge *= side < 0
        return False
    own_slot, own_gap = leader_and_gap(roads, sim, car, car.node, car.ahead)
    here = _prospect(car, sim.cars[own_slot], own_gap, node.run, car.top_speed)
    limit = top_speed(roads, car, roads.lanes[target.lane].speed_limit)
    there = _prospect(car, leader, gap, target.run, limit)
    wants = pressure > 0.0 and is_option and car.inner_urge > _INNER_THRESHOLD
    wants = wants or _is_tempted(car, side, here, there, target.run, min(seconds, ALERT_INTERVAL))
    if side < 0 and there >= here - _OUTER_TOLERANCE:
        acceptance = _KEEP_RIGHT_ACCEPTANCE * car.speed_factor * max(car.speed, 1.0)
        free = _free_seconds(car, leader, gap, target.run, limit)
        car.keep_right_urge += seconds * min(free / acceptance, 1.0) / _KEEP_RIGHT_SECONDS
        wants |= car.keep_right_urge > 1.0
    urge = car.inner_urge if side > 0 else car.outer_urge
    return is_option and (wants or (node.offset * side > 0 and there >= here and urge > 0.0))
