"""Which of a table's columns tell the time, and which only count its rows."""

import re
from collections.abc import Sequence
from itertools import takewhile

import numpy as np

from infragym.core.cells import Floats
from infragym.core.errors import InputError
from infragym.core.headers import is_unnamed, kind_of
from infragym.core.names import find_name, find_name_or_place, listing
from infragym.core.serials import serial_kind
from infragym.envs.anomaly.files.table import Table

CALENDAR_PARTS = {
    "year": r"years?|yr|yyyy|jahr|ann[ée]e|año",
    "month": r"month|mon?|monat|mois|mes",
    "day": r"day|dd|tag|jour|d[ií]a|doy|day of year|julian day",
    "hour": r"hours?|hr|hh|stunde|heure|hora",
    "minute": r"minutes?|min",
    "second": r"seconds?|sec|ss",
}
_TIME = (
    r"(date|time|date ?time|time ?stamp|datenum|epoch|unix ?time|datum|zeit|zeitstempel"
    r"|fecha|tiempo|tijd)s?"
)
_MAYBE_TIME = (
    rf"(.* )?({_TIME}|t|ts|ds|temps|elapsed|(year|month|week|day|hour|minute|second)s?)( .*)?"
)
_DURATION = r".*\b(elapsed|m?s|secs?|seconds?|min|minutes?|h|hours?)\b.*"
_COUNTER = (
    r"|#|i|n|nr|no|id|idx|index|level 0|unnamed \d+|(row|rec|record|sample|scan|obs|reading|line)"
    r"( ?(no|nr|num|number|id))?|counter"
)
_TOP = 200


def time_columns(table: Table, option: str | None) -> list[str]:
    """One column, a date and a time of day, the parts of a date from the year down, or none."""
    if option is None:
        return _found(table)
    if option.casefold() == "none":
        return []
    parts = [option] if find_name(option, table.columns) else option.split(",")
    names = [find_name_or_place(part, table.columns) for part in parts]
    chosen = [name for name in names if name]
    if len(chosen) < len(names):
        raise InputError(
            f"{table.source}: no column {option!r}; --time takes {listing(table.columns)} or none"
        )
    split = _found(table) if len(chosen) == 1 else []
    return split if chosen[0] in split else chosen


def timed_elsewhere(table: Table, time: str) -> dict[str, str]:
    """Where tables stand side by side, each column of the others and its own time column."""
    stem = set(re.findall(r"[a-z]{3,}", time.lower()))
    alike = [name for name in table.columns if stem & set(re.findall(r"[a-z]+", name.lower()))]
    starts = [name for name in alike if name == time or _holds_dates(table, name)]
    owners, owner = {}, time
    for name in table.columns if len(starts) > 1 else ():
        if name in starts and not is_clock(table, name):
            owner = name
        elif holds_numbers(table, name):
            owners[name] = owner
    if len(set(owners.values())) < 2:
        return {}
    return {name: own for name, own in owners.items() if table.text(own) != table.text(time)}


def is_counter(table: Table, name: str) -> bool:
    """Whether the column is a logger's record number or the index of a pandas frame."""
    if not re.fullmatch(_COUNTER, _words(name)):
        return False
    numbers = _top_numbers(table, name)
    is_index = name in {"column 1", "Unnamed: 0"} and all(map(_words, list(table.columns)[1:]))
    if not _words(name) and serial_kind(numbers) is not None:
        return is_index and serial_kind(numbers) == "excel"  # a frame's later rows, more likely
    is_whole = len(numbers) > 1 and not (numbers % 1).any()
    is_distinct = len(np.unique(numbers)) == len(numbers)
    return bool(is_whole and ((is_index and is_distinct) or np.mean(np.diff(numbers) == 1) > 0.9))


def calendar_part(name: str) -> str | None:
    return next(
        (p for p, words in CALENDAR_PARTS.items() if re.fullmatch(words, _words(name))), None
    )


def is_clock(table: Table, name: str) -> bool:
    return _most([re.match(r"\d\d?:\d\d", cell) for cell in table.sample(name)])


