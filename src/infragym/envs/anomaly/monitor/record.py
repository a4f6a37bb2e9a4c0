"""The part of a file that the user asked to have watched."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Self

import numpy as np

from infragym.core.errors import InputError
from infragym.core.inputs import note_input
from infragym.core.names import find_name
from infragym.core.serials import DAY
from infragym.envs.anomaly.files import Readings, read_readings
from infragym.envs.anomaly.monitor.regressors import read_regressors, trusted
from infragym.envs.anomaly.monitor.screening import Habits
from infragym.envs.anomaly.monitor.sensor import Column, Sensor, default_clean_until, learn_habits

MAX_REGRESSORS = 64  # the filter's work grows with their square


@dataclass(frozen=True)
class Selection:
    """The options as the user wrote them. A list's entries may be separated by commas."""

    sheet: str | None = None
    time: str | None = None
    timezone: str | None = None
    date_format: str | None = None
    columns: Sequence[str] = ()
    regressors: Sequence[str] = ()  # columns, or other files
    interventions: Sequence[str] = ()
    clean_until: str | None = None


@dataclass(frozen=True)
class Record:
    readings: Readings
    columns: dict[str, Column]
    regressors: dict[str, Column]
    interventions: tuple[float, ...]
    clean_until: float | None  # None: each column's first third
    unusable: dict[str, str] = field(default_factory=dict)
    regressor_sources: tuple[str, ...] = ()  # that find them again, from any working folder

    @classmethod
    def read(cls, path: Path, selection: Selection) -> Self:
        note_input(path, "readings")
        readings = read_readings(
            path,
            sheet=selection.sheet,
            time=selection.time,
            timezone=selection.timezone,
            date_format=selection.date_format,
        )
        readings = _from_first_time(_without_strays(readings))
        regressors, sources, notes = _regressors(readings, selection)
        known = [*readings.columns, *readings.unusable]
        asked = [_find(name, known, readings) for name in _entries(selection.columns, known)]
        for name in regressors.keys() & asked:
            raise InputError(f"{readings.source}: {name!r} is in both --columns and --regressors")
        names = asked or [name for name in known if name not in regressors]
        times = map(readings.parse_time, _entries(selection.interventions))
        return cls(
            replace(readings, notes=(*readings.notes, *notes)),
            {name: _column(readings, name) for name in names if name in readings.columns},
            regressors,
            tuple(sorted({*readings.interventions, *times})),
            None if selection.clean_until is None else readings.parse_time(selection.clean_until),
            {name: readings.unusable[name] for name in names if name in readings.unusable},
            tuple(sources),
        )

    @property
    def ends(self) -> tuple[float, float]:
        return float(self.readings.times[0]), float(self.readings.times[-1])

    def first_look(self, name: str) -> tuple[Sensor, float, Habits]:
        """A column's sensor, its clean period's end, and its habits in that period."""
        column, (first, last) = self.columns[name], self.ends
        if self.clean_until is None:
            clean_until = default_clean_until(column, first, last)
        else:
            clean_until = min(self.clean_until, last)  # what comes later is not in the fit
        habits = learn_habits(column, clean_until, self.readings.label)
        return self.sensor(name, clean_until, habits), clean_until, habits

    def sensor(self, name: str, clean_until: float, habits: Habits) -> Sensor:
        column = self.columns[name]
        regressors = np.empty((len(column.times), len(self.regressors)))
        for place, (other, regressor) in enumerate(self.regressors.items()):
            regressors[:, place] = trusted(other, regressor, column.times, clean_until)
        jumps = list(self.interventions)
        for start in self.interventions:
            if str(self.readings.label(start))[10:19] == "T00:00:00":  # at any hour of that day
                jumps += [*column.times[(column.times > start) & (column.times < start + 1)]]
                jumps.append(start + 1)
        return Sensor.of(column, regressors, jumps, clean_until, habits)


def _without_strays(readings: Readings) -> Readings:
    """A mistyped year or a logger's reset clock would stretch the record, and its clean third."""
    times, spare = readings.times, max(len(readings.times) // 100, 2)
    if len(times) < 10 * spare:
        return readings
    span = times[-1 - spare] - times[spare] or np.inf
    is_kept = (times >= times[spare] - span) & (times <= times[-1 - spare] + span)
    if is_kept.all():
        return readings
    first = is_kept.argmin()
    note = (
        f"Not used: {np.sum(~is_kept):,} of the rows, whose times lie far from all the others. "
        f"One is row {readings.rows[first]}, at {readings.label(times[first])}."
    )
    return replace(
        readings,
        times=times[is_kept],
        rows=readings.rows[is_kept],
        columns={name: values[is_kept] for name, values in readings.columns.items()},
        notes=(*readings.notes, note),
    )


def _from_first_time(readings: Readings) -> Readings:
    """Keep the first row's clock, so that no time moves when a longer file shows its zone."""
    clock = readings.clock
    if readings.timezone is None or clock.is_utc:
        return readings
    lead = clock.lead(np.rint(readings.times[:1] * DAY).astype(np.int64))[0]
    return replace(
        readings,
        times=readings.times + lead / DAY,
        interventions=tuple(time + lead / DAY for time in readings.interventions),
        clock=replace(clock, changes=clock.changes + lead, leads=clock.leads - lead),
    )


def _column(readings: Readings, name: str) -> Column:
    return Column.of(readings.times, readings.columns[name], readings.rows)


def _regressors(
    readings: Readings, selection: Selection
) -> tuple[dict[str, Column], list[str], list[str]]:
    """Their columns, where each came from, and notes."""
    regressors: dict[str, Column] = {}
    known, sources, notes = [*readings.columns, *readings.unusable], [], []
    for entry in _entries(selection.regressors, known):
        if entry not in known and os.path.isfile(entry):  # noqa: PTH113 (may be too long)
            columns, told = read_regressors(Path(entry), readings, selection.timezone)
            regressors |= columns
            notes += told
            sources.append(str(Path(entry).resolve()))
            continue
        name = _find(entry, known, readings)
        if name in readings.unusable:
            raise InputError(f"{readings.source}: the regressor {name!r} {readings.unusable[name]}")
        regressors[name] = _column(readings, name)
        sources.append(name)
    if len(regressors) > MAX_REGRESSORS:
        raise InputError(
            f"{readings.source}: --regressors gives {len(regressors):,} columns, "
            f"more than the limit of {MAX_REGRESSORS}"
        )
    notes += [
        f"{name}: Not used: {column.repeated:,} of its values, at the time of an earlier one."
        for name, column in regressors.items()
        if column.repeated
    ]
    return regressors, sources, notes


def _entries(options: Iterable[str], names: Sequence[str] = ()) -> list[str]:
    parts = (part for text in options for part in ([text] if text in names else text.split(",")))
    return [part.strip() for part in parts if part.strip()]


def _find(name: str, known: Sequence[str], readings: Readings) -> str:
    if found := find_name(name, known):
        return found
    near = ", ".join(map(repr, get_close_matches(name, known, 5, cutoff=0)))
    raise InputError(f"{readings.source}: there is no column {name!r}; the nearest are {near}")
