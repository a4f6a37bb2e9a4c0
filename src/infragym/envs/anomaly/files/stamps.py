"""Reads a table's time columns into the moments, or plain numbers, that they show."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from infragym.core.cells import Floats
from infragym.core.dates import ORDERS, Dates, read_dates
from infragym.core.errors import InputError
from infragym.core.serials import (
    DAY,
    HOUR,
    MINUTE,
    SECOND,
    SERIALS,
    from_calendar,
    from_serials,
    later,
)
from infragym.envs.anomaly.files.patterns import read_pattern
from infragym.envs.anomaly.files.roles import calendar_part, holds_numbers, is_clock, numeric_format
from infragym.envs.anomaly.files.table import Table

FORMATS = (*ORDERS, *SERIALS, "number")


def check_format(date_format: str | None) -> str | None:
    if date_format is None or "%" in date_format:
        return date_format
    if date_format.lower() not in FORMATS:
        raise InputError(
            f"--date-format takes a pattern such as %d/%m/%Y or one of {', '.join(FORMATS)}, "
            f"not {date_format!r}"
        )
    return date_format.lower()


@np.errstate(over="ignore", invalid="ignore")  # absurd numbers become unreadable times
def read_stamps(
    table: Table, names: list[str], date_format: str | None
) -> tuple[Dates | Floats, str | None]:
    """The times, and the format that reads them so again."""
    first = names[0]
    if len(names) > 1 and calendar_part(names[1]) == "month":
        count = 3 if len(names) > 2 else 2
        days = from_calendar(*map(table.numbers, names[:count]))
        return _with_time_of_day(Dates(days), table, names[count:]), None
    if len(names) > 1 and calendar_part(names[1]) == "day":  # of the year
        days = later(from_calendar(table.numbers(first)), (table.numbers(names[1]) - 1) * DAY)
        return _with_time_of_day(Dates(days), table, names[2:]), None
    if is_clock(table, first) and not date_format:
        raise InputError("times of day without a date; name the dates with --time, or give none")
    if date_format == "%Y" or (date_format is None and holds_numbers(table, first)):
        date_format = "year" if date_format else numeric_format(table, first)
    if date_format == "number":
        numbers = table.numbers(first)
        return np.where(np.isfinite(numbers), numbers, np.nan), date_format
    if date_format in SERIALS:
        return _with_time_of_day(
            serial_dates(table.numbers(first), date_format), table, names[1:]
        ), date_format
    joined = [table.text(name) for name in names if name == first or is_clock(table, name)]
    text = pc.utf8_trim_whitespace(pc.binary_join_element_wise(*joined, " "))
    if len(joined) > 1:  # a spreadsheet's dates may carry a midnight of their own
        text = pc.replace_substring_regex(text, r"[T ]0?0:00(:00)? (\d)", r" \2")
    dates = text_dates(text, date_format)
    return _with_time_of_day(dates, table, names[len(joined) :]), dates.order or date_format


def serial_dates(numbers: Floats, kind: str) -> Dates:
    offsets = np.zeros(len(numbers)) if kind.startswith("epoch") else None
    moments = from_serials(numbers, kind)
    if kind != "year":  # such as the count of rows in a footer
        moments[moments < from_calendar(1600)] = np.datetime64("NaT", "us")
    return Dates(moments, offsets)


def text_dates(text: pa.Array, date_format: str | None) -> Dates:
    if date_format and "%" in date_format:
        return read_pattern(text, date_format)
    return read_dates(text, date_format)


def _with_time_of_day(dates: Dates, table: Table, names: list[str]) -> Dates:
    """Add a clock, or hours, minutes and seconds, or a spreadsheet's fraction of a day."""
    local = dates.local
    for name, unit in zip(names, (HOUR, MINUTE, SECOND), strict=False):
        if is_clock(table, name):
            clock = read_dates(pc.binary_join_element_wise("1970-01-01", table.text(name), " "))
            return Dates(local + (clock.local - np.datetime64(0, "us")), clock.offsets)
        numbers = table.numbers(name)
        largest = np.fmax.reduce(numbers[:200])
        if unit == HOUR and largest < 1 and not calendar_part(name):
            microseconds = np.round(numbers * DAY / SECOND) * SECOND
        elif unit == HOUR and largest > 24:  # loggers write 13:30 as 1330
            microseconds = numbers // 100 * HOUR + numbers % 100 * MINUTE
        else:
            microseconds = numbers * unit
        local = later(local, microseconds)
    return Dates(local, dates.offsets, dates.order)
