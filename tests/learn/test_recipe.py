"""Validation keeps the best checkpoint, and evolution learns from whole episodes alone."""

import signal
from dataclasses import replace

import numpy as np
import pytest

from infragym.core.errors import InputError
from infragym.learn.evolution import Evolution, EvolutionSettings
from infragym.learn.recipe import Recipe, Stages
from infragym.learn.settings import Budget, PPOSettings
from infragym.learn.training import Meter, Trainer
from infragym.learn.validation import best_of

from support import problems

SETTINGS = PPOSettings("scorer", 512, minibatch=128, discount=0.5, learning_rate=0.02)
QUEUES = np.array([[1, 0.5], [1, 0.9], [1, 0.1]])


class Contrary(problems.Queues):
    """What pays each agent costs the team."""

    def pay(self, action):
        super().pay(action)
        return -self.served.sum()


def cost(episode):
    return -episode.total_reward


def trainer(start=None):
    return Trainer(problems.batch_of(Contrary), SETTINGS, start=start)


def with_slope(slope):
    """Picks the longest queue if the slope is positive, and else the shortest."""
    policy = trainer().policy()
    weights = policy.weights | {"actor.linear": np.float32([[0], [slope]])}
    return replace(policy, weights=weights)


def follow(recipe, steps, watch=None):
    trials = problems.batch_of(Contrary, recipe.episodes)
    return Stages(recipe, trainer(recipe.start), trials, seed=0).train(Budget(steps=steps), watch)


def test_the_start_is_kept_if_learning_only_does_harm():
    training = follow(Recipe(cost, episodes=4, start=with_slope(-0.5)), steps=3000)
    first, *_, last = training.checkpoints
    assert (first.steps, last.steps) == (0, training.steps)
    assert (last.policy(QUEUES), training.policy(QUEUES)) == (1, 2)
    assert training.policy.training["checkpoint_steps"] == 0


def test_evolution_undoes_what_the_agents_own_rewards_teach_and_is_repeatable():
    recipe = Recipe(cost, episodes=8, evolution_share=0.8)
    training, again = (follow(recipe, steps=4000) for _ in range(2))
    assert training.checkpoints[0].policy(QUEUES) == 1
    assert training.policy(QUEUES) == 2
    assert training.policy.weights is best_of(training.checkpoints).policy.weights
    assert [one.cost for one in again.checkpoints] == [one.cost for one in training.checkpoints]


def test_ctrl_c_keeps_the_best_checkpoint_so_far():
    def interrupt(share, steps, reward):
        if share > 0.5:
            signal.raise_signal(signal.SIGINT)

    training = follow(Recipe(cost, episodes=4, start=with_slope(-0.5)), 3000, interrupt)
    assert training.interrupted
    assert training.policy(QUEUES) == 2


def test_a_generation_that_the_budget_cuts_short_changes_nothing():
    env = problems.batch_of(Contrary, 4)
    evolution = Evolution(with_slope(1), cost, EvolutionSettings(), np.random.default_rng(0))
    for _ in range(3):
        evolution.iterate(env, 0)
    before, meter = evolution.policy, Meter(Budget(steps=12))
    evolution.iterate(env, 0, meter)
    assert evolution.policy is before
    assert meter.steps == 12


def test_a_start_of_another_shape_is_refused():
    with pytest.raises(InputError, match="another network or observation"):
        Trainer(problems.batch_of(problems.FlatQueues), PPOSettings(), start=with_slope(1))