def holds_numbers(table: Table, name: str) -> bool:
    return _most([kind_of(cell) == "number" for cell in table.sample(name)])


def numeric_format(table: Table, name: str) -> str:
    """What the numbers in a time column count. Small ones are dates only if the name agrees."""
    kind = serial_kind(_top_numbers(table, name))
    if calendar_part(name) == "year" and kind in {None, "year"}:
        return "year" if _top_numbers(table, name).min() > 500 else "number"
    if kind in {"year", "excel"} and re.fullmatch(_DURATION, _words(name)):
        return "number"
    return kind or "number"


def _found(table: Table) -> list[str]:
    names = list(table.columns)
    clocks = [name for name in names if is_clock(table, name)]
    dates = [name for name in names if name not in clocks and _holds_dates(table, name)]
    parts = {part: name for name in reversed(names) if (part := calendar_part(name))}
    if dates:  # the day of installation, say, is the same in every row
        name = min(dates, key=lambda name: len(set(table.sample(name))) == 1 and not clocks)
    elif "year" in parts and parts.keys() & {"month", "day"}:
        wanted = [part for part in CALENDAR_PARTS if part != "month" or part in parts]
        whole = list(takewhile(parts.__contains__, wanted))
        return [parts[part] for part in whole] + (clocks[:1] if whole[-1] == "day" else [])
    else:
        name = _numeric_time(table, [name for name in names if name not in clocks]) or ""
    if not name:
        return clocks[:1]
    return [name, *_time_of_day(table, name, clocks, parts)]


def _time_of_day(table: Table, date: str, clocks: list[str], parts: dict[str, str]) -> list[str]:
    cells = table.sample(date)
    if holds_numbers(table, date):
        kind = numeric_format(table, date)
        if kind not in {"datenum", "excel", "digits"} or (_top_numbers(table, date) % 1).any():
            return []
    elif any(re.search(r"\d:\d", re.sub(r"0?0:00(:00)?$", "", cell)) for cell in cells):
        return []
    if clocks or len(set(cells)) == len(cells):
        return clocks[:1]
    if "hour" in parts:
        return [parts[part] for part in takewhile(parts.__contains__, ("hour", "minute", "second"))]
    return [name for name in table.columns if name != date and _is_named_time(name)][:1]


def _numeric_time(table: Table, names: list[str]) -> str | None:
    for name in names:
        if _is_named_time(name) and table.sample(name):
            return name
    ordered = [name for name in names if _is_monotonic(_top_numbers(table, name))]
    if len(names) < 2:
        return None
    for name in ordered:
        if name != "T" and re.fullmatch(_MAYBE_TIME, _words(name)):  # T is a temperature
            return name
    first = next((name for name in names if not is_counter(table, name)), None)
    if first not in ordered or first == names[-1]:
        return None
    is_unmistakable = serial_kind(_top_numbers(table, first)) not in {None, "year", "excel"}
    return first if is_unmistakable or not _words(first) else None


def _is_named_time(name: str) -> bool:
    return bool(re.fullmatch(_TIME, _words(re.sub(r"[\[(].*", "", name))))


def _holds_dates(table: Table, name: str) -> bool:
    return _most([kind_of(cell) == "date" for cell in table.sample(name)])


def _is_monotonic(numbers: Floats) -> bool:
    steps = np.sign(np.diff(numbers))
    return bool(abs(steps.sum()) >= max(0.9 * np.count_nonzero(steps), len(steps) / 50, 1))


def _top_numbers(table: Table, name: str) -> Floats:
    numbers = table.numbers(name, _TOP)
    return numbers[np.isfinite(numbers)]


def _words(name: str) -> str:
    """A name as lower-case words, of which a column without a name has none."""
    return "" if is_unnamed(name) else " ".join(re.findall(r"[^\W_]+|#", name.lower()))


def _most(flags: Sequence[object]) -> bool:
    return 2 * sum(map(bool, flags)) > len(flags)
