"""The part of a file that the user asked to have watched."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Self

import numpy as np

from infragym.core.errors import InputError
from infragym.envs.anomaly.bdlm.series import Floats
from infragym.envs.anomaly.files import Readings, read_readings
from infragym.envs.anomaly.monitor.screening import Habits
from infragym.envs.anomaly.monitor.sensor import (
    LEAST_CLEAN,
    Column,
    Sensor,
    default_clean_until,
    learn_habits,
)

_ABSURD = 5.0  # times a regressor's clean range, by which a value must lie outside it
_SENSOR_REPEATS = 5  # a regressor that repeats more is a setting, which cannot be stuck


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

    @classmethod
    def read(cls, path: Path, selection: Selection) -> Self:
        readings = read_readings(
            path,
            sheet=selection.sheet,
            time=selection.time,
            timezone=selection.timezone,
            date_format=selection.date_format,
        )
        regressors = _regressors(readings, selection.regressors)
        known = [*readings.columns, *readings.unusable]
        asked = [_find(name, known, readings) for name in _entries(selection.columns, known)]
        for name in regressors.keys() & asked:
            raise InputError(f"{readings.source}: {name!r} is in both --columns and --regressors")
        names = asked or [name for name in known if name not in regressors]
        times = map(readings.parse_time, _entries(selection.interventions))
        return cls(
            readings,
            {name: _column(readings, name) for name in names if name in readings.columns},
            regressors,
            tuple(sorted({*readings.interventions, *times})),
            _end_of(selection.clean_until, readings),
            {name: readings.unusable[name] for name in names if name in readings.unusable},
        )

    @property
    def ends(self) -> tuple[float, float]:
        return float(self.readings.times[0]), float(self.readings.times[-1])

    def clean_end(self, column: Column) -> float:
        if self.clean_until is None:
            return default_clean_until(column, *self.ends)
        return self.clean_until

    def first_look(self, name: str) -> tuple[Sensor, float, Habits]:
        """A column's sensor, its clean period's end, and its habits in that period."""
        clean_until = self.clean_end(self.columns[name])
        habits = learn_habits(self.columns[name], clean_until)
        return self.sensor(name, clean_until, habits), clean_until, habits

    def sensor(self, name: str, clean_until: float, habits: Habits) -> Sensor:
        column = self.columns[name]
        regressors = np.empty((len(column.times), len(self.regressors)))
        for place, (other, regressor) in enumerate(self.regressors.items()):
            regressors[:, place] = _trusted(other, regressor, column.times, clean_until)
        return Sensor.of(column, regressors, self.interventions, clean_until, habits)


def _trusted(name: str, regressor: Column, times: Floats, clean_until: float) -> Floats:
    """Its values at these times. A faulty one would otherwise raise every column's alarm."""
    clean = int(np.searchsorted(regressor.times, clean_until, "right"))
    if clean < LEAST_CLEAN:
        raise InputError(f"the regressor {name!r} has only {clean} readings in the clean period")
    values = regressor.values.copy()
    low, high = np.quantile(values[:clean], [0.05, 0.95])
    if high > low:
        values[np.abs(values - (low + high) / 2) > (_ABSURD + 0.5) * (high - low)] = np.nan
    habits = Habits.of(regressor.times[:clean], regressor.values[:clean])
    if habits.repeats <= _SENSOR_REPEATS:
        values[habits.frozen(regressor.values, clean)] = np.nan
    step = float(np.median(np.diff(regressor.times[:clean])))
    return regressor._replace(values=values).at(times, step)


def _column(readings: Readings, name: str) -> Column:
    return Column.of(readings.times, readings.columns[name], readings.rows)


def _regressors(readings: Readings, options: Sequence[str]) -> dict[str, Column]:
    regressors: dict[str, Column] = {}
    known = [*readings.columns, *readings.unusable]
    for entry in _entries(options, known):
        if entry not in known and Path(entry).is_file():
            other = read_readings(entry)
            if other.is_dated != readings.is_dated:
                raise InputError(f"{entry}: it or {readings.source} has dates, and the other none")
            regressors |= {f"{Path(entry).name}: {n}": _column(other, n) for n in other.columns}
            continue
        name = _find(entry, known, readings)
        if name in readings.unusable:
            raise InputError(f"{readings.source}: the regressor {name!r} {readings.unusable[name]}")
        regressors[name] = _column(readings, name)
    return regressors


def _entries(options: Iterable[str], whole: Sequence[str] = ()) -> list[str]:
    parts = (part for text in options for part in ([text] if text in whole else text.split(",")))
    return [part.strip() for part in parts if part.strip()]


def _find(name: str, known: Sequence[str], readings: Readings) -> str:
    alike = [one for one in known if one.casefold() == name.casefold()]
    if name in known or len(alike) == 1:
        return name if name in known else alike[0]
    near = ", ".join(map(repr, get_close_matches(name, known, 5, cutoff=0)))
    raise InputError(f"{readings.source}: there is no column {name!r}; the nearest are {near}")


def _end_of(clean_until: str | None, readings: Readings) -> float | None:
    return None if clean_until is None else readings.parse_time(clean_until)
