import re
import runpy
from functools import partial

import gymnasium as gym
import numpy as np
import pytest
from bandit import BanditEnv
from gymnasium.utils.env_checker import check_env
from mtenv_bandit import MTBanditEnv
from wrapped_bandit import apply_task, wrapped_bandit

from infragym.core.errors import InputError
from infragym.tasks import MTEnvWrapper, MultiEnvWrapper, NTasks, NTasksId, SampleRandomTask

from support.runs import difference

CART_POLES = [partial(gym.make, "CartPole-v1")] * 3
MAKERS = {
    "subclass": MTBanditEnv,
    "wrapper": wrapped_bandit,
    "pool": lambda: NTasks(MTBanditEnv(), 3),
    "ids": lambda: NTasksId(wrapped_bandit(), 3),
    "random": lambda: SampleRandomTask(wrapped_bandit()),
    "random-ids": lambda: SampleRandomTask(NTasksId(MTBanditEnv(), 3)),
    "multi": lambda: MultiEnvWrapper([BanditEnv] * 3),
}


@pytest.fixture(params=MAKERS)
def make(request):
    return MAKERS[request.param]


def told_at_resets(env, seed, count=30):
    seeds = [seed] + [None] * count
    return [np.asarray(env.reset(seed=one)[0]["task_obs"]).tolist() for one in seeds]


@pytest.mark.parametrize("name", ["bandit", "mtenv_bandit", "wrapped_bandit"])
def test_the_examples_pay_what_their_tasks_say(name, capsys):
    runpy.run_module(name, run_name="__main__")
    figures = re.findall(r"pays (\S+), expected (\S+)", capsys.readouterr().out)
    paid, expected = np.array(figures, float).T
    assert paid == pytest.approx(expected, abs=0.06)


@pytest.mark.filterwarnings("ignore:.*not having a spec")
def test_gymnasiums_checker_passes(make):
    env = make()
    check_env(env)
    assert env.observation_space.keys() == {"env_obs", "task_obs"}


def test_a_task_can_be_set_before_any_was_sampled(make):
    task = make().sample_task_state()
    env = make()
    env.set_task_state(task)
    assert np.array_equal(env.get_task_state(), task)


def test_a_returned_task_obs_never_changes():
    class InPlace(MTBanditEnv):
        def set_task_state(self, task_state):
            self.payoffs[:] = task_state

        def get_task_obs(self):
            return self.payoffs

    env = InPlace()
    returned = env.reset(seed=0)[0]["task_obs"], env.step(0)[0]["task_obs"]
    env.reset_task_state()
    assert np.all(np.array(returned) == 0.5)


@pytest.mark.parametrize("wrapper", [NTasks, NTasksId])
def test_reseeding_draws_a_new_pool(wrapper):
    used, fresh = wrapper(MTBanditEnv(), 4), wrapper(MTBanditEnv(), 4)
    used.seed_task(1)
    used.reset_task_state()
    old = used.tasks
    used.seed_task(2)
    fresh.seed_task(2)
    assert difference(used.tasks, old)
    assert difference(used.tasks, fresh.tasks) is None
    used.reset()
    assert used.env.payoffs.tolist() in np.array(used.tasks).tolist()


@pytest.mark.parametrize(
    "stack",
    [lambda env: NTasks(SampleRandomTask(env), 3), lambda env: SampleRandomTask(NTasks(env, 3))],
)
def test_a_pool_holds_in_either_order_of_wrappers(stack):
    assert len(set(map(tuple, told_at_resets(stack(MTBanditEnv()), 0)))) == 3


def test_the_id_names_the_task_in_force():
    bandit = MTBanditEnv()
    env = NTasksId(SampleRandomTask(bandit), 3)
    for seed in 0, None, None, 1, None:
        index = env.reset(seed=seed)[0]["task_obs"]
        assert np.array_equal(bandit.payoffs, env.tasks[index])


def test_a_seed_fixes_the_tasks_and_each_reset_draws_another():
    env = SampleRandomTask(wrapped_bandit())
    first = told_at_resets(env, 5)
    assert len(set(map(tuple, first))) == len(first)
    assert told_at_resets(env, 6) != first == told_at_resets(env, 5)


def test_tasks_and_dynamics_have_streams_apart():
    played, idle = SampleRandomTask(MTBanditEnv()), SampleRandomTask(MTBanditEnv())
    played.seed_task(3)
    idle.seed_task(3)
    for seed in range(3):
        assert difference(played.reset(seed=seed), idle.reset()) is None
        played.step(0)
    env = MTBanditEnv()
    env.reset(seed=3)
    assert env.np_random.random() != env.np_random_task.random()


def test_environments_are_built_on_first_use_and_follow_the_seed():
    def starts(env, seed):
        env.set_task_state(0)
        found = [env.reset(seed=seed)[0]["env_obs"]]
        for task in 2, 1, 2:
            env.set_task_state(task)
            found.append(env.reset()[0]["env_obs"])
        return found

    built = []
    env = MultiEnvWrapper([lambda: built.append(1) or gym.make("CartPole-v1")] * 3)
    assert len(built) == 1
    first = starts(env, 4)
    assert len(built) == 3
    assert len(np.unique(first, axis=0)) == 4
    assert difference(first, starts(MultiEnvWrapper(CART_POLES), 4)) is None
    assert difference(first, starts(env, 4)) is None


def test_without_a_function_to_observe_the_task_nothing_is_told():
    env = MTEnvWrapper(BanditEnv(), lambda random: random.random(5), apply_task)
    assert set(told_at_resets(SampleRandomTask(env), 0)) == {0}


@pytest.mark.parametrize(
    ("misuse", "cause"),
    [
        (lambda: NTasks(BanditEnv(), 2), "needs an MTEnv"),
        (lambda: NTasks(MTBanditEnv(), 0), "n_tasks"),
        (lambda: NTasksId(MTBanditEnv(), 2).set_task_state(2), "at most 1"),
        (lambda: MultiEnvWrapper([]), "at least one"),
        (lambda: MultiEnvWrapper(CART_POLES).set_task_state(-1), "task_state"),
        (lambda: MultiEnvWrapper([*CART_POLES, BanditEnv]).set_task_state(3), "has the spaces"),
        (lambda: MTEnvWrapper(BanditEnv(), print, print, print), "task_observation_space"),
    ],
)
def test_misuse_is_refused_by_name(misuse, cause):
    with pytest.raises(InputError, match=cause):
        misuse()


@pytest.mark.parametrize("wrapper", [NTasks, NTasksId])
def test_a_task_seed_counts_when_it_is_given_inside_the_wrappers(wrapper):
    def run(seed):
        inner = MTBanditEnv()
        pool = wrapper(inner, 3)
        env = SampleRandomTask(pool)
        env.reset()
        inner.seed_task(7)
        return told_at_resets(env, seed), np.array(pool.tasks).tolist()

    assert run(0) == run(1)
