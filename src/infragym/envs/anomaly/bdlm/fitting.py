"""Maximum-likelihood fitting."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

import numpy as np
from scipy.optimize import lsq_linear

from infragym.core.errors import InputError
from infragym.envs.anomaly.bdlm.filtering import Pass
from infragym.envs.anomaly.bdlm.likelihood import AR, QUIETEST, WANDERING, Likelihood
from infragym.envs.anomaly.bdlm.model import SDS, Model, Regressor
from infragym.envs.anomaly.bdlm.series import Floats, Series

USUAL = ("noise_sd", AR, "ar_sd")
# An autoregression that remembers more of the series than this cannot be told from a drift.
LONGEST_MEMORY = 0.1
_VAGUE = 10.0  # the prior's sd, in sds of the readings
_GRID_ROWS = 400  # at least
_NUDGE = 1e-4  # of a parameter, for its derivatives
_DONE, _NEARLY_DONE = 0.002, 0.25  # in log-likelihood that is left to gain


@dataclass(frozen=True)
class Fit:
    model: Model
    log_likelihood: float
    converged: bool
    drifts: bool  # the autoregression was held at its limit, so the baseline probably moves
    notes: tuple[str, ...]  # either of those, in words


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
    free = [free] if isinstance(free, str) else free
    if not free or set(free) - {AR, *SDS}:
        raise InputError(f"free must name some of {', '.join((AR, *SDS))}, not {list(free)}")
    model = _scaled_to(model, series)
    likelihood = Likelihood(model, series, free, clip)
    low, high = likelihood.bounds(LONGEST_MEMORY, least_noise)
    start = likelihood.own_point() if from_model else _best_of_grid(likelihood, low, high)
    point, best, converged = _climb(likelihood, start.clip(low, high), low, high, max_iterations)
    fitted = replace(model, **likelihood.parameters(point))  # type: ignore[arg-type]
    at_limit = dict(zip(free, point > high - 1e-3, strict=True))
    drifts = bool(at_limit.get(AR, False) and fitted.ar_sd > 0.1 * fitted.noise_sd)
    notes = [] if converged else ["The fit did not converge, so its noise may be wrong."]
    if drifts:
        notes.append(
            f"The autoregression's coefficient is held at {fitted.ar_coefficient:.4g}, since one "
            "nearer to 1 would absorb a drift. The baseline moves, or the series is too short to "
            "show that it does not."
        )
    return Fit(fitted, best, converged, drifts, tuple(notes))


def _climb(
    likelihood: Likelihood, point: Floats, low: Floats, high: Floats, iterations: int
) -> tuple[Floats, float, bool]:
    """Fisher scoring: the last point, its log-likelihood, and whether it is a maximum.

    A step is a relative change of each variance, and of the memory. Unlike one in logarithms, that
    reaches a variance of nothing in a few iterations.
    """
    powers = np.array([1 if name == AR else 2 for name in likelihood.free])
    here, reach = likelihood.run(point), 2.0
    if not math.isfinite(here.log_likelihood):
        raise InputError("the model cannot give these readings: repeated times need a noise_sd")
    for _ in range(iterations):
        slope, root = _slope_and_root(likelihood, point, powers, here)
        target, promised = np.linalg.solve(root.T, slope), 0.0
        while True:
            room = np.expm1(powers * np.clip([low - point, high - point], -reach, reach))
            step = lsq_linear(root, target, (room[0] - 1e-12, room[1]), "bvls").x
            gain = slope @ step - 0.5 * np.sum((root @ step) ** 2)
            promised = max(promised, gain)
            if not gain >= _DONE:  # or no step is left that both gains and can be trusted
                return point, here.log_likelihood, bool(promised < _NEARLY_DONE)
            moved = np.clip(point + np.log1p(step) / powers, low, high)
            there, length = likelihood.run(moved), np.abs(moved - point).max()
            if there.log_likelihood > here.log_likelihood + 0.1 * gain:
                break
            reach = length / 3
        point, here, reach = moved, there, min(2 * reach, 2.0)
    return point, here.log_likelihood, False


def _slope_and_root(
    likelihood: Likelihood, point: Floats, powers: Floats, here: Pass
) -> tuple[Floats, Floats]:
    """The gradient, and the Cholesky factor of the information (Harvey, 1989, section 3.4.6)."""
    nudged = [likelihood.run(one) for one in point + np.diag(math.log1p(_NUDGE) / powers)]
    slope = np.array([one.log_likelihood - here.log_likelihood for one in nudged]) / _NUDGE
    counts = np.abs(here.innovations) < likelihood.clip  # and is not missing
    of_sds = np.array([one.sds for one in nudged])[:, counts] / here.sds[counts]
    of_forecasts = np.array([one.innovations for one in nudged])[:, counts] * of_sds
    changes = np.hstack([of_forecasts - here.innovations[counts], math.sqrt(2) * (of_sds - 1)])
    information = changes @ changes.T / _NUDGE**2
    ridge = np.diag(1e-9 * information.diagonal() + 1e-9)
    return slope, np.linalg.cholesky(information + ridge).T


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
    sd, steps, usual = likelihood.model.prior_sd / _VAGUE, likelihood.steps, likelihood.usual_step
    choices = {
        name: sd / np.array([steps, 4 * usual]) ** power for name, power in WANDERING.items()
    }
    choices |= {"noise_sd": sd * np.array([0.1, 1]), "ar_sd": np.array([sd])}
    choices[AR] = np.geomspace(usual, max(LONGEST_MEMORY * steps, 2 * usual), 4)
    is_sd = np.array([name != AR for name in likelihood.free])
    known = np.flatnonzero(np.isfinite(likelihood.inputs.values))
    known = known[: max(_GRID_ROWS, len(known) // 10)]

    def height(point: Floats) -> float:
        return float(
            np.nan_to_num(likelihood.run(point, known[-1] + 1).log_likelihood, nan=-np.inf)
        )

    def scaled(point: Floats) -> Floats:
        sizes = np.sort(np.abs(likelihood.run(point, known[-1] + 1).innovations[known]))
        size = max(QUIETEST, min(1 / QUIETEST, sizes[int(0.68 * len(sizes))]))
        return np.asarray(point + is_sd * math.log(size)).clip(low, high)

    points = [scaled(np.log(one)) for one in product(*(choices[n] for n in likelihood.free))]
    return max(points, key=height)
