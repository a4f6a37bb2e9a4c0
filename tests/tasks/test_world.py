import gymnasium as gym
import numpy as np
import pytest
from gymnasium.spaces import flatten

from infragym.core.errors import InputError
from infragym.envs.bandit import BanditTask, BanditWorld
from infragym.envs.layers import needs_layers
from infragym.tasks import TaskRanges, TaskSplits, load_tasks, save_tasks, tasks_to_data

from support.cases import BANDIT
from support.runs import difference, play_from_reset, sample_actions
from support.worlds import DRIFT

RANGES = {"ranges": {"payoffs": [0.2, 0.7]}}
LIST = [{"payoffs": [0.1, 0.9]}, {"payoffs": [0.9, 0.1]}, {"payoffs": [0.5, 0.5]}]


def payoffs(env):
    return env.unwrapped.world.tasks.records["payoffs"].copy()


def drawn(tasks, rows=2000):
    env = gym.make_vec(BANDIT, rows, tasks=tasks)
    env.reset(seed=0)
    return payoffs(env)


@pytest.mark.parametrize("tasks", [None, LIST, LIST[0], BanditTask()])
def test_plain_tasks_get_no_layer(tasks):
    assert not needs_layers({"tasks": tasks})
    assert type(gym.make(BANDIT, tasks=tasks).world) is BanditWorld


def test_ranges_are_drawn_uniformly_and_independently():
    assert needs_layers({"tasks": RANGES})
    values = drawn(RANGES)
    assert np.quantile(values, [0, 0.25, 0.5, 1]) == pytest.approx(
        [0.2, 0.325, 0.45, 0.7], abs=0.01
    )
    assert np.corrcoef(values.T) == pytest.approx(np.eye(5), abs=0.1)


def test_the_ends_of_a_range_may_be_lists():
    values = drawn({"ranges": {"payoffs": [[0.5, 0.0], [0.5, 0.1]]}})
    assert np.all(values[:, 0] == 0.5)
    assert 0 <= values[:, 1].min() < values[:, 1].max() < 0.1


def test_the_splits_of_ranges_are_disjoint_and_together_cover_them():
    train, test = (drawn(RANGES | {"split": split})[:, 0] for split in ("train", "test"))
    in_train, in_test = (np.histogram(side, 25, (0.2, 0.7))[0] > 0 for side in (train, test))
    assert np.all(in_train != in_test)
    assert in_test.mean() == 0.2


def test_listed_splits_have_indices_of_their_own():
    for split, indices in (None, [0, 1, 0]), ("test", [2, 2, 2]):
        tasks = TaskSplits(LIST[:2], LIST[2:], split)
        env = gym.make_vec(BANDIT, 3, tasks=tasks, task_obs="index")
        observation, info = env.reset(seed=0)
        assert observation["task_obs"].tolist() == info["task_index"].tolist() == indices
        assert payoffs(env).tolist() == [LIST[index]["payoffs"] for index in indices]
        assert env.single_observation_space["task_obs"].n == 3


def test_a_task_lasts_for_episodes_per_task():
    env = gym.make(BANDIT, tasks=RANGES, episodes_per_task=3, task_obs="parameters")
    starts = [env.reset(seed=seed) for seed in [0] + [None] * 6]
    assert [info["task_episode"] for _, info in starts] == [0, 1, 2, 0, 1, 2, 0]
    told = np.array([observation["task_obs"] for observation, _ in starts])
    assert np.diff(told, axis=0).any(axis=1).tolist() == [False, False, True] * 2


def test_a_list_is_drawn_from_with_episodes_per_task():
    env = gym.make(BANDIT, tasks=LIST, episodes_per_task=1)
    seen = set()
    for seed in [0] + [None] * 30:
        index = env.reset(seed=seed)[1]["task_index"]
        assert payoffs(env)[0].tolist() == LIST[index]["payoffs"]
        seen.add(index)
    assert seen == {0, 1, 2}


def test_tasks_do_not_depend_on_the_dynamics_nor_disturb_them():
    played, idle = gym.make(BANDIT, tasks=RANGES), gym.make(BANDIT, tasks=RANGES)
    actions = sample_actions(played, 50)
    run = play_from_reset(played, actions, seed=3)
    plain = play_from_reset(gym.make(BANDIT, tasks=played.world.tasks[0]), actions, seed=3)
    assert difference([step[:-1] for step in run], [step[:-1] for step in plain]) is None
    idle.reset(seed=3)
    idle.reset()
    played.reset()
    assert played.world.tasks[0] == idle.world.tasks[0]


def test_a_row_keeps_a_task_that_was_set_until_it_is_released():
    env = gym.make_vec(BANDIT, 2, tasks=RANGES, task_obs="parameters")
    env.reset(seed=0)
    env.world.tasks[1] = {"payoffs": [1] * 5}
    observation, reward, *_ = env.step([0, 0])
    assert reward[1] == observation["task_obs"][1].min() == 1
    assert env.reset()[0]["task_obs"].max(axis=1).round().tolist()[1] == 1
    assert env.world.tasks[1] == BanditTask((1,) * 5)
    env.world.tasks.release(1)
    assert env.reset()[0]["task_obs"].max() <= 0.7


