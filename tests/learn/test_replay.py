import numpy as np

from infragym.learn.replay import Replay
from infragym.learn.returns import Transitions
from infragym.learn.rollout import Collector

from support.problems import Clock, batch_of


def test_a_full_memory_forgets_the_oldest_rollout_and_keeps_its_links():
    collector = Collector(batch_of(Clock, 1), "mlp", seed=0)
    replay, decisions = Replay(collector, slots=2, capacity=4), collector.empty_decisions(2)
    remembered = []
    for rollout in (10, 20, 30):
        decisions.inputs[:, 0] = rollout, rollout + 1
        replay.add(decisions, Transitions(*np.array([[rollout, 0], [1, 0], [1, 0], [1, 0]])))
        samples = replay.sample((100,), np.random.default_rng(0))
        seen = np.c_[samples.decisions.inputs, samples.transitions.reward, samples.next_inputs]
        remembered.append(np.unique(seen[samples.transitions.is_sample], axis=0).tolist())
    first, second, third = [10, 10, 11], [20, 20, 21], [30, 30, 31]
    assert remembered == [[first], [first, second], [second, third]]
