"""Each agent of each row as one environment."""

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.spaces import Discrete

pytest.importorskip("stable_baselines3", reason="needs the sb3 extra")

from infragym.core.errors import InputError
from infragym.learn.sb3 import make_vec_env

from support.cases import TRAFFIC, VARIANTS
from support.runs import difference
from support.worlds import GUESS

CORRIDOR = {"scenario": "corridor", "num_seconds": 30}
TEAMS = {
    "corridor": (TRAFFIC, CORRIDOR),
    "look-ahead": (TRAFFIC, CORRIDOR | {"observation": "look-ahead"}),
    "own-reward": (TRAFFIC, CORRIDOR | {"reward_fn": lambda ts: -ts.get_total_queued()}),
    "rule": (TRAFFIC, CORRIDOR | {"observation_engine": "TaskObservationRule"}),
    "guess-indexed": (GUESS, VARIANTS["guess-indexed"][1]),
    "guess-told": VARIANTS["guess-told"],
}


def part(joint, index):
    if isinstance(joint, dict):
        return {key: values[index] for key, values in joint.items()}
    return joint[index]


@pytest.mark.parametrize("name", TEAMS)
def test_a_seat_gets_its_agents_part_of_a_single_environment(name):
    env_id, arguments = TEAMS[name]
    env, single = (
        make_vec_env(env_id, 2, per_agent=True, **arguments),
        gym.make(env_id, **arguments),
    )
    choices = single.action_space.nvec
    agents = len(choices)
    assert len(set(choices)) > 1
    assert (env.num_envs, env.action_space) == (2 * agents, Discrete(max(choices)))
    assert env.seed(3) == [3] * agents + [4] * agents
    observation, (joint, _) = env.reset(), single.reset(seed=4)
    random, totals, episodes = np.random.default_rng(0), np.zeros(agents), 0
    for _ in range(13):
        for agent in range(agents):
            assert part(observation, agents + agent) in env.observation_space
            assert difference(part(observation, agents + agent), part(joint, agent)) is None
        actions = random.integers(max(choices), size=env.num_envs)
        observation, rewards, dones, infos = env.step(actions)
        joint, _, _, truncated, info = single.step(actions[agents:] % choices)
        totals += info["agent_rewards"]
        assert rewards[agents:] == pytest.approx(info["agent_rewards"])
        assert dones.tolist() == [truncated] * env.num_envs
        for agent, own in enumerate(infos[agents:]):
            assert own["TimeLimit.truncated"] is truncated
            assert np.array_equal(own["action_mask"], info["action_mask"][agent])
            assert own.keys() >= info.keys()
            if truncated:
                assert difference(own["terminal_observation"], part(joint, agent)) is None
                assert own["episode"]["r"] == pytest.approx(totals[agent], abs=1e-5)
        if truncated:
            (joint, info), totals, episodes = single.reset(), np.zeros(agents), episodes + 1
        assert np.array_equal(env.env_method("action_masks")[agents:], info["action_mask"])
    assert episodes == 2


def test_seats_know_their_row_and_agent():
    env = make_vec_env(GUESS, 2, per_agent=True)
    assert env.get_attr("row") == [0, 0, 0, 1, 1, 1]
    assert [env.get_attr("agents")[0][agent] for agent in env.get_attr("agent", [0, 5])] == [
        "agent_0",
        "agent_2",
    ]
    env.set_attr("noise", 0.0, indices=4)
    assert env.get_attr("noise") == [0.5] * 3 + [0.0] * 3


def test_an_action_beyond_the_largest_agents_is_refused():
    env = make_vec_env(GUESS, per_agent=True)
    env.reset()
    with pytest.raises(InputError, match=r"action\[2\] must be from 0 to 3, not 4"):
        env.step(np.array([0, 0, 4]))


def test_a_lone_agent_is_its_row():
    assert make_vec_env(TRAFFIC, 2, per_agent=True).num_envs == 2


def test_the_masks_of_a_joint_action_lie_end_to_end():
    env = make_vec_env(GUESS)
    env.reset()
    assert env.env_method("action_masks")[0].tolist() == [True] * (2 + 4 + 3)


def test_real_sumo_runs_behind_it():
    pytest.importorskip("libsumo", exc_type=ImportError)
    env = make_vec_env(TRAFFIC, 2, seed=0, per_agent=True, backend="sumo", **CORRIDOR)
    try:
        env.reset()
        for _ in range(6):
            observation, _, dones, infos = env.step(np.zeros(env.num_envs, int))
        with pytest.raises(InputError, match="other processes"):
            env.set_attr("task", {})
    finally:
        env.close()
    assert dones.all()
    assert not np.array_equal([info["terminal_observation"] for info in infos], observation)


def test_a_row_is_drawn_once():
    env = make_vec_env(TRAFFIC, 1, per_agent=True, render_mode="rgb_array", **CORRIDOR)
    env.reset()
    assert np.array_equal(env.render(), env.env_method("render", indices=2)[0])
