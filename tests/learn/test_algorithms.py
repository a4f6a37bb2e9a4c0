"""DQN and A2C learn small problems whose best behaviour is known."""

from dataclasses import replace

import numpy as np
import pytest
from gymnasium import spaces

from infragym.core.errors import InputError
from infragym.learn.dqn import action_values
from infragym.learn.rollout import Decisions
from infragym.learn.settings import A2CSettings, Budget, DQNSettings
from infragym.learn.training import train_policy

from support import problems

A2C = A2CSettings(decisions=64, discount=0.5, learning_rate=0.002)
DQN = DQNSettings(decisions=128, minibatch=64, discount=0.5, memory=2000, learning_rate=0.003)


def train(problem, settings, steps=4000, seed=0):
    return train_policy(problems.batch_of(problem), Budget(steps=steps), settings, seed).policy


class Patience(problems.Puzzle):
    """Action 0 pays 1 and ends the episode. Only waiting until the last step pays 3."""

    observation_space = spaces.Discrete(4)
    action_space = spaces.Discrete(2)

    def draw(self):
        return self.time

    def step(self, action):
        if action == 0 or self.time == 3:
            return self.time, 1.0 + 2 * action, True, False, {}
        self.time += 1
        return self.time, 0.0, False, False, {}


def test_dqn_learns_each_entry_of_a_joint_action_from_a_dict():
    policy = train(problems.TwoDials, DQN)
    observation = {"left": np.array([0, 1, 2]), "right": np.array([[1.0], [0.0], [1.0]])}
    assert policy(observation).tolist() == [[0, 1], [1, 0], [2, 1]]


def test_dqn_learns_the_best_allowed_action_and_never_tries_another():
    policy = train(problems.Masked, DQN)
    assert [policy([0.0], mask) for mask in ([1, 1, 1], [1, 1, 0])] == [2, 1]


def test_dqn_learns_a_scorer_from_each_agents_own_rewards():
    policy = train(problems.Queues, replace(DQN, network="scorer"), steps=2500)
    queues = np.array([[0.1, 0.9, 0.4, 0.2], [0.3, 0.1, 0.0, 0.8]])
    assert policy(np.stack([np.ones_like(queues), queues], -1)).tolist() == [1, 3]


@pytest.mark.parametrize("settings", [A2C, replace(DQN, lookahead=1)], ids=["a2c", "dqn"])
def test_forgoes_a_reward_for_a_larger_one_later_and_repeats_by_seed(settings):
    first, again = (train(Patience, replace(settings, discount=0.95)) for _ in range(2))
    assert first([0, 1, 2, 3]).tolist() == [1, 1, 1, 1]
    np.testing.assert_equal(first.weights, again.weights)


def test_dqn_counts_a_future_after_truncation_but_not_after_termination():
    policy = train(problems.TwoEndings, DQN, steps=8000)
    states = Decisions(np.array([[-1.0], [1.0]]), np.ones((2, 1, 3), bool), np.zeros((2, 1), int))
    terminates, truncates = action_values(policy.layout, policy.weights, states)
    assert truncates / terminates == pytest.approx(1 / (1 - DQN.discount), rel=0.05)


def test_a2c_learns_a_continuous_action():
    policy = train(problems.Aim, replace(A2C, learning_rate=0.01, critic_speed=1), steps=12000)
    assert policy([[-0.5], [0.0], [0.5]])[:, 0] == pytest.approx([15, 20, 25], abs=1.5)


def test_dqn_refuses_continuous_actions():
    with pytest.raises(InputError, match="dqn needs discrete actions"):
        train(problems.Aim, DQN)
