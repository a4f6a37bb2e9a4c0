"""Reads one sheet of an Excel or OpenDocument workbook."""

import re
import zipfile
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from infragym.core.delimited import HEAD_ROWS
from infragym.core.errors import InputError
from infragym.core.headers import find_layout, kind_of
from infragym.envs.anomaly.files.limits import MAX_CELLS, check_shape, check_size
from infragym.envs.anomaly.files.table import Cells, Table, find_name, listing

Rows = list[list[Any]]

_COVER_ROWS = 20  # a sheet with fewer rows of numbers may be a cover or a list of settings


def read_workbook(path: Path, source: str, sheet: str | None) -> Table:
    try:
        _check_archive(path, source)
        with path.open("rb") as file:
            book = CalamineWorkbook.from_filelike(file)
        name, rows = _named_sheet(book, source, sheet) if sheet else _first_table(book, source)
    except (CalamineError, zipfile.BadZipFile, NotImplementedError, RuntimeError) as error:
        raise InputError(f"{source}: not a workbook that can be read: {error}") from None
    others = [other for other in book.sheet_names if other != name]
    table = _table(f"{source}, sheet {name!r}" if others else source, rows)
    if others and not sheet:
        table.notes.append(f"Read sheet {name!r}; --sheet chooses among {listing(others)}.")
    return table


def _named_sheet(book: CalamineWorkbook, source: str, sheet: str) -> tuple[str, Rows]:
    """The sheet of that name, or else at that place, from 1."""
    places = {str(place): name for place, name in enumerate(book.sheet_names, 1)}
    name = find_name(sheet, book.sheet_names) or places.get(sheet)
    if name is None:
        raise InputError(f"{source}: no sheet {sheet!r}; --sheet takes {listing(book.sheet_names)}")
    return name, _rows(book, source, name)


def _first_table(book: CalamineWorkbook, source: str) -> tuple[str, Rows]:
    best: tuple[str, Rows] = ("", [])
    most = 0
    for sheet in book.sheets_metadata:
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible:
            rows = _rows(book, source, sheet.name)
            count = sum("number" in map(kind_of, map(_text, row)) for row in rows[:HEAD_ROWS])
            if count > most:
                best, most = (sheet.name, rows), count
            if most >= _COVER_ROWS:
                break
    if not most:
        raise InputError(
            f"{source}: no visible sheet holds numbers; --sheet takes {listing(book.sheet_names)}"
        )
    return best


def _rows(book: CalamineWorkbook, source: str, name: str) -> Rows:
    sheet = book.get_sheet_by_name(name, load_merged_cells=False)
    check_shape(source, sheet.height, sheet.width)
    return sheet.to_python()


def _table(source: str, rows: Rows) -> Table:
    table = Table(source, {})
    head = [[_text(cell) for cell in row] for row in rows[:HEAD_ROWS]]
    if not any(cell.strip() for row in head for cell in row):
        return table
    layout = find_layout(head)
    table.note_unit_rows(layout.unit_rows)
    body: Rows = []
    for row in rows[layout.first_data_row :]:
        if any(not isinstance(cell, str) or cell.strip() for cell in row):
            body.append(row)
        else:
            table.empty_rows.append(len(body))
    table.columns = dict(zip(layout.names, map(_cells, zip(*body, strict=True)), strict=False))
    return table


def _cells(column: tuple[Any, ...]) -> Cells:
    if all(type(cell) is float or cell == "" for cell in column):
        return np.array([np.nan if cell == "" else cell for cell in column])
    return pa.array([_text(cell) for cell in column], pa.string())


def _text(cell: Any) -> str:
    if isinstance(cell, datetime):  # a filled-down series of times drifts by milliseconds
        late = cell + timedelta(milliseconds=5)
        return str(late.replace(microsecond=0) if late.microsecond < 10_000 else cell)
    return str(cell).removesuffix(".0") if isinstance(cell, float) else str(cell)


def _check_archive(path: Path, source: str) -> None:
    if not zipfile.is_zipfile(path):
        return
    with zipfile.ZipFile(path) as archive:
        members = archive.infolist()
        check_size(source, path.stat().st_size, sum(member.file_size for member in members))
        for member in members:
            if re.fullmatch(r"xl/worksheets/[^/]+\.xml", member.filename):
                _check_extent(archive, member, source)


def _check_extent(archive: zipfile.ZipFile, member: zipfile.ZipInfo, source: str) -> None:
    """One stray cell in a far corner would make calamine allocate the whole rectangle."""
    with archive.open(member) as file:
        block = file.read(1 << 20)
        declared = re.search(rb'<dimension ref="\w+:([A-Z]{1,3})(\d{1,9})"', block)
        if declared and _column_number(declared[1]) * int(declared[2]) <= MAX_CELLS:
            return
        rows = columns = 0
        while block:  # the declared extent also counts cells that are only formatted
            filled = re.findall(rb'<c r="([A-Z]{1,3})(\d{1,9})"[^>/]*><[vfi]', block)
            rows = max([rows, *(int(row) for _, row in filled[-1:])])
            columns = max([columns, *map(_column_number, {letters for letters, _ in filled})])
            check_shape(source, rows, columns)
            block = file.read(1 << 20)


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(letters[::-1]))
