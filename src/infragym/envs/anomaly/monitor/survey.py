"""Every column of a record: learning their guards, and running them."""

import math
import sys
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, Self, TypeVar

import numpy as np

from infragym.core.errors import InputError
from infragym.core.threads import available_cores
from infragym.envs.anomaly.monitor.cycles import CALENDAR
from infragym.envs.anomaly.monitor.guard import Alarm, Guard, calibrate_guard
from infragym.envs.anomaly.monitor.normal import Normal, learn_normal
from infragym.envs.anomaly.monitor.record import Record
from infragym.envs.anomaly.monitor.screening import Fault, Habits
from infragym.envs.anomaly.monitor.sensor import Sensor, faults_of
from infragym.observe.state import Rows

Result = TypeVar("Result")

FALSE_ALARMS = 0.1  # by default, over the watched part of the whole file
_MOST_ALARMS = 0.1  # of the readings
_LEAST_HORIZON = 1.9  # clean periods, for a monitor that goes on after this record


@dataclass(frozen=True)
class Monitor:
    """All that is learned from the clean period."""

    units: Rows  # the agent's weights
    guards: dict[str, Guard]
    unusable: dict[str, str]  # why a column has no guard

    @classmethod
    def from_json(cls, fields: Mapping[str, Any]) -> Self:
        guards = {name: Guard.from_json(guard) for name, guard in fields["guards"].items()}
        return cls(np.array(fields["units"], np.float32), guards, dict(fields["unusable"]))


@dataclass(frozen=True)
class Outcome:
    """Of one column. One that is not watched has only a cause, and perhaps faults."""

    faults: list[Fault]
    cause: str | None = None
    guard: Guard | None = None
    sensor: Sensor | None = None
    moments: Rows = field(default_factory=lambda: np.empty(0))
    alarms: list[Alarm] = field(default_factory=list)


def learn_columns(
    record: Record,
) -> tuple[dict[str, tuple[Sensor, float, Habits, Normal]], dict[str, str]]:
    """What is normal for each column, and the cause for each that cannot be watched."""

    def learn(name: str) -> tuple[Sensor, float, Habits, Normal]:
        sensor, clean_until, habits = record.first_look(name)
        normal = learn_normal(sensor.clean, record.readings.is_dated)
        return sensor.with_jumps(normal.jumps), clean_until, habits, normal

    learned, causes = _for_each(learn, record.columns)
    causes = record.unusable | causes
    if not learned:
        raise _none_watched(record, causes)
    return learned, causes


def _none_watched(record: Record, causes: Mapping[str, str | None]) -> InputError:
    told = "; ".join(f"{name!r}: {cause}" for name, cause in list(causes.items())[:3])
    return InputError(f"{record.readings.source}: no column can be watched. {told}".strip())


def learn_monitor(
    record: Record, units: Rows, per_year: float | None = None, goes_on: bool = False, seed: int = 0
) -> Monitor:
    """The columns share the false alarms equally. With `goes_on`, later readings are expected."""
    source, (first, last) = record.readings.source, record.ends
    if per_year is not None and not record.readings.is_dated:
        raise InputError(f"{source} has no dates, so --false-alarms-per-year has no meaning for it")
    if per_year is not None and not 0 < per_year < math.inf:
        raise InputError(f"--false-alarms-per-year must be above 0, not {per_year}")
    if record.clean_until is not None and record.clean_until >= last and not goes_on:
        end = record.readings.label(last)
        raise InputError(f"{source}: ends at {end}, so --clean-until leaves nothing to watch")
    most = _MOST_ALARMS * len(record.readings.times) * len(record.columns)
    if per_year is not None and per_year * (last - first) / CALENDAR["yearly"] > most:
        raise InputError(f"{source}: has too few readings for {per_year:g} false alarms a year")
    learned, causes = learn_columns(record)

    def false_alarms_in(days: float) -> float:
        whole = FALSE_ALARMS if per_year is None else per_year * days / CALENDAR["yearly"]
        return whole / len(learned)

    def calibrate(name: str) -> Guard:
        sensor, clean_until, habits, normal = learned[name]
        if len(sensor.series) == sensor.clean_count and not goes_on:
            raise InputError("it has no usable reading after its clean period")
        until = clean_until + _LEAST_HORIZON * (clean_until - first) if goes_on else first
        # By its name, so that a column's threshold does not depend on its place in the file.
        rng = np.random.default_rng([seed, *name.encode()])
        label = record.readings.label
        fields = calibrate_guard(sensor, normal, units, until, false_alarms_in, label, rng)
        return Guard(clean_until=clean_until, habits=habits, **fields)

    guards, later_causes = _for_each(calibrate, learned, "calibrating")
    return Monitor(units, guards, causes | later_causes)


def run_monitor(monitor: Monitor, record: Record) -> dict[str, Outcome]:
    def run(name: str) -> Outcome:
        guard, column = monitor.guards[name], record.columns[name]
        sensor = record.sensor(name, guard.clean_until, guard.habits).with_jumps(guard.jumps)
        faults = faults_of(column, guard.habits, *record.ends)
        last_used = float(sensor.series.times[-1])
        is_explained = any(fault.is_ongoing for fault in faults)
        if column.times[-1] - last_used > guard.habits.pause and not is_explained:
            faults.append(Fault("unwatched", last_used, float(column.times[-1]), True))
        return Outcome(faults, None, guard, sensor, *guard.watch(sensor, monitor.units))

    outcomes, causes = _for_each(run, [name for name in record.columns if name in monitor.guards])
    causes = monitor.unusable | causes
    for name in (*monitor.guards, *record.columns, *record.unusable):
        if name not in outcomes:
            column = record.columns.get(name)
            is_gone = name in monitor.guards
            usual = "the file no longer has it" if is_gone else "it is newer than the calibration"
            faults = faults_of(column, None, *record.ends) if column else []
            outcomes[name] = Outcome(faults, causes.get(name, usual))
    if not any(outcome.guard for outcome in outcomes.values()):
        raise _none_watched(record, {name: outcome.cause for name, outcome in outcomes.items()})
    return outcomes


def _for_each(
    work: Callable[[str], Result], names: Iterable[str], doing: str | None = None
) -> tuple[dict[str, Result], dict[str, str]]:
    """The result for each column, or the cause for which it has none."""
    results, causes = {}, {}
    pool = ThreadPoolExecutor(available_cores())
    try:
        futures = {name: pool.submit(work, name) for name in names}
        for done, (name, future) in enumerate(futures.items(), 1):
            try:
                results[name] = future.result()
            except InputError as error:
                causes[name] = str(error)
            if doing and done % 5 == 0:
                print(f"{doing}: {done} of {len(futures)} columns", file=sys.stderr)
    finally:
        pool.shutdown(cancel_futures=True)  # so that Ctrl-C need not wait for the rest
    return results, causes
