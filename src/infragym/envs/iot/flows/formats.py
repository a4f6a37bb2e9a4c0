"""Reads CSV, Zeek, JSON lines and Parquet as a stream of chunks, without converting their cells."""

import codecs
import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import IO, Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv
import pyarrow.json
import pyarrow.parquet

from infragym.core.delimited import ENCODING, SPACES, Dialect, read_dialect
from infragym.core.errors import InputError
from infragym.core.headers import distinct_names
from infragym.envs.iot.flows.parts import Part

BLOCK_CHARACTERS = 1 << 23
MAX_LINE = 1 << 20
MAX_COLUMNS = 4096
MAX_PARQUET_ROWS = 1_000_000_000
MAX_EXPANSION = 400  # for a file that unpacks to more than _SMALL_BYTES
_SMALL_BYTES = 1 << 28
_UNSET = ["", "-", "(empty)"]


class PartReader:
    """Iterates over one table's chunks, and counts the lines that are no rows."""

    def __init__(self, part: Part, passed_over: Counter[str]) -> None:
        self.part = part
        self.passed_over = passed_over
        self.decimal = "."
        self._line = 1  # where the block in hand starts

    def __iter__(self) -> Iterator[pa.Table]:
        with (
            self.part.opened() as stream,
            io.TextIOWrapper(stream, ENCODING, errors="replace") as text,
        ):
            head = stream.read(4096).removeprefix(codecs.BOM_UTF8).lstrip()
            stream.seek(0)
            if head.startswith(b"PAR1"):
                chunks = self._parquet(stream)
            elif re.match(rb'\[\s*\{|\{\s*"[^"]*":\s*(\[|\{\s*"0")', head) and b"\n{" not in head:
                raise InputError(f"{self.part.source}: save JSON with one flow on each line")
            elif re.search(rb'(^|[\r\n])\{\s*"', head):
                chunks = map(self._json_lines, self._blocks(text))
            elif re.search(rb"(^|[\r\n])#fields\s", head):
                chunks = self._zeek(text)
            else:
                chunks = self._delimited(text, read_dialect(stream, self.part.source))
            try:
                for chunk in chunks:
                    self._check_width(chunk.num_columns)
                    if chunk.num_rows:
                        yield _with_tail_split(chunk)
            except (pa.ArrowException, UnicodeError, csv.Error) as error:
                cause = str(error).partition("\n")[0][:200]
                raise InputError(f"{self.part.source}: cannot be read: {cause}") from None

    def _parquet(self, stream: IO[bytes]) -> Iterator[pa.Table]:
        file = pa.parquet.ParquetFile(stream, buffer_size=1 << 20, pre_buffer=False)
        if file.metadata.num_rows > MAX_PARQUET_ROWS:
            raise InputError(f"{self.part.source}: over the limit of {MAX_PARQUET_ROWS:,} rows")
        rows = BLOCK_CHARACTERS // 4 // max(len(file.schema_arrow), 1) + 1
        for batch in file.iter_batches(rows, use_threads=False):
            yield _flattened(pa.Table.from_batches([batch]))

    def _json_lines(self, block: str) -> pa.Table:
        data = block.encode()
        options = pa.json.ReadOptions(use_threads=False, block_size=len(data) + 1)
        try:
            return _flattened(pa.json.read_json(pa.BufferReader(data), options))
        except pa.ArrowInvalid:  # such as "-" among numbers, or a line that was cut off
            pass
        lines = {n: line for n, line in enumerate(block.split("\n"), self._line) if line.strip()}
        records = {number: _json_record(line) for number, line in lines.items()}
        broken = [number for number, record in records.items() if not record]
        self._pass_over(broken, len(records), "not a JSON object")
        rows = [record for record in records.values() if record]
        names = dict.fromkeys(name for row in rows for name in row)
        self._check_width(len(names))
        return pa.table({n: pa.array([row.get(n) for row in rows], pa.string()) for n in names})

    def _zeek(self, text: IO[str]) -> Iterator[pa.Table]:
        """Logs that were joined have a `#fields` line each, perhaps in another order."""
        names: Sequence[str] = ()
        separator = "\t"
        for block in self._blocks(text):
            sections = re.split(r"(?m)^(?=#fields\s)", block) if "#fields" in block else [block]
            for section in sections:
                if fields := re.match(r"#fields\s(.*)", section):
                    separator = "\t" if "\t" in fields[0] else SPACES
                    names = distinct_names(fields[1].strip().split(separator.strip(" ") or None))
                rows = re.sub(r"(?m)^#.*", "", section) if "#" in section else section
                if names and not rows.isspace():
                    yield self._rows(rows, separator, names, quoted=False)
                if len(sections) > 1:
                    self._line += section.count("\n")

    def _delimited(self, text: IO[str], dialect: Dialect) -> Iterator[pa.Table]:
        self.decimal = dialect.decimal
        for block in self._blocks(text, dialect.skip_rows, dialect.separator):
            chunk = self._rows(block, dialect.separator, dialect.names, quoted=True)
            yield self._without_headers(chunk)

    def _blocks(self, text: IO[str], skip_rows: int = 0, separator: str = ",") -> Iterator[str]:
        titles = csv.reader(iter(text.readline, ""), delimiter=separator)
        for _ in range(skip_rows):
            next(titles, None)
        line, unpacked = titles.line_num + 1, 0
        while block := text.read(BLOCK_CHARACTERS):
            rest = text.readline(MAX_LINE)
            self._line, line = line, line + block.count("\n") + 1
            if len(rest) == MAX_LINE:
                limit = f"longer than the limit of {MAX_LINE:,} characters"
                raise InputError(f"{self.part.source}, line {line - 1}: {limit}")
            unpacked += len(block)
            if unpacked > max(_SMALL_BYTES, MAX_EXPANSION * self.part.stored_bytes):
                limit = f"unpacks to over {MAX_EXPANSION} times its size; unpack it first"
                raise InputError(f"{self.part.source}: {limit}")
            if not (block := block + rest).isspace():
                yield block

    def _rows(self, block: str, separator: str, names: Sequence[str], *, quoted: bool) -> pa.Table:
        self._check_width(len(names))
        if separator == SPACES:
            block = re.sub(r"(?m)^ | $", "", re.sub(r"[ \t]+", " ", block))
        if not quoted or not _has_loose_quotes(block, separator):
            data = block.encode()
            try:
                return pa.csv.read_csv(
                    pa.BufferReader(data),
                    pa.csv.ReadOptions(
                        column_names=names, use_threads=False, block_size=len(data) + 1
                    ),
                    pa.csv.ParseOptions(delimiter=separator, quote_char=quoted and '"'),
                    pa.csv.ConvertOptions(
                        column_types=dict.fromkeys(names, pa.string()),
                        null_values=_UNSET,
                        strings_can_be_null=True,
                        check_utf8=False,
                    ),
                )
            except pa.ArrowInvalid:
                pass
        return self._ragged_rows(block, separator, names, quoted=quoted)

    def _ragged_rows(
        self, block: str, separator: str, names: Sequence[str], *, quoted: bool
    ) -> pa.Table:
        """The slow way. Spreadsheets leave out a row's last empty cells, or add some."""
        quoting: Any = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
        width = len(names)
        rows, broken = [], []
        for number, line in enumerate(block.split("\n"), self._line):
            if line.strip(separator + " \t"):
                reader = csv.reader(
                    [line], delimiter=separator, quoting=quoting, skipinitialspace=True
                )
                row = next(reader)
                if 2 * len(row) <= width or any(row[width:]):
                    broken.append(number)
                else:
                    rows.append((row + [""] * (width - len(row)))[:width])
        self._pass_over(broken, len(rows) + len(broken), f"not a row of {width} cells")
        columns = [pa.array(cells, pa.string()) for cells in zip(*rows, strict=True)]
        unset = pa.array(_UNSET)
        columns = [pc.if_else(pc.is_in(cells, unset), None, cells) for cells in columns]
        return pa.table(columns, names=list(names)) if rows else pa.table({})

    def _without_headers(self, chunk: pa.Table) -> pa.Table:
        """Files that were joined repeat their header."""
        if not chunk.num_rows:
            return chunk
        names = chunk.column_names
        probe = pc.utf8_trim_whitespace(chunk.column(len(names) // 2))
        suspects = pc.is_in(probe, pa.array(names))
        if not pc.any(suspects).as_py():
            return chunk
        keep = ~suspects.to_numpy()
        rows = chunk.filter(suspects).to_pylist()
        for index, row in zip((~keep).nonzero()[0], rows, strict=True):
            cells = {name: " ".join((cell or "").split()) for name, cell in row.items()}
            named = [(name, cell) for name, cell in cells.items() if cell in cells]
            keep[index] = 2 * len(named) < len(names)
            if not keep[index] and any(name != cell for name, cell in named):
                raise InputError(
                    f"{self.part.source}, near line {self._line + index}: a second header has the "
                    "columns in another order; put the joined files in a folder instead"
                )
        self.passed_over["repeated header"] += int((~keep).sum())
        return chunk.filter(keep)

    def _pass_over(self, broken: list[int], lines: int, cause: str) -> None:
        if len(broken) > 5 + lines // 20:
            raise InputError(
                f"{self.part.source}, line {broken[0]}: {cause}, nor are {len(broken) - 1:,} more"
            )
        self.passed_over[cause] += len(broken)

    def _check_width(self, columns: int) -> None:
        if columns > MAX_COLUMNS:
            limit = f"{columns:,} columns are over the limit of {MAX_COLUMNS:,}"
            raise InputError(f"{self.part.source}: {limit}")


def _has_loose_quotes(block: str, separator: str) -> bool:
    """Arrow would keep a quote that follows a space, and read on after one that is not closed."""
    return '"' in block and (f'{separator} "' in block or block.count('"') % 2 == 1)


def _json_record(line: str) -> dict[str, str | None]:
    try:
        pairs = json.loads(line).items()
    except (ValueError, AttributeError, RecursionError):
        return {}
    return {k: None if v is None else str(v) for k, v in pairs if not isinstance(v, list | dict)}


def _flattened(table: pa.Table) -> pa.Table:
    """A typed table's plain columns. Lists and raw bytes make no features."""
    table = table.flatten()
    columns = {}
    for name, column in zip(distinct_names(table.column_names), table.columns, strict=True):
        kind = column.type.value_type if pa.types.is_dictionary(column.type) else column.type
        with suppress(pa.ArrowNotImplementedError, pa.ArrowInvalid):
            is_number = pa.types.is_integer(kind) or pa.types.is_floating(kind)
            columns[name] = column.cast(kind if is_number else pa.string())
    return pa.table(columns)


def _with_tail_split(chunk: pa.Table) -> pa.Table:
    """IoT-23 joins its labels to the last field with three spaces, and exports keep that."""
    for joined in chunk.column_names:
        names = joined.split()
        if "label" in names[1:] and pa.types.is_string(chunk[joined].type):
            cells = pc.split_pattern(chunk[joined], "   ")
            is_joined = pc.any(pc.equal(pc.list_value_length(cells), len(names))).as_py()
            if is_joined and not set(names) & set(chunk.column_names):
                chunk = chunk.drop_columns(joined)
                cells = pc.list_slice(cells, 0, len(names), return_fixed_size_list=True)
                for index, name in enumerate(names):
                    chunk = chunk.append_column(name, pc.list_element(cells, index))
    return chunk
