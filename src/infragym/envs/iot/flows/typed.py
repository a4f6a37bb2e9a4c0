"""Reads the formats whose cells have types, Parquet and JSON lines, into flat Arrow tables."""

import json
import re
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from tempfile import TemporaryFile
from typing import IO, Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.json
import pyarrow.parquet

from infragym.core.delimited import check_columns
from infragym.core.errors import InputError
from infragym.core.headers import distinct_names
from infragym.envs.iot.flows.parts import Part

MAX_PARQUET_ROWS = 1_000_000_000
_BATCH_BYTES = 1 << 26
_USUAL_CELL_BYTES = 100  # which may repeat at any ratio
_MAX_CELLS_A_CHARACTER = 4  # a real log, whose flows lack some fields, has far fewer


def parquet_chunks(stream: IO[bytes], part: Part, cells: int) -> Iterator[pa.Table]:
    """Tables of about so many cells."""
    with ExitStack() as stack:
        if not stream.seekable():
            shutil.copyfileobj(stream, stream := stack.enter_context(TemporaryFile()))
        metadata = pa.parquet.read_metadata(stream)
        if metadata.num_rows > MAX_PARQUET_ROWS:
            raise InputError(f"{part.source}: more than the limit of {MAX_PARQUET_ROWS:,} rows")
        check_columns(part.source, metadata.num_columns)
        groups = map(metadata.row_group, range(metadata.num_row_groups))
        part.expansion.add(part.source, unpacked=sum(group.total_byte_size for group in groups))
        plain = [column.path for column in metadata.schema if not column.max_repetition_level]
        file = pa.parquet.ParquetFile(stream, buffer_size=1 << 20, pre_buffer=False)
        for group in range(metadata.num_row_groups):
            # A long text that many rows repeat is stored once, and would fill the memory.
            repeats = _BATCH_BYTES // _longest_row(stream, metadata, group, plain)
            rows = min(cells // max(len(plain), 1), repeats) + 1
            for batch in file.iter_batches(rows, [group], plain, use_threads=False):
                batch.validate(full=True)
                table = _plain_columns(pa.Table.from_batches([batch]).flatten())
                free = _USUAL_CELL_BYTES * table.num_rows * table.num_columns
                part.expansion.add(part.source, unpacked=max(table.nbytes - free, 0))
                yield table


class JsonLines:
    """Reads the blocks of one file."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._schema = pa.schema([])

    def whole(self, block: str) -> pa.Table | None:
        """A block's flows, or None if a line is broken or mixes a column's types."""
        data = block.encode()
        options = pa.json.ReadOptions(use_threads=False, block_size=len(data) + 1)
        known = pa.json.ParseOptions(self._schema, unexpected_field_behavior="error")
        with suppress(pa.ArrowInvalid, pa.ArrowNotImplementedError):
            table = pa.json.read_json(pa.BufferReader(data), options, known)
            return _plain_columns(table.flatten())
        self._check_fields(block)
        with suppress(pa.ArrowInvalid):
            table = pa.json.read_json(pa.BufferReader(data), options)
            self._schema = table.schema
            return _plain_columns(table.flatten())
        return None

    def _check_fields(self, block: str) -> None:
        """Each would become a column with a cell for every line."""
        fields = len(set(re.findall(r'"([^"]*)" *:', block)))
        check_columns(self._source, fields)
        if fields * block.count("\n") > _MAX_CELLS_A_CHARACTER * len(block) + 10_000:
            raise InputError(f"{self._source}: its lines share few of {fields:,} different fields")


def json_record(line: str) -> dict[str, str | None]:
    """One line's fields as text, flattened as Arrow would. A broken line has none."""
    try:
        pairs = list(json.loads(line).items())
    except (ValueError, AttributeError, RecursionError):
        return {}
    pairs += [(f"{k}.{key}", x) for k, v in pairs if isinstance(v, dict) for key, x in v.items()]
    return {k: None if v is None else str(v) for k, v in pairs if not isinstance(v, list | dict)}


def _longest_row(stream: IO[bytes], metadata: Any, group: int, names: list[str]) -> int:
    """The bytes of a row that has the longest word in each of a row group's dictionaries."""
    words = [c.path for c in metadata.schema if c.physical_type == "BYTE_ARRAY" and c.path in names]
    file = pa.parquet.ParquetFile(
        stream, metadata=metadata, read_dictionary=words, buffer_size=1 << 16, pre_buffer=False
    )
    total = 1
    for name in words:
        with suppress(OSError, StopIteration, AttributeError):  # it has no dictionary
            cells = next(file.iter_batches(1, [group], [name], use_threads=False)).column(0)
            total += pc.max(pc.binary_length(cells.dictionary)).as_py() or 0
    return total


def _plain_columns(table: pa.Table) -> pa.Table:
    """Lists and raw bytes make no features."""
    columns = {}
    for name, column in zip(distinct_names(table.column_names), table.columns, strict=True):
        kind = column.type.value_type if pa.types.is_dictionary(column.type) else column.type
        with suppress(pa.ArrowNotImplementedError, pa.ArrowInvalid):
            is_number = pa.types.is_integer(kind) or pa.types.is_floating(kind)
            columns[name] = column.cast(kind if is_number else pa.string())
    return pa.table(columns)
