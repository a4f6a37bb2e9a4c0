"""What a run of the monitor found, as plain data: the JSON object, from which the rest is told."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from infragym.envs.anomaly.bdlm.kalman import MOVING, TREND
from infragym.envs.anomaly.jobs.memory import History
from infragym.envs.anomaly.monitor.cycles import CALENDAR, LEAST_TURNS
from infragym.envs.anomaly.monitor.guard import Guard
from infragym.envs.anomaly.monitor.normal import filter_clean
from infragym.envs.anomaly.monitor.record import Record
from infragym.envs.anomaly.monitor.regressors import regressor_faults
from infragym.envs.anomaly.monitor.sensor import Sensor
from infragym.envs.anomaly.monitor.survey import Outcome
from infragym.envs.anomaly.task import KINDS

Facts = dict[str, Any]

_YEAR = CALENDAR["yearly"]
_CLEAR_CYCLE = 9.0  # its squared amplitude over that amplitude's variance


def gather(record: Record, outcomes: Mapping[str, Outcome], history: History) -> Facts:
    readings, label = record.readings, record.readings.label
    alarms: dict[bool, list[tuple[float, Facts]]] = {False: [], True: []}
    for name, outcome in outcomes.items():
        for alarm in outcome.alarms if outcome.sensor else ():
            assert outcome.sensor
            times = outcome.sensor.series.times
            entry = {
                "column": name,
                "time": label(times[alarm.place]),
                "index": int(outcome.sensor.rows[alarm.place]),
                "direction": alarm.direction,
                "since": label(times[alarm.since]),
            }
            time = float(times[alarm.place])
            alarms[history.has_reported(name, time)].append((time, entry))
    new, earlier = (
        [entry for _, entry in sorted(alarms[old], key=lambda pair: pair[0])]
        for old in (False, True)
    )
    faults = {name: outcome.faults for name, outcome in outcomes.items()}
    faults |= {name: regressor_faults(one, *record.ends) for name, one in record.regressors.items()}
    guards = [outcome.guard for outcome in outcomes.values() if outcome.guard]
    per_day = sum(guard.false_alarms / guard.horizon_time for guard in guards)
    return {
        "file": readings.source,
        "rows": len(readings.times),
        "is_dated": readings.is_dated,
        "alarms": new,
        "earlier_alarms": earlier,
        "faults": [
            {
                "column": name,
                "kind": fault.kind,
                "from": label(fault.start),
                "to": label(fault.end),
                "ongoing": fault.is_ongoing,
            }
            for name, found in faults.items()
            for fault in found
        ],
        "expected_false_alarms": sum(_expected(outcome) for outcome in outcomes.values()),
        "false_alarms_per_year": per_day * _YEAR if readings.is_dated else None,
        "regressors": list(record.regressors),
        "interventions": [label(time) for time in record.interventions],
        "columns": {
            name: _column(record, outcome.guard, outcome.sensor)
            if outcome.guard and outcome.sensor
            else {"watched": False, "cause": outcome.cause}
            for name, outcome in outcomes.items()
        },
        "notes": [*readings.notes, *_notes(record, outcomes, history)],
    }


def _notes(record: Record, outcomes: Mapping[str, Outcome], history: History) -> list[str]:
    (first, last), label = record.ends, record.readings.label
    notes = [
        f"The intervention at {label(time)} lies outside the record."
        for time in record.interventions
        if not first < time <= last
    ]
    guards = [outcome.guard for outcome in outcomes.values() if outcome.guard]
    if any(last > guard.clean_until + 2 * guard.horizon_time for guard in guards):
        notes.append(
            "The record has run for over twice the time that was calibrated for, so the rate of "
            "false alarms is a guess. A new --state folder would learn from more of it."
        )
    if history.readings and any(
        name in record.columns and not one.guard for name, one in outcomes.items()
    ):
        notes.append("Columns that the calibration left out stay so until --state is a new folder.")
    return notes


def _expected(outcome: Outcome) -> float:
    if not (outcome.guard and outcome.sensor):
        return 0.0
    watched = outcome.sensor.series[outcome.sensor.clean_count - 1 :].span
    return outcome.guard.false_alarms * watched / outcome.guard.horizon_time


def _column(record: Record, guard: Guard, sensor: Sensor) -> Facts:
    model, is_dated, clean = guard.model, record.readings.is_dated, sensor.clean
    belief = filter_clean(model, clean).belief
    unit = _YEAR if is_dated else 1.0  # of time, in trends
    names = {period: name for name, period in CALENDAR.items() if is_dated}
    cycles, notes, place = [], list(guard.notes), MOVING
    for cycle in model.cycles:
        pair, name = slice(place, place + 2), names.get(cycle.period)
        amplitude = math.hypot(*belief.mean[pair])
        is_shown = clean.span >= (1 if name == "yearly" else LEAST_TURNS) * cycle.period
        if name and not is_shown:
            notes.append(
                f"The clean period is too short to show a {name} cycle. One is allowed for and "
                "learned as the record goes on, so a change on that scale is harder to find."
            )
        elif amplitude**2 > _CLEAR_CYCLE * np.trace(belief.covariance[pair, pair]) / 2:
            cycles.append({"name": name, "period": cycle.period, "amplitude": amplitude})
        place += cycle.states
    for cause, count in sensor.passed_over.items():
        notes.append(f"Not used: {count:,} of its readings, which {cause}.")
    slopes = zip(record.regressors, model.regressors, belief.mean[place:].tolist(), strict=True)
    return {
        "watched": True,
        "clean_until": record.readings.label(clean.times[-1]),
        "clean_readings": sensor.clean_count,
        "watched_readings": len(sensor.series) - sensor.clean_count,
        "step": model.step,
        "cycles": cycles,
        "trend": float(belief.mean[TREND]) * unit,
        "regression": {name: slope / regressor.scale for name, regressor, slope in slopes},
        **{name: getattr(model, name) for name in ("noise_sd", "ar_coefficient", "ar_sd")},
        "converged": guard.converged,
        "threshold": guard.threshold,
        "sensitivity": [
            vars(finding) | {"size": finding.size * unit ** KINDS.index(finding.kind)}
            for finding in guard.findings
        ],
        "notes": notes,
    }
