"""The contract of a VecEnv, with SB3's own DummyVecEnv as the reference."""

import copy
import pickle

import gymnasium as gym
import numpy as np
import pytest

pytest.importorskip("stable_baselines3", reason="needs the sb3 extra")

from stable_baselines3.common.evaluation import evaluate_policy
from stable_baselines3.common.monitor import Monitor, load_results
from stable_baselines3.common.vec_env import (
    DummyVecEnv,
    VecFrameStack,
    VecMonitor,
    VecNormalize,
    VecVideoRecorder,
)

from infragym.core.errors import InputError
from infragym.learn.sb3 import BatchVecEnv, make_vec_env

from support.cases import BANDIT, POINTING, TRAFFIC, VARIANTS
from support.runs import difference
from support.worlds import DRIFT

ROWS = 3
SHORT = {"episode_steps": 4}
CASES = VARIANTS | {
    "pointing": (POINTING, {}),
    "drift": (DRIFT, {}),  # ends by termination, by the time limit, or by both at once
    "iot": ("infragym/IoT-v0", {"max_steps": 12, "predictor": False}),
    "own-reward": (TRAFFIC, {"num_seconds": 50, "reward_fn": lambda ts: -ts.get_total_queued()}),
}
del CASES["iot-flat-faults"]  # its predictor passes through BLAS, and so is not equal to the bit


def dummy(env_id, rows=ROWS, **arguments):
    return DummyVecEnv([lambda: Monitor(gym.make(env_id, **arguments))] * rows)


def play(env, steps, seed=5):
    if seed is not None:
        env.seed(seed)
    space = copy.deepcopy(env.action_space)
    space.seed(0)
    results = [env.reset(), copy.deepcopy(env.unwrapped.reset_infos)]
    for _ in range(steps):
        results.append(env.step(np.array([space.sample() for _ in range(env.num_envs)])))
        for info in results[-1][3]:
            info.get("episode", {}).pop("t", None)
    return [*results, env.unwrapped.reset_infos]


@pytest.mark.parametrize("name", CASES)
def test_it_returns_what_a_dummy_vec_env_does(name):
    env_id, arguments = CASES[name]
    ours, theirs = make_vec_env(env_id, ROWS, **arguments), dummy(env_id, **arguments)
    assert ours.observation_space == theirs.observation_space
    assert ours.action_space == theirs.action_space
    results = play(ours, 55)
    assert difference(results, play(theirs, 55)) is None
    assert any(dones.any() for _, _, dones, _ in results[2:-1])
    for method in "get_episode_rewards", "get_episode_lengths":
        for own, expected in zip(ours.env_method(method), theirs.env_method(method), strict=True):
            assert own == pytest.approx(expected, abs=1e-6)
    assert ours.env_method("get_total_steps") == [55] * ROWS


@pytest.mark.parametrize(
    "wrap",
    [VecNormalize, lambda env: VecFrameStack(env, 3)],
    ids=["VecNormalize", "VecFrameStack"],
)
@pytest.mark.parametrize("name", ["pointing", "bandit-rule-told"])
def test_wrappers_cannot_tell_it_from_a_dummy_vec_env(wrap, name):
    env_id, arguments = CASES[name]
    ours, theirs = wrap(make_vec_env(env_id, ROWS, **arguments)), wrap(dummy(env_id, **arguments))
    assert difference(play(ours, 20), play(theirs, 20)) is None


def test_a_vec_monitor_writes_the_episodes(tmp_path):
    bare = make_vec_env(BANDIT, ROWS, monitor=False, env_kwargs=SHORT)
    assert not any("episode" in info for info in play(bare, 4)[-2][3])
    env = VecMonitor(bare, str(tmp_path), info_keywords=("regret",))
    rewards = sum(result[1] for result in play(env, 4)[2:-1])
    env.close()
    table = load_results(tmp_path)
    assert sorted(table["r"]) == sorted(rewards)
    assert list(table["l"]) == [4] * ROWS


@pytest.mark.filterwarnings("error")
def test_evaluate_policy_gets_the_true_returns_under_scaled_rewards():
    class FirstArm:
        def predict(self, observation, **_):
            return np.zeros(len(observation), int), None

    env = VecNormalize(make_vec_env(BANDIT, ROWS, tasks={"payoffs": [1, 0]}, **SHORT))
    assert evaluate_policy(FirstArm(), env, 7, return_episode_rewards=True) == ([4] * 7, [4] * 7)


def test_a_seed_is_used_once_and_a_reset_begins_the_statistics_again():
    env = make_vec_env(BANDIT, ROWS, seed=5, episode_steps=30)
    first = play(env, 29, seed=None)
    second = play(env, 30, seed=None)
    assert difference(first[:-1], second[:-2])
    assert second[-2][3][0]["episode"]["l"] == 30
    assert env.seed(5) == [5, 6, 7]
    assert difference(play(env, 29, seed=None), first) is None


def test_unseeded_batches_differ():
    assert difference(*(play(make_vec_env(POINTING, ROWS), 1, seed=None) for _ in range(2)))


