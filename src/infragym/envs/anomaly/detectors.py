"""The classical detectors, each at several tunings at once, over a batch of the world.

They read the innovations or the readings that reached the agent, and know the model as it does.
"""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Protocol

import numpy as np
from numpy.typing import NDArray

from infragym.core.compile import kernel
from infragym.envs.anomaly.bdlm.kalman import TREND, agility, copy_belief, slow_variance
from infragym.envs.anomaly.bdlm.switching import ABNORMAL, NORMAL, PATHS, Switch, switch_step
from infragym.envs.anomaly.drawing import follow
from infragym.envs.anomaly.evidence import CLIP
from infragym.envs.anomaly.state import STATES, Filter
from infragym.envs.anomaly.world import AnomalyWorld
from infragym.observe.state import Rows

Flags = NDArray[np.bool_]


class Detector(Protocol):
    def __call__(self, observation: Any, is_fresh: Flags) -> Rows:
        """Scores shaped (tunings, rows). A fresh row has just begun, or has just had an alarm."""
        ...


class Kind(Protocol):
    tunings: ClassVar[Sequence[Any]]

    def __call__(self, world: AnomalyWorld, tunings: Sequence[Any]) -> Detector: ...


class Cusum:
    """Page's cumulative sums, up and down, for a shift of the innovations by the tuning."""

    tunings: ClassVar[Sequence[float]] = np.geomspace(0.07, 3, 12).tolist()

    def __init__(self, world: AnomalyWorld, tunings: Sequence[float]) -> None:
        self._shifts = np.multiply.outer(tunings, [[1], [-1]]).astype(np.float32)
        self._sums = np.zeros((len(tunings), 2, world.rows), np.float32)

    def __call__(self, observation: Any, is_fresh: Flags) -> Rows:
        self._sums[..., is_fresh] = 0
        return self._add(self._shifts * (observation[:, 0] - self._shifts / 2))

    def _add(self, log_ratios: Rows) -> Rows:
        self._sums = np.maximum(self._sums + log_ratios, 0)
        return np.asarray(self._sums.max(1))


class ShiryaevRoberts(Cusum):
    """The sum of the likelihood ratios of every onset so far, where CUSUM takes the largest."""

    def _add(self, log_ratios: Rows) -> Rows:
        self._sums = np.minimum((1 + self._sums) * np.exp(log_ratios), 1e30)
        return np.asarray(self._sums.sum(1))


class Threshold:
    """How far the trend has left the normal one, in a filter that follows in so many steps."""

    tunings: ClassVar[Sequence[float]] = np.geomspace(4, 256, 10).tolist()

    def __init__(self, world: AnomalyWorld, tunings: Sequence[float]) -> None:
        self._world, self._steps = world, np.array(tunings)
        self._filters = np.zeros((len(tunings), world.rows), Filter.dtype)
        self._normal = np.zeros(self._filters.shape)

    def __call__(self, observation: Any, is_fresh: Flags) -> Rows:
        world = self._world
        is_first = world.parts["structure"]["step"] == 0
        trends = self._filters["mean"][..., TREND]
        self._normal[:, is_fresh] = trends[:, is_fresh]
        _follow_trends(self._filters, self._steps, world.parts, world.sights, is_first)
        self._normal[:, is_first] = trends[:, is_first]
        return np.asarray(np.abs(trends - self._normal))


@kernel
def _follow_trends(filters: Rows, steps: Rows, parts: Rows, sights: Rows, is_first: Rows) -> None:
    for tuning in range(len(steps)):
        for row in range(len(parts)):
            tracker, clock = filters[tuning, row], parts[row].structure.clock
            if is_first[row]:
                filters[tuning, row] = sights[row].judge
                tracker.dynamics.trend_variance = agility(
                    tracker.dynamics, clock.gap, steps[tuning]
                )
            else:
                follow(tracker, sights[row].reading, clock, CLIP)


class Switching:
    """The switching filter, for changes that take about so many steps to show.

    The rest of a tuning says which of level, trend and acceleration may change.
    """

    tunings: ClassVar[Sequence[Sequence[float]]] = [
        (steps, *kinds) for steps in (12, 28, 64, 150) for kinds in ((0, 1, 0), (1, 1, 1))
    ]

    def __init__(self, world: AnomalyWorld, tunings: Sequence[Sequence[float]]) -> None:
        self._world, self._tunings = world, np.array(tunings, np.float64)
        shape = len(tunings), world.rows
        self._switches, self._odds = np.zeros(shape, Switch.dtype), np.zeros(shape)
        self._switches["chance"], self._switches["clip"] = 1e-5, CLIP
        self._means = np.zeros((*shape, PATHS, STATES))
        self._covariances = np.zeros((*shape, PATHS, STATES, STATES))

    def __call__(self, observation: Any, is_fresh: Flags) -> Rows:
        beliefs, link = (self._means, self._covariances), np.empty(STATES)
        rows = self._world.parts, self._world.sights, is_fresh
        _switch_rows(self._tunings, self._switches, self._odds, *beliefs, link, *rows)
        return self._odds.copy()


@kernel
def _switch_rows(
    tunings: Rows,
    switches: Rows,
    odds: Rows,
    means: Rows,
    covariances: Rows,
    link: Rows,
    parts: Rows,
    sights: Rows,
    is_fresh: Rows,
) -> None:
    for tuning in range(len(tunings)):
        steps, of_level, of_trend, of_acceleration = tunings[tuning]
        for row in range(len(parts)):
            place = tuning, row
            switch, mean, covariance = switches[place], means[place], covariances[place]
            judge, clock = sights[row].judge, parts[row].structure.clock
            if is_fresh[row]:
                # Each change then stands about three sds out of the noise after that many steps.
                variance, days = (
                    9 * slow_variance(judge.dynamics, clock.gap) / steps,
                    steps * clock.gap,
                )
                switch.level_variance = of_level * variance
                switch.trend_variance = of_trend * 3 * variance / days**2
                switch.acceleration_variance = of_acceleration * 20 * variance / days**4
                odds[place] = np.log(switch.chance)
                for regime in NORMAL, ABNORMAL:
                    copy_belief(judge.mean, judge.covariance, mean[regime], covariance[regime])
            else:
                dynamics, terms, reading = judge.dynamics, clock.terms, sights[row].reading
                odds[place] = switch_step(
                    odds[place], switch, dynamics, mean, covariance, link, clock.gap, terms, reading
                )


class Scored:
    """Any score of the observation alone, such as a learned agent's. It has nothing to tune."""

    tunings: ClassVar[Sequence[None]] = [None]

    def __init__(self, score: Callable[[Any], Rows]) -> None:
        self._score = score

    def __call__(self, world: AnomalyWorld, tunings: Sequence[None]) -> Detector:
        return lambda observation, is_fresh: self._score(observation)[None]


CLASSICAL: dict[str, Any] = {
    "threshold": Threshold,
    "cusum": Cusum,
    "shiryaev-roberts": ShiryaevRoberts,
    "switching": Switching,
}
