"""Reads one sheet of an Excel or OpenDocument workbook."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from infragym.core.cells import decimal_mark, table_mark
from infragym.core.delimited import HEAD_ROWS
from infragym.core.errors import InputError
from infragym.core.headers import find_layout, kind_of
from infragym.core.names import find_name_or_place, listing
from infragym.core.unpacking import ZIP_STARTS, first_bytes, open_archive
from infragym.envs.anomaly.files import worker
from infragym.envs.anomaly.files.isolation import read_isolated
from infragym.envs.anomaly.files.limits import check_bytes, check_shape, new_expansion
from infragym.envs.anomaly.files.table import Cells, Table

Rows = list[list[Any]]

_COVER_ROWS = 20  # a sheet with fewer rows of numbers may be a cover or a list of settings
_DRIFT = timedelta(milliseconds=5)


def read_workbook(path: Path, source: str, sheet: str | None) -> Table:
    refusal = f"{source}: not a workbook that can be read"
    read = partial(read_isolated, size=_unpacked_size(path, source), refusal=refusal)
    is_visible: dict[str, bool] = read(worker.sheets, path)
    if sheet:
        name = find_name_or_place(sheet, is_visible)
        if name is None:
            raise InputError(f"{source}: no sheet {sheet!r}; --sheet takes {listing(is_visible)}")
        rows = read(worker.sheet_rows, path, name)
    else:
        visible = filter(is_visible.get, is_visible)
        name, rows = _first_table((name, read(worker.sheet_rows, path, name)) for name in visible)
        if not rows:
            raise InputError(
                f"{source}: no visible sheet holds numbers; --sheet takes {listing(is_visible)}"
            )
    others = [other for other in is_visible if other != name]
    table = _table(f"{source}, sheet {name!r}" if others else source, rows)
    if others and not sheet:
        table.notes.append(f"Read sheet {name!r}; --sheet chooses among {listing(others)}.")
    return table


def _first_table(sheets: Iterable[tuple[str, Rows]]) -> tuple[str, Rows]:
    best: tuple[str, Rows] = ("", [])
    most = 0
    for name, rows in sheets:
        count = sum("number" in map(kind_of, map(_text, row)) for row in rows[:HEAD_ROWS])
        if count > most:
            best, most = (name, rows), count
        if most >= _COVER_ROWS:
            break
    return best


def _table(source: str, rows: Rows) -> Table:
    check_shape(source, len(rows), len(rows[0]) if rows else 0)
    table = Table(source, {})
    head = [[_text(cell) for cell in row] for row in rows[:HEAD_ROWS]]
    if not any(cell.strip() for row in head for cell in row):
        return table
    layout = find_layout(head)
    table.note_unit_rows(layout.unit_rows)
    body: Rows = []
    table.empty_rows = []
    for row in rows[layout.first_data_row :]:
        if any(not isinstance(cell, str) or cell.strip() for cell in row):
            body.append(row)
        else:
            table.empty_rows.append(len(body))
    columns = list(zip(*body, strict=True))
    table.decimal = table_mark([_typed_text(column[:HEAD_ROWS]) for column in columns], ".")
    cells = (_cells(column, table.decimal) for column in columns)
    table.columns = dict(zip(layout.names, cells, strict=False))
    return table


def _cells(column: Sequence[Any], decimal: str) -> Cells:
    if all(type(cell) is float or cell == "" for cell in column):
        return np.array([np.nan if cell == "" else cell for cell in column])
    decimal = decimal_mark(_typed_text(column), decimal)  # or 1.234 beside "2,5" would be 1234
    return pa.array([_text(cell, decimal) for cell in column], pa.string())


def _typed_text(column: Sequence[Any]) -> list[str]:
    return [cell for cell in column if isinstance(cell, str)]


def _text(cell: Any, decimal: str = ".") -> str:
    if isinstance(cell, datetime):  # a filled-down series of times drifts by milliseconds
        late = min(cell, datetime.max - _DRIFT) + _DRIFT  # noqa: DTZ901
        return str(late.replace(microsecond=0) if late.microsecond < 10_000 else cell)
    if isinstance(cell, float):
        return str(cell).removesuffix(".0").replace(".", decimal)
    return str(cell)


def _unpacked_size(path: Path, source: str) -> int:
    size = packed = path.stat().st_size
    if first_bytes(path).startswith(ZIP_STARTS):
        with open_archive(path, source) as (_, members):
            size = sum(member.file_size for member in members)
    check_bytes(source, size)
    new_expansion().add(source, packed, size)
    return size
