import copy
import pickle

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.spaces import Box
from gymnasium.utils.env_checker import check_env

from infragym.core.errors import InputError
from infragym.core.pettingzoo import ParallelWorld
from infragym.core.single import WorldEnv
from infragym.observe import ObservationEngine, ObservedWorld, make_engine

from support.cases import BANDIT
from support.runs import difference, play, play_from_reset, sample_actions
from support.worlds import DriftWorld, GuessWorld

FAULTS = {"noise": 0.1, "bias": 0.1, "dropout": 0.1, "stuck": 0.1, "delay": 2, "quantise": 0.01}


class Tiring(ObservationEngine):
    """Sees only the rewards, halved, and each look of an episode costs more."""

    looks = 0

    def reset(self, seed=None):
        self.looks = 0

    def observe(self, game_state):
        self.looks += 1
        halved = game_state["task_state"]["mean_rewards"] / 2
        return {"task_state": {"mean_rewards": halved}}, -self.looks


ENGINES = {
    "faults": make_engine({"faults": FAULTS | {"decay": 0.5}}),
    "rule": make_engine({"rule": {"task_state": {"mean_rewards": "1:4"}}, "faults": FAULTS}),
    "rewards": make_engine({"rule": "oracle", "costly": {}, "novelty": {}}),
    "custom": Tiring() | make_engine({"faults": {"noise": 0.1}}),
}
each_engine = pytest.mark.parametrize("engine", ENGINES.values(), ids=ENGINES)


def single(engine, **arguments):
    return gym.make(BANDIT, observation_engine=engine, episode_steps=6, **arguments)


def batch(engine, rows=5, **arguments):
    return gym.make_vec(BANDIT, rows, observation_engine=engine, episode_steps=6, **arguments)


@each_engine
@pytest.mark.filterwarnings("error")
def test_gymnasium_accepts_it(engine):
    check_env(single(engine).unwrapped, skip_render_check=True)


@each_engine
def test_a_threaded_batch_equals_single_environments_that_share_the_engine(engine):
    native = batch(engine, threads=3)
    singles = gym.vector.SyncVectorEnv([lambda: single(engine)] * 5)
    actions, some = sample_actions(native, 20), np.array([1, 0, 0, 1, 0], bool)

    def run(env):
        results = play_from_reset(env, actions[:3], seed=7)
        results.append(env.reset(options={"reset_mask": some.copy()}))
        return [result[:-1] for result in results + play(env, actions[3:])]

    results = run(native)
    assert difference(results, run(singles)) is None
    assert all(result[0] in native.observation_space for result in results)


@each_engine
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_continues_identically(engine, clone):
    env = batch(engine)
    actions = sample_actions(env, 20)
    play_from_reset(env, actions[:3], seed=0)
    twin = clone(env)
    assert difference(play(env, actions), play(twin, actions)) is None


def test_faults_keep_the_layout_and_leave_the_dynamics_alone():
    clean, faulty = batch(None), batch({"faults": FAULTS})
    assert faulty.observation_space == clean.observation_space
    actions = sample_actions(clean, 20)
    one, other = (play_from_reset(env, actions, seed=0)[1:] for env in (clean, faulty))
    assert difference([step[1:] for step in one], [step[1:] for step in other]) is None
    assert difference(one, other) is not None


def test_a_reset_without_a_seed_moves_the_noise_on():
    env = single({"faults": {"noise": 0.1, "bias": 0.5}})
    first, second, again = (env.reset(seed=seed)[0].tolist() for seed in (0, None, 0))
    assert first == again != second


def test_a_memory_resets_with_its_episode():
    env = single({"faults": {"delay": 1}}, tasks={"payoffs": [1]})
    for _ in range(2):
        seen = [result[0][1] for result in play_from_reset(env, [0, 0, 0], seed=None)]
        assert seen == [0, 0, 1, 1]


def test_a_rule_gives_a_dict_of_the_visible_fields():
    env = single("user", tasks={"payoffs": [0.25, 1]})
    env.reset()
    assert {key: value.tolist() for key, value in env.step(1)[0].items()} == {
        "b_state/step": [1],
        "task_state/mean_rewards": [0, 1],
        "user_state/payoffs": [0.25, 1],
    }


def test_a_custom_engine_hides_fields_and_adds_its_reward():
    env = single(Tiring(), tasks={"payoffs": [1]})
    env.reset()
    observation, reward, *_ = env.step(0)
    assert (observation, reward) == ({"task_state/mean_rewards": [0.5]}, 1 - 2)


class ObservableGuess(GuessWorld):
    def __init__(self):
        super().__init__(rows=1)
        self.sensor_scales = {"scores": 0.5}
        self.encoded_fields = {("task_state", "scores")}
        self.game_state_spaces = {
            "task_state": {"scores": Box(0, 1, (3, 4)), "steps": Box(0, 5, (), int)}
        }

    def game_state(self):
        return {"task_state": {"scores": self.scores, "steps": self.steps}}

    def prepare_for_engine(self, fields):
        self.prepared = fields

    def encode(self, chosen, seen, frame, start, stop):
        frame.observation[:] = seen["task_state"]["scores"]


def test_faults_are_scaled_and_touch_only_what_is_encoded():
    world = ObservedWorld(ObservableGuess(), {"faults": {"bias": 0.5}})
    assert WorldEnv(world).reset()[0] == pytest.approx(world.scores[0] + 0.25)
    assert world.prepared == {("task_state", "scores")}


def test_an_index_of_several_axes_keeps_the_agent_axis():
    world = ObservedWorld(ObservableGuess(), {"task_state": {"scores": ":, 1"}})
    seen = WorldEnv(world).reset()[0]["task_state/scores"]
    assert seen.tolist() == world.scores[0, :, 1:2].tolist()


def test_a_team_shares_the_cost_and_each_agent_sees_its_part():
    world = ObservedWorld(ObservableGuess(), {"rule": "task", "costly": {"cost": 0.3}})
    env = ParallelWorld(world)
    env.reset(seed=0)
    earned = world.scores[0, :, 0].copy()
    observations, rewards, *_ = env.step(dict.fromkeys(env.agents, 0))
    assert list(rewards.values()) == pytest.approx(earned - 1)
    assert all(observations[agent] in env.observation_space(agent) for agent in env.agents)
    assert observations["agent_1"]["task_state/scores"].shape == (4,)


@pytest.mark.parametrize(
    ("engine", "message"),
    [
        ({"task_state": {"means": "all"}}, "does not exist.*task_state/mean_rewards"),
        ({"noiserules": [["user_state", "payoffs", 0, {"noise": 1}]]}, "payoffs would have no"),
        ({"b_state": None}, "hides every field"),
    ],
)
def test_a_bad_engine_is_refused_when_the_environment_is_built(engine, message):
    with pytest.raises(InputError, match=message):
        single(engine)


def test_a_world_without_a_game_state_is_refused():
    with pytest.raises(InputError, match="DriftWorld has no game state"):
        ObservedWorld(DriftWorld(1), "oracle")
