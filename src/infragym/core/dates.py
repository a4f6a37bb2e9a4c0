"""Dates that are written as text, read a whole column at a time."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from infragym.core.cells import Floats, to_floats
from infragym.core.errors import InputError
from infragym.core.names import shortened
from infragym.core.rows import among
from infragym.core.serials import HOUR, MINUTE, SECOND, Moments, from_calendar, later

ORDERS = ("dmy", "mdy", "ymd")

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_PLAIN_DAYS = (
    r"(?P<y>\d{4}) (?P<m>\d\d?|[a-z]+) (?P<d>\d\d?)",
    r"(?P<y>\d{4})(?P<m>\d\d)(?P<d>\d\d)",
    r"(?P<d>\d\d?) ?(?P<m>[a-z]+) ?(?P<y>\d{4}|\d\d)",
    r"(?P<m>[a-z]+) (?P<d>\d\d?) (?P<y>\d{4}|\d\d)",
)
_MONTHS_AND_YEARS = (
    r"(?P<y>\d{4}) (?P<m>\d\d?|[a-z]+)",
    r"(?P<m>\d\d?|[a-z]+) (?P<y>\d{4})",
    r"(?P<m>[a-z]+) (?P<y>\d\d)",
    r"(?P<y>\d{4})",
)
_ORDERED_DAYS = {
    "dmy": r"(?P<d>\d\d?) (?P<m>\d\d?) (?P<y>\d{4}|\d\d)",
    "mdy": r"(?P<m>\d\d?) (?P<d>\d\d?) (?P<y>\d{4}|\d\d)",
    "ymd": r"(?P<y>\d\d) (?P<m>\d\d?) (?P<d>\d\d?)",
}
_CLOCK = (
    r"^(?P<hour>\d\d?):?(?P<minute>[0-5]\d)(?::?(?P<second>(?:[0-5]\d|60)(?:[.,]\d+)?))?"
    r" ?(?P<half>[ap]m)? ?(?P<zone>z|utc|gmt|[a-z]{1,3}t)?"
    r" ?(?:(?P<sign>[-+])(?P<hours>[01]?\d):?(?P<minutes>[0-5]\d)?)?$"
)


@dataclass(frozen=True)
class Dates:
    local: Moments
    offsets: Floats | None = None  # microseconds ahead of UTC, NaN where a cell gives none
    order: str | None = None  # of day, month and year, where the cells leave it to be settled


def read_dates(text: Any, order: str | None = None) -> Dates:
    """Read trimmed cells in any usual spelling, which may change from one cell to the next."""
    with suppress(pa.ArrowInvalid):
        return Dates(np.asarray(text.cast(pa.timestamp("us"))))
    days, which, since_midnight, offsets = split_dates(text)
    words = pc.replace_substring_regex(days, r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*", "")
    words = pc.replace_substring_regex(words, r"(\d)(st|nd|rd|th)\b", r"\1")
    words = pc.utf8_trim_whitespace(pc.replace_substring_regex(words, r"[-/.,' ]+", " "))
    plain = _match(words, _PLAIN_DAYS)
    ordered = {name: _match(words, (_ORDERED_DAYS[name],)) for name in ORDERS}
    is_open = np.any([~np.isnat(moments) for moments in ordered.values()], axis=0)
    if not is_open.any():
        periods = _match(words, _MONTHS_AND_YEARS)  # among days, these are cut-off cells
        plain = min(plain, periods, key=lambda moments: np.count_nonzero(np.isnat(moments)[which]))
        return Dates(later(plain[which], since_midnight), offsets)
    readings = {
        name: later(np.fmax(plain, ordered[name])[which], since_midnight) for name in ORDERS
    }
    order = order or _settle(readings, days[int(is_open.argmax())].as_py())
    return Dates(readings[order], offsets, order)


def split_dates(text: Any) -> tuple[Any, NDArray[np.intp], Floats, Floats | None]:
    """The distinct days as text, and each cell's place among them, time of day and offset."""
    marked = pc.replace_substring_regex(
        pc.utf8_lower(text), r"[-t_, ]+(\d\d?:)|t(\d{4})", r"@\1\2", max_replacements=1
    )
    parts = pc.split_pattern(pc.binary_join_element_wise(marked, "", "@"), "@", max_splits=2)
    return *_distinct(pc.list_element(parts, 0)), *_read_clocks(pc.list_element(parts, 1))


