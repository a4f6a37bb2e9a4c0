"""Traffic under observation engines and sampled tasks."""

import copy

import gymnasium as gym
import numpy as np
import pytest

from infragym.core.errors import InputError, NotModelledError
from infragym.envs.traffic.rules.look_ahead import SENSED
from infragym.envs.traffic.rules.observations import OBSERVATIONS, Count

from support.traffic import make

TRAFFIC = "infragym/Traffic-v0"
LEVELS = {"ranges": {"demand_scale": [0.5, 1.5]}}
each_observation = pytest.mark.parametrize("observation", OBSERVATIONS)


def run(env, steps=60):
    """The observations and rewards under actions that depend on nothing."""
    observations, rewards = [env.reset(seed=3)[0]], []
    for step in range(steps):
        observation, reward, *_ = env.step(np.full(env.action_space.shape, step // 4 % 2))
        observations.append(observation)
        rewards.append(reward)
    return np.array(observations), np.array(rewards)


def faulty(observation, scenario="junction", **faults):
    engine = {"faults": faults}
    return run(make(2, scenario=scenario, observation=observation, observation_engine=engine))


def clean(observation, scenario="junction"):
    return run(make(2, scenario=scenario, observation=observation))


def sensed(observation, values):
    """The columns that come from sensors, and the others. The junction has 4 phases."""
    first = {"default": 5, "phase-counts": Count.HALTED}.get(observation, SENSED.start)
    return values[..., first:], values[..., :first]


@each_observation
@pytest.mark.parametrize("scenario", ["junction", "grid"])
def test_sensors_without_faults_give_the_usual_observation(observation, scenario):
    seen, _ = faulty(observation, scenario, bias=1e-12)
    np.testing.assert_allclose(seen, clean(observation, scenario)[0], atol=1e-9)


@each_observation
def test_dead_sensors_leave_only_what_the_controller_knows(observation):
    (seen, rewards), (truth, true_rewards) = faulty(observation, dropout=1), clean(observation)
    assert sensed(observation, truth)[0].any()
    assert not sensed(observation, seen)[0].any()
    assert np.array_equal(sensed(observation, seen)[1], sensed(observation, truth)[1])
    assert np.array_equal(rewards, true_rewards)


@each_observation
def test_a_delay_reaches_every_sensed_column(observation):
    late, _ = sensed(observation, faulty(observation, delay=2)[0])
    truth, _ = sensed(observation, clean(observation)[0])
    np.testing.assert_allclose(late[2:], truth[:-2], atol=1e-6)


@each_observation
def test_noise_stays_in_the_space(observation):
    env = make(
        2, scenario="grid", observation=observation, observation_engine={"faults": {"noise": 9}}
    )
    assert all(seen in env.observation_space for seen in run(env, 10)[0])


def test_dropout_hits_its_share_of_readings():
    seen, _ = sensed("default", faulty("default", dropout=0.2)[0])
    truth, _ = sensed("default", clean("default")[0])
    assert np.mean(seen[truth > 0] == 0) == pytest.approx(0.2, abs=0.04)


def test_the_oracle_sees_what_no_observation_asked_for():
    arguments = {"add_per_agent_info": False, "reward_fn": "queue"}
    env = gym.make(TRAFFIC, observation_engine="OracleObservationRule", **arguments)
    usual = gym.make(TRAFFIC, observation="phase-counts")
    env.reset(seed=1), usual.reset(seed=1)
    for _ in range(30):
        seen, *_ = env.step(0)
        counts, *_, info = usual.step(0)
    assert seen["b_state/time"] == 150
    assert seen["task_state/halted"].sum() == info["agents_total_stopped"] > 0
    assert seen["user_state/waiting"].sum() == info["agents_total_accumulated_waiting_time"] > 0
    assert seen["task_state/approaching"].sum() >= counts[:, Count.APPROACHING].max() > 0


def test_noise_on_a_field_that_the_observation_leaves_out_is_refused():
    engine = {"noiserules": [["task_state", "vehicles", None, {"noise": 1}]]}
    with pytest.raises(InputError, match="task_state/density"):
        make(observation_engine=engine)


@each_observation
def test_a_copy_sees_what_the_original_sees(observation):
    env = make(2, observation=observation, observation_engine={"faults": {"noise": 0.1}})
    run(env, 20)
    twin = copy.deepcopy(env)
    for _ in range(5):
        assert np.array_equal(env.step(np.ones(2, int))[0], twin.step(np.ones(2, int))[0])


def test_each_row_draws_its_own_demand():
    env = make(16, tasks=LEVELS, task_obs="parameters", num_seconds=900)
    seen, _ = env.reset(seed=0)
    for _ in range(180):
        *_, info = env.step(np.zeros(16, int))
    assert np.corrcoef(seen["task_obs"][:, 0], info["due"])[0, 1] > 0.9


def test_sumo_seed_seeds_a_single_environment_under_an_engine():
    arguments = {"tasks": LEVELS, "observation_engine": {"faults": {"noise": 0.1}}}
    by_argument = gym.make(TRAFFIC, sumo_seed=5, **arguments).reset()[0]
    assert np.array_equal(by_argument, gym.make(TRAFFIC, **arguments).reset(seed=5)[0])


@pytest.mark.parametrize("build", [gym.make, gym.make_vec])
@pytest.mark.parametrize(
    ("arguments", "named"),
    [({"backend": "sumo"}, "sumo"), ({"reward_fn": lambda ts: 0}, "reward_fn")],
)
def test_what_the_native_batch_cannot_do_is_refused_under_an_engine(build, arguments, named):
    with pytest.raises(NotModelledError, match=named):
        build(TRAFFIC, observation_engine={"faults": {"noise": 0.1}}, **arguments)
