"""Cuts a text table into blocks of whole rows, and a block into its cells."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import IO, Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv
from numpy.typing import NDArray

from infragym.core.errors import InputError

ENCODING = "utf-8-sig"
SPACES = " "  # as a separator, any run of spaces and tabs
MAX_LINE = 1 << 20

_LINES_IN_A_CELL = 100


def read_blocks(
    stream: IO[bytes], source: str, characters: int, skip_lines: int = 0
) -> Iterator[tuple[int, str]]:
    """Runs of whole rows that end with a line feed, each after the number of its first line."""
    with io.TextIOWrapper(stream, ENCODING, errors="replace") as text:
        for _ in range(skip_lines):
            text.readline()
        line = skip_lines + 1
        while block := text.read(characters):
            quotes, ends = block.count('"'), list[str]()
            while not ends or (quotes % 2 and len(ends) < _LINES_IN_A_CELL):
                ends.append(text.readline(MAX_LINE))
                quotes += ends[-1].count('"')
                if len(ends[-1]) == MAX_LINE:
                    line += block.count("\n") + len(ends) - 1
                    raise line_too_long(source, line)
            block = "".join([block, *ends]).removesuffix("\n") + "\n"
            yield line, block
            line += block.count("\n")


def line_too_long(source: str, line: int) -> InputError:
    return InputError(f"{source}, line {line}: longer than the limit of {MAX_LINE:,} characters")


def split_evenly(
    block: str, separator: str, names: Sequence[str], *, quoted: bool = True, unset: Any = ()
) -> Any:
    """An Arrow table of text, if each line is empty or one full row, and otherwise None.

    Far faster than `rows_of`. Cells that are in `unset` become nulls.
    """
    if separator == SPACES:
        block = "\n".join([" ".join(line.split()) for line in block.split("\n")])
    has_quotes = quoted and '"' in block
    if has_quotes and f'{separator} "' in block:  # Arrow takes a quote after a space for text
        return None
    data = block.encode()
    try:
        table = pyarrow.csv.read_csv(
            pa.BufferReader(data),
            pyarrow.csv.ReadOptions(
                column_names=names, use_threads=False, block_size=len(data) + 1
            ),
            pyarrow.csv.ParseOptions(delimiter=separator, quote_char=quoted and '"'),
            pyarrow.csv.ConvertOptions(
                column_types=dict.fromkeys(names, pa.string()),
                null_values=unset,
                strings_can_be_null=bool(unset),
                check_utf8=False,
            ),
        )
    except pa.ArrowInvalid:
        return None
    # Arrow reads on after a stray quote, and would swallow the rows up to the next.
    return None if has_quotes and len(table) != filled_lines(block).sum() else table


def filled_lines(block: str) -> NDArray[np.bool_]:
    ends = np.flatnonzero(np.frombuffer(block.encode(), np.uint8) == ord("\n"))
    return np.diff(ends, prepend=-1) > 1


def rows_of(text: str, separator: str, count: int | None = None) -> list[list[str]]:
    """The cells of the first `count` rows. A stray quote does not swallow the lines after it."""
    with suppress(csv.Error):
        return list(islice(_reader(io.StringIO(text, None), separator, strict=True), count))
    return [_cells_of(line, separator) for line in islice(io.StringIO(text, None), count)]


def lines_in(row: Sequence[str]) -> int:
    return 1 + "".join(row).count("\n")


def as_table(rows: Sequence[list[str]], names: Sequence[str]) -> Any:
    """An Arrow table of rows, which are cut or filled to as many cells as there are names."""
    blank = [""] * len(names)
    even = (row if len(row) == len(blank) else (row + blank)[: len(blank)] for row in rows)
    columns = list(zip(*even, strict=True)) or [()] * len(names)
    return pa.table([pa.array(cells, pa.string()) for cells in columns], names=list(names))


def among(cells: Any, values: Iterable[str]) -> NDArray[np.bool_]:
    return np.asarray(pc.is_in(cells, pa.array(values, pa.string())), dtype=bool)


def _reader(lines: Iterable[str], separator: str, strict: bool = False) -> Iterator[list[str]]:
    if separator == SPACES:
        lines = (re.sub(r"^[#%] ", "", line.replace("\t", " ").strip()) + "\n" for line in lines)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _cells_of(line: str, separator: str) -> list[str]:
    cells = line.split(separator)
    with suppress(csv.Error):
        cells = next(_reader([line], separator))
    return [*cells[:-1], cells[-1].removesuffix("\n")] if cells else []
