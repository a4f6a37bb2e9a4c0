"""Reads the layouts of OpenBDLM's `DATA_` and `PROJ_` files, and of QBDLM's state files."""

import re
from pathlib import Path
from typing import Any

import numpy as np

from infragym.core.cells import Floats
from infragym.core.errors import InputError
from infragym.core.headers import distinct_names
from infragym.envs.anomaly.files.limits import check_shape
from infragym.envs.anomaly.files.matlab import (
    Variables,
    any_series,
    as_floats,
    as_series,
    as_strings,
    load_variables,
)
from infragym.envs.anomaly.files.table import Table
from infragym.envs.anomaly.files.unpacking import unpacked

STATE_NAMES = ("Baseline", "Trend", "Acceleration")
TIME = "timestamps"


def read_matlab(plain: Path, path: Path) -> Table:
    """The series in the file at `path`, whose unpacked content is at `plain`."""
    variables = load_variables(plain, str(path))
    data = data_table(variables, str(path))
    if data is not None:
        return data
    if isinstance(variables.get("estimation"), dict):
        return _estimated_observations(variables, path)
    return any_series(variables, str(path))


def data_table(variables: Variables, source: str) -> Table | None:
    """The `values` at their `timestamps`, from the top level or the structure `data`."""
    data = variables["data"] if isinstance(variables.get("data"), dict) else variables
    if not {"values", TIME} <= data.keys():
        return None
    times, series = _series(data[TIME], data["values"], source)
    check_shape(source, len(times), len(series))
    labels = as_strings(data.get("labels")) or []
    if len(labels) != len(series):
        holds_states = "flag" in data and len(series) == len(STATE_NAMES)
        labels = list(STATE_NAMES) if holds_states else _numbered(len(series))
    columns = dict(zip(distinct_names([TIME, *labels]), [times, *series], strict=True))
    table = Table(source, columns, time=TIME)
    if (interventions := as_floats(data.get("interventions"))) is not None:
        table.interventions = interventions.ravel()
    return table


def project_data(variables: Variables, path: Path, length: int) -> Table | None:
    """The data behind a project's estimates: inside it, or in the `DATA_` file of its name."""
    tables = [data_table(variables, str(path))]
    for sibling in _siblings(path) if tables[0] is None else ():
        with unpacked(sibling) as plain:
            tables.append(data_table(load_variables(plain, str(sibling)), str(sibling)))
    return next((table for table in tables if table and len(table) == length), None)


def estimates(variables: Variables, name: str, path: Path) -> Floats:
    """One of a project's estimates, with a row for each state or series."""
    array = as_floats(variables["estimation"].get(name))
    if array is None or array.ndim > 2 or not array.size:
        raise InputError(f"{path}: the project has no `estimation.{name}`; run its estimation")
    return np.atleast_2d(array)


def _estimated_observations(variables: Variables, path: Path) -> Table:
    series = estimates(variables, "y", path)
    data = project_data(variables, path, series.shape[1])
    labels = list(data.columns)[1:] if data else []
    labels = labels if len(labels) == len(series) else _numbered(len(series))
    table = Table(str(path), dict(zip(labels, series, strict=True)), time="none")
    times = "without times, as no DATA_ file of the same name and length was found"
    if data:
        table.columns = {TIME: data.columns[TIME], **table.columns}
        table.time, table.interventions = TIME, data.interventions
        times = f"with the times of {Path(data.source).name}"
    table.notes.append(f"The project holds no readings: read its estimates of them, {times}.")
    return table


def _siblings(path: Path) -> list[Path]:
    """OpenBDLM itself keeps projects in saved_projects and their data in data/mat."""
    stem = re.sub(r"(?i)^proj_|(\.mat)?(\.gz)?$", "", path.name)
    names = {f"data_{stem}.mat".casefold(), f"data_{stem}.mat.gz".casefold()}
    folders = (path.parent, path.absolute().parent.parent / "data" / "mat")
    return [f for folder in folders for f in sorted(folder.glob("*")) if f.name.casefold() in names]


def _series(timestamps: Any, values: Any, source: str) -> tuple[Floats, list[Floats]]:
    are_cells = isinstance(timestamps, list) and isinstance(values, list)
    if are_cells and 0 < len(timestamps) == len(values):
        pairs = zip(timestamps, values, strict=True)
        return _merged([_series(*pair, source) for pair in pairs], source)
    times, matrix = as_floats(timestamps), as_floats(values)
    if times is None or matrix is None or times.ndim > 1:
        raise InputError(f"{source}: `timestamps` must be a vector of datenums, `values` numbers")
    series = as_series(matrix if len(times) > 1 else np.atleast_2d(matrix), len(times))
    if not series:
        shape = " by ".join(map(str, matrix.shape))
        raise InputError(f"{source}: `values` is {shape}, but there are {len(times)} `timestamps`")
    return times, series


def _merged(parts: list[tuple[Floats, list[Floats]]], source: str) -> tuple[Floats, list[Floats]]:
    """Series that each have their own times, as in OpenBDLM's cell arrays, one below another."""
    if all(np.array_equal(times, parts[0][0]) for times, _ in parts):
        return parts[0][0], [values for _, series in parts for values in series]
    every_time = np.concatenate([times for times, _ in parts])
    check_shape(source, len(every_time), sum(len(series) for _, series in parts))
    columns, start = [], 0
    for times, series in parts:
        after = len(every_time) - start - len(times)
        columns += [np.pad(values, (start, after), constant_values=np.nan) for values in series]
        start += len(times)
    return every_time, columns


def _numbered(count: int) -> list[str]:
    return ["values"] if count == 1 else [f"values {n}" for n in range(1, count + 1)]
