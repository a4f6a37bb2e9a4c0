"""One column's monitor: learned once from the clean period, and then run on any longer record."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from infragym.envs.anomaly.bdlm.model import Inputs, Model
from infragym.envs.anomaly.bdlm.series import Series
from infragym.envs.anomaly.monitor.calibration import Finding, Rehearsal
from infragym.envs.anomaly.monitor.normal import Normal, filter_clean
from infragym.envs.anomaly.monitor.screening import Habits
from infragym.envs.anomaly.monitor.sensor import Sensor
from infragym.envs.anomaly.monitor.watching import Watcher
from infragym.observe.state import Rows

_MARGIN = 1.02  # above the clean period's own highest score


@dataclass(frozen=True)
class Alarm:
    place: int  # in the sensor's series
    since: int  # where the change most likely began
    direction: str


@dataclass(frozen=True)
class Guard:
    model: Model
    jumps: tuple[float, ...]  # that were found in the clean period
    converged: bool
    clean_until: float
    habits: Habits
    horizon: int  # the readings that the calibration covers
    horizon_time: float
    false_alarms: float  # expected in that time
    threshold: float
    findings: tuple[Finding, ...]
    notes: tuple[str, ...]

    @classmethod
    def from_json(cls, fields: Mapping[str, Any]) -> Self:
        parts = {
            "model": Model.from_json(fields["model"]),
            "habits": Habits(**fields["habits"]),
            "findings": tuple(Finding(**finding) for finding in fields["findings"]),
            "jumps": tuple(fields["jumps"]),
            "notes": tuple(fields["notes"]),
        }
        return cls(**{**fields, **parts})

    def watch(self, sensor: Sensor, units: Rows) -> tuple[Rows, list[Alarm]]:
        """A moment for each watched reading, and the alarms."""
        belief = filter_clean(self.model, sensor.clean).belief
        inputs = self.model.inputs(sensor.series).rows(slice(sensor.clean_count, None))
        moments = Watcher(self.model, units, self.horizon).run(belief, inputs, self.threshold)
        alarms, first = [], 0
        for row in np.flatnonzero(moments["score"] > self.threshold).tolist():
            sums = moments["innovation"][first : row + 1][::-1].cumsum()
            back = int(np.argmax(sums**2 / np.arange(1, len(sums) + 1)))
            place = sensor.clean_count + row
            alarms.append(Alarm(place, place - back, "up" if sums[back] > 0 else "down"))
            first = row + 1
        return moments, alarms


def calibrate_guard(
    sensor: Sensor,
    normal: Normal,
    units: Rows,
    until: float,
    false_alarms_in: Callable[[float], float],
    label: Callable[[float], Any],
    rng: np.random.Generator,
) -> dict[str, Any]:
    """The fields of a guard that come from simulating its watch up to the time `until`."""
    model, clean = normal.model, sensor.clean
    inputs = _inputs_until(model, sensor, until)
    watcher, belief = Watcher(model, units, len(inputs.gaps)), filter_clean(model, clean).belief
    horizon_time = float(inputs.gaps.sum())
    false_alarms = false_alarms_in(horizon_time)
    rehearsal = Rehearsal.of(watcher, normal, clean, belief, inputs, false_alarms, rng)
    threshold, notes = rehearsal.threshold(false_alarms), list(normal.notes)
    notes += [
        f"The level jumps at {label(time)}, in the clean period. That is taken for an intervention."
        for time in sorted(normal.jumps)
    ]
    # The simulation knows only the model. The clean period itself shows what that leaves out.
    scores = watcher.run(model.prior(), model.inputs(clean), math.inf)["score"]
    expected = false_alarms * clean.span / horizon_time
    if scores.max() > threshold and expected < 0.25:
        threshold = _MARGIN * float(scores.max())
        notes.append(
            f"The clean period would itself raise an alarm, most of all at "
            f"{label(clean.times[scores.argmax()])}, so the threshold is raised above that. "
            "If it was a change, end the clean period before it."
        )
    return {
        "model": model,
        "jumps": normal.jumps,
        "converged": normal.converged,
        "horizon": watcher.horizon,
        "horizon_time": horizon_time,
        "false_alarms": false_alarms,
        "threshold": threshold,
        "findings": rehearsal.findings(threshold, rng),
        "notes": tuple(notes),
    }


def _inputs_until(model: Model, sensor: Sensor, until: float) -> Inputs:
    """The watched readings' times, and beyond the record those that the usual step would give."""
    series = sensor.series
    count = max(
        int((until - series.times[-1]) / model.step), int(len(series) == sensor.clean_count)
    )
    count = min(count, 4 * len(series))
    times = np.append(series.times, series.times[-1] + model.step * np.arange(1, count + 1))
    regressors = series.regressors[np.arange(len(times)) % len(series)]
    longer = Series(np.zeros(len(times)), times, regressors, series.interventions)
    return model.inputs(longer).rows(slice(sensor.clean_count, None))
