"""Reads CSV and the other delimited text tables."""

import re
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from infragym.core.delimited import Dialect, read_dialect
from infragym.core.headers import is_empty, repeated_headers
from infragym.core.rows import as_table, filled_lines, read_blocks, rows_of, split_evenly
from infragym.core.unpacking import HEAD_BYTES
from infragym.envs.anomaly.files.limits import check_shape
from infragym.envs.anomaly.files.table import Table

_BLOCK_CHARACTERS = 1 << 21


def read_text(path: Path, source: str) -> Table:
    with path.open("rb") as stream:
        dialect = read_dialect(stream.read(HEAD_BYTES), source)
        width = len(dialect.names)
        check_shape(source, _line_count(path) - dialect.skip_lines, width)
        stream.seek(0)
        blocks = [
            _split_quickly(text, dialect) or _split_slowly(text, dialect)
            for _, text in read_blocks(stream, source, _BLOCK_CHARACTERS, dialect.skip_lines)
        ]
    table = Table(source, {}, dialect.decimal)
    table.note_unit_rows(dialect.unit_rows)
    if not blocks:
        return table
    cells = pa.concat_tables(block for block, _ in blocks)
    widths = np.concatenate([widths for _, widths in blocks])
    empty = np.flatnonzero(widths == 0)
    table.empty_rows = empty - np.arange(len(empty))
    is_header = repeated_headers(cells, source)
    if is_header.any():
        table.notes.append(f"Rows that repeat the header: {is_header.sum():,}.")
        cells = cells.filter(~is_header)
    table.columns = dict(zip(dialect.names, cells.columns, strict=True))
    excess = widths[widths > 0][~is_header] - width
    table.note(np.flatnonzero(excess < 0), "Rows that end early, whose other cells are missing")
    table.note(np.flatnonzero(excess > 0), f"Rows whose cells past column {width} were not read")
    return table


def _line_count(path: Path) -> int:
    with path.open(encoding="latin-1") as file:
        return sum(text.count("\n") for text in iter(partial(file.read, HEAD_BYTES), ""))


def _split_quickly(text: str, dialect: Dialect) -> tuple[Any, Any] | None:
    """As `_split_slowly`, but only if each line is empty or one full row."""
    block = split_evenly(text, dialect.separator, dialect.names)
    if block is None:
        return None
    is_row, is_filled = filled_lines(text), _is_filled(block)
    if len(block) != np.count_nonzero(is_row) or (block.num_columns == 1 and not is_filled.all()):
        return None
    is_row[is_row.copy()] = is_filled
    widths = is_row * np.int32(block.num_columns)
    return block if is_filled.all() else block.filter(is_filled), widths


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
    widths = [_width(row, len(dialect.names)) for row in rows]
    kept = [row for row, size in zip(rows, widths, strict=True) if size]
    return as_table(kept, dialect.names), np.array(widths, np.int32)


def _width(row: list[str], width: int) -> int:
    if is_empty(row):
        return int(width == 1 and row == [""])  # pandas writes "" for a lone missing value
    return min(len(row), width) if is_empty(row[width:]) else len(row)
