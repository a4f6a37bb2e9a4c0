"""A learner that is restored from its checkpoint goes on as the one that saved it would."""

import signal
from dataclasses import replace

import numpy as np
import pytest

from infragym.core.errors import InputError
from infragym.core.resumable import Resumable
from infragym.learn.curve import MOST_POINTS, Curve
from infragym.learn.journal import Journal, read_states
from infragym.learn.recipe import Recipe, Stages
from infragym.learn.settings import A2CSettings, Budget, DQNSettings, PPOSettings
from infragym.learn.training import Trainer, spend_budget

from support import problems


class OneCue(problems.RepeatCue):
    length = 1  # so that no episode is under way at a checkpoint


class Served(problems.Queues):
    def pay(self, action):
        super().pay(action)
        return self.served.sum()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "checkpoint"


def reopened(path):
    return Journal(path, read_states(path))


def ctrl_c_after(least_share):
    return lambda share, *_: share >= least_share and signal.raise_signal(signal.SIGINT)


@pytest.mark.parametrize(
    "settings",
    [
        PPOSettings(decisions=128, minibatch=64),
        A2CSettings(decisions=128),
        DQNSettings(decisions=128, memory=128),  # the memory is not saved
    ],
)
def test_each_algorithm_keeps_all_that_it_has_learned(settings, path):
    first, second = (Trainer(problems.batch_of(OneCue), settings, seed) for seed in (0, 1))
    first.train(Budget(steps=500), journal=Journal(path))
    assert reopened(path).follow("learner", second)
    first.restart()
    ours, theirs = (one.train(Budget(steps=500)).policy.weights for one in (first, second))
    np.testing.assert_equal(ours, theirs)


@pytest.mark.parametrize(("old", "new"), [(b"1234", b"1235"), (b"abcd", b"abce"), (b"U8", b"I8")])
def test_damage_that_leaves_a_checkpoint_readable_is_noticed(path, old, new):
    content = Journal(states={"part": {"a": 1234, "b": np.frombuffer(b"abcd", "u1")}}).content()
    path.write_bytes(content.replace(old, new))
    with pytest.raises(InputError, match="checksum differs"):
        read_states(path)


def test_evolution_goes_on_as_if_it_had_never_stopped(path):
    def train(journal, watch=None):
        settings = PPOSettings("scorer", 512, minibatch=128, discount=0.5, learning_rate=0.02)
        trainer = Trainer(problems.batch_of(Served), settings)
        recipe = Recipe(lambda episode: -episode.total_reward, 4, evolution_share=0.9)
        stages = Stages(replace(recipe, start=trainer.policy()), trainer, trials, seed=0)
        return stages.train(Budget(steps=1500), watch, journal)

    trials = problems.batch_of(Served, 4)
    whole = train(Journal())
    assert train(Journal(path), ctrl_c_after(0.6)).steps < whole.steps
    resumed = train(reopened(path))
    np.testing.assert_equal(resumed.policy.weights, whole.policy.weights)
    assert [one.cost for one in resumed.checkpoints] == [one.cost for one in whole.checkpoints]
    assert [one.reward for one in resumed.curve] == [one.reward for one in whole.curve]


def test_a_checkpoint_is_saved_every_few_seconds_and_they_count_as_spent(path, monkeypatch):
    def iterate(meter):
        clock[0] += 1
        meter.steps += 1
        if meter.steps == 54 and clock[0] == 54:
            raise SystemError  # as good as a kill, since nothing is saved after it
        return 0.0

    clock = [0.0]
    monkeypatch.setattr("time.perf_counter", lambda: clock[0])
    with pytest.raises(SystemError):
        spend_budget(Budget(60), iterate, journal=Journal(path))
    clock[0] = 1000
    meter = spend_budget(Budget(60), iterate, journal=reopened(path))
    assert (clock[0], meter.seconds, meter.steps) == (1010, 60, 60)


def test_a_checkpoint_of_another_shape_is_refused(path):
    class Learner(Resumable):
        kept = ("weights",)

        def __init__(self, size):
            self.weights = {"actor": (np.zeros(size),)}

    journal = Journal(path)
    journal.follow("learner", Learner(3))
    journal.save()
    with pytest.raises(InputError, match=r"learner does not fit.*shaped \(3,\), and not \(4,\)"):
        reopened(path).follow("learner", Learner(4))


def test_a_long_curve_is_thinned_to_means():
    curve = Curve()
    for step in range(1, 2 * MOST_POINTS + 3):
        curve.add(step, step / 10, reward=step)
    steps, _, rewards = curve.points.T
    assert steps.tolist() == [*range(4, 2 * MOST_POINTS + 1, 4), 2 * MOST_POINTS + 2]
    assert (steps - rewards).tolist() == [1.5] * (MOST_POINTS // 2) + [0.5]
