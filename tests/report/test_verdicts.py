import math

import numpy as np
import pytest
from scipy import stats

from infragym.learn.problem import Reads, Scorecard
from infragym.report.comparison import Comparison, judged_together
from infragym.report.measures import RETURN, Measure
from infragym.report.verdicts import conclude, verdict

DELAY = Measure("delay", "delay", "s", lower_is_better=True, by_ratio=True)
WAIT = Measure("wait", "wait", "s", lower_is_better=True)
SEEDS = np.array([10.0, 14, 9, 20, 12])  # what the seeds alone make of a figure
JITTER = np.array([0.1, -0.1, 0.2, -0.2, 0])


def card(values, reads=Reads.SENSORS, **others):
    columns = {"delay": values, "return": values, **others}
    score = Scorecard({key: float(np.median(column)) for key, column in columns.items()})
    rows = zip(*columns.values(), strict=True)
    score.by_episode, score.reads = [dict(zip(columns, row, strict=True)) for row in rows], reads
    return score


def compare(ours, measure=DELAY, **baselines):
    scores = {name: card(values) for name, values in {"learned": ours, **baselines}.items()}
    return Comparison("learned", scores, measure)


@pytest.mark.parametrize(
    ("ours", "result", "sentence"),
    [
        (SEEDS - 1 + JITTER, "better", "beats every baseline: its delay is 11.0 s, against 12.0 s"),
        (SEEDS + 3 + JITTER, "worse", "The baseline is better: the delay of rule is 12.0 s"),
        (SEEDS - 0.5 + 10 * JITTER, "unclear", "no clear difference from the best baseline, rule"),
        (SEEDS, "unclear", "paired ratio 1.00, 95% interval 1.00 to 1.00"),
        (SEEDS * math.nan, "unclear", "against none for the learned policy (too few episodes"),
    ],
)
def test_the_verdict_goes_by_the_paired_interval(ours, result, sentence):
    comparison = compare(ours, fixed=3 * SEEDS, rule=SEEDS)
    assert (comparison.result, comparison.opponent) == (result, "rule")
    assert sentence in verdict(comparison)


def test_a_higher_return_is_the_better_one():
    comparison = compare(SEEDS + 1 + JITTER, RETURN, rule=SEEDS)
    assert "(paired difference +1.00, 95% interval +0.80 to +1.20)" in verdict(comparison)
    assert comparison.facts()["against"]["rule"]["won"] == 5
    assert comparison.result == "better"


def test_one_episode_decides_nothing_however_large_the_gap():
    comparison = compare([1.0], rule=[100.0])
    assert comparison.result == "unclear"
    assert "too few episodes" in verdict(comparison)


def test_gridlocks_do_not_hide_that_a_policy_is_many_times_worse():
    assert compare([300.0, 900, 150, 4000, 400], rule=SEEDS, fixed=3 * SEEDS).result == "worse"


def test_the_luckiest_of_many_equal_baselines_is_rarely_called_better():
    rng, results = np.random.default_rng(0), []
    for _ in range(300):
        ours, *others = rng.normal(size=(8, 5))
        baselines = {f"rule {number}": one for number, one in enumerate(others)}
        results.append(compare(ours, RETURN, **baselines).result)
    assert results.count("worse") < 0.05 * len(results)
    assert results.count("better") < 0.025 * len(results)


def test_the_verdict_says_when_that_luck_is_all_that_keeps_it_unclear():
    ours = SEEDS - 0.22 + JITTER
    assert compare(ours, RETURN, rule=SEEDS).result == "worse"
    among_many = compare(ours, RETURN, rule=SEEDS, **{f"by {n}": SEEDS - n for n in range(1, 5)})
    assert "which picking the best of 5 could explain" in verdict(among_many)


@pytest.mark.parametrize("seed", range(5))
def test_many_comparisons_are_judged_by_benjamini_and_hochbergs_rule(seed):
    gains = np.random.default_rng(seed).normal(np.linspace(-1, 2, 40)[:, None], 1, (40, 12))
    alone = [compare(row, RETURN, rule=np.zeros(12)) for row in gains]
    together = judged_together(alone)
    for result, alternative in ("better", "greater"), ("worse", "less"):
        chances = stats.ttest_1samp(gains, 0, axis=1, alternative=alternative).pvalue
        expected = stats.false_discovery_control(chances) < 0.025
        assert [one.result == result for one in together] == expected.tolist()
    doubted = next(b for a, b in zip(alone, together, strict=True) if a.result != b.result)
    assert "which chance could explain among so many conditions" in verdict(doubted)


def test_only_the_baselines_that_are_clearly_beaten_are_claimed():
    sentence = verdict(compare(SEEDS - 1 + JITTER, rule=SEEDS, erratic=[2.0, 90, 50, 3, 70]))
    assert sentence.startswith("The learned policy beats rule: ")
    assert sentence.endswith("but its lead over erratic is not clear.")
    some = compare(SEEDS - 1 + JITTER, rule=SEEDS, fixed=3 * SEEDS)
    assert "beats rule and fixed: " in verdict(some, has_all=False)


@pytest.mark.parametrize(
    ("reads", "has_faults", "result"),
    [
        (Reads.NOTHING, True, "worse"),
        (Reads.OWN_DETECTORS, False, "worse"),
        (Reads.OWN_DETECTORS, True, "better"),
        (Reads.HIDDEN_STATE, False, "better"),
    ],
)
def test_a_baseline_that_knows_more_is_only_a_yardstick(reads, has_faults, result):
    scores = {"learned": card(SEEDS), "rule": card(2 * SEEDS), "best": card(SEEDS / 2, reads)}
    comparison = Comparison("learned", scores, DELAY, has_faults)
    assert comparison.result == result
    assert ("only a yardstick" in conclude(comparison, [])[-1]) == (result == "better")


def test_what_a_win_costs_in_another_measure_is_said():
    scores = {
        "learned": card(SEEDS - 1 + JITTER, wait=SEEDS + 50 + JITTER),
        "rule": card(SEEDS, wait=SEEDS),
    }
    assert conclude(Comparison("learned", scores, DELAY), [WAIT])[1:] == [
        "But the learned policy is clearly worse than rule in wait (62.0 s against 12.0 s)."
    ]
