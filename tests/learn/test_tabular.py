import numpy as np
import pytest
from gymnasium.spaces import Discrete

from infragym.learn import EpsilonGreedy, QLAgent


def greedy_agent(**arguments):
    return QLAgent("a", None, Discrete(2), exploration_strategy=EpsilonGreedy(0), **arguments)


@pytest.mark.parametrize(("done", "value"), [(False, 0.25 * (2 + 0.5 * 8)), (True, 0.25 * 2)])
def test_one_update(done, value):
    agent = greedy_agent(alpha=0.25, gamma=0.5)
    agent.q_table["b"] = [4, 8]
    assert agent.act() == 0
    agent.learn("b", 2, done)
    assert (agent.q_table["a"], agent.state, agent.acc_reward) == ([value, 0], "b", 2)
    assert agent.act() == 1


def test_it_finds_the_values_of_a_delayed_reward():
    space = Discrete(2, seed=0)
    agent = QLAgent(0, None, space, gamma=0.5, exploration_strategy=EpsilonGreedy(decay=1))
    for _ in range(2000):
        state, action = agent.state, agent.act()
        agent.learn(next_state=action * (1 - state), reward=action * state)
    assert agent.q_table == {0: pytest.approx([1 / 3, 2 / 3]), 1: pytest.approx([1 / 3, 4 / 3])}


def test_epsilon_decays_to_its_floor_and_resets():
    strategy, seen = EpsilonGreedy(0.8, 0.15, 0.5), []
    for _ in range(4):
        strategy.choose({0: [0, 0]}, 0, Discrete(2))
        seen.append(strategy.epsilon)
    strategy.reset()
    assert [*seen, strategy.epsilon] == [0.4, 0.2, 0.15, 0.15, 0.8]


def test_agents_do_not_share_the_default_strategy():
    first, second = (QLAgent(0, None, Discrete(2)) for _ in range(2))
    first.act()
    assert (first.exploration.epsilon, second.exploration.epsilon) == (0.99, 1)


def test_a_script_may_set_the_state_and_keep_arrays_in_the_table():
    agent = greedy_agent()
    agent.state = "new"
    assert agent.act() == 0
    agent.q_table["new"] = np.array([0.0, 1.0])
    assert agent.act() == 1


def test_learning_before_acting_raises():
    with pytest.raises(RuntimeError, match="act"):
        greedy_agent().learn("b", 1)
