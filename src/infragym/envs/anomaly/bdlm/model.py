"""A Bayesian dynamic linear model: its components, their noise and their priors."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Self, get_args

import numpy as np
from numpy.typing import NDArray

from infragym.core.arguments import bounded_number
from infragym.core.errors import InputError
from infragym.envs.anomaly.bdlm.kalman import ACCELERATION, AUTOREGRESSION, LEVEL, MOVING, Dynamics
from infragym.envs.anomaly.bdlm.series import Floats, Series

Baseline = Literal["level", "trend", "acceleration"]
SDS = ("noise_sd", "ar_sd", "level_sd", "trend_sd", "acceleration_sd", "cycle_sd")
_LARGEST = 1e100  # squares stay finite


@dataclass(frozen=True)
class Cycle:
    period: float
    prior_sd: float | None = None  # of its two coefficients; by default the model's
    drifts: bool = False  # they also follow straight lines, as if the period were slightly off

    @property
    def states(self) -> int:
        return 4 if self.drifts else 2


@dataclass(frozen=True)
class Regressor:
    """Another series enters as (value - centre) / scale."""

    centre: float = 0.0
    scale: float = 1.0


class Belief(NamedTuple):
    mean: Floats
    covariance: Floats

    def copy(self) -> "Belief":
        return Belief(self.mean.copy(), self.covariance.copy())


class Inputs(NamedTuple):
    """A series as kernels read it."""

    values: Floats
    gaps: Floats  # the time since the row before
    terms: Floats  # that the coefficients multiply
    jumps: NDArray[np.bool_]

    def rows(self, rows: slice) -> "Inputs":
        return Inputs(self.values[rows], self.gaps[rows], self.terms[rows], self.jumps[rows])


@dataclass(frozen=True)
class Model:
    """reading = level + cycles + regression + autoregression + noise."""

    baseline: Baseline = "trend"  # the highest derivative that it has
    cycles: tuple[Cycle, ...] = ()  # a number stands for the cycle of that period
    regressors: tuple[Regressor, ...] = ()
    step: float = 1.0  # the time that `ar_coefficient` and the last four sds refer to
    noise_sd: float = 1.0
    ar_coefficient: float = 0.0
    ar_sd: float = 0.0  # of the autoregression itself, and not of one shock
    level_sd: float = 0.0  # how far the level wanders in a step
    trend_sd: float = 0.0  # how far the change in a step does
    acceleration_sd: float = 0.0
    cycle_sd: float = 0.0
    prior_level: float = 0.0
    prior_sd: float = 100.0  # of the first level, each coefficient and an intervention's jump
    prior_span: float = 100.0  # in this time, the prior's trend moves the level by `prior_sd`
    prior_acceleration_sd: float | None = None  # by default, as vague as the trend
    origin: float = 0.0  # the time at which each cycle's phase is 0

    def __post_init__(self) -> None:
        if self.baseline not in get_args(Baseline):
            raise InputError(f"baseline must be one of {get_args(Baseline)}, not {self.baseline!r}")
        given = np.array(self.cycles, object).ravel()  # one period may stand alone
        cycles = tuple(one if isinstance(one, Cycle) else Cycle(one) for one in given)
        object.__setattr__(self, "cycles", cycles)
        for cycle in cycles:
            bounded_number("a cycle's period", cycle.period, 1 / _LARGEST, _LARGEST)
        for name in SDS:
            bounded_number(name, getattr(self, name), 0, _LARGEST)
        for name in "step", "prior_sd", "prior_span":
            bounded_number(name, getattr(self, name), 1 / _LARGEST, _LARGEST)
        bounded_number("ar_coefficient", self.ar_coefficient, 0, 1)
        if not (self.noise_sd or self.ar_sd or self.level_sd):
            raise InputError("one of noise_sd, ar_sd and level_sd must be above 0")
        for name, order in ("trend_sd", 2), ("acceleration_sd", 3):
            if getattr(self, name) and self.order < order:
                raise InputError(f"{name} needs a higher baseline than {self.baseline!r}")

    @classmethod
    def from_json(cls, fields: Mapping[str, Any]) -> Self:
        cycles = tuple(Cycle(**cycle) for cycle in fields["cycles"])
        regressors = tuple(Regressor(**regressor) for regressor in fields["regressors"])
        return cls(**{**fields, "cycles": cycles, "regressors": regressors})

    @property
    def order(self) -> int:
        return get_args(Baseline).index(self.baseline) + 1

    @property
    def cycle_states(self) -> int:
        return sum(cycle.states for cycle in self.cycles)

    @property
    def states(self) -> int:
        return MOVING + self.cycle_states + len(self.regressors)

    def dynamics(self, **changes: float) -> NDArray[np.void]:
        """An array of one record. `changes` replace parameters unchecked, which is far quicker."""
        given, step = vars(self) | changes, self.step
        record = (
            given["noise_sd"] ** 2,
            given["ar_sd"] ** 2,
            -math.log(max(given["ar_coefficient"], 1e-300)) / step,
            given["level_sd"] ** 2 / step,
            given["trend_sd"] ** 2 / step**3,
            given["acceleration_sd"] ** 2 / step**5,
            given["cycle_sd"] ** 2 / step,
            self.cycle_states if given["cycle_sd"] else 0,
            self.prior_sd**2,
        )
        return np.array([record], Dynamics.dtype)

    def prior(self) -> Belief:
        """The belief at the first row's time, before its reading."""
        mean, sd = np.zeros(self.states), np.zeros(MOVING)
        mean[LEVEL] = self.prior_level
        sd[: self.order] = self.prior_sd / self.prior_span ** np.arange(self.order)
        if self.baseline == "acceleration" and self.prior_acceleration_sd is not None:
            sd[ACCELERATION] = self.prior_acceleration_sd
        sd[AUTOREGRESSION] = self.ar_sd
        cycles = [
            self.prior_sd if cycle.prior_sd is None else cycle.prior_sd
            for cycle in self.cycles
            for _ in range(cycle.states)
        ]
        every_sd = np.concatenate([sd, cycles, [self.prior_sd] * len(self.regressors)])
        return Belief(mean, np.diag(every_sd**2))

    def inputs(self, series: Series) -> Inputs:
        if (found := series.regressors.shape[1]) != len(self.regressors):
            raise InputError(f"the model has {len(self.regressors)} regressors, the series {found}")
        since = series.times - self.origin
        terms = np.empty((len(series), self.states - MOVING))
        columns = iter(terms.T)
        for cycle in self.cycles:
            angle = 2 * np.pi / cycle.period * since
            waves = [np.cos(angle), np.sin(angle)]
            drifting = [wave * since / self.prior_span for wave in waves] if cycle.drifts else []
            for wave in waves + drifting:
                next(columns)[:] = wave
        for regressor, values in zip(self.regressors, series.regressors.T, strict=True):
            next(columns)[:] = (values - regressor.centre) / regressor.scale
        gaps = np.diff(series.times, prepend=series.times[0])
        return Inputs(series.values, gaps, terms, series.jumps)
