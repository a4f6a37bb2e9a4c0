import math

import numpy as np
import pytest
from scipy import stats

from infragym.report.statistics import (
    interquartile_interval,
    interquartile_mean,
    mean_interval,
    paired_interval,
    share_interval,
)


@pytest.mark.parametrize("count", [2, 5, 200])
def test_a_paired_interval_is_that_of_the_paired_t_test(count):
    ours, theirs = np.random.default_rng(count).normal(size=(2, count))
    interval = paired_interval(ours, theirs, 0.9)
    expected = stats.ttest_rel(ours, theirs).confidence_interval(0.9)
    assert (interval.low, interval.high) == pytest.approx(expected)


@pytest.mark.parametrize(("hits", "count"), [(0, 200), (2, 22), (5, 5), (1, 1)])
def test_a_share_has_wilsons_interval(hits, count):
    interval = share_interval([*(np.arange(count) < hits), math.nan])
    expected = stats.binomtest(hits, count).proportion_ci(method="wilson")
    assert (interval.low, interval.high) == pytest.approx(expected)
    assert not share_interval([math.nan]).is_bounded


def test_pairing_finds_a_small_gain_among_seeds_that_differ_widely():
    theirs = np.array([10.0, 50, 20, 90, 40])
    gains = np.array([1.0, 1.2, 0.9, 1.1, 0.8])
    assert paired_interval(theirs + gains, theirs).sign == 1
    assert paired_interval(theirs - gains, theirs).sign == -1
    assert paired_interval(theirs[::-1] + gains, theirs).sign == 0


def test_a_pair_that_lacks_a_figure_is_left_out():
    assert paired_interval([3, 9, math.nan, 6], [1, math.nan, 0, 2]) == mean_interval([2, 4])


@pytest.mark.parametrize("values", [[], [3], [3, math.nan], [3, 3], [3, 3, 3, 3]])
def test_too_few_values_decide_nothing(values):
    assert (mean_interval(values).is_bounded, mean_interval(values).sign) == (False, 0)


def test_five_equal_values_do():
    assert mean_interval([3] * 5).sign == 1


@pytest.mark.parametrize("count", [1, 3, 4, 10, 13])
def test_the_interquartile_mean_is_scipys_trimmed_mean(count):
    values = np.random.default_rng(count).exponential(size=count)
    assert interquartile_mean(values) == pytest.approx(stats.trim_mean(values, 0.25))


def test_the_bootstrap_agrees_with_scipys():
    values = np.random.default_rng(0).normal(size=40)
    expected = stats.bootstrap(
        [values], lambda x, axis: stats.trim_mean(x, 0.25, axis), method="percentile"
    ).confidence_interval
    interval = interquartile_interval([values])
    assert (interval.low, interval.high) == pytest.approx(expected, abs=0.04)


def test_a_difference_between_strata_does_not_widen_the_interval():
    strata = [[0, 0.1, 0.2, 0.1], [10, 10.1, 10.2, 10.1]]
    interval = interquartile_interval(strata)
    assert 5 <= interval.low < interval.estimate < interval.high <= 5.2
    assert not interquartile_interval([[1], [2]]).is_bounded
    assert math.isnan(interquartile_interval([]).estimate)
