"""Dates that are stored as numbers: datenums, Excel's serials, epoch times and years."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import Any, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from infragym.core.cells import Floats
from infragym.core.errors import InputError

Moments: TypeAlias = NDArray[np.datetime64]  # in microseconds, NaT where unreadable

SECOND = 10**6
MINUTE, HOUR, DAY = 60 * SECOND, 3600 * SECOND, 86400 * SECOND
DATENUM_OF_1970 = 719529
EXCEL_SERIAL_OF_1970 = 25569

_YEAR_1, _YEAR_10000 = -719162 * DAY, 2932897 * DAY
_EPOCH_UNITS = {"epoch": SECOND, "epoch-ms": 1000, "epoch-us": 1, "epoch-ns": 0.001}


def datenum_to_datetime(datenum: float) -> datetime:
    """A MATLAB datenum's date and time, to the millisecond."""
    days = np.asarray(datenum, dtype=np.float64).ravel() - DATENUM_OF_1970
    moments = from_microseconds(np.round(days * (DAY / 1000)) * 1000)
    if len(moments) != 1 or np.isnat(moments[0]):
        raise InputError(f"{datenum!r} is not the datenum of a date in the years 1 to 9999")
    return cast(datetime, moments[0].item())


def from_microseconds(since_1970: Floats) -> Moments:
    valid = (since_1970 >= _YEAR_1) & (since_1970 < _YEAR_10000)
    moments = np.where(valid, np.round(since_1970), 0).astype(np.int64).view("M8[us]")
    return np.where(valid, moments, np.datetime64("NaT", "us"))


def from_calendar(year: Any, month: Any = 1, day: Any = 1) -> Moments:
    """Midnight on these days, and NaT where there is no such day."""
    year, month, day = np.broadcast_arrays(year, month, day)
    valid = (year >= 1) & (year <= 9999) & (month >= 1) & (month <= 12) & (day >= 1) & (day <= 31)
    months = np.where(valid, (year - 1970) * 12 + month - 1, 0).astype(np.int64).view("M8[M]")
    days = months + np.where(valid, day - 1, 0).astype(np.int64).view("m8[D]")
    valid &= days.astype("M8[M]") == months
    return np.where(valid, days.astype("M8[us]"), np.datetime64("NaT", "us"))


def later(moments: Moments, microseconds: Floats) -> Moments:
    """NaN microseconds later is NaT."""
    return moments + (from_microseconds(microseconds) - np.datetime64(0, "us"))


@np.errstate(all="ignore")
def from_datenums(datenums: Floats) -> Moments:
    return _from_days(datenums, DATENUM_OF_1970)


def _from_days(numbers: Floats, number_of_1970: int) -> Moments:
    """Files round their days, so take the whole minute or second that rounds to the same."""
    decimals = np.full(len(numbers), 9)
    for places in range(8, 3, -1):
        decimals[~(np.abs(np.round(numbers, places) - numbers) > 2e-10)] = places
    # Only the rows so far count, so that rows added later change no earlier time.
    error = 0.51 * DAY * 10.0 ** -np.maximum.accumulate(decimals) + 500
    exact = (numbers - number_of_1970) * DAY
    best = np.round(exact / 1000) * 1000
    for unit in (SECOND, MINUTE):
        whole = np.round(exact / unit) * unit
        best = np.where(np.abs(whole - exact) <= error, whole, best)
    return from_microseconds(best)


def _from_years(years: Floats) -> Moments:
    start, end = from_calendar(np.floor(years)), from_calendar(np.floor(years) + 1)
    seconds = (end - start) / np.timedelta64(1, "s") * (years % 1)
    return later(start, np.round(seconds) * SECOND)


def _from_digits(numbers: Floats) -> Moments:
    """Numbers such as 202003, 20200329 and 20200329013000."""
    digits = np.floor(np.log10(numbers)) + 1
    padded = np.where(digits == 6, numbers * 100 + 1, numbers) * 10 ** (14 - np.maximum(digits, 8))
    month, day, hour, minute, second = (padded // 10**place % 100 for place in (8, 6, 4, 2, 0))
    valid = np.isin(digits, (6, 8, 10, 12, 14)) & (numbers % 1 == 0)
    valid &= (hour <= 24) & (minute < 60) & (second < 60)
    clock = np.where(valid, hour * HOUR + minute * MINUTE + second * SECOND, np.nan)
    return later(from_calendar(padded // 10**10, month, day), clock)


def _from_epoch(numbers: Floats, unit: float) -> Moments:
    return from_microseconds(numbers * unit)


SERIALS: dict[str, Callable[[Floats], Moments]] = {
    "datenum": from_datenums,
    "excel": partial(_from_days, number_of_1970=EXCEL_SERIAL_OF_1970),
    "year": _from_years,
    "digits": _from_digits,
    **{name: partial(_from_epoch, unit=unit) for name, unit in _EPOCH_UNITS.items()},
}
_FIRST_YEARS = {"digits": 1800, "datenum": 1800, "year": 1600, "excel": 1955} | dict.fromkeys(
    _EPOCH_UNITS, 1980
)


def from_serials(numbers: Floats, kind: str) -> Moments:
    with np.errstate(all="ignore"):
        return SERIALS[kind](numbers)


def serial_kind(numbers: Floats) -> str | None:
    """The kind of serial that puts the first of these numbers in our own times, if any does."""
    first = numbers[np.isfinite(numbers)][:20]
    for kind, year in _FIRST_YEARS.items():
        moments = from_serials(first, kind)
        fits = (moments >= from_calendar(year)) & (moments < from_calendar(2100))
        if len(first) and fits.mean() >= 0.9:
            return kind
    return None
