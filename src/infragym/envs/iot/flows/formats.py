"""Reads CSV, Zeek, JSON lines and Parquet as a stream of chunks, without converting their cells."""

import codecs
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import IO

import pyarrow as pa
import pyarrow.compute as pc

from infragym.core.delimited import Dialect, check_columns, read_dialect
from infragym.core.errors import InputError
from infragym.core.headers import distinct_names, is_empty, repeated_headers, summary_rows
from infragym.core.rows import SPACES, as_table, lines_in, read_blocks, rows_of, split_evenly
from infragym.core.unpacking import refusing
from infragym.envs.iot.flows.parts import Part
from infragym.envs.iot.flows.typed import JsonLines, json_record, parquet_chunks

BLOCK_CHARACTERS = 1 << 23
_UNSET = ["", "-", "(empty)"]


class PartReader:
    """Iterates over one table's chunks, and counts the lines that are no rows."""

    def __init__(self, part: Part, passed_over: Counter[str]) -> None:
        self.part = part
        self.passed_over = passed_over
        self.decimal = "."
        self._json = JsonLines(part.source)
        self._line = 1  # where the block in hand starts

    def __iter__(self) -> Iterator[pa.Table]:
        source = self.part.source
        with self.part.opened() as stream, refusing(source, pa.ArrowException, UnicodeError):
            head = stream.peek()[:4096].removeprefix(codecs.BOM_UTF8).lstrip()
            if head.startswith(b"PAR1"):
                chunks = parquet_chunks(stream, self.part, BLOCK_CHARACTERS // 4)
            elif re.match(rb'\[\s*\{|\{\s*"[^"]*":\s*(\[|\{\s*"0")', head) and b"\n{" not in head:
                raise InputError(f"{source}: save JSON with one flow on each line")
            elif re.search(rb'(^|[\r\n])\{\s*"', head):
                chunks = map(self._json_lines, self._blocks(stream))
            elif re.search(rb"(^|[\r\n])#fields\s", head):
                chunks = self._zeek(stream)
            else:
                chunks = self._delimited(stream, read_dialect(stream.peek(), source))
            for chunk in chunks:
                if chunk.num_rows and chunk.num_columns:
                    yield _with_tail_split(chunk)

    def _json_lines(self, block: str) -> pa.Table:
        if (table := self._json.whole(block)) is not None:
            return table
        lines = {n: line for n, line in enumerate(block.split("\n"), self._line) if line.strip()}
        records = {number: json_record(line) for number, line in lines.items()}
        broken = [number for number, record in records.items() if not record]
        self._pass_over(broken, len(records), "not a JSON object")
        rows = [record for record in records.values() if record]
        names = list(dict.fromkeys(name for row in rows for name in row))
        columns = [pa.array([row.get(name) for row in rows], pa.string()) for name in names]
        return pa.table(columns, names=list(distinct_names(names)))

    def _zeek(self, stream: IO[bytes]) -> Iterator[pa.Table]:
        """Logs that were joined have a `#fields` line each, perhaps in another order."""
        names: Sequence[str] = ()
        separator = "\t"
        for block in self._blocks(stream):
            sections = re.split(r"(?m)^(?=#fields\s)", block) if "#fields" in block else [block]
            for section in sections:
                if fields := re.match(r"#fields\s(.*)", section):
                    separator = "\t" if "\t" in fields[0] else SPACES
                    names = distinct_names(fields[1].strip().split(separator.strip(" ") or None))
                    check_columns(self.part.source, len(names))
                rows = re.sub(r"(?m)^#.*", "", section) if "#" in section else section
                if names and not rows.isspace():
                    yield self._rows(rows, separator, names, quoted=False)
                if len(sections) > 1:
                    self._line += section.count("\n")

    def _delimited(self, stream: IO[bytes], dialect: Dialect) -> Iterator[pa.Table]:
        self.decimal = dialect.decimal
        for block in self._blocks(stream, dialect.skip_lines):
            chunk = self._rows(block, dialect.separator, dialect.names, quoted=True)
            is_header = repeated_headers(chunk, self.part.source)
            chunk = chunk.filter(~is_header) if is_header.any() else chunk
            totals = summary_rows(chunk.column(0))
            self.passed_over.update({"repeated header": int(is_header.sum()), "totals": totals})
            yield chunk[: len(chunk) - totals]

    def _blocks(self, stream: IO[bytes], skip_lines: int = 0) -> Iterator[str]:
        for line, block in read_blocks(stream, self.part.source, BLOCK_CHARACTERS, skip_lines):
            self._line = line
            if not block.isspace():
                yield block

    def _rows(self, block: str, separator: str, names: Sequence[str], *, quoted: bool) -> pa.Table:
        """Spreadsheets leave out a row's last empty cells, or add some."""
        table = split_evenly(block, separator, names, quoted=quoted, unset=_UNSET)
        if table is not None:
            return table
        plain = (line.split(separator.strip(" ") or None) for line in block.split("\n"))
        width, line = len(names), self._line
        rows, broken = [], []
        for row in rows_of(block, separator) if quoted else plain:
            if not is_empty(row):
                if 2 * len(row) <= width or not is_empty(row[width:]):
                    broken.append(line)
                else:
                    rows.append(row)
            line += lines_in(row)
        self._pass_over(broken, len(rows) + len(broken), f"not a row of {width} cells")
        columns = as_table(rows, names).columns
        unset = pa.array(_UNSET)
        columns = [pc.if_else(pc.is_in(cells, unset), None, cells) for cells in columns]
        return pa.table(columns, names=list(names))

    def _pass_over(self, broken: list[int], lines: int, cause: str) -> None:
        if len(broken) > 5 + lines // 20:
            raise InputError(
                f"{self.part.source}, line {broken[0]}: {cause}, nor are {len(broken) - 1:,} more"
            )
        self.passed_over[cause] += len(broken)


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
