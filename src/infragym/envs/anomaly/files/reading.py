"""From a file in any of the formats to its readings."""

import re
from os import PathLike
from pathlib import Path

from infragym.core.cells import Floats
from infragym.core.errors import InputError
from infragym.core.headers import distinct_names, is_unnamed
from infragym.core.names import listing
from infragym.core.unpacking import ZIP_STARTS, first_bytes, refusing
from infragym.envs.anomaly.files.clock import Clock
from infragym.envs.anomaly.files.daylight import zone_name
from infragym.envs.anomaly.files.openbdlm import read_matlab
from infragym.envs.anomaly.files.readings import Readings
from infragym.envs.anomaly.files.roles import is_counter, time_columns, timed_elsewhere
from infragym.envs.anomaly.files.series import NoNumbersError, read_series, stacking_column, unstack
from infragym.envs.anomaly.files.stamps import check_format
from infragym.envs.anomaly.files.table import Table
from infragym.envs.anomaly.files.text import read_text
from infragym.envs.anomaly.files.timeline import Timeline, build_timeline
from infragym.envs.anomaly.files.turing import read_turing
from infragym.envs.anomaly.files.unpacking import unpacked
from infragym.envs.anomaly.files.workbook import read_workbook

_WORKBOOK_STARTS = (*ZIP_STARTS, b"\xd0\xcf\x11\xe0")


def read_readings(
    path: str | PathLike[str],
    *,
    sheet: str | None = None,
    time: str | None = None,
    timezone: str | None = None,
    date_format: str | None = None,
) -> Readings:
    """Read a table, a MATLAB file or a Turing change-point file, compressed or not.

    The options are those of `infragym monitor`, and what is left out is worked out from the file.
    """
    if timezone is not None:
        timezone = "none" if timezone.lower() == "none" else zone_name(timezone)
    date_format = check_format(date_format)
    with refusing(Path(path)):
        return _readings(_read_table(Path(path), sheet), time, timezone, date_format)


def _readings(
    table: Table, time: str | None, timezone: str | None, date_format: str | None
) -> Readings:
    if not len(table):
        raise InputError(f"{table.source}: no rows of data")
    _name_openbdlm_columns(table)
    names = time_columns(table, time or table.time)
    if date_format and not names and not time:
        names = list(table.columns)[:1]
    timeline = build_timeline(table, names, timezone, date_format or table.date_format)
    columns, unusable = _read_columns(table, names, timeline)
    return Readings(
        source=table.source,
        times=timeline.times,
        is_dated=timeline.clock is not None,
        rows=timeline.rows,
        columns=columns,
        unusable=unusable,
        interventions=tuple(timeline.interventions.tolist()),
        timezone=timeline.timezone,
        notes=tuple(table.notes),
        date_format=timeline.date_format,
        clock=timeline.clock or Clock(),
    )


def _read_table(path: Path, sheet: str | None) -> Table:
    with unpacked(path) as plain:
        start, suffix = first_bytes(plain), plain.suffix.lower()
        if start.startswith(_WORKBOOK_STARTS):
            return read_workbook(plain, str(path), sheet)
        if sheet is not None:
            raise InputError(f"{path}: not a workbook, so leave out --sheet")
        if suffix == ".mat" or re.match(rb"MATLAB \d\.\d MAT-file", start):
            return read_matlab(plain, path)
        return (read_turing if suffix == ".json" else read_text)(plain, str(path))


def _name_openbdlm_columns(table: Table) -> None:
    """OpenBDLM's header holds the series' name and its first date, over datenums and values."""
    names = list(table.columns)
    if names[1:] and re.fullmatch(r"'?\d{4}(-\d\d){2}-[\d:]+'?", names[1]):
        renamed = distinct_names(["time", names[0].strip("'"), *names[2:]])
        table.columns = dict(zip(renamed, table.columns.values(), strict=True))


def _read_columns(
    table: Table, time_names: list[str], timeline: Timeline
) -> tuple[dict[str, Floats], dict[str, str]]:
    names = [name for name in table.columns if name not in time_names]
    key = stacking_column(table, names, timeline)
    counters = [name for name in names if is_counter(table, name)]
    if 0 < len(counters) < len(names):
        table.notes.append(f"Columns that only count the rows: {listing(counters)}.")
        names = [name for name in names if name not in counters]
    elsewhere = timed_elsewhere(table, time_names[0]) if time_names else {}
    unusable = {
        name: f"has times of its own; give --time {own!r}" for name, own in elsewhere.items()
    }
    columns = {}
    for name in (name for name in names if name != key and name not in elsewhere):
        try:
            columns[name] = read_series(table, name, timeline.rows)
        except NoNumbersError as error:
            if not is_unnamed(name) or table.sample(name):
                unusable[name] = str(error)
        del table.columns[name]  # the text takes more memory than the numbers
    if not columns:
        causes = [f"{name!r} {cause}" for name, cause in list(unusable.items())[:3]]
        causes += [f"{listing(time_names)} is the time (see --time)"] if time_names else []
        raise InputError(f"{table.source}: no column of readings: {'; '.join(causes)}")
    unnamed = [name for name in columns if is_unnamed(name)]
    if 0 < len(unnamed) < len(columns):
        table.notes.append(
            f"The header has no name for {listing(unnamed)}; if decimal commas split a column, "
            "save the file with semicolons."
        )
    return unstack(table, key, timeline.rows, columns) if key else columns, unusable
