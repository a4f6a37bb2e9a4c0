"""The series that explain a sensor's readings, from its own file or from others."""

from pathlib import Path

import numpy as np

from infragym.core.dates import ORDERS
from infragym.core.errors import InputError
from infragym.core.inputs import note_input
from infragym.core.serials import DAY
from infragym.envs.anomaly.bdlm.series import Floats
from infragym.envs.anomaly.files import Readings, read_readings
from infragym.envs.anomaly.monitor.screening import Fault, Habits
from infragym.envs.anomaly.monitor.sensor import LEAST_CLEAN, Column

_ABSURD = 5.0  # times a regressor's clean range, by which a value must lie outside it
_SENSOR_REPEATS = 5  # a regressor that repeats more, such as rain or a gate, cannot be stuck


def read_regressors(
    path: Path, beside: Readings, timezone: str | None
) -> tuple[dict[str, Column], list[str]]:
    """Another file's columns on the clock of the readings that they explain, and its notes."""
    order = beside.date_format if beside.date_format in ORDERS else None
    note_input(path, "regressors")
    other = read_readings(path, timezone=beside.timezone or timezone, date_format=order)
    if other.is_dated != beside.is_dated:
        raise InputError(f"{path}: it or {beside.source} has dates, and the other none")
    notes, times = list(other.notes), other.times
    if not other.clock.is_utc:
        times = times - beside.clock.leads.min() / DAY
    elif not beside.clock.is_utc:
        times = times + (other.clock.leads.min() - beside.clock.leads.min()) / DAY
    if other.clock.is_utc != beside.clock.is_utc:
        notes.append("Only one of the two files has UTC offsets; both are taken to be in its zone.")
    columns = {
        f"{path.name}: {name}": Column.of(times, values, other.rows)
        for name, values in other.columns.items()
    }
    return columns, [f"{path.name}: {note}" for note in notes]


def trusted(name: str, regressor: Column, times: Floats, clean_until: float) -> Floats:
    """Its values at these times. A faulty one would otherwise raise every column's alarm."""
    clean = int(np.searchsorted(regressor.times, clean_until, "right"))
    if clean < LEAST_CLEAN:
        raise InputError(f"the regressor {name!r} has too few readings in the clean period")
    values = regressor.values.copy()
    low, high = np.quantile(values[:clean], [0.05, 0.95])
    is_far = np.abs(values - (low + high) / 2) > (_ABSURD + 0.5) * (high - low or np.inf)
    # From the third reading on, it is a flood or a first filling and no glitch.
    values[is_far & (np.convolve(is_far, [1, 1, 1])[: len(values)] < 3)] = np.nan
    habits = Habits.of(regressor.times[:clean], regressor.values[:clean])
    if habits.repeats <= _SENSOR_REPEATS:
        values[habits.frozen(regressor.values, clean)] = np.nan
    step = float(np.median(np.diff(regressor.times[:clean])))
    return regressor._replace(values=values).at(times, step)


def regressor_faults(regressor: Column, first: float, last: float) -> list[Fault]:
    if len(regressor.times) < LEAST_CLEAN:
        return []
    habits = Habits.of(regressor.times, regressor.values)
    faults = habits.faults(regressor.times, regressor.values, first, last)
    return [f for f in faults if f.kind == "silent" or habits.repeats <= _SENSOR_REPEATS]
