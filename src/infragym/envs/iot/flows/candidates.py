"""Sorts a table's columns into those that may be features and those that are left out."""

import numpy as np

from infragym.core.errors import InputError
from infragym.core.headers import unnamed
from infragym.envs.iot.flows.columns import Column, Words, plain_values
from infragym.envs.iot.flows.leaks import leak_by_content
from infragym.envs.iot.flows.names import IDENTIFIER, role_by_name
from infragym.envs.iot.flows.rows import Rows
from infragym.envs.iot.flows.schema import FlowOptions


def find_candidates(rows: Rows, options: FlowOptions) -> tuple[dict[str, Column], dict[str, str]]:
    """The usable columns in the order of their names, and why each other one is left out."""
    table = rows.sample.table
    left_out = {table.find(name, "drop"): "dropped by request" for name in options.drop}
    if options.features is not None:
        names = [table.find(name, "features") for name in options.features]
        if rows.labels.column in names:
            raise InputError(f"{table.source}: features: {rows.labels.column} is the label")
        usable = {n: table.feature(n, rows.kept) for n in names if n not in left_out}
        rows.notes += [
            f"The given feature {name} is {role}, and may give the label away"
            for name in usable
            if (role := role_by_name(name))
        ]
        others = table.cells.keys() - {*usable, *left_out, rows.labels.column}
        left_out |= {name: "not among the given features" for name in table.cells if name in others}
    else:
        left_out = _by_name(rows, options) | left_out
        usable = _by_content(rows, left_out)
    if not usable:
        reasons = "; ".join(f"{name}: {reason}" for name, reason in list(left_out.items())[:6])
        raise InputError(f"{table.source}: no column is usable as a feature ({reasons})")
    return usable, left_out


def _by_name(rows: Rows, options: FlowOptions) -> dict[str, str]:
    sample = rows.sample
    names = list(sample.table.cells)
    nameless = {name for position, name in enumerate(names) if name == unnamed(position)}
    reasons = {name: f"missing from {file}" for name, file in sample.partial_columns.items()}
    if 2 * len(nameless) < len(names):
        reasons |= dict.fromkeys(nameless, IDENTIFIER)
    reasons |= {name: role for name in names if (role := role_by_name(name))}
    for option, reason in ((options.time, "the time"), (options.split_by, "decides the split")):
        if name := rows.column_named(option):
            reasons[name] = reason
    return {name: reasons[name] for name in names if name in reasons and name != rows.labels.column}


def _by_content(rows: Rows, left_out: dict[str, str]) -> dict[str, Column]:
    """Adds to `left_out` what it finds."""
    table = rows.sample.table
    positions = rows.sample.positions[rows.kept]
    usable: dict[str, Column] = {}
    seen: dict[tuple[bool, int], str] = {}
    for name in sorted(table.cells.keys() - {*left_out, rows.labels.column}, key=str.casefold):
        column = table.feature(name, rows.kept)
        values = plain_values(column)
        twin = seen.get(key := (isinstance(column, Words), hash(values.tobytes())))
        if reason := leak_by_content(name, column, positions, rows.classes, rows.stages == 0):
            left_out[name] = reason
        elif twin and np.array_equal(values, plain_values(usable[twin])):
            left_out[name] = f"the same as {twin}"
        else:
            usable[name] = column
            seen[key] = name
    return usable
