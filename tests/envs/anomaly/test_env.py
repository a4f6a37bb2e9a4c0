"""QBDLM's rules on a given series, and the faults of the published script."""

import warnings

import gymnasium as gym
import numpy as np
import pandas as pd
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from scipy.io import savemat

from infragym.core.errors import InputError
from infragym.envs.anomaly import QBDLMEnv, createData

BASELINE = np.array([10.0, 10.5, 11.0, 12.0, 13.5, 14.0, 14.25, 30.0])
TREND = np.array([0, 1, 2, 3, 4, -1, -2, 90]) / 1000
DAYS = 733000.0 + np.arange(8)
WINDOW = DAYS[[2, 5]]


def watching(window=WINDOW, state_type="Continuous", **arguments):
    env = QBDLMEnv(state_type, **arguments)
    states = pd.DataFrame({"Baseline": BASELINE, "Trend": TREND, "Acceleration": 0.0})
    env.get_timeseries(states, pd.DataFrame({"timestamps": DAYS}), window)
    env.reset()
    return env


def rewards(env, actions):
    return [env.step(action)[1] for action in actions]


@pytest.mark.parametrize(
    ("actions", "expected"),
    [
        ([0, 0, 0, 0, 0, 0, 0], [2, 2, -3, -6, -10.5, -12, 2]),
        ([0, 0, 1, 0, 1, 0, 1], [2, 2, 2, 2, -5, 2, -5]),
        ([1, 0, 0, 0, 0, 1, 0], [-5, 2, -1.5, -4.5, -9, 2, 2]),
    ],
)
def test_the_rewards_are_the_tables_and_the_window_includes_both_ends(actions, expected):
    assert rewards(watching(max_reward=2, min_reward=-5, etha=3), actions) == expected


def test_any_alarm_moves_the_reference_to_the_next_state():
    env = watching()
    assert env.reference.tolist() == [10, 0]
    assert env.step(0)[0].tolist() == pytest.approx([0.5, 0.001])
    assert env.step(1)[0].tolist() == pytest.approx([0, 0.002])
    assert (env.timestamp, env.alarmflag, env.reference.tolist()) == (2, 0, [11, 0.002])
    assert env.state.tolist() == pytest.approx([0, 0.002])
    assert env.get_state_global(7).tolist() == [30, 0.09]
    assert env.get_state_local(4).tolist() == [2.5, 0.004]


def test_the_setters_take_effect():
    env = watching()
    env.set_ref([9, 0])
    env.timestamp, env.etha = 3, 2
    assert env.step(0)[1] == -6
    env.set_alarmflag(1)
    env.max_reward, env.max_level = 7, 0.25
    observation, reward, *_ = env.step(0)
    assert (reward, observation[0], env.observation_space.high[0]) == (7, 0.25, 0.25)
    env.set_alarmflag()
    assert (env.alarmflag, env.min_level, env.min_trend, env.max_trend) == (0, -5, -0.005, 0.005)
    assert "point 5" in env.render()


def test_the_episode_ends_at_the_last_point_and_reads_no_further():
    env = watching()
    assert [env.step(1)[2] for _ in range(7)] == [False] * 6 + [True]
    assert env.timestamp == 7
    with pytest.raises(ResetNeeded):
        env.step(0)
    with pytest.raises(InputError, match="at most 7"):
        env.get_state_global(8)


@pytest.mark.parametrize("window", [[], None, np.empty((0, 2)), [1.0, 2.0], DAYS[0] + [0.2, 0.4]])
def test_a_series_may_have_no_window(window):
    assert rewards(watching(window), [0, 0, 0, 1, 0, 0, 0]) == [1, 1, 1, -1, 1, 1, 1]


def test_the_flag_does_not_survive_a_reset():
    env = watching()
    first = rewards(env, [0, 0, 1])
    assert env.alarmflag == 1
    env.reset()
    assert env.alarmflag == 0
    assert rewards(env, [0, 0, 1]) == first


@pytest.mark.parametrize("how", [{"withReference": False}, {"options": {"withReference": False}}])
def test_without_the_reference_the_whole_episode_is_global(how):
    env = watching(min_level=0, max_level=50)
    levels = [env.reset(**how)[0][0], *(env.step(step % 2)[0][0] for step in range(7))]
    assert levels == BASELINE.tolist()
    assert env.reset()[0][0] == 0


