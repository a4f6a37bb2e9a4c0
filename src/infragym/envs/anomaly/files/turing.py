"""Reads the JSON of the Turing Change Point Dataset."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from infragym.core.errors import InputError
from infragym.core.headers import distinct_names
from infragym.core.unpacking import refusing
from infragym.envs.anomaly.files.limits import check_json, check_shape
from infragym.envs.anomaly.files.table import Cells, Table


def read_turing(path: Path, source: str) -> Table:
    check_json(source, path)
    with refusing(source, ValueError, RecursionError):
        document = json.loads(path.read_bytes())
    series = _field(document, "series", list)
    if not series or any(_field(entry, "raw", list) is None for entry in series):
        raise InputError(
            f"{source}: not a Turing change-point file, whose `series` is a list of objects, "
            "each with its values in a list `raw`"
        )
    labels = [_field(entry, "label", str) or f"V{n}" for n, entry in enumerate(series, 1)]
    lists = dict(zip(distinct_names(["time", *labels]), [None, *series], strict=True))
    time = _field(document, "time", dict)
    dates = _field(time, "raw", list)
    times = dates or _field(time, "index", list) or list(range(len(series[0]["raw"])))
    check_shape(source, len(times), len(lists))
    columns = {name: _cells(entry["raw"] if entry else times) for name, entry in lists.items()}
    for name, cells in columns.items():
        if len(cells) != len(times):
            raise InputError(f"{source}: {name!r} has {len(cells)} values for {len(times)} times")
    date_format = _field(time, "format", str) if dates else "number"
    return Table(source, columns, time="time", date_format=date_format)


def _field(holder: Any, key: str, kind: type) -> Any:
    value = holder.get(key) if isinstance(holder, dict) else None
    return value if isinstance(value, kind) else None


def _cells(values: list[Any]) -> Cells:
    if all(value is None or type(value) is float for value in values):
        return np.array(values, dtype=np.float64)
    return pa.array([ascii(value).strip("'") for value in values], pa.string())
