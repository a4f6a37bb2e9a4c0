"""Merging in turn: each driver falls in behind whoever is nearer to the junction."""

from infragym.core.single_precision import inlined_rule, rule
from infragym.core.vectors import floor
from infragym.envs.traffic.roads import NONE, Link, Roads
from infragym.envs.traffic.rules.krauss import follow_speed, speed_after
from infragym.envs.traffic.rules.lanes import node_at_link
from infragym.envs.traffic.state import HALTING_SPEED, HELD, NOBODY, Car, Traffic

_CALM_SECONDS = 10.0  # from the junction, beyond which a driver brakes no harder than usual


@inlined_rule
def _whole_seconds_to(car: Car, distance: float) -> float:
    final_speed = min(speed_after(car, car.speed, distance), car.top_speed)
    return floor(2.0 * distance / max(car.speed + final_speed, HALTING_SPEED)) + 1.0


@inlined_rule
def _goes_first(foe: Car, lead: float, car: Car) -> bool:
    """The one that is ahead does, unless the other cannot brake for it."""
    if lead > 0.0 or (lead == 0.0 and foe.slot < car.slot):
        return lead > car.speed - car.decel - foe.speed
    return -lead <= foe.speed - foe.decel - car.speed


@inlined_rule
def _speed_behind(
    roads: Roads, car: Car, distance: float, wanted: float, foe: Car, foe_distance: float
) -> float:
    """The car need not follow yet, if slowing evenly gets it there a headway after the foe."""
    seconds = _whole_seconds_to(foe, foe_distance) + car.tau
    if seconds * wanted > 2.0 * distance:
        change = -0.5 * wanted * wanted / max(distance, 1e-3)
    else:
        change = 2.0 * (distance / seconds - wanted) / seconds
    calm = min(_whole_seconds_to(car, distance) / _CALM_SECONDS, 1.0)
    hardest = calm * car.decel + (1.0 - calm) * roads.types[car.type].emergency_decel
    gap = distance - foe_distance - foe.length - car.min_gap
    return max(follow_speed(car, gap, foe, foe.speed), car.speed + max(change, -hardest))


@rule
def zipper_speed(
    roads: Roads, sim: Traffic, car: Car, link: Link, distance: float, speed: float
) -> float:
    """Lower a speed for the vehicles that go first."""
    for index in range(link.first_rival, link.end_rival):
        rival = roads.rivals[index].link
        last = roads.lanes[roads.links[rival].lane]
        lane, lane_end = roads.links[rival].lane, 0.0
        for feeder in range(last.first_feeder, last.end_feeder + 1):
            slot = sim.lanes[lane].first
            while slot != NOBODY:
                foe = sim.cars[slot]
                slot = foe.behind
                away = lane_end + roads.lanes[lane].length - foe.position
                if away - distance > foe.top_speed:
                    break
                is_first = foe.intent != HELD or foe.lane == roads.links[rival].lane
                is_first = is_first and _goes_first(foe, distance - away, car)
                if is_first and node_at_link(roads, sim, foe, rival, away) != NONE:
                    speed = min(speed, _speed_behind(roads, car, distance, speed, foe, away))
            if feeder < last.end_feeder:
                lane = roads.feeders[feeder].lane
                lane_end = roads.feeders[feeder].distance + last.length
    return speed
