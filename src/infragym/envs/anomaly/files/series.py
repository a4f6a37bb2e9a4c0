"""Turns the columns that are not times into series of numbers."""

import re
from typing import Any

import numpy as np
import pyarrow.compute as pc

from infragym.core.cells import Floats, is_missing, to_floats, without_unit
from infragym.core.headers import distinct_names
from infragym.core.names import shortened, tidy
from infragym.envs.anomaly.files.limits import check_shape
from infragym.envs.anomaly.files.table import Table
from infragym.envs.anomaly.files.timeline import Rows, Timeline

_NO_READING = (-7999, -9999, -99999, -999999)  # loggers' codes
_MIN_NUMBER_SHARE = 0.05
_MAX_STACKED_SENSORS = 1000


class NoNumbersError(Exception):
    """Why a column is no series."""


def read_series(table: Table, name: str, rows: Rows) -> Floats:
    """The column's numbers in these rows."""
    values = table.numbers(name)[rows]
    words = _rows_of_text(table, name, rows, values)
    is_wordy = len(words) > np.count_nonzero(~np.isnan(values))
    if is_wordy and (bare := without_unit(table.text(name), table.decimal)) is not None:
        values = bare[rows]
        words = _rows_of_text(table, name, rows, values)
    is_void = np.isinf(values) | np.isin(values, _NO_READING)
    values[is_void] = np.nan
    example = shortened(table.columns[name][words.min()]) if len(words) else None
    if np.count_nonzero(~np.isnan(values)) <= _MIN_NUMBER_SHARE * len(words):
        raise NoNumbersError(f"holds text, such as {example}" if example else "holds no readings")
    table.note(words, f"Cells of {name!r} with text such as {example}, taken as missing")
    table.note(
        rows[is_void], f"Cells of {name!r} with infinity or a code like -9999, taken as missing"
    )
    return values


def stacking_column(table: Table, names: list[str], timeline: Timeline) -> str | None:
    """The column that names each row's sensor, where sensors take turns in the same columns."""
    is_repeat = np.diff(timeline.times) == 0
    if np.count_nonzero(is_repeat) < len(timeline.times) / 4:
        return None
    for name in names:
        cells = table.text(name).take(timeline.rows)
        keys = pc.unique(cells)
        if 1 < len(keys) <= min(_MAX_STACKED_SENSORS, len(cells) / 2) and _are_names(name, keys):
            pairs = np.cumsum(np.r_[0, ~is_repeat]) * len(keys) + _sensors(cells)[1]
            if np.count_nonzero(np.diff(np.sort(pairs))) + 1 > 0.95 * len(pairs):
                return name
    return None


def unstack(table: Table, key: str, rows: Rows, series: dict[str, Floats]) -> dict[str, Floats]:
    """One series for each sensor and column, which is missing in the other sensors' rows."""
    sensors, which = _sensors(table.text(key).take(rows))
    check_shape(table.source, len(rows), len(sensors) * len(series))
    table.notes.append(f"{key!r} names each row's sensor, so each of those is a series.")
    parts = [
        (f"{sensor} {name}" if len(series) > 1 else sensor, np.where(which == n, values, np.nan))
        for n, sensor in enumerate(sensors)
        for name, values in series.items()
    ]
    names = distinct_names([name for name, _ in parts])
    return dict(zip(names, (values for _, values in parts), strict=True))


def _sensors(cells: Any) -> tuple[list[str], Rows]:
    """The sensors' names as they were first spelled, and each cell's place among them."""
    spellings = pc.unique(cells)
    names: dict[str, str] = {}
    firsts = [names.setdefault(name.casefold(), name) for name in map(tidy, spellings.to_pylist())]
    sensors = list(names.values())
    places = np.array([sensors.index(name) for name in firsts])
    return sensors, places[pc.index_in(cells, spellings).to_numpy()]


def _are_names(name: str, keys: Any) -> bool:
    is_named_so = re.search(r"(?i)sensor|channel|station|instrument|device|(\b|_)id\b", name)
    return bool(is_named_so or np.isnan(to_floats(keys)).all())


def _rows_of_text(table: Table, name: str, rows: Rows, values: Floats) -> Rows:
    cells, blank = table.columns[name], rows[np.isnan(values)]
    if isinstance(cells, np.ndarray) or not len(blank):
        return blank[:0]
    return blank[~is_missing(cells.take(blank))]
