import copy

import pytest
from gymnasium.error import ResetNeeded

from infragym.core.errors import InputError
from infragym.core.pettingzoo import ParallelWorld, aec_world

from support.runs import difference
from support.worlds import GuessWorld

ACTIONS = {"agent_2": 0, "agent_0": 1, "agent_1": 3}


@pytest.mark.parametrize("choices", [(2, 4, 3), (3,)])
def test_each_agent_gets_its_own_unpadded_part(choices):
    env = ParallelWorld(GuessWorld(1, choices=choices))
    scores, _ = env.reset(seed=0)
    actions = {agent: ACTIONS[agent] for agent in ACTIONS if agent in env.agents}
    _, rewards, _, _, infos = env.step(actions)
    for agent, count in zip(env.agents, choices, strict=True):
        assert scores[agent].shape == (count,)
        assert env.action_space(agent).n == count
        assert rewards[agent] == scores[agent][actions[agent]]
        assert infos[agent]["action_mask"].tolist() == [1] * count
        assert infos[agent]["steps"] == 1


def test_all_agents_leave_when_the_episode_ends():
    env = ParallelWorld(GuessWorld(1))
    env.reset()
    truncations = [set(env.step(ACTIONS)[3].values()) for _ in range(5)]
    assert truncations == [{False}] * 4 + [{True}]
    assert env.agents == []
    with pytest.raises(ResetNeeded):
        env.step({})


@pytest.mark.parametrize(
    "actions", [{"agent_0": 0}, ACTIONS | {"nobody": 0}, ACTIONS | {"agent_0": 2}, [0, 0, 0]]
)
def test_bad_actions_raise_and_change_nothing(actions):
    env = ParallelWorld(GuessWorld(1))
    env.reset()
    twin = copy.deepcopy(env)
    with pytest.raises(InputError, match="action"):
        env.step(actions)
    assert difference(env.step(ACTIONS), twin.step(ACTIONS)) is None


def test_a_round_of_turns_is_one_parallel_step():
    parallel, turns = ParallelWorld(GuessWorld(1)), aec_world(GuessWorld(1))
    parallel.reset(seed=3)
    turns.reset(seed=3)
    observations, rewards, *_ = parallel.step(ACTIONS)
    for agent in turns.agent_iter(3):
        turns.step(ACTIONS[agent])
    assert turns.rewards == rewards
    assert difference({agent: turns.observe(agent) for agent in ACTIONS}, observations) is None
