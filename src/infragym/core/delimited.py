"""Works out how a text table was saved: its separator, decimal mark, titles and header."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import zip_longest

from infragym.core.cells import table_mark
from infragym.core.errors import InputError
from infragym.core.headers import Row, find_layout, is_all_words, is_empty, kind_of
from infragym.core.rows import ENCODING, SPACES, line_too_long, lines_in, rows_of
from infragym.core.unpacking import HEAD_BYTES

MAX_COLUMNS = 5_000
HEAD_ROWS = 400

_SEPARATORS = (",", ";", "\t", "|", SPACES)


@dataclass(frozen=True)
class Dialect:
    separator: str
    decimal: str
    skip_lines: int  # above the data: titles, `sep=;`, empty rows, the header and units
    names: tuple[str, ...]  # tidied and all different; "column 3" where the file gives none
    unit_rows: int  # how many of the skipped rows lie under the header and are not empty


def read_dialect(head: bytes, source: str) -> Dialect:
    """The dialect of the table whose first `HEAD_BYTES` these are."""
    text = head.decode(ENCODING, errors="replace")
    if (
        text[:1024].count("\0") > len(text[:1024]) / 10
        or text.count("\ufffd") > 20 + len(text) / 10
    ):
        raise InputError(f"{source}: this is not UTF-8 text; save the table as CSV UTF-8")
    if len(head) == HEAD_BYTES:
        text = text[: max(text.rfind("\n"), text.rfind("\r"), 0)]
        if not text:
            raise line_too_long(source, 1)
    declared = re.match(r'"?sep=([^"\r\n])[^\r\n]*', text, re.IGNORECASE)
    text = text[declared.end() :] if declared else text
    separators = [declared[1]] if declared and declared[1].isascii() else _SEPARATORS
    tables = {separator: rows_of(text, separator, HEAD_ROWS) for separator in separators}
    tables = {sep: rows for sep, rows in tables.items() if not all(map(is_empty, rows))}
    if not tables or not text.strip(",;| \t\r\n"):
        raise InputError(f"{source}: the file holds no table")
    for separator in tables.keys() - {SPACES}:
        check_columns(source, min(len(row) for row in tables[separator] if not is_empty(row)))
    separator = max(tables, key=lambda separator: _merit(tables[separator], separator))
    rows = tables[separator]
    layout = find_layout(rows)
    check_columns(source, len(layout.names))
    above, body = rows[: layout.first_data_row], rows[layout.first_data_row :]
    has_comma = any("," in cell and kind_of(cell) == "number" for row in body for cell in row)
    is_comma_free = separator != "," or len(layout.names) == 1
    columns = list(zip_longest(*(row[:MAX_COLUMNS] for row in body), fillvalue=""))
    decimal = table_mark(columns, "," if has_comma and is_comma_free else ".")
    return Dialect(separator, decimal, sum(map(lines_in, above)), layout.names, layout.unit_rows)


def check_columns(source: str, count: int) -> None:
    if count > MAX_COLUMNS:
        raise InputError(f"{source}: more than the limit of {MAX_COLUMNS:,} columns")


def _merit(rows: list[list[str]], separator: str) -> tuple[float, ...]:
    """The right separator gives rows as wide as a header, and leaves numbers and dates whole."""
    filled = [row for row in rows if not is_empty(row)]
    body = filled[len(filled) // 2 :][:40]
    width, count = Counter(map(len, body)).most_common(1)[0]
    values = sum(_digits([cell for cell in row if kind_of(cell) != "text"]) for row in body)
    share = values / max(sum(map(_digits, body)), 1)
    has_header = any(
        len(row) >= width and is_all_words(map(kind_of, row)) for row in filled[:-1][:100]
    )
    is_evident = separator != SPACES and width > 1 and has_header and values > 0
    return is_evident, round(share, 1), has_header, count / len(body), width > 1 and not values


def _digits(row: Row) -> int:
    return sum(map(str.isdigit, "".join(row)))
