"""Reads the times of flows, as seconds."""

import warnings

import numpy as np
import pandas as pd
from pandas.tseries.api import guess_datetime_format

from infragym.core.errors import InputError
from infragym.core.headers import kind_of
from infragym.envs.iot.flows.columns import UNSET, Table, Words, match_name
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
        unit = epoch_unit(column)
        return np.where(np.isfinite(column) & (column > 0), column / unit, np.nan) if unit else None
    text = pd.Series(column.words).iloc[column.codes].reset_index(drop=True)
    date, clock = match_name(table.cells, "date"), match_name(table.cells, "time")
    if date and clock and name in {date, clock}:
        days, hours = (np.array(w.words, object)[w.codes] for w in map(table.words, (date, clock)))
        text = pd.Series(days + " " + hours)
    dated = text[~text.str.startswith(UNSET)]
    if dated.empty or not looks_like_date(dated.iloc[0]) or ":" in dated.iloc[0][:3]:
        return None
    return _parsed(text.where(text.index.isin(dated.index)), f"{table.source}, column {name}")


def _parsed(text: pd.Series, place: str) -> Floats | None:
    given = text.notna().to_numpy()
    first = text[given].iloc[0]
    day_orders = [False] if first[:4].isdecimal() else [False, True]
    with warnings.catch_warnings(action="ignore"):  # of a day that can only come first
        guesses = {order: guess_datetime_format(first, dayfirst=order) for order in day_orders}
    for styles in ({False: "ISO8601"}, guesses, dict.fromkeys(day_orders, "mixed")):
        readings = [_seconds(text, style, dayfirst=o) for o, style in styles.items() if style]
        if readings := [each for each in readings if np.isfinite(each[given]).mean() > 0.99]:
            break
    else:
        return None
    most = max(np.isfinite(each).sum() for each in readings)
    readings = [each for each in readings if np.isfinite(each).sum() == most]
    orders = [np.argsort(each, kind="stable") for each in readings]
    if not np.array_equal(orders[0], orders[-1]):
        raise InputError(f"{place}: {first} may have the day or the month first; use YYYY-MM-DD")
    return readings[0]


def _seconds(text: pd.Series, style: str, *, dayfirst: bool = False) -> Floats:
    with warnings.catch_warnings(action="ignore"):  # of time zones that pandas does not know
        times = pd.to_datetime(text, format=style, dayfirst=dayfirst, errors="coerce", utc=True)
    moments = times.dt.tz_localize(None).to_numpy("datetime64[us]")
    return np.asarray((moments - np.datetime64(0, "us")) / np.timedelta64(1, "s"), np.float64)
