import numpy as np
import pytest
from gymnasium.vector import AutoresetMode

from infragym.core.errors import InputError
from infragym.learn.rollout import Collector

from support.problems import Clock, RepeatCue, batch_of


def collect(collector, slots):
    decisions = collector.empty_decisions(slots)
    timeline = collector.collect(
        lambda inputs, allowed: np.zeros((len(inputs), 1), int), decisions, lambda: False
    )
    return decisions, timeline


def test_only_states_with_a_choice_take_slots():
    decisions, timeline = collect(Collector(batch_of(Clock, 1), "mlp", seed=0), slots=16)
    assert decisions.inputs[:5, 0].tolist() == [0, 2, 4, 0, 2]
    assert timeline.slots[:8, 0].tolist() == [0, -1, 1, -1, 2, 3, -1, 4]
    assert timeline.rewards[:7, 0].tolist() == [1, 2, 3, 4, 0, 1, 2]
    assert np.flatnonzero(timeline.ended[:7]).tolist() == [3]
    assert np.flatnonzero(~timeline.live[:7]).tolist() == [4]
    assert not timeline.terminated.any()


def test_the_next_rollout_goes_on_where_the_last_stopped():
    collector = Collector(batch_of(Clock, 1), "mlp", seed=0)
    rewards = np.concatenate([collect(collector, slots=4)[1].rewards for _ in range(3)])
    assert rewards[:10, 0].tolist() == [1, 2, 3, 4, 0] * 2


def test_staggering_truncates_first_episodes_at_even_intervals():
    collector = Collector(batch_of(Clock, 4), "mlp", seed=0, stagger_steps=4)
    _, timeline = collect(collector, slots=64)
    assert timeline.rewards[:8].T.tolist() == [
        [1, 2, 3, 4, 0, 1, 2, 3],
        [1, 0, 1, 2, 3, 4, 0, 1],
        [1, 2, 0, 1, 2, 3, 4, 0],
        [1, 2, 3, 0, 1, 2, 3, 4],
    ]
    assert timeline.ended.argmax(0).tolist() == [3, 0, 1, 2]
    assert not timeline.terminated.any()


def test_other_autoreset_modes_are_refused():
    with pytest.raises(InputError, match="next-step autoreset"):
        Collector(batch_of(RepeatCue, autoreset_mode=AutoresetMode.SAME_STEP), "mlp", seed=0)


def test_the_scorer_refuses_an_observation_without_a_row_for_each_choice():
    with pytest.raises(InputError, match="one row of features for each choice"):
        Collector(batch_of(Clock), "scorer", seed=0)
