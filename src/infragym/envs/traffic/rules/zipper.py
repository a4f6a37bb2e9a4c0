"""Merging in turn: each driver falls in behind whoever is nearer to the junction."""

from infragym.core.compile import inlined_rule, rule
from infragym.envs.traffic.roads import Link, Roads
from infragym.envs.traffic.rules.krauss import follow_speed, speed_after
from infragym.envs.traffic.rules.nodes import node_at
from infragym.envs.traffic.state import FAR, HALTING_SPEED, NOBODY, Car, Traffic

_CALM_SECONDS = 10.0  # from the junction, beyond which a driver brakes no harder than usual


@inlined_rule
def _seconds_to(car: Car, distance: float) -> float:
    final_speed = min(speed_after(car, car.speed, distance), car.top_speed)
    return max(2.0 * distance / max(car.speed + final_speed, HALTING_SPEED), 1.0)


@inlined_rule
def _speed_behind(roads: Roads, car: Car, distance: float, foe: Car, foe_distance: float) -> float:
    """The car need not follow yet, if slowing evenly gets it there a headway after the foe."""
    gap = distance - foe_distance - foe.length - car.min_gap
    seconds = _seconds_to(foe, foe_distance) + 0.5 + car.tau
    if seconds * car.speed > 2.0 * distance:
        change = -0.5 * car.speed * car.speed / max(distance, 1e-3)
    else:
        change = 2.0 * (distance / seconds - car.speed) / seconds
    calm = min(_seconds_to(car, distance) / _CALM_SECONDS, 1.0)
    hardest = calm * car.decel + (1.0 - calm) * roads.types[car.type].emergency_decel
    return max(follow_speed(car, gap, foe, foe.speed), car.speed + max(change, -hardest))


@rule
def zipper_speed(roads: Roads, sim: Traffic, car: Car, link: Link, distance: float) -> float:
    speed = FAR
    for index in range(link.first_rival, link.end_rival):
        rival = roads.rivals[index].link
        lane = roads.links[rival].lane
        slot = sim.lanes[lane].first
        while slot != NOBODY:
            foe = sim.cars[slot]
            slot = foe.behind
            away = roads.lanes[lane].length - foe.position
            if (away, foe.slot) >= (distance, car.slot):
                break
            node = node_at(roads, sim, foe.node)
            if node.next >= 0 and node.link == rival:
                speed = min(speed, _speed_behind(roads, car, distance, foe, away))
    return speed
