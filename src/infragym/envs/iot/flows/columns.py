"""A table's columns as numbers or as words, found by name."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, Self
from unicodedata import normalize

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from infragym.core.cells import is_missing, to_floats, without_unit
from infragym.core.errors import InputError
from infragym.core.names import find_name
from infragym.envs.iot.flows.scaling import CategoryScale, Floats
from infragym.envs.iot.flows.schema import Schema
from infragym.envs.iot.stages import FEATURE_BOUND, FEATURE_COUNT

UNSET = "-"
_TRUTHS = {"true": 1.0, "t": 1.0, "false": 0.0, "f": 0.0}

Indices = NDArray[np.intp]


@dataclass(frozen=True)
class Words:
    """A text column."""

    words: tuple[str, ...]  # sorted
    codes: Indices

    def merged(self, name: str) -> "Words":
        """Only the words that occur, each in one spelling."""
        used, codes = np.unique(self.codes, return_inverse=True)
        words = [normalize("NFKC", self.words[code]).removesuffix(".") for code in used]
        if "history" not in name.casefold():  # where Zeek tells the two sides apart by case
            words = [word.casefold() for word in words]
        distinct, places = np.unique(np.array(words, object), return_inverse=True)
        return Words(tuple(distinct), places[codes])


Column = Floats | Words


@dataclass(frozen=True)
class Table:
    source: str
    cells: dict[str, Any]  # Arrow arrays, of text or typed
    decimal: str = "."

    @classmethod
    def from_frame(cls, frame: pd.DataFrame) -> Self:
        cells = {}
        for name, series in frame.items():
            is_number = pd.api.types.is_numeric_dtype(series)
            plain = series if is_number else series.astype("string")
            cells[str(name)] = pa.array(plain, None if is_number else pa.string(), from_pandas=True)
        return cls("the table", cells)

    def find(self, name: str, purpose: str) -> str:
        return find_column(self.cells, name, f"{self.source}: {purpose}")

    def numbers(self, name: str) -> Floats:
        """NaN where a cell is missing or is no number."""
        cells = self.cells[name]
        if _holds_numbers(cells):
            return np.array(cells.cast(pa.float64(), safe=False).fill_null(np.nan))
        text = as_strings(cells)
        values = to_floats(text, self.decimal)
        if (gaps := np.isnan(values)).any():
            bare = without_unit(pc.utf8_trim_whitespace(text), self.decimal) if gaps.all() else None
            if bare is not None and not self.stray_cells(name, bare):
                return bare
            rest = pc.utf8_lower(pc.utf8_trim_whitespace(text.filter(gaps)))
            truths = pc.index_in(rest, pa.array(_TRUTHS)).fill_null(len(_TRUTHS))
            values[gaps] = np.array([*_TRUTHS.values(), np.nan])[np.array(truths)]
        return values

    def words(self, name: str) -> Words:
        text = pc.utf8_trim_whitespace(as_strings(self.cells[name]))
        text = pc.if_else(is_missing(text), UNSET, pc.replace_substring(text, "(empty)", UNSET))
        words = pc.unique(text).sort()
        return Words(tuple(words.to_pylist()), np.array(pc.index_in(text, words), dtype=np.intp))

    def stray_cells(self, name: str, values: Floats) -> int:
        """How many cells hold something that is no number."""
        if _holds_numbers(self.cells[name]):
            return 0
        gaps = as_strings(self.cells[name]).filter(np.isnan(values))
        return int((~is_missing(gaps)).sum())

    def column(self, name: str) -> Column:
        values = self.numbers(name)
        is_text = self.stray_cells(name, values) > np.count_nonzero(~np.isnan(values))
        return self.words(name) if is_text else values

    def feature(self, name: str, rows: Indices) -> Column:
        column = rows_of(self.column(name), rows)
        return column.merged(name) if isinstance(column, Words) else column

    def columns_like(self, schema: Schema) -> list[Column]:
        """The schema's features, each of the kind that it had in training."""
        names = [match_name(self.cells, feature) for feature in schema.features]
        missing = [f for f, name in zip(schema.features, names, strict=True) if name is None]
        if missing:
            raise InputError(f"{self.source}: lacks the trained features {', '.join(missing)}")
        columns = []
        for name, scale in zip(map(str, names), schema.scales, strict=True):
            is_text = isinstance(scale, CategoryScale)
            columns.append(self.words(name).merged(name) if is_text else self.column(name))
            if isinstance(columns[-1], Words) and not is_text:
                raise InputError(
                    f"{self.source}, column {name}: holds text, and numbers in training"
                )
        return columns

    def encode(self, schema: Schema) -> NDArray[np.float32]:
        return scaled(self.columns_like(schema), schema)


def scaled(columns: Sequence[Column], schema: Schema) -> NDArray[np.float32]:
    features = np.zeros((len(plain_values(columns[0])), FEATURE_COUNT), np.float32)
    for index, (column, scale) in enumerate(zip(columns, schema.scales, strict=True)):
        cells: Any = (column.words, column.codes) if isinstance(column, Words) else (column,)
        values = scale.apply(*cells)
        features[:, index] = values.clip(-FEATURE_BOUND, FEATURE_BOUND)
    return features


def plain_values(column: Column) -> NDArray[Any]:
    """Numbers that are equal where the cells count as equal."""
    if isinstance(column, Words):
        return column.codes
    return np.nan_to_num(column).clip(-1e30, 1e30).astype(np.float32) + np.float32(0)


def rows_of(column: Column, rows: Indices) -> Column:
    return Words(column.words, column.codes[rows]) if isinstance(column, Words) else column[rows]


def as_strings(cells: Any) -> Any:
    text = cells.cast(pa.string())
    return text.combine_chunks() if isinstance(text, pa.ChunkedArray) else text


def squashed(name: str) -> str:
    """A name without its letter case and punctuation."""
    return re.sub(r"[\W_]+", "", name.casefold())


def match_name(names: Iterable[str], wanted: str) -> str | None:
    names = list(names)
    alike = (name for name in names if squashed(name) == squashed(wanted))
    return find_name(wanted, names) or next(alike, None)


def find_column(names: Iterable[str], wanted: str, place: str) -> str:
    names = list(names)
    if (name := match_name(names, wanted)) is None:
        hint = "".join(f"; did you mean {near!r}?" for near in get_close_matches(wanted, names, 1))
        raise InputError(f"{place}: there is no column {wanted!r}{hint}")
    return name


def _holds_numbers(cells: Any) -> bool:
    kinds = (pa.types.is_integer, pa.types.is_floating, pa.types.is_boolean, pa.types.is_null)
    return any(is_kind(cells.type) for is_kind in kinds)