def _read_clocks(text: Any) -> tuple[Floats, Floats | None]:
    clocks, which = _distinct(text)
    part = _groups(pc.if_else(pc.equal(clocks, ""), "0:00", clocks), _CLOCK)
    hour, minute = to_floats(part["hour"]), to_floats(part["minute"])
    second, hours, minutes = (
        np.nan_to_num(to_floats(pc.replace_substring(part[name], ",", ".")))
        for name in ("second", "hours", "minutes")
    )
    hour = np.where(among(part["half"], ["am", "pm"]) & (hour == 12), 0, hour)
    hour = np.where(among(part["half"], ["pm"]) & (hour < 12), hour + 12, hour)
    since_midnight = np.where(hour <= 24, hour * HOUR + minute * MINUTE + second * SECOND, np.nan)
    has_offset = among(part["sign"], ["+", "-"]) | among(part["zone"], ["z", "utc", "gmt"])
    offsets = (hours * HOUR + minutes * MINUTE) * np.where(among(part["sign"], ["-"]), -1, 1)
    offsets[~has_offset] = np.nan
    return since_midnight[which], offsets[which] if has_offset.any() else None


def _match(words: Any, patterns: tuple[str, ...]) -> Moments:
    moments = np.full(len(words), "NaT", "M8[us]")
    for pattern in patterns:
        part = _groups(words, f"^{pattern}$")
        year = to_floats(part["y"])
        year += np.select([year < 69, year < 100], [2000, 1900])
        month = _month(part["m"]) if "m" in part else 1
        day = to_floats(part["d"]) if "d" in part else 1
        moments = np.fmax(moments, from_calendar(year, month, day))
    return moments


def _month(text: Any) -> Floats:
    named = pc.index_in(pc.utf8_slice_codeunits(text, 0, 3), pa.array(_MONTHS))
    return np.where(named.is_valid(), np.asarray(named.fill_null(0)) + 1, to_floats(text))


def _settle(readings: dict[str, Moments], example: str) -> str:
    """The order that reads the most cells, or else the only one that gives even steps."""
    counts = {order: np.count_nonzero(~np.isnat(moments)) for order, moments in readings.items()}
    orders = [order for order in ORDERS if counts[order] == max(counts.values())]
    if "." in example and orders[0] == "dmy":  # no country writes the month first with dots
        return "dmy"
    if all(np.array_equal(readings[o], readings[orders[0]], equal_nan=True) for o in orders):
        return orders[0]
    uneven = {order: _uneven_share(readings[order]) for order in orders}
    best, second = sorted(orders, key=uneven.__getitem__)[:2]
    if uneven[best] < min(0.25, uneven[second] / 2):
        return best
    if orders[1:] == ["ymd"] and "-" not in example:
        return orders[0]
    raise InputError(
        f"{shortened(example)} and the other dates can be read in more than one order of day, "
        f"month and year; give --date-format {' or '.join(orders)}"
    )


def _uneven_share(moments: Moments) -> float:
    steps = np.diff(moments[~np.isnat(moments)].view(np.int64))
    steps = steps[steps != 0]
    if not len(steps):
        return 1.0
    usual = np.sort(steps)[len(steps) // 2]
    return float(np.mean(np.abs(steps / usual - 1) > 0.15))  # months differ by a tenth


def _distinct(text: Any) -> tuple[Any, NDArray[np.intp]]:
    distinct = pc.unique(text)
    return distinct, np.asarray(pc.index_in(text, distinct), dtype=np.intp)


def _groups(text: Any, pattern: str) -> dict[str, Any]:
    found = pc.extract_regex(text, pattern)
    return {field.name: pc.struct_field(found, field.name) for field in found.type}
