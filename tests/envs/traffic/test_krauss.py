"""Safe speeds against a second-by-second simulation of braking."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from infragym.core.compile import kernel
from infragym.envs.traffic.rules.krauss import approach_speed, follow_speed, stop_speed
from infragym.envs.traffic.state import Car


@kernel
def safe_speeds(cars, distance, other_speed):
    car = cars[0]
    following = follow_speed(car, distance, car, other_speed)
    return stop_speed(car, distance), following, approach_speed(car, distance, other_speed)


def speeds_while_braking(speed, decel, down_to=0.0):
    return np.arange(speed, down_to + 1e-4, -decel)


@settings(max_examples=300, deadline=None, derandomize=True)
@given(
    distance=st.floats(0.01, 300),
    other_speed=st.floats(0, 30),
    decel=st.floats(1, 9),
    tau=st.floats(0.5, 3),
)
def test_safe_speeds_use_up_the_distance_and_no_more(distance, other_speed, decel, tau):
    cars = np.zeros(1, Car.dtype)
    cars["decel"], cars["inverse_decel"], cars["tau"] = decel, 1 / decel, tau
    stopping, following, approaching = safe_speeds(cars, distance, other_speed)

    assert speeds_while_braking(stopping, decel).sum() == pytest.approx(distance, abs=0.01)
    own = following * tau + speeds_while_braking(following - decel, decel).sum()
    leader = speeds_while_braking(other_speed - decel, decel).sum()
    assert own == pytest.approx(distance + leader, abs=0.01)
    assert approaching >= np.float32(other_speed)
    assert speeds_while_braking(approaching, decel, other_speed).sum() <= distance + 0.01
