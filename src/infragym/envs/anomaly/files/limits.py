"""The most that the readers accept, set above what real records need."""

from pathlib import Path

from infragym.core.delimited import check_columns
from infragym.core.errors import InputError
from infragym.core.unpacking import Expansion

MAX_FILE_BYTES = 2**31  # after decompression
MAX_JSON_BYTES = 2**28
MAX_JSON_VALUES = 10_000_000
MAX_COMPRESSION_RATIO = 200  # gzip reaches about 1,000 on one repeated byte
ANY_RATIO_BYTES = 2**26
MAX_ROWS = 20_000_000
MAX_CELLS = 100_000_000
DECODING_BYTES = 2**30  # this and the next grow with the file
DECODING_SECONDS = 10  # of processor time


def check_shape(source: str, rows: int, columns: int) -> None:
    _check(source, rows, MAX_ROWS, "rows")
    check_columns(source, columns)
    check_cells(source, rows * columns)


def check_cells(source: str, cells: int) -> None:
    _check(source, cells, MAX_CELLS, "cells")


def check_bytes(source: str, size: int) -> None:
    _check(source, size, MAX_FILE_BYTES, "bytes")


def check_json(source: str, path: Path) -> None:
    _check(source, path.stat().st_size, MAX_JSON_BYTES, "bytes of JSON")
    _check(source, sum(map(path.read_bytes().count, b",[{")), MAX_JSON_VALUES, "values of JSON")


def new_expansion() -> Expansion:
    return Expansion(MAX_COMPRESSION_RATIO, ANY_RATIO_BYTES)


def decoding_limits(size: int) -> tuple[int, int]:
    """The memory and the seconds that so many bytes of a binary format may take."""
    return DECODING_BYTES + 30 * size, DECODING_SECONDS + 2 * (size >> 20)


def _check(source: str, count: int, limit: int, what: str) -> None:
    if count > limit:
        raise InputError(f"{source}: more than the limit of {limit:,} {what}; split the file")
