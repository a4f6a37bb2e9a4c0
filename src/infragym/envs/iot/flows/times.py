"""Reads the times of flows, as seconds."""

from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from infragym.core.dates import Dates, read_dates
from infragym.core.errors import InputError
from infragym.core.headers import kind_of
from infragym.core.rows import among
from infragym.core.serials import SECOND, from_serials, serial_kind
from infragym.envs.iot.flows.columns import UNSET, Table, Words, match_name
from infragym.envs.iot.flows.names import TIME, role_by_name
from infragym.envs.iot.flows.scaling import Floats

DAY = 86_400.0
_EPOCH_RANGE = (9e8, 2.6e9)  # 1998 to 2052


def epoch_unit(values: Floats) -> float | None:
    """How many of these make a second, if they count from 1970."""
    known = values[np.isfinite(values) & (values != 0)]
    if len(known):
        low, high = np.quantile(known, [0.02, 0.98])
        for unit in (1.0, 1e3, 1e6, 1e9):
            if _EPOCH_RANGE[0] * unit < low and high < _EPOCH_RANGE[1] * unit:
                return unit
    return None


def looks_like_date(text: str) -> bool:
    return kind_of(text) == "date"


def read_times(table: Table, name: str) -> Floats | None:
    """Seconds since 1970 and NaN for an empty cell, or None if the column holds no dates."""
    column = table.column(name)
    if not isinstance(column, Words):
        return _of_numbers(column, name)
    date, clock = match_name(table.cells, "date"), match_name(table.cells, "time")
    parts = [column]
    if date and clock and name in {date, clock}:
        parts = [table.words(date), table.words(clock)]
    cells = [pa.array(part.words).take(part.codes) for part in parts]
    text, is_given = pc.binary_join_element_wise(*cells, " "), ~among(cells[0], [UNSET])
    first = text[int(is_given.argmax())].as_py()
    if not looks_like_date(first) or ":" in first[:3]:
        return None
    times = _of_text(text, f"{table.source}, column {name}: {first}")
    return times if np.isfinite(times[is_given]).mean() > 0.99 else None


def _of_numbers(values: Floats, name: str) -> Floats | None:
    is_given = np.isfinite(values) & (values > 0)
    if unit := epoch_unit(values):
        return np.where(is_given, values, np.nan) / unit
    # A spreadsheet's days. Seconds since midnight are as large, but would span years.
    is_serial = role_by_name(name) == TIME and serial_kind(values[is_given]) == "excel"
    if is_serial and np.ptp(values[is_given]) < 366:
        return _seconds(Dates(from_serials(np.where(is_given, values, np.nan), "excel")))
    return None


def _of_text(text: Any, place: str) -> Floats:
    try:
        return _seconds(read_dates(text))
    except InputError:  # which does no harm if the flows come in the same order either way
        one, other = (_seconds(read_dates(text, order)) for order in ("mdy", "dmy"))
    if not np.array_equal(np.argsort(one, kind="stable"), np.argsort(other, kind="stable")):
        raise InputError(f"{place} may have the day or the month first; use YYYY-MM-DD")
    return one


def _seconds(dates: Dates) -> Floats:
    local = (dates.local - np.datetime64(0, "us")) / np.timedelta64(1, "s")
    offsets = 0 if dates.offsets is None else np.nan_to_num(dates.offsets)
    return np.asarray(local - offsets / SECOND, np.float64)
