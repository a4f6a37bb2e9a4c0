"""PPO learns small problems whose best behaviour is known."""

import signal

import numpy as np
import pytest
from gymnasium import spaces

from infragym.learn.networks import critic
from infragym.learn.settings import Budget, PPOSettings
from infragym.learn.training import train_policy

from support import problems

QUICK = PPOSettings(decisions=512, minibatch=128, discount=0.5)


def train(problem, steps=6000, settings=QUICK, **options):
    return train_policy(problems.batch_of(problem), Budget(steps=steps), settings, **options)


def test_learns_to_repeat_a_discrete_cue():
    policy = train(problems.RepeatCue).policy
    assert [policy(cue) for cue in (1, 2, 3)] == [1, 2, 3]


def test_learns_each_entry_of_a_joint_action_from_a_dict():
    policy = train(problems.TwoDials).policy
    observation = {"left": np.array([0, 1, 2]), "right": np.array([[1.0], [0.0], [1.0]])}
    assert policy(observation).tolist() == [[0, 1], [1, 0], [2, 1]]


def test_learns_the_best_allowed_action_and_never_tries_another():
    policy = train(problems.Masked).policy
    assert policy([0.0], mask=[1, 1, 1]) == 2
    assert policy([0.0], mask=[1, 1, 0]) == 1


def test_learns_a_continuous_action_in_its_own_units():
    policy = train(problems.Aim, steps=16000).policy
    actions = policy(np.array([[-0.5], [0.0], [0.5]]))
    assert actions.dtype == np.float32
    assert actions[:, 0] == pytest.approx([15, 20, 25], abs=1.5)


def test_a_scorer_learned_by_a_team_fits_any_number_of_agents_and_choices():
    settings = PPOSettings("scorer", 512, minibatch=128, discount=0.5, learning_rate=0.02)
    policy = train(problems.Queues, steps=4000, settings=settings).policy
    queues = np.random.default_rng(1).permuted(np.tile(np.linspace(0, 1, 5), (7, 1)), axis=1)
    observation = np.stack([np.ones_like(queues), queues], -1)
    assert policy(observation).tolist() == queues.argmax(-1).tolist()
    assert policy(observation[0]) == queues[0].argmax()


def test_a_team_shares_an_mlp_although_its_summed_reward_says_nothing():
    policy = train(problems.FlatQueues, steps=8000).policy
    observation = [[1, 0.1, 1, 0.2, 1, 0.9], [1, 0.9, 1, 0.1, 0, 0]]
    assert policy(observation).tolist() == [2, 0]


def test_the_critic_counts_a_future_after_truncation_but_not_after_termination():
    weights = train(problems.TwoEndings, steps=16000).policy.weights
    terminates, truncates = critic(np, weights, np.array([[-1.0], [1.0]]))
    assert truncates / terminates == pytest.approx(1 / (1 - QUICK.discount), rel=0.05)


def test_the_same_seed_and_steps_give_the_same_policy():
    first, again, other = (train(problems.RepeatCue, 1500, seed=seed) for seed in (3, 3, 4))
    np.testing.assert_equal(first.policy.weights, again.policy.weights)
    name = "actor.0.weight"
    assert not np.array_equal(first.policy.weights[name], other.policy.weights[name])
    assert 1500 <= first.steps < 1500 + problems.ROWS


def test_training_seeds_lie_beyond_those_of_evaluations():
    env = problems.batch_of(problems.RepeatCue)
    train_policy(env, Budget(steps=1), QUICK, seed=0)
    assert min(env.np_random_seed) > 2**60


def test_ctrl_c_keeps_what_was_learned():
    def press(share, steps, mean_reward):
        if steps > 6000:
            signal.raise_signal(signal.SIGINT)

    handler = signal.getsignal(signal.SIGINT)
    training = train(problems.RepeatCue, steps=10**6, watch=press)
    assert training.interrupted
    assert training.steps < 8000
    assert training.policy([1, 2, 3]).tolist() == [1, 2, 3]
    assert signal.getsignal(signal.SIGINT) is handler


def test_a_world_without_choices_ends_with_finite_weights():
    class NoChoice(problems.RepeatCue):
        action_space = spaces.Discrete(1)

    weights = train(NoChoice, steps=200).policy.weights
    assert all(np.isfinite(array).all() for array in weights.values())
