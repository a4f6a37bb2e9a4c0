"""The most that the readers accept, set above what real records need."""

from infragym.core.errors import InputError

MAX_FILE_BYTES = 2**31  # after decompression
MAX_JSON_BYTES = 2**28
MAX_COMPRESSION_RATIO = 200  # gzip reaches about 1,000 on one repeated byte
ANY_RATIO_BYTES = 2**26  # a stuck sensor compresses very well, so small files pass at any ratio
MAX_LINE_CHARACTERS = 2**20
MAX_ROWS = 20_000_000
MAX_COLUMNS = 5_000
MAX_CELLS = 100_000_000


def check_shape(source: str, rows: int, columns: int) -> None:
    _check(source, rows, MAX_ROWS, "rows")
    _check(source, columns, MAX_COLUMNS, "columns")
    check_cells(source, rows * columns)


def check_cells(source: str, cells: int) -> None:
    _check(source, cells, MAX_CELLS, "cells")


def check_size(source: str, packed: int, unpacked: int) -> None:
    _check(source, unpacked, MAX_FILE_BYTES, "bytes")
    if unpacked > max(ANY_RATIO_BYTES, MAX_COMPRESSION_RATIO * packed):
        raise InputError(
            f"{source}: expands to more than the limit of {MAX_COMPRESSION_RATIO} times its size"
        )


def _check(source: str, count: int, limit: int, what: str) -> None:
    if count > limit:
        raise InputError(f"{source}: more than the limit of {limit:,} {what}; split the file")
