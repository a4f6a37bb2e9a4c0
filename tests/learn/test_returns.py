"""Advantages against values worked out by hand, with gamma 0.5 and lambda 0.5."""

import numpy as np
import pytest

from infragym.learn.returns import RewardScaler, advantages, balanced_weights, transitions_of
from infragym.learn.rollout import Timeline

VALUES = np.array([10.0, 20.0, 40.0, 80.0])


def timeline(slots, rewards, terminated_at=None, truncated_at=None):
    steps = np.arange(len(rewards))[:, None]
    terminated = steps == terminated_at
    ended = terminated | (steps == truncated_at)
    live = ~np.concatenate([[[False]], ended[:-1]])
    return Timeline(np.c_[slots], np.c_[rewards].astype(float), terminated, ended, live)


def samples(*arguments, **options):
    advantage, is_sample = advantages(timeline(*arguments, **options), VALUES, 0.5, 0.5)
    return {slot: advantage[slot] for slot in np.flatnonzero(is_sample)}


def test_the_end_of_a_rollout_is_bootstrapped():
    last = 2 + 0.5 * 40 - 20
    assert samples([0, 1, 2], [1, 2]) == {0: 1 + 0.5 * 20 - 10 + 0.25 * last, 1: last}


def test_truncation_takes_the_final_value_and_the_reset_step_is_no_sample():
    found = samples([0, 1, 2, 3], [3, 0, 5], truncated_at=0)
    assert found == {0: 3 + 0.5 * 20 - 10, 2: 5 + 0.5 * 80 - 40}


def test_termination_has_no_future():
    found = samples([0, -1, 1, 2], [3, 0, 5], terminated_at=0)
    assert found == {0: 3 - 10, 1: 5 + 0.5 * 40 - 20}


def test_steps_without_a_choice_fold_into_the_decision_before():
    last = 8 + 0.5 * 40 - 20
    folded = 1 + 0.5 * 2 + 0.25 * 4 + 0.125 * 20 - 10
    found = samples([0, -1, -1, 1, 2], [1, 2, 4, 8])
    assert found == {0: folded + 0.125 * 0.5 * last, 1: last}


def test_folding_runs_up_to_a_termination():
    assert samples([0, -1, -1], [1, 2], terminated_at=1) == {0: 1 + 0.5 * 2 - 10}


@pytest.mark.parametrize("truncated_at", [None, 1])
def test_a_decision_cut_off_without_a_choice_lends_only_its_value(truncated_at):
    assert samples([0, 1, -1], [3, 99], truncated_at=truncated_at) == {0: 3 + 0.5 * 20 - 10}


def test_scaled_rewards_do_not_depend_on_their_unit():
    small, large = (
        RewardScaler(1, 0.5)(timeline([0, 1, 2, 3], np.array([1, -2, 4]) * unit))
        for unit in (1e-6, 1e6)
    )
    assert small == pytest.approx(large)
    assert small[:, 0] == pytest.approx(np.array([1, -2, 4]) / np.std([1, -1.5, 3.25]))


@pytest.mark.parametrize("reward", [0, 7])
def test_constant_rewards_stay_finite(reward):
    assert np.isfinite(RewardScaler(1, 0.0)(timeline([0, 1, 2], [reward, reward]))).all()


@pytest.mark.parametrize(
    ("ending", "expected"),
    [
        ({}, (1 + 0.5 * 2 + 0.25 * 4, 0.125, 3)),
        ({"truncated_at": 1}, (1 + 0.5 * 2, 0.25, 2)),
    ],
)
def test_chained_transitions_look_ahead_but_not_past_an_episode(ending, expected):
    one_step = transitions_of(timeline([0, 1, 2, 3, 4], [1, 2, 4, 8], **ending), 5, 0.5)
    assert tuple(column[0] for column in one_step.chained(3)[:3]) == expected


def test_balance_weighs_a_unit_with_large_advantages_less():
    nothing = np.zeros((2, 2), bool)
    two_units = Timeline(np.arange(6).reshape(3, 2), np.zeros((2, 2)), nothing, nothing, ~nothing)
    advantage, is_sample = np.float32([1, 10, -1, -10, 0, 0]), np.arange(6) < 4
    assert balanced_weights(two_units, advantage, is_sample, 0).tolist() == [1, 1, 1, 1, 0, 0]
    weights = balanced_weights(two_units, advantage, is_sample, 1)
    assert weights[0] == weights[2] > 10 * weights[1]
    assert weights.sum() == pytest.approx(4)
