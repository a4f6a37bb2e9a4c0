"""Safe speeds of the Krauss model (Krauss, 1998), in the form of SUMO's Euler update.

A vehicle keeps one speed for a whole second, and sheds at most `decel` from one second to the next.
"""

from infragym.core.single_precision import inlined_rule, rule
from infragym.core.vectors import floor, sqrt
from infragym.envs.traffic.state import HALTING_SPEED, Car

_MARGIN = 0.001  # metres kept free, so that rounding never carries a vehicle past its mark


@inlined_rule
def braking_distance(speed: float, decel: float, inverse_decel: float) -> float:
    seconds = floor(speed * inverse_decel)
    return seconds * (speed - 0.5 * decel * (seconds + 1.0))


@inlined_rule
def stopping_distance(car: Car, speed: float) -> float:
    """The distance to a standstill, reaction time included."""
    return braking_distance(speed, car.decel, car.inverse_decel) + speed * car.tau


@inlined_rule
def speed_to_stop(car: Car, distance: float, reaction: float) -> float:
    room = max(distance - _MARGIN, 0.0)
    lag = reaction - 0.5
    seconds = floor(sqrt(lag * lag + 2.0 * room * car.inverse_decel) - lag)
    return (room + 0.5 * car.decel * seconds * (seconds + 1.0)) / (seconds + reaction)


@inlined_rule
def stop_speed(car: Car, distance: float) -> float:
    """The highest speed from which the car can still stop within the distance."""
    return speed_to_stop(car, distance, 1.0)


@inlined_rule
def leader_braking(car: Car, leader: Car, leader_speed: float) -> float:
    # Assuming the harder of the two brakes keeps the paths from crossing before both stand.
    return braking_distance(
        leader_speed, max(car.decel, leader.decel), min(car.inverse_decel, leader.inverse_decel)
    )


@inlined_rule
def follow_speed(car: Car, gap: float, leader: Car, leader_speed: float) -> float:
    """The highest speed that is safe if the leader brakes now. Gaps exclude the minimum gap."""
    return speed_to_stop(car, gap + leader_braking(car, leader, leader_speed), car.tau)


@inlined_rule
def secure_gap(car: Car, speed: float, leader: Car, leader_speed: float) -> float:
    """The least gap at which the car may follow at this speed."""
    return max(stopping_distance(car, speed) - leader_braking(car, leader, leader_speed), 0.0)


@inlined_rule
def gap_keeping_speed(car: Car, gap: float, leader: Car, leader_speed: float) -> float:
    """The highest speed at which the gap is still secure after a second of driving into it."""
    return speed_to_stop(car, gap + leader_braking(car, leader, leader_speed), car.tau + 1.0)


@rule
def leaves_room(car: Car, gap: float, leader: Car) -> bool:
    """Whether a lane change may leave the car this gap. One that is braking has reacted already."""
    distance = stopping_distance(car, car.speed)
    if car.acceleration < 0.0:
        decel = min(-car.acceleration, car.decel)
        distance = min(distance, braking_distance(car.speed, decel, 1.0 / decel))
    return gap >= max(distance - leader_braking(car, leader, leader.speed), 0.0)


@inlined_rule
def gap_between(car: Car, leader: Car) -> float:
    """For two vehicles on one edge."""
    return leader.position - leader.length - car.position - car.min_gap


@inlined_rule
def approach_speed(car: Car, distance: float, target: float) -> float:
    """The highest speed from which the car can slow to the target speed within the distance."""
    if distance < target:
        return target
    decel = car.decel
    base = decel + 2.0 * target
    root = sqrt(base * base + 8.0 * decel * distance)
    seconds = max((0.5 * (root - decel) - target) * car.inverse_decel, 0.0)
    whole = floor(seconds)
    covered = 0.5 * (whole * whole + whole) * decel + whole * target
    if seconds > whole:
        covered += target
    return max(distance - covered, 0.0) / (whole + 1.0) + whole * decel + target


@inlined_rule
def speed_after(car: Car, speed: float, distance: float) -> float:
    """The speed after accelerating over the distance."""
    return sqrt(speed * speed + 2.0 * car.accel * max(distance, 0.0))


@inlined_rule
def travel_time(car: Car, distance: float, speed: float, final_speed: float) -> float:
    """The least time for the distance, with one change of speed at the full rate."""
    rate = car.accel if final_speed >= speed else -car.decel
    changing = (final_speed - speed) / rate
    covered = 0.5 * changing * (speed + final_speed)
    if covered <= distance:
        return changing + (distance - covered) / max(speed, final_speed, HALTING_SPEED)
    return (sqrt(max(speed * speed + 2.0 * rate * distance, 0.0)) - speed) / rate
