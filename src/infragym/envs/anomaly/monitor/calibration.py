"""The threshold that gives the false alarms asked for, and what it then finds how soon."""

import math
from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy.optimize import brentq

from infragym.envs.anomaly.bdlm.model import Belief, Inputs
from infragym.envs.anomaly.bdlm.series import Series
from infragym.envs.anomaly.monitor.normal import Normal
from infragym.envs.anomaly.monitor.posterior import Structures, draw_structures, step_work
from infragym.envs.anomaly.monitor.watching import Trial, Watcher
from infragym.envs.anomaly.task import KINDS
from infragym.observe.state import Rows

_WORK = 6e8  # for a column's false alarms; see `step_work`
_LEAST_TRIALS = 100
_WANTED_ALARMS = 200  # among the trials, which sets the rate to about a tenth
_LEAST_ALARMS = 20  # for a rarer alarm, the threshold is extrapolated from there
# In sds of the noise, reached in half the watched time.
_SIZES = {"level": (0.5, 1, 2, 4, 10), "trend": (1, 4, 16, 64), "acceleration": (4, 32, 256)}


@dataclass(frozen=True)
class Finding:
    """How one change fares when it begins at random in the first half of the watched time."""

    kind: str
    size: float  # in the readings' unit; for a trend a unit of time, and so on
    found: float  # the share found before the record ends
    median_delay: float | None  # None where that takes longer than the record
    slow_delay: float | None  # within which nine in ten are found


@dataclass(frozen=True)
class Rehearsal:
    """The fitted monitor, on structures that could have given the clean period."""

    watcher: Watcher
    belief: Belief
    inputs: Inputs
    structures: Structures
    trials: Rows

    @classmethod
    def of(
        cls,
        watcher: Watcher,
        normal: Normal,
        clean: Series,
        belief: Belief,
        inputs: Inputs,
        false_alarms: float,
        rng: np.random.Generator,
    ) -> "Rehearsal":
        affordable = _WORK / (len(inputs.gaps) * step_work(watcher.model))
        count = int(max(min(_WANTED_ALARMS / false_alarms, affordable, 20_000), _LEAST_TRIALS))
        trials = np.zeros(count, Trial.dtype)
        trials["stream"]["state"] = rng.integers(2**64, size=count, dtype=np.uint64)
        return cls(watcher, belief, inputs, draw_structures(normal, clean, count, rng), trials)

    def threshold(self, false_alarms: float) -> float:
        """At which a series raises so many alarms on average, those that follow another too."""
        peaks = self._play(np.arange(len(self.trials)), math.inf)["peak"]
        wanted = false_alarms * len(peaks)
        aim = max(wanted, _LEAST_ALARMS)

        @cache
        def excess(threshold: float) -> float:
            alarms = self._play(np.flatnonzero(peaks > threshold), threshold)["alarms"].sum()
            return math.log((alarms + 0.5) / (aim + 0.5))

        low = high = float(np.quantile(peaks, max(1 - aim / len(peaks), 0)))
        while excess(low) < 0 and low > 0.01:
            low, high = low * 0.85, low
        while excess(high) > 0:
            low, high = high, high * 1.08
        threshold = brentq(excess, low, high, rtol=3e-3) if excess(low) * excess(high) < 0 else low
        top = np.sort(peaks)[-2 * _LEAST_ALARMS :]
        return float(threshold + np.mean(top[1:] - top[0]) * math.log(aim / wanted))

    def findings(self, threshold: float, rng: np.random.Generator) -> tuple[Finding, ...]:
        model, times = self.watcher.model, self.inputs.gaps.cumsum()
        sd, half = math.hypot(model.noise_sd, model.ar_sd, model.level_sd), times[-1] / 2
        places = np.arange(int(np.clip(len(self.trials) / 30, 20, 100)))
        onsets = np.searchsorted(times, rng.uniform(0, half, len(places)))
        findings = []
        for power, kind in enumerate(KINDS):
            for size in _SIZES[kind]:
                trials, rate = self.trials[places], size * sd / half**power
                trials["onset"], trials["kind"] = onsets, power
                trials["rate"] = rate * (-1) ** places
                played = self._play(places, threshold, trials)
                delays = np.where(
                    played["alarms"], times[played["last_row"]] - times[onsets], np.inf
                )
                delays = delays[delays >= 0]  # the others raised a false alarm first
                if len(delays):
                    usual, slow = np.quantile(delays, [0.5, 0.9], method="higher").tolist()
                    within = (delay if delay < math.inf else None for delay in (usual, slow))
                    found = float(np.isfinite(delays).mean())
                    findings.append(Finding(kind, rate * math.factorial(power), found, *within))
        return tuple(findings)

    def _play(self, places: Rows, threshold: float, changed: Rows | None = None) -> Rows:
        """A changed trial ends at its first alarm."""
        trials, most = (self.trials[places], 2**62) if changed is None else (changed, 1)
        structures = self.structures.pick(places)
        return self.watcher.simulate(self.belief, self.inputs, structures, trials, threshold, most)
