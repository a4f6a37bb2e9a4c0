"""Loads the variables of a MATLAB file, and makes a table of those that are series."""

from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from infragym.core.cells import Floats
from infragym.core.errors import InputError
from infragym.core.headers import distinct_names
from infragym.core.names import listing
from infragym.envs.anomaly.files import worker
from infragym.envs.anomaly.files.isolation import read_isolated
from infragym.envs.anomaly.files.limits import check_cells, check_shape
from infragym.envs.anomaly.files.table import Cells, Table

Variables = dict[str, Any]


def load_variables(path: Path, source: str) -> Variables:
    refusal = f"{source}: not a MATLAB file that can be read"
    read = partial(read_isolated, size=path.stat().st_size, refusal=refusal)
    check_cells(source, read(worker.matlab_cells, path))
    variables = read(worker.matlab_variables, path)
    return {name: value for name, value in variables.items() if not name.startswith("__")}


def as_floats(value: Any) -> Floats | None:
    """The variable as an array of at least one dimension, if it holds real numbers."""
    if isinstance(value, np.ndarray | np.generic | int | float):
        array = np.atleast_1d(value)
        return array.astype(np.float64) if array.dtype.kind in "biuf" else None
    return None


def as_strings(value: Any) -> list[str] | None:
    """The variable's strings, if it is a character array or a cell array of them."""
    is_text_array = isinstance(value, np.ndarray) and value.dtype.kind == "U"
    items = np.atleast_1d(value).tolist() if is_text_array else value
    items = [items] if isinstance(items, str) else items
    is_text = isinstance(items, list) and items and all(isinstance(item, str) for item in items)
    return [item.strip() for item in items] if is_text else None


def as_series(matrix: Floats, length: int) -> list[Floats]:
    """The matrix's columns or rows, whichever have this length."""
    if matrix.ndim > 2 or length not in matrix.shape or not length:
        return []
    return list(matrix.reshape(length, -1).T if len(matrix) == length else matrix)


def any_series(variables: Variables, source: str) -> Table:
    """A table of the longest vectors and matrices, at the top level or in a structure."""
    fields = {name: value for name, value in variables.items() if not isinstance(value, dict)}
    for structure, value in variables.items():
        for name, field in value.items() if isinstance(value, dict) else ():
            fields[f"{structure}.{name}" if name in fields else name] = field
    arrays = {name: a for name in sorted(fields) if (a := as_floats(fields[name])) is not None}
    length = max((max(array.shape) for array in arrays.values() if array.ndim <= 2), default=0)
    if length < 2:
        raise InputError(
            f"{source}: no vector or matrix of numbers among {listing(variables) or 'no variables'}"
            "; save tables and datetimes as plain arrays and datenums"
        )
    found: list[tuple[str, Cells]] = []
    skipped = []
    for name in sorted(fields):
        strings = as_strings(fields[name]) or []
        series = as_series(arrays[name], length) if name in arrays else []
        series = [pa.array(strings)] if len(strings) == length else series
        found += [(f"{name} {n}" if series[1:] else name, s) for n, s in enumerate(series, 1)]
        if not series:
            skipped.append(name)
    check_shape(source, length, len(found))
    names = distinct_names([name for name, _ in found])
    table = Table(source, dict(zip(names, (cells for _, cells in found), strict=True)))
    if skipped:
        table.notes.append(
            f"Variables that are no series of {length:,} values: {listing(skipped)}."
        )
    return table
