"""The likelihood as a function of a model's free parameters."""

import math
from collections.abc import Sequence

import numpy as np

from infragym.envs.anomaly.bdlm.filtering import Pass, run_filter
from infragym.envs.anomaly.bdlm.kalman import AUTOREGRESSION
from infragym.envs.anomaly.bdlm.model import SDS, Model
from infragym.envs.anomaly.bdlm.series import Floats, Series

AR = "ar_coefficient"
# The power of time by which each kind of wandering moves the readings.
WANDERING = {"level_sd": 0.5, "trend_sd": 1.5, "acceleration_sd": 2.5, "cycle_sd": 0.5}
QUIETEST = 1e-6  # noise, in the prior's sds; below it the filter would lose its digits
_SHORTEST_MEMORY = 0.15  # usual steps, at which the coefficient is 0.001


class Likelihood:
    """Of a point: the logarithms of the free sds, and of the autoregression's memory in steps."""

    def __init__(self, model: Model, series: Series, free: Sequence[str], clip: float) -> None:
        self.model, self.free, self.clip = model, tuple(free), clip
        self.inputs, self._prior = model.inputs(series), model.prior()
        self.usual_step = series.usual_step / model.step  # like the next, in the model's steps
        self.steps = max(series.span / model.step, self.usual_step)

    def parameters(self, point: Floats) -> dict[str, float]:
        values = dict(zip(self.free, np.exp(point).tolist(), strict=True))
        return values | ({AR: math.exp(-1 / values[AR])} if AR in values else {})

    def own_point(self) -> Floats:
        """The model's."""
        coefficient = min(max(self.model.ar_coefficient, 1e-300), 1 - 1e-15)
        values = vars(self.model) | {AR: -1 / math.log(coefficient)}
        return np.array([math.log(max(values[name], 1e-300)) for name in self.free])

    def bounds(self, longest_memory: float, least_noise: float) -> tuple[Floats, Floats]:
        """`longest_memory` is a share of the series."""
        sd = self.model.prior_sd
        limits = {name: (sd * QUIETEST / self.steps ** WANDERING.get(name, 0), sd) for name in SDS}
        limits["noise_sd"] = min(max(least_noise, sd * QUIETEST), sd / 2), sd
        longest = max(longest_memory * self.steps, self.usual_step)
        limits[AR] = _SHORTEST_MEMORY * self.usual_step, longest
        low, high = np.log([limits[name] for name in self.free]).T
        return low, high

    def run(self, point: Floats, rows: int | None = None) -> Pass:
        """The filter, over the first `rows` or all."""
        dynamics, belief = self.model.dynamics(**self.parameters(point)), self._prior.copy()
        belief.covariance[AUTOREGRESSION, AUTOREGRESSION] = dynamics["ar_variance"][0]
        return run_filter(dynamics, belief, self.inputs.rows(slice(rows)), self.clip)
