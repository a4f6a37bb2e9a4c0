"""The series that the world draws, and what the agent sees of them."""

import gymnasium as gym
import numpy as np
import pytest

import infragym  # noqa: F401

SD = np.hypot(0.25, 0.1)
CERTAIN = {"anomaly_probability": 1, "size_spread": 1, "onset": 0.5, "onset_spread": 0}


def play(rows=1, alarms=(), steps=100, **arguments):
    """The observations, the readings and `in_anomaly`, each shaped (steps + 1, rows, ...)."""
    arguments["tasks"] = {"watched_steps": steps} | arguments.get("tasks", {})
    env = gym.make_vec("infragym/Anomaly-v0", rows, **arguments)
    observation, info = env.reset(seed=0)
    played = []
    for step in range(steps + 1):
        reading = env.unwrapped.world.game_state()["task_state"]["reading"].copy()
        played.append((observation, reading, info["in_anomaly"]))
        observation, *_, info = env.step(np.full(rows, step in alarms))
    return [np.array(part) for part in zip(*played, strict=True)]


@pytest.mark.parametrize("kind", range(3))
def test_an_anomaly_has_its_shape_size_onset_and_length(kind):
    task = CERTAIN | {"anomaly_kinds": np.eye(3)[kind].tolist(), "anomaly_size": 3}
    task |= {"anomaly_days": 70, "anomaly_steps": 20}
    _, changed, inside = play(tasks=task)
    _, clean, never = play(tasks=task, anomalies=False)
    steps = np.arange(101)
    expected = 3 * SD * (np.clip(steps - 51, 0, 20) / 10) ** kind * (steps >= 51)
    assert np.abs(changed - clean)[:, 0] == pytest.approx(expected, abs=1e-9)
    assert np.flatnonzero(inside).tolist() == list(range(51, 72))
    assert not never.any()


def test_the_agent_sees_nothing_of_an_anomaly_before_it_begins():
    task = CERTAIN | {"anomaly_kinds": [1, 0, 0], "anomaly_size": 50}
    changed, clean = play(tasks=task)[0], play(tasks=task, anomalies=False)[0]
    assert np.array_equal(changed[:51], clean[:51])
    assert abs(changed[-1, 0, 0]) > 4


def test_the_trend_follows_a_change():
    task = CERTAIN | {"anomaly_kinds": [0, 1, 0], "anomaly_size": 4, "onset": 0}
    trends = np.abs(play(200, steps=400, tasks=task)[0][-1, :, 1])
    assert trends.mean() == pytest.approx(4 * SD / 365.25, rel=0.1)


def test_without_a_change_every_filled_average_is_standard():
    averages = play(1500, steps=150, stateType="Innovations", anomalies=False)[0][-1]
    assert averages[:, :6].std(0) == pytest.approx(np.ones(6), abs=0.07)
    assert np.abs(averages.mean(0)).max() < 0.1


def test_after_an_alarm_the_change_is_normal():
    task = CERTAIN | {"anomaly_kinds": [1, 0, 0], "anomaly_size": 30}
    ignored = play(50, tasks=task, stateType="Innovations")[0]
    accepted = play(50, [55], tasks=task, stateType="Innovations")[0]
    assert np.abs(ignored[-1]).max(1).min() > 8
    assert np.abs(accepted[56:]).max() < 4.5


def test_endless_alarms_leave_the_filter_finite():
    assert np.isfinite(play(2, range(1500), 1500, stateType="Innovations")[0]).all()


def test_a_sensor_fault_reaches_the_filter_but_not_the_reward():
    envs = [
        gym.make("infragym/Anomaly-v0", tasks=CERTAIN | {"onset": 0}, observation_engine=engine)
        for engine in (None, {"faults": {"bias": 10}})
    ]
    for env in envs:
        env.reset(seed=0)
    (usual, reward, *_), (biased, same, *_) = (
        [env.step(0) for _ in range(200)][-1] for env in envs
    )
    assert biased[0] - usual[0] == pytest.approx(10 * SD, rel=0.15)
    assert reward == same < 0
