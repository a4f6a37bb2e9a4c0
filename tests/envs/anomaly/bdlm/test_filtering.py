"""The filter, the smoother and the likelihood against statsmodels."""

import numpy as np
import pytest
from scipy.linalg import block_diag, expm
from statsmodels.tsa.statespace.kalman_smoother import KalmanSmoother
from statsmodels.tsa.statespace.structural import UnobservedComponents

from infragym.core.errors import InputError
from infragym.envs.anomaly.bdlm import (
    Cycle,
    Model,
    Regressor,
    Series,
    abnormal_probability,
    filter_states,
    log_likelihood,
    simulate,
    smooth_states,
)

EVERYTHING = Model(
    "acceleration",
    cycles=(30.0, Cycle(7.0, prior_sd=2.0)),
    regressors=(Regressor(10.0, 4.0),),
    step=2.0,
    noise_sd=0.3,
    ar_coefficient=0.7,
    ar_sd=0.5,
    level_sd=0.05,
    trend_sd=0.01,
    acceleration_sd=0.001,
    cycle_sd=0.02,
    prior_level=5.0,
    prior_sd=8.0,
    prior_span=50.0,
)


def ragged_series():
    rng = np.random.default_rng(0)
    times = np.cumsum(rng.choice([0.0, 0.5, 1.0, 2.0, 11.0], 150))
    heat = rng.normal(10, 4, 150)
    start = [5, 0.1, 0, 0, 1, -1, 0.5, 0.2, 2]
    values = simulate(EVERYTHING, times, 1, start=start, regressors=heat).values
    values[[0, 20, 21, 22, 149]], heat[70] = np.nan, np.nan
    return Series(values + 3 * (times >= times[100]), times, heat, [times[100] - 0.1])


def textbook(model, series):
    """Rotating cycles, and Van Loan's exact steps of the continuous model."""
    spin = [np.array([[0, 1], [-1, 0]]) * 2 * np.pi / cycle.period for cycle in model.cycles]
    rate = -np.log(model.ar_coefficient) / model.step
    drift = block_diag(np.eye(3, k=1), -rate, *spin, 0)
    wandering = np.array([model.level_sd, model.trend_sd, model.acceleration_sd]) ** 2
    cycles = [model.cycle_sd**2 / model.step] * 4
    noise = np.diag(
        [*wandering / model.step ** np.array([1, 3, 5]), 2 * rate * model.ar_sd**2, *cycles, 0]
    )
    peer = KalmanSmoother(1, 9, tolerance=0)
    peer.bind(series.values.copy())
    transitions, shocks = [], []
    for gap, jump in zip([*np.diff(series.times), 0], [*series.jumps[1:], 0], strict=True):
        blocks = expm(np.block([[-drift, noise], [0 * drift, drift.T]]) * gap)
        transitions.append(blocks[9:, 9:].T)
        shocks.append(blocks[9:, 9:].T @ blocks[:9, 9:] + np.diag([jump * 64.0] + [0] * 8))
    heat = np.nan_to_num((series.regressors[:, 0] - 10) / 4)
    peer["design"] = np.array([[[1, 0, 0, 1, 1, 0, 1, 0, x] for x in heat]]).transpose(0, 2, 1)
    peer["transition"], peer["state_cov"] = np.dstack(transitions), np.dstack(shocks)
    peer["selection"], peer["obs_cov"] = np.eye(9), [[model.noise_sd**2]]
    sds = np.array([8, 8 / 50, 8 / 50**2, 0.5, 8, 8, 2, 2, 8])
    peer.initialize_known(np.array([5.0] + [0] * 8), np.diag(sds**2))
    return peer.smooth()


def test_every_component_matches_statsmodels_on_irregular_steps_with_gaps():
    series = ragged_series()
    peer, shared = textbook(EVERYTHING, series), [0, 1, 2, 3, 8]
    assert log_likelihood(EVERYTHING, series) == pytest.approx(peer.llf, abs=1e-6)
    for ours, means, covariances in (
        (filter_states(EVERYTHING, series), peer.filtered_state, peer.filtered_state_cov),
        (smooth_states(EVERYTHING, series), peer.smoothed_state, peer.smoothed_state_cov),
    ):
        assert ours.means[:, shared] == pytest.approx(means[shared].T, abs=1e-6)
        assert ours.components()["cycles"] == pytest.approx(means[4] + means[6], abs=1e-6)
        variances = np.diagonal(covariances)[:, shared]
        assert ours.sds[:, shared] ** 2 == pytest.approx(variances, abs=1e-6)
    is_known = np.isfinite(series.values)
    expected = peer.standardized_forecasts_error[0, is_known]
    assert ours.innovations[is_known] == pytest.approx(expected, abs=1e-6)