def test_a_copy_goes_on_alike():
    env = make_vec_env(POINTING, ROWS)
    play(env, 2)
    twin = pickle.loads(pickle.dumps(env))
    assert difference(play(twin, 5, seed=None), play(env, 5, seed=None)) is None


def test_a_wrong_action_changes_nothing():
    env = make_vec_env(BANDIT, 2, seed=0, episode_steps=1)
    env.reset()
    with pytest.raises(InputError, match=r"action\[1\] must be from 0"):
        env.step(np.array([0, 99]))
    assert env.step(np.array([0, 0]))[3][0]["episode"]["l"] == 1


def test_tasks_are_read_and_set_for_chosen_rows():
    env = VecNormalize(make_vec_env(BANDIT, ROWS, tasks={"payoffs": [0, 0]}), norm_reward=False)
    env.set_attr("task", {"payoffs": [1, 0]}, indices=0)
    env.set_attr("payoffs", [1, 1], indices=[2])
    assert env.get_attr("payoffs") == [(1, 0), (0, 0), (1, 1)]
    assert env.get_attr("task", 1)[0].payoffs == (0, 0)
    env.reset()
    assert env.step(np.zeros(ROWS, int))[1].tolist() == [1, 0, 1]
    with pytest.raises(InputError, match="payoffs"):
        env.set_attr("payoffs", [2, 0])


def test_other_attributes():
    env = make_vec_env(BANDIT, 2)
    assert env.get_attr("action_space") == [env.action_space] * 2
    assert env.get_attr("spec", -1)[0].id == BANDIT
    assert env.env_method("get_wrapper_attr", "render_mode") == [None, None]
    assert not env.has_attr("label")
    assert not env.has_attr("step")
    env.set_attr("label", "a")
    env.env_method("set_wrapper_attr", "label", "b", indices=1)
    assert env.get_attr("label") == ["a", "b"]
    with pytest.raises(InputError, match=r"rows is fixed .* can set task, payoffs"):
        env.set_attr("rows", 5)
    assert env.env_is_wrapped(Monitor, [1]) == [True]
    assert env.env_is_wrapped(gym.wrappers.TimeLimit) == [False, False]


def test_single_environments_keep_their_own_attributes_and_methods():
    env = make_vec_env(TRAFFIC, 2, **CASES["own-reward"][1])
    env.set_attr("label", "x", indices=1)
    assert env.env.envs[1].label == "x"
    assert env.env_method("action_spaces", env.get_attr("ts_ids")[0][0])[0] == env.action_space


def test_one_row_is_reset_alone():
    env = make_vec_env(POINTING, ROWS, seed=0)
    before = env.reset()
    ((observation, _),) = env.env_method("reset", seed=0, indices=2)
    assert np.array_equal(observation, before[0])


def test_what_it_cannot_honour_is_refused():
    with pytest.raises(InputError, match="SameStep"):
        make_vec_env(BANDIT, autoreset_mode="SameStep")
    with pytest.raises(InputError, match="reset single rows"):
        BatchVecEnv(gym.make_vec("CartPole-v1", 2))
    with pytest.raises(InputError, match="same reset options"):
        make_vec_env(BANDIT, 2).set_options([{"a": 1}, {}])
    with pytest.raises(InputError, match="discrete actions"):
        make_vec_env(POINTING).env_method("action_masks")


def test_infos_that_only_some_rows_have_stay_with_those():
    def noting(env):
        return gym.wrappers.RecordEpisodeStatistics(env, stats_key="noted")

    batch = gym.make_vec(DRIFT, ROWS, vectorization_mode="sync", wrappers=[noting])
    env = BatchVecEnv(batch)
    assert all(env.env_is_wrapped(gym.wrappers.RecordEpisodeStatistics))
    steps = play(env, 20)[2:-1]
    assert any(0 < dones.sum() < ROWS for _, _, dones, _ in steps)
    for _, _, dones, infos in steps:
        assert ["noted" in info for info in infos] == dones.tolist()
        assert all(info["noted"]["l"] == info["episode"]["l"] for info in np.array(infos)[dones])


def test_it_renders_what_a_dummy_vec_env_does():
    arguments = SHORT | {"render_mode": "rgb_array"}
    ours, theirs = make_vec_env(BANDIT, ROWS, **arguments), dummy(BANDIT, **arguments)
    for env in ours, theirs:
        play(env, 6)
    assert np.array_equal(ours.render(), theirs.render())
    assert np.array_equal(ours.env_method("render", indices=1)[0], theirs.envs[1].render())
    with pytest.warns(UserWarning, match="render_mode"):
        assert make_vec_env(BANDIT, 2).get_images() == [None, None]


def test_a_video_is_recorded(tmp_path):
    moviepy = pytest.importorskip("moviepy")
    bare = make_vec_env(BANDIT, render_mode="rgb_array")
    env = VecVideoRecorder(bare, str(tmp_path), lambda step: step == 0, video_length=2)
    play(env, 3)
    env.close()
    with moviepy.VideoFileClip(next(tmp_path.glob("*.mp4"))) as video:
        assert video.size[::-1] == list(bare.render().shape[:2])
        assert video.fps == bare.metadata["render_fps"]
