"""Reads estimated baselines, trends and accelerations, as QBDLM's `createData` does."""

from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from infragym.core.arguments import bounded_number
from infragym.core.cells import Floats
from infragym.core.errors import InputError
from infragym.core.serials import from_datenums
from infragym.envs.anomaly.files.matlab import Variables, as_floats, as_strings, load_variables
from infragym.envs.anomaly.files.openbdlm import (
    STATE_NAMES,
    TIME,
    data_table,
    estimates,
    project_data,
)
from infragym.envs.anomaly.files.unpacking import unpacked

_STATE_PREFIXES = ("x^{LL", "x^{LT", "x^{LA")


def createData(  # noqa: N802 (QBDLM's name)
    filename: str | PathLike[str], baseline_divisor: float = 1000.0
) -> tuple[pd.DataFrame, pd.DataFrame, Floats]:
    """The states by date, their datenums, and the anomaly's first and last datenum, if any.

    The file holds `values`, `timestamps`, `flag` and `window`, or is an OpenBDLM project. By
    QBDLM's convention the baseline alone is divided, by `baseline_divisor`.
    """
    divisor = bounded_number("baseline_divisor", baseline_divisor, 1e-300, 1e300)
    path = Path(filename)
    with unpacked(path) as plain:
        variables = load_variables(plain, str(path))
    is_project = isinstance(variables.get("estimation"), dict)
    datenums, states = (_project_states if is_project else _saved_states)(variables, path)
    dates = from_datenums(datenums)
    if np.isnat(dates).any():
        raise InputError(f"{path}: `timestamps` has no datenum in row {np.isnat(dates).argmax()}")
    frame = pd.DataFrame(
        dict(zip(STATE_NAMES, states, strict=True)), index=np.datetime_as_string(dates, "D")
    )
    frame["Baseline"] /= divisor
    return frame, pd.DataFrame({TIME: datenums}), _window(variables, path)


def _saved_states(variables: Variables, path: Path) -> tuple[Floats, list[Floats]]:
    table = data_table(variables, str(path))
    if table is None or len(table.columns) != 1 + len(STATE_NAMES):
        raise InputError(
            f"{path}: needs `timestamps` and `values` with the three columns baseline, trend and "
            "acceleration, or the estimates of an OpenBDLM project"
        )
    datenums, *states = table.columns.values()
    return datenums, states


def _project_states(variables: Variables, path: Path) -> tuple[Floats, list[Floats]]:
    """The first series' states. A model without a trend or an acceleration has them at zero."""
    states = estimates(variables, "x", path)
    model = variables.get("model")
    names = _state_names(model.get("hidden_states_names") if isinstance(model, dict) else None)
    rows = [
        next((row for row, name in enumerate(names[: len(states)]) if name.startswith(start)), None)
        for start in _STATE_PREFIXES
    ]
    if rows[0] is None:
        raise InputError(f"{path}: `model.hidden_states_names` names no baseline, x^{{LL}}")
    length = states.shape[1]
    data = project_data(variables, path, length)
    if data is None:
        raise InputError(
            f"{path}: the project holds no times; put its DATA_ file of {length:,} rows beside it"
        )
    return data.columns[TIME], [np.zeros(length) if row is None else states[row] for row in rows]


def _state_names(cell: Any) -> list[str]:
    """The names in rows of (name, regime, series), blank for other series than the first."""
    if strings := as_strings(cell):
        if all(text.startswith("x") for text in strings[: len(strings) // 3]) and len(strings) > 3:
            count = len(strings) // 3  # version 7.3 gives the rows' columns one after another
            return _first_series(strings[:count], strings[2 * count :])
        return _first_series(strings[:1], strings[2:3])
    return [name for row in cell for name in _state_names(row)] if isinstance(cell, list) else []


def _first_series(names: list[str], series: list[str]) -> list[str]:
    return [name if number == "1" else "" for name, number in zip(names, series, strict=False)]


def _window(variables: Variables, path: Path) -> Floats:
    flag, window = as_floats(variables.get("flag")), as_floats(variables.get("window"))
    has_window = flag.any() if flag is not None else window is not None and window.size
    if not has_window:
        return np.empty(0)
    if window is None or window.shape != (2,) or not window[0] <= window[1]:
        raise InputError(f"{path}: `window` must hold the anomaly's first and last datenum")
    return window
