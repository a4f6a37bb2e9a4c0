"""Reads CSV and the other delimited text tables."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import IO, Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv
from numpy.typing import NDArray

from infragym.core.delimited import ENCODING, SPACES, Dialect, read_dialect, row_reader, rows_of
from infragym.core.errors import InputError
from infragym.core.headers import is_empty
from infragym.envs.anomaly.files.limits import MAX_LINE_CHARACTERS, check_shape
from infragym.envs.anomaly.files.table import Table

_BLOCK_CHARACTERS = 1 << 21
_LINES_IN_A_CELL = 100


def read_text(path: Path, source: str) -> Table:
    with path.open("rb") as stream:
        dialect = read_dialect(stream, source)
    width = len(dialect.names)
    check_shape(source, 0, width)
    table = Table(source, {}, dialect.decimal)
    table.note_unit_rows(dialect.unit_rows)
    blocks, widths, count = [], [], 0
    with path.open(encoding=ENCODING, errors="replace") as file:
        _skip_rows(file, dialect, source)
        for text in _blocks(file, source):
            check_shape(source, count + text.count("\n"), width)
            block, block_widths = _split_evenly(text, dialect) or _split_slowly(text, dialect)
            empty = np.flatnonzero(block_widths == 0)
            table.empty_rows += (count + empty - np.arange(len(empty))).tolist()
            blocks.append(block)
            widths.append(block_widths[block_widths > 0])
            count += len(block)
    if blocks:
        table.columns = dict(zip(dialect.names, pa.concat_tables(blocks).columns, strict=True))
        excess = np.concatenate(widths) - width
        table.note(np.flatnonzero(excess < 0), "Rows that end early, whose other cells are missing")
        table.note(
            np.flatnonzero(excess > 0), f"Rows whose cells past column {width} were not read"
        )
    return table


def _skip_rows(file: IO[str], dialect: Dialect, source: str) -> None:
    try:
        list(islice(row_reader(file, dialect.separator), dialect.skip_rows))
    except csv.Error as error:
        raise InputError(f"{source}: a row above the data cannot be read: {error}") from None


def _blocks(file: IO[str], source: str) -> Iterator[str]:
    """Runs of whole rows."""
    while text := file.read(_BLOCK_CHARACTERS):
        quotes = text.count('"')
        for _ in range(_LINES_IN_A_CELL):
            line = file.readline(MAX_LINE_CHARACTERS)
            if len(line) == MAX_LINE_CHARACTERS:
                raise InputError(
                    f"{source}: a line is over the limit of {MAX_LINE_CHARACTERS:,} characters"
                )
            text += line
            quotes += line.count('"')
            if quotes % 2 == 0:
                break
        yield text.removesuffix("\n") + "\n"


def _split_evenly(text: str, dialect: Dialect) -> tuple[Any, Any] | None:
    """As `_split_slowly`, but only if each line is blank or one full row, and far faster."""
    if dialect.separator == SPACES:
        text = "".join([" ".join(line.split()) + "\n" for line in io.StringIO(text)])
    if f'{dialect.separator} "' in text:  # Arrow takes a quote after a space for text
        return None
    data = text.encode()
    try:
        block = pyarrow.csv.read_csv(
            pa.BufferReader(data),
            pyarrow.csv.ReadOptions(
                column_names=dialect.names, use_threads=False, block_size=len(data) + 1
            ),
            pyarrow.csv.ParseOptions(delimiter=dialect.separator),
            pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(dialect.names, pa.string())),
        )
    except pa.ArrowInvalid:
        return None
    line_ends = np.flatnonzero(np.frombuffer(data, np.uint8) == ord("\n"))
    is_row = np.diff(line_ends, prepend=-1) > 1
    is_filled = _is_filled(block)
    if len(block) != np.count_nonzero(is_row) or (block.num_columns == 1 and not is_filled.all()):
        return None
    is_row[is_row.copy()] = is_filled
    return block if is_filled.all() else block.filter(is_filled), is_row * block.num_columns


def _is_filled(block: Any) -> NDArray[np.bool_]:
    is_filled = np.zeros(len(block), dtype=bool)
    for column in block.columns:
        is_filled |= np.asarray(pc.not_equal(pc.utf8_trim_whitespace(column), ""), dtype=bool)
        if is_filled.all():
            break
    return is_filled


def _split_slowly(text: str, dialect: Dialect) -> tuple[Any, Any]:
    """The cells and each row's width, which is 0 for an empty row."""
    rows = rows_of(re.sub(r"(?m)^ +$", "", text), dialect.separator)
    width = len(dialect.names)
    widths = [_width(row, width) for row in rows]
    kept = [(row + [""] * width)[:width] for row, size in zip(rows, widths, strict=True) if size]
    columns = list(zip(*kept, strict=True)) or [()] * width
    arrays = [pa.array(column, pa.string()) for column in columns]
    return pa.table(arrays, names=dialect.names), np.array(widths)


def _width(row: list[str], width: int) -> int:
    if is_empty(row):
        return int(width == 1 and row == [""])  # pandas writes "" for a lone missing value
    return min(len(row), width) if is_empty(row[width:]) else len(row)
