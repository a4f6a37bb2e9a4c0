"""One pass over the files, which keeps every row or, past a budget, a share of each class."""

from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from infragym.core.delimited import check_columns
from infragym.core.errors import InputError
from infragym.envs.iot.flows.columns import Indices, Table, as_strings, find_column, match_name
from infragym.envs.iot.flows.formats import PartReader
from infragym.envs.iot.flows.names import LABEL, is_surely_a_label, role_by_name
from infragym.envs.iot.flows.parts import Part, find_parts
from infragym.envs.iot.flows.scaling import Floats
from infragym.envs.iot.flows.vocabulary import BENIGN, names_a_device, stage_by_keyword

MAX_ROWS = 500_000
MAX_CELLS = 24_000_000
MAX_BYTES = 500_000_000
MAX_LABELS = 1000
MAX_STRATA = 20_000


@dataclass(frozen=True)
class Sample:
    """A stratum is the rows that agree in every column that may be the label."""

    table: Table
    label_columns: tuple[str | None, ...]  # None stands for the file's name
    labels: list[tuple[str, ...]]  # a stratum's value in each of those
    counts: NDArray[np.int64]  # a stratum's rows in the files
    strata: Indices  # this and the next three: one entry a kept row
    positions: Indices  # among all rows
    draws: Floats  # a row was kept because this is low
    files: Indices
    file_names: list[str]
    partial_columns: dict[str, str]  # column -> a file that lacks it
    passed_over: Counter[str]

    @property
    def shares(self) -> Floats:
        """The share of each stratum's rows that was kept."""
        return np.bincount(self.strata, minlength=len(self.counts)) / self.counts


@dataclass(frozen=True)
class _Piece:
    cells: pa.Table
    marks: NDArray[np.void]


_MARK = np.dtype([("stratum", np.intp), ("position", np.intp), ("draw", "f8"), ("file", np.intp)])


def read_sample(
    path: Path, label: str | None, seed: int, likely_label: str | None = None
) -> Sample:
    """The files must have the column `label`, and may have `likely_label`."""
    sampler = _Sampler(label, likely_label, seed)
    for part in find_parts(path):
        sampler.add_part(part)
    if not sampler.pieces:
        raise InputError(f"{path}: there are no rows")
    return sampler.finish(str(path))


