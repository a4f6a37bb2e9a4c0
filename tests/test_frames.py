"""What frames show, and that the classes which mirror other libraries have them too."""

import gymnasium as gym
import numpy as np
import pytest
from PIL import ImageColor

from infragym.core import canvas
from infragym.core.errors import InputError
from infragym.envs import traffic
from infragym.envs.anomaly import QBDLMEnv
from infragym.envs.iot import EnvironmentConfig, IoTEnv
from infragym.envs.pointing.search import eye_bundle
from infragym.envs.traffic.drawing.roadmap import RoadMap
from infragym.envs.traffic.drawing.vehicles import Vehicles
from infragym.observe import Train
from infragym.observe.adapters import BundleAEC

from support.cases import ANOMALY, BANDIT, GRID, STATES, TRAFFIC

DRAWN = {"render_mode": "rgb_array"}
FILES = {"net_file": GRID / "grid.net.xml", "route_file": GRID / "grid.rou.xml"}


def count(frame, colour):
    """The pixels of this colour, between the heading and the legend."""
    return np.all(frame[40:-32] == ImageColor.getrgb(colour), axis=-1).sum()


def test_vehicles_are_placed_where_the_queries_find_them():
    env = gym.make(TRAFFIC, scenario="grid", fixed_ts=True).unwrapped
    env.reset(seed=0)
    for _ in range(60):
        env.step(None)
    cars = Vehicles(env.world, 0).read("lane", "position")
    points, headings = RoadMap(env.world.blueprint).place(cars["lane"], cars["position"])
    asked = [complex(*env.sumo.vehicle.getPosition(one)) for one in env.sumo.vehicle.getIDList()]
    assert len(points) == len(asked) > 50
    assert abs(points[:, None] - asked).min(0).max() < 0.01
    assert abs(headings) == pytest.approx(1)


def test_a_held_red_shows_as_a_queue():
    env = gym.make(TRAFFIC, **DRAWN)
    env.reset(seed=0)
    assert count(env.render(), canvas.ORANGE) == 0
    for _ in range(40):
        env.step(0)
    assert count(env.render(), canvas.ORANGE) > 200


def test_sumo_rls_classes_render_on_the_fast_back_end():
    plain = traffic.SumoEnvironment(**FILES, num_seconds=100, **DRAWN)
    parallel, in_turn = (
        make(**FILES, num_seconds=100, **DRAWN) for make in (traffic.parallel_env, traffic.env)
    )
    for env in plain, parallel, in_turn:
        assert env.metadata["render_modes"] == ["rgb_array"]
        env.reset(seed=0)
    for _ in range(10):
        plain.step(dict.fromkeys(plain.ts_ids, 1))
        parallel.step(dict.fromkeys(plain.ts_ids, 1))
        for _ in plain.ts_ids:
            in_turn.step(1)
    assert count(plain.render(), canvas.BLUE) > 0
    assert np.array_equal(plain.render(), parallel.render())
    assert np.array_equal(plain.render(), in_turn.render())


def test_an_alarm_shows_in_a_given_series():
    env = QBDLMEnv(**DRAWN)
    frames = []
    for action in 0, 1:
        env.get_timeseries(*STATES)
        env.step(0)
        env.step(action)
        frames.append(env.render())
    assert count(frames[0], canvas.RED) == 0 < count(frames[1], canvas.RED)


def test_a_long_series_scrolls():
    env = gym.make(ANOMALY, tasks={"watched_steps": 700}, **DRAWN)
    env.reset(seed=0)
    alarms = []
    for step in range(700):
        env.step(int(step == 20))
        if step in (500, 699):
            alarms.append(count(env.render(), canvas.RED))
    assert alarms[0] > alarms[1] == 0


@pytest.mark.parametrize("predictor", [True, False])
def test_the_defenders_actions_show(predictor):
    env = IoTEnv(EnvironmentConfig(max_steps=20, predictor=predictor), **DRAWN)
    env.reset(seed=0)
    env.step(0)
    assert count(env.render(), canvas.BLUE) == 0
    env.step(2)
    assert count(env.render(), canvas.BLUE) > 500


def test_a_bandit_with_many_arms_marks_the_one_just_pulled():
    env = gym.make(BANDIT, tasks={"payoffs": [1.0] * 40}, **DRAWN)
    env.reset(seed=0)
    env.step(39)
    frame = env.render()
    assert count(frame[:, :600], canvas.YELLOW) == 0 < count(frame, canvas.YELLOW)


def test_an_eye_in_a_bundle_renders_its_path():
    learner, in_turn = Train(eye_bundle(), **DRAWN), BundleAEC(eye_bundle(), **DRAWN)
    for env in learner, in_turn:
        for _ in range(2):  # the second episode forgets the first
            env.reset(seed=0)
            assert count(env.render(), canvas.BLUE) == 0
            env.step(np.array([-5.0, 5.0]))
    assert count(learner.render(), canvas.BLUE) > 0
    assert np.array_equal(learner.render(), in_turn.render())
    with pytest.raises(InputError, match="not 'human'"):
        Train(eye_bundle(), render_mode="human")
