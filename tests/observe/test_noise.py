import numpy as np
import pytest
from scipy import stats

from infragym.observe import (
    Bias,
    CostlyLookEngine,
    DecayingMemory,
    Delay,
    Dropout,
    Gaussian,
    NoisyRuleObservationEngine,
    NoveltyEngine,
    Quantise,
    Stuck,
)


def engine_with(noise):
    engine = NoisyRuleObservationEngine(None, [("task_state", "x", None, noise)])
    engine.reset(seed=0)
    return engine


def readings(engine, values):
    return np.array(
        [engine.observe({"task_state": {"x": x}})[0]["task_state"]["x"] for x in values]
    )


@pytest.mark.parametrize(
    ("noise", "expected"),
    [
        (Bias(-1), [3, 7, 0, 1]),
        (Delay(0), [4, 8, 1, 2]),
        (Delay(2), [4, 4, 4, 8]),
        (Quantise(3), [3, 9, 0, 3]),
        (Quantise(0), [4, 8, 1, 2]),
        (Stuck(1), [4, 4, 4, 4]),
        (Dropout(1), [0, 0, 0, 0]),
        (DecayingMemory(0.75), [4, 5, 4, 3.5]),
    ],
)
def test_what_each_noise_reads(noise, expected):
    assert readings(engine_with(noise), [4, 8, 1, 2]).tolist() == expected


def test_gaussian_noise_is_normal_out_into_the_tails():
    draws = readings(engine_with(Gaussian(2)), [np.zeros(2_000_000)])[0] / 2
    assert stats.kstest(draws[:200_000], "norm").pvalue > 0.01
    assert draws.std() == pytest.approx(1, abs=0.003)
    for tail in (draws > 3.5, draws < -3.5):
        assert tail.mean() == pytest.approx(stats.norm.sf(3.5), rel=0.2)


def test_dropout_strikes_anew_at_each_look_but_a_sensor_stays_stuck():
    values = [np.full(20_000, x) for x in (1.0, 2.0, 3.0)]
    dropped = readings(engine_with(Dropout(0.2)), values) == 0
    assert dropped.mean() == pytest.approx(0.2, abs=0.01)
    assert (dropped[1] & dropped[2]).mean() == pytest.approx(0.04, abs=0.01)
    stuck = readings(engine_with(Stuck(0.2)), values) == 1
    assert stuck[1].mean() == pytest.approx(0.2, abs=0.01)
    assert (stuck[1] == stuck[2]).all()


def test_a_sharper_look_costs_more_and_blurs_less():
    engine = CostlyLookEngine(("user_state", "effort"), cost=0.1)
    engine.reset(seed=0)
    state = {"task_state": {"x": np.zeros((2, 20_000))}, "user_state": {"effort": [1.0, 10.0]}}
    seen, reward = engine.observe_batch(state)
    assert reward == pytest.approx([-0.1, -1])
    assert seen["task_state"]["x"].std(axis=1) == pytest.approx([1, 0.1], rel=0.03)


def test_novelty_wears_off_and_returns_with_the_next_episode():
    engine = NoveltyEngine(bonus=2, cell=1)
    rewards = [engine.observe({"task_state": {"x": x}})[1] for x in (0.1, 0.9, -0.5, 0.5)]
    assert rewards == pytest.approx([2, 2 / 2**0.5, 2, 2 / 3**0.5])
    engine.reset()
    assert engine.observe({"task_state": {"x": 0.1}})[1] == 2


def test_noise_does_not_repeat_when_a_field_changes_its_length():
    def firsts():
        engine = engine_with(Gaussian(1))
        return [readings(engine, [[0.0] * length])[0, 0] for length in (1, 2, 3, 1)]

    assert len(set(firsts())) == 4
    assert firsts() == firsts()


def test_rows_that_each_copy_the_engine_get_different_draws_of_a_callable():
    class Own(NoisyRuleObservationEngine):
        def observe(self, game_state):
            return super().observe(game_state)

    engine = Own(None, [("task_state", "x", None, np.random.default_rng(0).random)])
    seen, _ = engine.observe_batch({"task_state": {"x": np.zeros(4)}})
    assert len(set(seen["task_state"]["x"])) == 4
