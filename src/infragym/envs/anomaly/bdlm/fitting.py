"""Maximum-likelihood fitting."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product

import numpy as np
from scipy.optimize import Bounds, minimize

from infragym.core.errors import InputError
from infragym.envs.anomaly.bdlm.filtering import run_filter
from infragym.envs.anomaly.bdlm.kalman import AUTOREGRESSION
from infragym.envs.anomaly.bdlm.model import SDS, Belief, Model, Regressor
from infragym.envs.anomaly.bdlm.series import Floats, Series

AR = "ar_coefficient"
USUAL = ("noise_sd", AR, "ar_sd")
# An autoregression that remembers more of the series than this cannot be told from a drift.
LONGEST_MEMORY = 0.1
_SHORTEST_MEMORY = 0.15  # steps, at which the coefficient is 0.001
_VAGUE = 10.0  # the prior's sd, in sds of the readings
_QUIETEST = 1e-6  # noise, in the prior's sds; below it the filter would lose its digits
_ORDERS = {"level_sd": 0.5, "trend_sd": 1.5, "acceleration_sd": 2.5, "cycle_sd": 0.5}


@dataclass(frozen=True)
class Fit:
    model: Model
    log_likelihood: float
    converged: bool
    drifts: bool  # the autoregression was held at its limit, so the baseline probably moves
    notes: tuple[str, ...]  # either of those, in words


class Likelihood:
    """Of a point: the logarithms of the free sds, and of the autoregression's memory in steps."""

    def __init__(self, model: Model, series: Series, free: Sequence[str], clip: float) -> None:
        self.model, self.free, self.clip = model, tuple(free), clip
        self.inputs, self._prior = model.inputs(series), model.prior()
        self.steps = max(series.span / model.step, 1.0)

    def parameters(self, point: Floats) -> dict[str, float]:
        values = dict(zip(self.free, np.exp(point).tolist(), strict=True))
        return values | ({AR: math.exp(-1 / values[AR])} if AR in values else {})

    def point_of(self, model: Model) -> Floats:
        values = vars(model) | {AR: -1 / math.log(min(max(model.ar_coefficient, 1e-9), 1 - 1e-12))}
        low, high = self.bounds(LONGEST_MEMORY)
        return np.log(np.array([values[name] for name in self.free]).clip(*np.exp([low, high])))

    def bounds(self, longest_memory: float, least_noise: float = 0.0) -> tuple[Floats, Floats]:
        sd = self.model.prior_sd
        limits = {name: (sd * _QUIETEST / self.steps ** _ORDERS.get(name, 0), sd) for name in SDS}
        limits["noise_sd"] = min(max(least_noise, sd * _QUIETEST), sd / 2), sd
        limits[AR] = _SHORTEST_MEMORY, max(longest_memory * self.steps, 1.0)
        low, high = np.log([limits[name] for name in self.free]).T
        return low, high

    def run(self, point: Floats) -> tuple[float, Floats, Belief]:
        """The log-likelihood, the innovations and the last belief."""
        dynamics, belief = self.model.dynamics(**self.parameters(point)), self._prior.copy()
        belief.covariance[AUTOREGRESSION, AUTOREGRESSION] = dynamics["ar_variance"][0]
        return *run_filter(dynamics, belief, self.inputs, self.clip), belief


def fit(
    model: Model,
    series: Series,
    free: Sequence[str] = USUAL,
    *,
    clip: float = math.inf,
    least_noise: float = 0.0,
    from_model: bool = False,
    max_iterations: int = 200,
) -> Fit:
    """Fit the parameters named in `free`, and set the model's priors vague for this series.

    With `clip`, innovations beyond that many sds weigh less. `from_model` searches from the
    model's own values, where the default first tries a grid.
    """
    if not free or set(free) - {AR, *SDS}:
        raise InputError(f"free must name some of {', '.join((AR, *SDS))}, not {list(free)}")
    model = _scaled_to(model, series)
    likelihood = Likelihood(model, series, free, clip)
    low, high = likelihood.bounds(LONGEST_MEMORY, least_noise)
    start = likelihood.point_of(model) if from_model else _best_of_grid(likelihood, low, high)
    count = np.isfinite(series.values).sum()
    search = partial(
        minimize, lambda point: -likelihood.run(point)[0] / count, bounds=Bounds(low, high)
    )
    options = {"maxiter": max_iterations, "eps": 1e-5, "ftol": 1e-5 / count, "gtol": 0.02 / count}
    result = search(start.clip(low, high), method="L-BFGS-B", options=options)
    if not result.success and result.nit < max_iterations:  # rounding or clipping spoilt the slope
        options = {"maxiter": max_iterations, "xatol": math.inf, "fatol": 0.01 / count}
        result = search(result.x, method="Nelder-Mead", options=options)
    converged = bool(result.success and np.isfinite(result.fun))
    fitted = replace(model, **likelihood.parameters(result.x))  # type: ignore[arg-type]
    at_limit = dict(zip(free, result.x > high - 1e-3, strict=True))
    drifts = bool(at_limit.get(AR, False) and fitted.ar_sd > 0.1 * fitted.noise_sd)
    notes = [] if converged else [f"The fit did not converge in {result.nit} iterations."]
    if drifts:
        notes.append(
            f"The autoregression's coefficient is held at {fitted.ar_coefficient:.4g}, since one "
            "nearer to 1 would absorb a drift. The baseline probably moves."
        )
    return Fit(fitted, -result.fun * count, converged, drifts, tuple(notes))


def _scaled_to(model: Model, series: Series) -> Model:
    is_known = np.isfinite(series.values)
    values, others = series.values[is_known], series.regressors[is_known]
    if len(values) < model.order + 3:
        raise InputError(f"a fit needs at least {model.order + 3} readings, not {len(values)}")
    if not np.ptp(values):
        raise InputError(f"every reading is {values[0]:g}, so there is nothing to fit")
    return replace(
        model,
        regressors=tuple(Regressor(float(x.mean()), float(x.std()) or 1.0) for x in others.T),
        prior_level=float(np.median(values)),
        prior_sd=_VAGUE * float(values.std()),
        prior_span=series.span or model.step,
        origin=float(series.times[0]),
    )


def _best_of_grid(likelihood: Likelihood, low: Floats, high: Floats) -> Floats:
    """Each point is first scaled so that its innovations have about the right size."""
    sd, steps = likelihood.model.prior_sd / _VAGUE, likelihood.steps
    choices = {name: sd / np.array([steps, 4]) ** order for name, order in _ORDERS.items()}
    choices |= {"noise_sd": sd * np.array([0.1, 1]), "ar_sd": np.array([sd])}
    choices[AR] = np.geomspace(1, max(LONGEST_MEMORY * steps, 2), 4)
    is_sd = np.array([name != AR for name in likelihood.free])

    def scaled(point: Floats) -> Floats:
        size = np.nanquantile(np.abs(likelihood.run(point)[1]), 0.68)
        return np.asarray(point + is_sd * math.log(max(size, _QUIETEST))).clip(low, high)

    grid = product(*(choices[name] for name in likelihood.free))
    return max((scaled(np.log(point)) for point in grid), key=lambda p: likelihood.run(p)[0])