def test_info_does_not_grow():
    env = watching()
    infos = [env.step(action)[4] for action in (1, 0, 0, 1, 1, 0, 1)]
    assert all(info.keys() == infos[0].keys() for info in infos)
    assert infos[-1] == {"in_anomaly": False, "flagged": True, "false_alarms": 2, "delay": 1}


@pytest.mark.parametrize("state_type", ["Continuous", "Discrete"])
def test_observations_stay_in_their_space(state_type):
    env = watching(state_type=state_type)
    observations = [env.step(0)[0] for _ in range(7)]
    assert all(observation in env.observation_space for observation in observations)
    assert np.all(observations[-1] == (51 if state_type == "Discrete" else np.float32([5, 0.005])))


@pytest.mark.parametrize("action", [2, -1, 0.5, "1", None])
def test_only_0_and_1_are_actions(action):
    env = watching()
    with pytest.raises(InputError, match="action"):
        env.step(action)
    assert env.timestamp == 0


def test_the_default_is_52_states_which_all_occur():
    levels = np.array([-64, -24, -12, -6, -3, -1.5, 0, 1.5, 3, 6, 12, 24, 64]) * 5 / 64
    grid = [(level, trend) for level in levels for trend in (-0.002, -0.001, 0.001, 0.002)]
    env = QBDLMEnv()
    env.get_timeseries(np.array([(0, 0), *grid]), np.arange(53), [])
    assert env.observation_space == gym.spaces.Discrete(52)
    assert [env.step(0)[0] for _ in grid] == list(range(52))


def test_the_checker_warns_only_of_the_seed_method():
    with warnings.catch_warnings(record=True, action="always") as caught:
        check_env(QBDLMEnv(), skip_render_check=True)
    assert ["`seed` function" in str(warning.message) for warning in caught] == [True]


def test_seed_fixes_the_next_reset_and_past_states_of_a_drawn_series_are_kept():
    env, twin = QBDLMEnv("Continuous"), QBDLMEnv("Continuous")
    assert env.seed(4) == [4]
    assert np.array_equal(env.reset()[0], twin.reset(seed=4)[0])
    seen = []
    for step in range(20):
        seen.append(env.get_state_global(step))
        env.step(step % 2)
    assert np.array_equal(seen, [env.get_state_global(step) for step in range(20)])


def test_a_file_of_states_runs_alone_and_in_a_batch(tmp_path):
    path, values = tmp_path / "states.mat", np.stack([1000 * BASELINE, TREND, 0 * TREND], 1)
    savemat(path, {"values": values, "timestamps": DAYS[:, None], "flag": 1, "window": WINDOW})
    env, batch = QBDLMEnv(), gym.make_vec("infragym/Anomaly-v0", 2, data=path)
    env.get_timeseries(*createData(path))
    batch.reset()
    assert rewards(env, [0, 0, 0]) == [1, 1, -1]
    assert np.array(rewards(batch, [[0, 0], [0, 0], [0, 1]]))[-1].tolist() == [-1, 1]


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (lambda: QBDLMEnv("discrete"), "stateType"),
        (lambda: QBDLMEnv(min_level=5), "min_level must be below"),
        (lambda: QBDLMEnv(eta=1), "did you mean 'etha'"),
        (lambda: watching(DAYS[[5, 2]]), "a start and an end"),
        (lambda: watching(state_type="Innovations"), "needs readings"),
        (lambda: watching().set_ref([np.nan, 0]), "reference"),
        (lambda: QBDLMEnv().get_timeseries([[0, 0], [np.nan, 0]], [1, 2], []), "point 1"),
        (lambda: QBDLMEnv().get_timeseries([[0, 0], [1, 0]], [1], []), "2 states, but 1"),
    ],
)
def test_bad_input_is_refused_by_name(build, cause):
    with pytest.raises(InputError, match=cause):
        build()


def test_a_single_environment_takes_sampled_tasks():
    env = QBDLMEnv(tasks={"ranges": {"noise_sd": [0.1, 0.2]}})
    env.reset(seed=0)
    env.step(0)
    assert env.timestamp == 1