class _Sampler:
    def __init__(self, label: str | None, likely_label: str | None, seed: int) -> None:
        self.label, self.likely_label = label, likely_label
        self.random = np.random.default_rng(seed)
        self.pieces: list[_Piece] = []
        self.spellings: dict[str, str] = {}  # files may differ in the case of a column's name
        self.headers: dict[str, set[str]] = {}
        self.label_columns: tuple[str | None, ...] = ()
        self.strata: dict[tuple[str, ...], int] = {}
        self.counts = np.zeros(MAX_STRATA, np.int64)
        self.cutoffs = np.ones(MAX_STRATA)
        self.passed_over: Counter[str] = Counter()
        self.decimal = "."
        self.budget = MAX_ROWS
        self.held = 0

    def add_part(self, part: Part) -> None:
        reader = PartReader(part, self.passed_over)
        for chunk in reader:
            names = [self.spellings.setdefault(n.casefold(), n) for n in chunk.column_names]
            check_columns(part.source, len(self.spellings))
            self.headers.setdefault(part.source, set()).update(names)
            self._add_chunk(chunk.rename_columns(names), part)
            self.decimal = reader.decimal
        self._check_header(part)

    def finish(self, source: str) -> Sample:
        self._thin()
        marks = np.concatenate([piece.marks for piece in self.pieces])
        cells = {name: self._joined(name) for name in self.spellings.values()}
        lacking = {n: file for file, header in self.headers.items() for n in cells.keys() - header}
        return Sample(
            Table(source, cells, self.decimal),
            self.label_columns,
            list(self.strata),
            self.counts[: len(self.strata)],
            marks["stratum"],
            marks["position"],
            marks["draw"],
            marks["file"],
            list(self.headers),
            lacking,
            self.passed_over,
        )

    def _add_chunk(self, chunk: pa.Table, part: Part) -> None:
        if not self.label_columns:
            likely = self.likely_label and match_name(chunk.column_names, self.likely_label)
            self.label_columns = _label_columns(chunk, self.label or likely, part.source)
        fitting = MAX_BYTES * chunk.num_rows // max(chunk.nbytes, 1)
        self.budget = min(self.budget, MAX_CELLS // len(self.spellings), max(fitting, 1000))
        marks = np.empty(chunk.num_rows, _MARK)
        marks["stratum"] = self._strata_of(chunk, part)
        marks["position"] = self.counts.sum() + np.arange(chunk.num_rows)
        marks["draw"] = self.random.random(chunk.num_rows)
        marks["file"] = len(self.headers) - 1
        self.counts += np.bincount(marks["stratum"], minlength=MAX_STRATA)
        self.pieces.append(self._below_cutoffs(_Piece(chunk, marks)))
        self.held += len(self.pieces[-1].marks)
        if self.held > 1.3 * self.budget:
            self._thin()

    def _strata_of(self, chunk: pa.Table, part: Part) -> Indices:
        columns = [_label_cells(chunk, name, part) for name in self.label_columns]
        combined = np.zeros(chunk.num_rows, np.int64)
        for column in columns:
            codes = np.array(pc.index_in(column, pc.unique(column)))
            _, firsts, combined = np.unique(
                combined * chunk.num_rows + codes, return_index=True, return_inverse=True
            )
        labels = zip(*(column.take(firsts).to_pylist() for column in columns), strict=True)
        strata = np.array([self.strata.setdefault(label, len(self.strata)) for label in labels])
        if len(self.strata) > MAX_STRATA:
            names = ", ".join(filter(None, self.label_columns))
            raise InputError(f"{part.source}, column {names}: too many values for a label")
        found: Indices = strata[combined]
        return found

    def _thin(self) -> None:
        """Small strata keep every row, and the others share the rest of the budget evenly."""
        if self.held <= self.budget:
            return
        sizes = np.sort(self.counts[: len(self.strata)])
        below = np.cumsum(sizes) - sizes
        cap = max(int(((self.budget - below) // np.arange(len(sizes), 0, -1)).max()), 1)
        marks = np.concatenate([piece.marks for piece in self.pieces])
        marks = marks[np.argsort(marks["stratum"] + marks["draw"])]
        ranks = np.arange(len(marks)) - np.searchsorted(marks["stratum"], marks["stratum"])
        first_out = marks[ranks == cap]
        self.cutoffs[first_out["stratum"]] = first_out["draw"]
        for index, piece in enumerate(self.pieces):
            self.pieces[index] = self._below_cutoffs(piece)
        self.pieces = [piece for piece in self.pieces if len(piece.marks)]
        self.held = sum(len(piece.marks) for piece in self.pieces)

    def _below_cutoffs(self, piece: _Piece) -> _Piece:
        keep = piece.marks["draw"] < self.cutoffs[piece.marks["stratum"]]
        if keep.all():
            return piece
        return replace(piece, cells=piece.cells.filter(keep), marks=piece.marks[keep])

    def _check_header(self, part: Part) -> None:
        """Tables of different kinds may share names without sharing units."""
        if part.source in self.headers:
            first = next(iter(self.headers))
            one, other = (
                {name for name in self.headers[source] if role_by_name(name) is None}
                for source in (first, part.source)
            )
            if len(one ^ other) > 4 + len(one) // 10 or (one and not one & other):
                differing = ", ".join(sorted(one ^ other)[:5])
                raise InputError(
                    f"{part.source}: its columns are not those of {first} ({differing}); "
                    "keep one kind of table in a folder"
                )

    def _joined(self, name: str) -> Any:
        tables = [piece.cells for piece in self.pieces]
        columns = [t[name] if t.schema.get_field_index(name) >= 0 else None for t in tables]
        kinds = {column.type for column in columns if column is not None}
        kind = kinds.pop() if len(kinds) == 1 else pa.string()
        chunks: list[Any] = []
        for table, column in zip(tables, columns, strict=True):
            chunks += [pa.nulls(len(table), kind)] if column is None else column.cast(kind).chunks
        return pa.chunked_array(chunks, kind)


def _label_columns(chunk: pa.Table, label: str | None, source: str) -> tuple[str | None, ...]:
    """Every column that may be the label. Which it is can only be told at the end."""
    names = chunk.column_names
    found: list[str | None] = [find_column(names, label, f"{source}: label")] if label else []
    for name in names:
        is_named = role_by_name(name) == LABEL
        may_be = name not in found and (is_named or _holds_labels(chunk[name]))
        if may_be and len(pc.unique(chunk[name])) <= MAX_LABELS:
            found.append(name)
    if label or any(name and is_surely_a_label(name) for name in found):
        return tuple(found)
    return (*found, None)


def _holds_labels(cells: Any) -> bool:
    values = pc.unique(as_strings(cells[:2000])).drop_null().to_pylist()
    known = [stage_by_keyword(value) is not None for value in values[:50]]
    return 2 * sum(known) > len(known)


def _label_cells(chunk: pa.Table, name: str | None, part: Part) -> Any:
    if name is None:
        return pa.repeat(_class_of_file(part), chunk.num_rows)
    if (name := match_name(chunk.column_names, name)) is None:
        return pa.repeat("", chunk.num_rows)
    return as_strings(chunk[name]).fill_null("")


def _class_of_file(part: Part) -> str:
    """The file's name, after its folder's where that says more, as in mirai_attacks/udp.csv."""
    folder, name = part.place.parent.name, part.stem
    if "=" in folder:  # a partition, as Spark and Arrow write them
        return folder.partition("=")[2]
    by_folder, by_name = stage_by_keyword(folder), stage_by_keyword(name)
    is_vague = by_name is None and not names_a_device(name)
    is_from_a_bot = by_folder == "botnet" and by_name not in {"botnet", BENIGN}
    return f"{folder}/{name}" if folder and (is_vague or is_from_a_bot) else name
