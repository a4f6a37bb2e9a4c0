"""Works out how a text table was saved: its separator, decimal mark, titles and header."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import IO, Any

from infragym.core.cells import decimal_mark, is_missing, to_floats
from infragym.core.errors import InputError
from infragym.core.headers import Row, find_layout, is_all_words, is_empty, kind_of

__all__ = ["SPACES", "Dialect", "is_missing", "read_dialect", "row_reader", "rows_of", "to_floats"]

ENCODING = "utf-8-sig"
SPACES = " "  # as a separator, any run of spaces and tabs
HEAD_BYTES = 1 << 20
HEAD_ROWS = 400

_SEPARATORS = (",", ";", "\t", "|", SPACES)


@dataclass(frozen=True)
class Dialect:
    separator: str
    decimal: str
    skip_rows: int  # every row above the data: titles, `sep=;`, empty rows, the header and units
    has_header: bool
    names: tuple[str, ...]  # stripped and all different; "column 3" where the file gives none
    unit_rows: int = 0  # how many of the skipped rows lie under the header and are not empty

    def read_csv_arguments(self) -> dict[str, Any]:
        """The keyword arguments with which `pandas.read_csv` reads the table."""
        return {
            "sep": r"\s+" if self.separator == SPACES else self.separator,
            "decimal": self.decimal if self.decimal != self.separator else ".",
            "skiprows": self.skip_rows,
            "header": None,
            "names": list(self.names),
            "index_col": False,
            "skipinitialspace": True,
            "encoding": ENCODING,
            "encoding_errors": "replace",
        }


def read_dialect(stream: IO[bytes], source: str) -> Dialect:
    """The dialect of the table in a stream, which is left at its start again."""
    head = stream.read(HEAD_BYTES)
    stream.seek(0)
    text = head.decode(ENCODING, errors="replace")
    if (
        text[:1024].count("\0") > len(text[:1024]) / 10
        or text.count("\ufffd") > 20 + len(text) / 10
    ):
        raise InputError(f"{source}: this is not UTF-8 text; save the table as CSV UTF-8")
    if len(head) == HEAD_BYTES:
        text = text[: max(text.rfind("\n"), text.rfind("\r"), 0)]
        if not text:
            raise InputError(f"{source}, line 1: longer than the limit of {HEAD_BYTES:,} bytes")
    declared = re.match(r'"?sep=(.)"?.*', text, re.IGNORECASE)
    text = text[declared.end() :] if declared else text
    separators = [declared[1]] if declared and declared[1].isascii() else _SEPARATORS
    tables = {separator: rows_of(text, separator, HEAD_ROWS) for separator in separators}
    tables = {sep: rows for sep, rows in tables.items() if not all(map(is_empty, rows))}
    if not tables or not text.strip(",;| \t\r\n"):
        raise InputError(f"{source}: the file holds no table")
    separator = max(tables, key=lambda separator: _merit(tables[separator], separator))
    rows = tables[separator]
    layout = find_layout(rows)
    cells = [cell for row in rows[layout.first_data_row :] for cell in row]
    has_comma = any("," in cell and kind_of(cell) == "number" for cell in cells)
    is_one_column = len(layout.names) == 1
    decimal = decimal_mark(cells, "," if has_comma and (separator != "," or is_one_column) else ".")
    has_header = layout.header_row is not None
    return Dialect(
        separator, decimal, layout.first_data_row, has_header, layout.names, layout.unit_rows
    )


def row_reader(lines: Iterable[str], separator: str, strict: bool = False) -> Iterator[list[str]]:
    if separator == SPACES:
        lines = (re.sub(r"^[#%] ", "", line.replace("\t", " ").strip()) + "\n" for line in lines)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def rows_of(text: str, separator: str, count: int | None = None) -> list[list[str]]:
    """The cells of the first `count` rows. A stray quote does not swallow the lines after it."""
    with suppress(csv.Error):
        return list(islice(row_reader(io.StringIO(text, None), separator, strict=True), count))
    return [_cells_of(line, separator) for line in islice(io.StringIO(text, None), count)]


def _cells_of(line: str, separator: str) -> list[str]:
    with suppress(csv.Error):
        return next(row_reader([line], separator))
    return line.split(separator)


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
