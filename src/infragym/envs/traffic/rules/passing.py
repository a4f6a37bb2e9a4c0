"""On a fast road, nobody passes a slower vehicle on the kerb side."""

from infragym.core.single_precision import inlined_rule
from infragym.envs.traffic.rules.krauss import follow_speed
from infragym.envs.traffic.state import Car

FAST = 60.1 / 3.6  # m/s: on a slower lane, or in slower traffic, the rule does not hold
_FALLING_BACK = 10.0 / 3.6
_WARNING_SECONDS = 8.0


@inlined_rule
def stay_behind(car: Car, leader: Car, gap: float, wants_to_change: bool) -> float:
    """Hold the car behind the leader on its inner side, and return its gain from changing there."""
    faster = max(car.top_speed - leader.top_speed, car.speed - leader.speed)
    if faster <= 0.0:
        return 0.0
    speed = follow_speed(car, gap, leader, leader.speed)
    if speed < car.speed - car.decel:
        speed = max(car.speed - car.decel, leader.speed - _FALLING_BACK)
    if not wants_to_change:
        speed = max(speed, leader.speed)
    car.advice = min(car.advice, speed)
    soon = follow_speed(car, gap - faster * _WARNING_SECONDS, leader, leader.speed)
    return faster / max(car.top_speed, 10.0) if soon < min(speed, car.top_speed) else 0.0
