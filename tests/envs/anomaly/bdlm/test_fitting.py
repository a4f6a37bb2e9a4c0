from dataclasses import replace

import numpy as np
import pytest
from scipy.optimize import minimize

from infragym.core.errors import InputError
from infragym.envs.anomaly.bdlm import Model, Series, fit, log_likelihood, simulate

TRUE = Model("trend", (365.25,), noise_sd=0.2, ar_coefficient=0.8, ar_sd=0.4)
START = [3, 0.001, 0, 0, 1, 2]


def test_the_true_parameters_come_back_in_any_unit():
    series = simulate(TRUE, np.arange(5000), 0, start=START)
    for unit, offset in (1, 0), (1e-6, 0), (1e3, 1e9):
        fitted = fit(Model("trend", (365.25,)), Series(unit * series.values + offset))
        found = fitted.model.noise_sd / unit, fitted.model.ar_coefficient, fitted.model.ar_sd / unit
        assert found == pytest.approx((0.2, 0.8, 0.4), rel=0.08)
        assert (fitted.converged, fitted.drifts, fitted.notes) == (True, False, ())


@pytest.mark.parametrize("seed", range(6))
def test_no_other_search_finds_a_higher_likelihood(seed):
    truth = replace(TRUE, noise_sd=[0.001, 0.2, 0.6][seed % 3], ar_coefficient=[0.3, 0.9][seed % 2])
    series = simulate(truth, np.arange(600), seed, start=START)
    fitted = fit(truth, series)

    def misfit(point):
        noise, coefficient, spread = point
        model = replace(fitted.model, noise_sd=noise, ar_coefficient=coefficient, ar_sd=spread)
        return -log_likelihood(model, series)

    start = truth.noise_sd, truth.ar_coefficient, truth.ar_sd
    other = minimize(misfit, start, method="Nelder-Mead", bounds=[(1e-4, 2), (0, 0.98), (0, 2)])
    assert fitted.log_likelihood == pytest.approx(log_likelihood(fitted.model, series))
    assert fitted.log_likelihood > -other.fun - 0.05


def test_readings_far_closer_than_the_models_step_fit_as_well():
    values = simulate(replace(TRUE, cycles=()), np.arange(2000), 0).values
    dates = np.datetime64("2020-01-01T00:00") + np.arange(2000) * np.timedelta64(10, "m")
    by_row, by_day = (fit(Model(), Series(values, times)).model for times in (None, dates))
    assert by_day.ar_coefficient ** (1 / 144) == pytest.approx(by_row.ar_coefficient, abs=0.003)


def test_a_model_that_cannot_give_the_readings_is_refused():
    series = Series(np.arange(40.0) % 7, np.arange(40) // 2)
    with pytest.raises(InputError, match="repeated times need"):
        fit(Model(noise_sd=0, ar_sd=1), series, ["ar_coefficient", "ar_sd"])


def test_a_wandering_level_is_fitted_when_it_is_free():
    series = simulate(Model("level", noise_sd=1, level_sd=0.3), np.arange(4000), 0)
    model = fit(Model("level"), series, ["noise_sd", "level_sd"]).model
    assert (model.noise_sd, model.level_sd) == pytest.approx((1, 0.3), rel=0.1)


def test_a_fit_that_did_not_converge_says_so():
    fitted = fit(Model("trend", (365.25,)), simulate(TRUE, np.arange(900), 0), max_iterations=1)
    assert not fitted.converged
    assert "did not converge" in fitted.notes[0]


def test_the_autoregression_may_not_absorb_a_drift():
    times = np.arange(500)
    values = simulate(Model(noise_sd=0.1), times, 0).values + 0.01 * np.maximum(times - 250, 0)
    fitted = fit(Model("level"), Series(values))
    assert fitted.drifts
    assert fitted.model.ar_coefficient == pytest.approx(np.exp(-10 / 499))
    assert "drift" in fitted.notes[0]


def test_clipping_keeps_outliers_out_of_the_fit():
    series = simulate(TRUE, np.arange(3000), 1, start=START)
    series.values[50::300] += 60
    assert fit(TRUE, series).model.noise_sd > 2
    assert fit(TRUE, series, clip=2.5).model.noise_sd == pytest.approx(0.2, rel=0.25)


@pytest.mark.parametrize(
    ("values", "free", "cause"),
    [
        ([1, 2, np.nan], ["noise_sd"], "at least 5 readings, not 2"),
        ([4] * 9, ["noise_sd"], "every reading is 4"),
        (range(9), ["sigma"], "free must name"),
    ],
)
def test_what_cannot_be_fitted_is_refused(values, free, cause):
    with pytest.raises(InputError, match=cause):
        fit(Model(), Series(list(values)), free)