def test_the_index_follows_a_task_that_was_set():
    env = gym.make(BANDIT, tasks=LIST, task_obs="index")
    env.world.tasks[0] = LIST[2]
    assert env.reset(seed=0)[0]["task_obs"] == 2
    with pytest.raises(InputError, match="not in tasks"):
        env.world.tasks[0] = {"payoffs": [0, 0]}


def test_env_obs_is_the_flattened_observation():
    plain, shown = gym.make(DRIFT), gym.make(DRIFT, task_obs="parameters")
    actions = sample_actions(plain, 10)
    runs = (play_from_reset(env, actions, 0) for env in (plain, shown))
    for (usual, *_), (observation, *_) in zip(*runs, strict=True):
        assert observation["env_obs"] == pytest.approx(flatten(plain.observation_space, usual))
        assert observation["task_obs"] == [0.5]


@pytest.mark.parametrize("name", ["tasks.json", "tasks.yml"])
@pytest.mark.parametrize(
    "tasks",
    [
        BanditTask((1e-7, 0.5)),
        [BanditTask(), {"payoffs": np.zeros(5)}],
        TaskRanges({"payoffs": (0, 1)}, test_share=0.5, split="test"),
        TaskSplits(TaskRanges({"payoffs": (0, 0.5)}), TaskRanges({"payoffs": (0.5, 1)})),
    ],
)
def test_tasks_survive_a_file(tasks, name, tmp_path):
    save_tasks(tasks, tmp_path / name)
    loaded = load_tasks(tmp_path / name)
    assert tasks_to_data(loaded) == tasks_to_data(tasks)
    assert np.array_equal(drawn(loaded, 4), drawn(tasks, 4))


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.yml", "", "must hold a task"),
        ("a.yml", "ranges: [", "line 1"),
        ("a.yml", "ranges: {payoffs: 1}", r"\[low, high\]"),
        ("a.yml", "payoffs: [1]\npayoffs: [0]", "'payoffs' is given 2 times"),
        ("a.json", '{"payoffs": [1], "payoffs": [0]}', "'payoffs' is given 2 times"),
    ],
)
def test_a_bad_file_is_named(name, text, cause, tmp_path):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=f"(?s){name}: .*{cause}"):
        load_tasks(tmp_path / name)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"tasks": {"ranges": {"payofs": [0, 1]}}}, "no parameter 'payofs'"),
        ({"tasks": {"ranges": {"payoffs": [0, 2]}}}, r"payoffs\[0\] must be a number from 0 to 1"),
        ({"tasks": {"ranges": {"payoffs": [1, 0]}}}, "'payoffs' must run upwards"),
        ({"tasks": {"ranges": {"payoffs": [[0], [1, 1]]}}}, "has 1 values"),
        ({"tasks": {"ranges": {}}}, "low is below its high"),
        ({"tasks": {"ranges": 3}}, "must each map names"),
        ({"tasks": RANGES | {"fixed": {"payoffs": [1]}}}, "both in ranges and in fixed"),
        ({"tasks": RANGES | {"split": "dev"}}, "'dev'"),
        ({"tasks": RANGES | {"test_share": 1}}, "test_share"),
        ({"tasks": RANGES | {"seed": 1}}, "no key 'seed'"),
        ({"tasks": {"train": LIST}}, "test must be a task"),
        ({"tasks": {"train": LIST, "test": []}}, "at least one task"),
        ({"tasks": {"train": LIST, "test": LIST[1]}}, r"disjoint.*\(0.9, 0.1\)"),
        ({"tasks": {"train": RANGES, "test": {"payoffs": [0.3] * 5}}}, "disjoint"),
        ({"tasks": {"train": RANGES, "test": {"ranges": {"payoffs": [0.6, 1]}}}}, "disjoint"),
        ({"tasks": RANGES, "task_obs": "index"}, "needs a list"),
        ({"task_obs": "name"}, "task_obs must be"),
        ({"episodes_per_task": 2}, "several tasks"),
        ({"tasks": RANGES, "episodes_per_task": 0}, "episodes_per_task"),
        ({"task_ob": "index"}, "did you mean 'task_obs'"),
    ],
)
def test_bad_tasks_are_refused_by_name(arguments, cause):
    with pytest.raises(InputError, match=cause):
        gym.make(BANDIT, **arguments)


@pytest.mark.parametrize("tasks", [{"ranges": {"payoffs": 3}}, "tasks.yml"])
def test_what_could_not_be_loaded_is_not_saved(tasks, tmp_path):
    with pytest.raises(InputError, match="tasks"):
        save_tasks(tasks, tmp_path / "tasks.yml")
    assert not list(tmp_path.iterdir())


def test_the_default_task_survives_a_file(tmp_path):
    save_tasks(None, tmp_path / "tasks.yml")
    assert load_tasks(tmp_path / "tasks.yml") == {}


@pytest.mark.parametrize("split", ["train", "test"])
def test_a_range_takes_the_length_of_a_tuple_from_the_other_set(split):
    sets = {"train": {"ranges": {"payoffs": [0, 0.5]}}, "test": [{"payoffs": [0.9, 0.1]}]}
    assert gym.make("infragym/Bandit-v0", tasks=sets | {"split": split}).action_space.n == 2
