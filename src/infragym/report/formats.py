"""JSON that every parser reads, and CSV in which no cell is a formula."""

import csv
import io
import json
import math
from collections.abc import Mapping, Sequence
from typing import Any

from infragym.core.spreadsheets import without_formulas

Table = Sequence[Mapping[str, Any]]  # each row maps its columns' names to its cells


def as_json(facts: Mapping[str, Any], indent: int | None = None) -> str:
    return json.dumps(_finite(facts), allow_nan=False, indent=indent)


def as_csv(rows: Table, columns: Sequence[str] = ()) -> str:
    """A figure that does not exist is an empty cell. `columns` come first, even with no rows."""
    names = list(dict.fromkeys([*columns, *(name for row in rows for name in row)]))
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(_cell, names))
    writer.writerows([_cell(row.get(name)) for name in names] for row in rows)
    return text.getvalue()


def _cell(value: Any) -> Any:
    if value is None or isinstance(value, int | float):
        return _finite(value)
    return without_formulas(str(value))


def _finite(value: Any) -> Any:
    """`value` with None for each NaN or infinity, which JSON lacks."""
    if isinstance(value, Mapping):
        return {key: _finite(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_finite(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value
