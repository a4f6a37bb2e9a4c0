"""Puts a table's rows in order on one steady clock."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from infragym.core.cells import Floats
from infragym.core.dates import Dates
from infragym.core.errors import InputError
from infragym.core.headers import summary_rows
from infragym.core.names import listing, shortened
from infragym.core.serials import DAY, SERIALS, from_serials
from infragym.envs.anomaly.files.clock import Clock, Ticks
from infragym.envs.anomaly.files.daylight import recognise_zone, zone_clock
from infragym.envs.anomaly.files.stamps import read_stamps
from infragym.envs.anomaly.files.table import Table

Rows = NDArray[np.int64]


@dataclass(frozen=True)
class Timeline:
    times: Floats
    rows: Rows
    interventions: Floats
    clock: Clock | None = None  # None where the times are no dates
    timezone: str | None = None
    date_format: str | None = None


def build_timeline(
    table: Table, names: list[str], timezone: str | None, date_format: str | None
) -> Timeline:
    if not names:
        totals = summary_rows(table.text(next(iter(table.columns))))
        rows, empty = np.arange(max(len(table) - totals, 1)), np.array(table.empty_rows)
        table.note(range(len(rows), len(table)), "Rows of totals, which were left out")
        inner = empty[(empty > 0) & (empty < len(rows))]
        table.note(inner, "Empty rows, which count as no step in time (write NaN for that)")
        return Timeline(rows.astype(np.float64), rows, np.empty(0))
    try:
        stamps, settled = read_stamps(table, names, date_format)
        values = stamps.local if isinstance(stamps, Dates) else stamps
        rows = _timed_rows(table, names[0], np.isnan(values))
    except InputError as error:
        raise InputError(f"{table.source}, column {listing(names)}: {error}") from None
    if date_format is None and settled not in {None, "number", "datenum"}:
        table.notes.append(f"Read the times in {listing(names)} as --date-format {settled}.")
    steps = np.diff(values[rows]).astype(np.float64)
    is_newest_first = np.count_nonzero(steps < 0) > 2 * np.count_nonzero(steps > 0)
    if is_newest_first:
        table.notes.append("The newest row comes first, so the rows were reversed.")
        rows = rows[::-1]
    interventions, clock, zone = table.interventions, None, None
    if isinstance(stamps, Dates):
        ticks, clock, zone = _steady(table, stamps, rows, timezone)
        times = ticks / DAY
        declared = from_serials(interventions, settled if settled in SERIALS else "datenum")
        interventions = clock.to_steady(declared[~np.isnat(declared)].view(np.int64)) / DAY
    else:
        times = stamps[rows]
    table.note(rows[1:][np.diff(times) < 0], "Rows earlier than the row before, now sorted")
    order = np.lexsort((rows, times))
    interventions = np.sort(interventions[np.isfinite(interventions)])
    return Timeline(times[order], rows[order], interventions, clock, zone, settled)


def _timed_rows(table: Table, name: str, is_unread: NDArray[np.bool_]) -> Rows:
    unread = np.flatnonzero(is_unread)
    if len(unread):
        example = shortened(table.text(name, unread[0] + 1)[-1])
        if 2 * len(unread) > len(table):
            raise InputError(
                f"{len(unread):,} of {len(table):,} rows have no readable time, first {example} in "
                f"data row {unread[0]}; give --date-format, or another column with --time"
            )
        table.note(unread, f"Rows left out for want of a readable time, such as {example}")
    return np.flatnonzero(~is_unread)


def _steady(
    table: Table, dates: Dates, rows: Rows, timezone: str | None
) -> tuple[Ticks, Clock, str | None]:
    local = dates.local[rows].view(np.int64)
    if dates.offsets is not None and (is_given := ~np.isnan(dates.offsets[rows])).any():
        table.note(rows[~is_given], "Times without a UTC offset, which took their neighbour's")
        nearest = np.maximum.accumulate(np.where(is_given, np.arange(len(rows)), is_given.argmax()))
        offsets = dates.offsets[rows[nearest]].astype(np.int64)
        if timezone not in {None, "none"}:
            table.notes.append("The times are tied to UTC already, so --timezone has no effect.")
        return local - offsets, Clock.from_samples(local - offsets, offsets, is_utc=True), None
    zone = recognise_zone(local) if timezone is None else timezone
    if zone is None or zone == "none":
        return local, Clock(), None
    if timezone is None:
        table.notes.append(
            f"The times jump as the clocks do in {zone}, so daylight saving was undone; "
            "--timezone none keeps them as they are."
        )
    clock = zone_clock(zone, local)
    table.note(rows[clock.is_skipped(local)], f"Times that clocks in {zone} skip")
    return clock.to_steady(local), clock, zone
