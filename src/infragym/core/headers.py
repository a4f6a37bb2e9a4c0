"""Tells a table's data from its other rows: titles, column names, units and totals."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, Literal
from unicodedata import normalize

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from infragym.core.cells import GROUP_MARKS, MISSING
from infragym.core.errors import InputError
from infragym.core.names import tidy
from infragym.core.rows import among

Row = Sequence[str]
Kind = Literal["missing", "number", "date", "text"]

_MAX_UNIT_ROWS = 4
_NUMBER = re.compile(
    rf"[-+\u2212(]?((\d+|\d{{1,3}}([,.{GROUP_MARKS}]\d{{3}})+)([.,]\d*)?|[.,]\d+|inf)(e[-+]?\d+)?"
    r"[-)]?"
)
_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_WEEKDAY = r"(mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}"
_DAY = (
    r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|\d{4}[-/]\d\d?|\d\d?/\d{4}|\d{8}t\d{4,6}z?|\d{8}(?= \d\d:)"
    rf"|(\d{{1,4}}[-/. ]+)?{_MONTH}[-/ ]+(\d\d?(st|nd|rd|th)?,? +)?\d{{2,4}}"
)
_CLOCK = r"\d\d?:\d\d(:\d\d([.,]\d+)?)?( ?[ap]m)?( ?(z|utc|gmt|[a-z]{1,3}t))?( ?[-+][\d:]{1,5})?"
_DATE = re.compile(rf"({_WEEKDAY},? )?({_DAY})([-t_, ]+{_CLOCK})?|{_CLOCK}")
_UNIT = re.compile(
    r"[\[(].*[\])]|.?°.?|.*[/%].*|deg.*|[kmcµμu]?(m|g|n|pa|v|a|s|hz|strain|rad|ε|e)"
    r"|units?|volts?|[cfk]|in|ft|psi|m?bar|hpa|yyyy.*|dd.*|utc|days?"
)
_SUMMARY = re.compile(r"((grand )?totals?|sum|summe|mean|average|median|m(in|ax)(imum)?):?")


@dataclass(frozen=True)
class Layout:
    names: tuple[str, ...]  # all different; a column without a name is "column 3"
    first_data_row: int
    unit_rows: int  # between the header and the data, and not empty


def kind_of(cell: str) -> Kind:
    cell = normalize("NFKC", cell).strip().lower()
    if cell in MISSING:
        return "missing"
    if len(cell) > 64:
        return "text"
    return "number" if _NUMBER.fullmatch(cell) else "date" if _DATE.fullmatch(cell) else "text"


def is_empty(row: Row) -> bool:
    return not any(cell.strip() for cell in row)


def find_layout(rows: Sequence[Row]) -> Layout:
    """The layout of a table that starts with these rows, of which one at least is not empty."""
    filled = {number: row for number, row in enumerate(rows) if not is_empty(row)}
    kinds = {number: [kind_of(cell) for cell in row] for number, row in filled.items()}
    body = [row for row in kinds.values() if {"number", "date"} & set(row)] or [*kinds.values()]
    body = body[len(body) // 2 :]
    width = Counter(map(len, body)).most_common(1)[0][0]
    usual = [_usual_kind(body, column) for column in range(width)]
    top = min(filled)
    candidates = list(filled)[_counts_columns(filled[top]) :]
    first = next((number for number in candidates if _is_data(kinds[number], usual)), top + 1)
    used = [column for column, kind in enumerate(usual) if kind != "missing"] or [0]
    header = _header_row({n: row for n, row in filled.items() if n < first}, used)
    if header is None:
        return Layout(distinct_names([""] * width), first, 0)
    under = [number for number in filled if header < number < first]
    units = list(takewhile(lambda n: _are_units(filled[n], kinds[n]), under[:_MAX_UNIT_ROWS]))
    first = min(under[len(units) :], default=first)
    cells = _header_cells(rows[header])
    while len(cells) > width and not cells[-1].strip():
        cells.pop()
    if len(cells) == width - 1 and usual[-1] != "missing":
        cells.insert(_unnamed_column(usual, [filled[n][0] for n in filled if n >= first]), "")
    return Layout(distinct_names(cells + [""] * (width - len(cells))), first, len(units))


def is_all_words(kinds: Iterable[Kind]) -> bool:
    return set(kinds) - {"missing"} == {"text"}


def repeated_headers(table: Any, place: str) -> NDArray[np.bool_]:
    """Which rows of an Arrow table of text repeat its header, as files that were joined do."""
    names = [name for name in table.column_names if kind_of(name) == "text"]
    is_header = np.zeros(len(table), bool)
    for name in {*names[:1], *names[len(names) // 2 :][:1]}:
        is_header |= among(pc.utf8_trim_whitespace(table[name]), names)
    suspects, known = np.flatnonzero(is_header), set(names)
    for index, row in zip(suspects, table.select(names).take(suspects).to_pylist(), strict=True):
        named = {name: word for name, cell in row.items() if (word := tidy(cell or "")) in known}
        is_header[index] = 2 * len(set(named.values())) > len(names)
        if is_header[index] and any(name != word for name, word in named.items()):
            raise InputError(f"{place}: a second header has the columns in another order")
    return is_header


def summary_rows(first_cells: Any) -> int:
    """How many of the last rows are totals or the like, from the first column, in Arrow."""
    last = reversed(first_cells[-5:].to_pylist())
    return len(list(takewhile(lambda cell: _SUMMARY.fullmatch(tidy(cell or "").lower()), last)))


def distinct_names(cells: Row) -> tuple[str, ...]:
    """Names that differ in more than case: a second "tilt" becomes "tilt (2)"."""
    names: dict[str, str] = {}
    repeats: Counter[str] = Counter()
    for position, cell in enumerate(cells):
        name = stem = tidy(cell) or unnamed(position)
        while name.casefold() in names:
            repeats[stem] += 1
            name = f"{stem} ({repeats[stem] + 1})"
        names[name.casefold()] = name
    return tuple(names.values())


def unnamed(position: int) -> str:
    return f"column {position + 1}"


def is_unnamed(name: str) -> bool:
    return bool(re.fullmatch(r"column \d+", name))


def _usual_kind(body: list[list[Kind]], column: int) -> Kind:
    seen = Counter(row[column] for row in body if column < len(row) and row[column] != "missing")
    return seen.most_common(1)[0][0] if seen else "missing"


def _is_data(row: list[Kind], usual: list[Kind]) -> bool:
    expected = [(column, kind) for column, kind in enumerate(usual) if kind in {"number", "date"}]
    found = [(row[c], kind) for c, kind in expected if c < len(row) and row[c] != "missing"]
    if not found or 2 * len(row) <= len(usual):
        return False
    dates = [actual for actual, kind in found if kind == "date"]
    if any(kind == "date" for _, kind in expected):  # sensors may be named by numbers
        return "date" in dates
    return found[0][0] == "number" and 2 * sum(a == "number" for a, _ in found) > len(found)


def _are_units(row: Row, kinds: list[Kind]) -> bool:
    """Or dashes, for no unit or as a rule. In a lone column, a dash is a missing reading."""
    return is_all_words(kinds) or (len(row) > 1 and not "".join(row).strip("- "))


def _counts_columns(row: Row) -> bool:
    """Whether this is the header that pandas writes for columns without names."""
    cells = list(row[1:] if row[0] == "" else row)
    return (len(cells) > 2 or row[0] == "") and cells == [str(n) for n in range(len(cells))]


def _header_row(above: dict[int, Row], used: list[int]) -> int | None:
    """The row that names the columns best: not a title, nor a logger's settings, nor units."""
    if any(row[0] == "TOA5" for row in above.values()):  # Campbell's names are on the second line
        return min(above) + 1 if min(above) + 1 in above else None
    merits = {}
    for number, row in above.items():
        cells = _header_cells(row)
        named = [cells[c].lower() for c in used if c < len(cells) and cells[c].strip()]
        if set(named) <= MISSING:
            continue
        is_title = len(named) == 1 < len(used) and cells[used[0]].strip()
        if 2 * len(named) >= len(used) and not is_title:
            is_units = 2 * sum(bool(_UNIT.fullmatch(name.strip())) for name in named) > len(named)
            is_readings = any(re.fullmatch(r"[-+]?\d*[.,]\d+", name) for name in named)
            is_names = not (is_units or is_readings or list(above.values()).count(row) > 1)
            merits[number] = (min(len(named), len(used) - 1), is_names, len(set(named)), number)
    return max(merits, key=merits.__getitem__, default=None)


def _unnamed_column(usual: list[Kind], first_cells: list[str]) -> int:
    """Which column a header that is one name short leaves out."""
    if usual[:2] == ["date", "date"]:  # the space between a date and its time split them
        return 1
    is_numbered = first_cells == [str(row + 1) for row in range(len(first_cells))]
    return 0 if is_numbered else len(usual) - 1  # R names no column of row numbers


def _header_cells(row: Row) -> list[str]:
    """The names without the comment mark that NumPy and MATLAB put before them."""
    return [re.sub(r"^[#%] *(?=\w)", "", row[0]), *row[1:]]
