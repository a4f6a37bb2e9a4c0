"""Tuning detectors, and setting them to equal false alarms, on episodes of the world."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import Any

import numpy as np
from gymnasium.vector import VectorEnv

from infragym.envs.anomaly.detectors import Flags, Kind
from infragym.observe.state import Rows

Env = VectorEnv[Any, Any, Any]
MakeEnv = Callable[[int, dict[str, Any]], Env]  # from rows and further arguments

ROWS = 500  # at once


@dataclass(frozen=True)
class Alarm:
    """A detector at one tuning and threshold."""

    kind: Kind
    tuning: Any
    threshold: float

    def start(self, env: Env, seed: int) -> Callable[[Any, dict[str, Any]], Flags]:
        """A controller for one episode of each row."""
        detector = self.kind(_world_of(env), [self.tuning])
        alarms: Flags = np.ones(env.num_envs, bool)

        def control(observation: Any, info: dict[str, Any]) -> Flags:
            nonlocal alarms
            alarms = (detector(observation, alarms) > self.threshold).ravel()
            return alarms

        return control


@dataclass(frozen=True)
class Trials:
    make_env: MakeEnv
    episodes: int
    seed: int

    def thresholds(self, kind: Kind, tunings: Sequence[Any], false_alarms: float) -> Rows:
        """For each tuning, the one that this share of episodes without an anomaly pass."""
        peaks = []
        for steps in self._batches(kind, tunings, anomalies=False):
            peak = np.array(-np.inf)
            for scores, _ in steps:
                peak = np.maximum(peak, scores)
            peaks.append(peak)
        return np.asarray(np.quantile(np.concatenate(peaks, 1), 1 - false_alarms, axis=1))

    def delays(self, kind: Kind, tunings: Sequence[Any], thresholds: Rows) -> Rows:
        """Steps from the onset to the first alarm or to the end, shaped (tunings, episodes).

        It is NaN without an anomaly, and after a false alarm.
        """
        batches = []
        for steps in self._batches(kind, tunings):
            delays, has_begun, is_waiting, is_valid = map(np.array, (0.0, False, True, False))
            for scores, in_anomaly in steps:
                is_valid = is_valid | (in_anomaly & is_waiting & ~has_begun)
                has_begun = has_begun | in_anomaly
                is_waiting = is_waiting & (scores <= thresholds[:, None])
                delays = delays + (in_anomaly & is_waiting)
            batches.append(np.where(is_valid, delays, np.nan))
        return np.concatenate(batches, 1)

    def best_tuning(self, kind: Kind, tunings: Sequence[Any], thresholds: Rows) -> int:
        """The place of the one with the least mean delay."""
        delays = self.delays(kind, tunings, thresholds)
        return int(np.argmin(np.nansum(delays, 1) / np.maximum(np.isfinite(delays).sum(1), 1)))

    def _batches(
        self, kind: Kind, tunings: Sequence[Any], **arguments: Any
    ) -> Iterator[Iterator[tuple[Rows, Flags]]]:
        rows = min(self.episodes, ROWS)
        with closing(self.make_env(rows, arguments)) as env:
            for first in range(0, self.episodes, rows):
                yield _wait_out(env, kind, tunings, self.seed + first)


def _wait_out(
    env: Env, kind: Kind, tunings: Sequence[Any], seed: int
) -> Iterator[tuple[Rows, Flags]]:
    """The scores at each step of each row's episode, and whether an anomaly is under way."""
    observation, info = env.reset(seed=seed)
    detector, waits = kind(_world_of(env), tunings), np.zeros(env.num_envs, int)
    is_live = is_fresh = np.ones(env.num_envs, bool)
    while is_live.any():
        scores = np.where(is_live, detector(observation, is_fresh), -np.inf)
        yield scores, info["in_anomaly"] & is_live
        observation, _, terminated, _, info = env.step(waits)
        is_live, is_fresh = is_live & ~terminated, np.zeros_like(is_live)


def _world_of(env: Env) -> Any:
    return vars(env.unwrapped)["world"]