def test_the_likelihood_is_that_of_statsmodels_own_structural_model():
    model = Model("trend", (52.0,), noise_sd=0.2, ar_coefficient=0.8, ar_sd=0.5, level_sd=0.03)
    series = simulate(model, np.arange(400), 0, start=[3, 0.01, 0, 0, 1, 2])
    seasons = {
        "freq_seasonal": [{"period": 52, "harmonics": 1}],
        "stochastic_freq_seasonal": [False],
    }
    peer = UnobservedComponents(series.values, "lldtrend", autoregressive=1, **seasons)
    peer.ssm.initialize_known(np.zeros(5), np.diag([1e4, 1, 1e4, 1e4, 0.25]))
    expected = peer.filter([0.04, 0.03**2, 0.25 * (1 - 0.64), 0.8]).filter_results
    assert log_likelihood(model, series) == pytest.approx(expected.llf_obs.sum(), abs=1e-6)


def test_the_filter_never_sees_the_future_and_a_missing_row_equals_a_gap():
    series = ragged_series()
    whole = filter_states(EVERYTHING, series).means
    assert np.array_equal(filter_states(EVERYTHING, series[:80]).means, whole[:80])
    kept = np.r_[0:20, 23:150]
    assert filter_states(EVERYTHING, series[kept]).means == pytest.approx(whole[kept], abs=1e-8)


def test_simulated_series_give_standard_white_innovations():
    times = np.cumsum(np.random.default_rng(0).choice([0.5, 2.0, 30.0], 6000))
    model = Model("acceleration", (30.0,), **{name: getattr(EVERYTHING, name) for name in NOISES})
    innovations = filter_states(model, simulate(model, times, 3)).innovations[10:]
    assert innovations.std() == pytest.approx(1, abs=0.03)
    assert abs(np.corrcoef(innovations[1:], innovations[:-1])[0, 1]) < 0.04


NOISES = "noise_sd ar_coefficient ar_sd level_sd trend_sd acceleration_sd cycle_sd".split()  # noqa: SIM905


def test_a_tail_gives_students_t():
    values = simulate(Model("level"), np.arange(40_000), 0, noise_tail=0.25).values
    assert np.mean(np.abs(values) > 2.776) == pytest.approx(0.05, abs=0.005)


def test_a_clipped_outlier_hardly_moves_the_baseline():
    values = simulate(Model("level"), np.arange(200), 0).values
    values[150] = 1e6
    assert abs(filter_states(Model("level"), Series(values), clip=2.5).means[-1, 0]) < 0.3


@pytest.mark.parametrize("change", [{"trend_sd": 0.05}, {"acceleration_sd": 0.003}])
def test_the_switching_filter_finds_a_change_of_trend_and_nothing_before(change):
    model, times = (
        Model("trend", (52.0,), noise_sd=0.2, ar_coefficient=0.5, ar_sd=0.2),
        np.arange(400),
    )
    values = simulate(model, times, 0).values + 0.05 * np.maximum(times - 300, 0)
    values[100:110] = np.nan
    assert 300 < np.argmax(abnormal_probability(model, Series(values), **change) > 0.5) < 335


def test_a_switch_that_changes_nothing_follows_its_markov_chain():
    series = simulate(Model(), np.arange(30), 0)
    first = 0.1 / 1.1
    expected = 0.5 + (first - 0.5) * 0.8 ** np.arange(1, 31)
    assert abnormal_probability(Model(), series, chance=0.1, level_sd=1e-9) == pytest.approx(
        expected
    )


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (lambda: Series([1, 2], [2, 1]), "ascending"),
        (lambda: Series([1, 2], [1]), "one row for each"),
        (lambda: Series(["a"]), "values must be numbers"),
        (lambda: Series([]), "one or more"),
        (lambda: filter_states(Model(), Series([1]), clip=0), "clip"),
        (lambda: abnormal_probability(Model(), Series([1])), "size of the change"),
        (lambda: Model("cubic"), "baseline"),
        (lambda: Model(ar_coefficient=-0.2), "ar_coefficient"),
        (lambda: Model(noise_sd=0), "above 0"),
        (lambda: Model("level", trend_sd=1), "trend_sd needs"),
        (lambda: Model(cycles=(0,)), "period"),
        (lambda: filter_states(Model(), Series([1, 2], regressors=[3, 4])), "0 regressors"),
        (lambda: simulate(Model(), [0, 1], 0, start=[1]), "4 states"),
    ],
)
def test_bad_input_is_refused_by_name(build, cause):
    with pytest.raises(InputError, match=cause):
        build()
