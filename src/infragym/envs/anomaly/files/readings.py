"""A file's series on one time axis, and the way back to the file's own times."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import ArrayLike, NDArray

from infragym.core.cells import to_floats
from infragym.core.dates import ORDERS, Dates
from infragym.core.errors import InputError
from infragym.core.serials import DAY, MINUTE, SECOND, serial_kind
from infragym.envs.anomaly.files.clock import Clock
from infragym.envs.anomaly.files.stamps import serial_dates, text_dates

_ROUNDING_ERROR = 20  # microseconds, which sums of days may be off by
_LENGTHS = {"s": 19, "ms": 23, "us": 26}  # NumPy leaves room for far longer labels


@dataclass(frozen=True)
class Readings:
    source: str
    times: NDArray[np.float64]  # ascending, with repeats; if dated, days since 1970-01-01
    is_dated: bool
    rows: NDArray[np.int64]  # each entry's data row in the file, from 0
    columns: dict[str, NDArray[np.float64]]  # NaN where missing
    unusable: dict[str, str] = field(default_factory=dict)  # why a column is no series
    interventions: tuple[float, ...] = ()  # that the file itself declares
    timezone: str | None = None  # the zone whose daylight saving was undone
    notes: tuple[str, ...] = ()
    date_format: str | None = None  # as given, or as settled where the cells left it open
    clock: Clock = field(default_factory=Clock)

    def label(self, time: float) -> str | float:
        """ISO 8601 on the file's own clock, or the number where the file has no dates."""
        return str(self.labels([time])[0]) if self.is_dated else float(time)

    def labels(self, times: ArrayLike) -> NDArray[Any]:
        """The labels of many times, all to the second unless one needs more."""
        days = np.asarray(times, dtype=np.float64)
        if not self.is_dated:
            return days
        ticks = np.round(days * DAY).astype(np.int64)
        rounded = (ticks + 500) // 1000 * 1000
        ticks = np.where(np.abs(ticks - rounded) <= _ROUNDING_ERROR, rounded, ticks)
        leads = self.clock.lead(ticks)
        unit = "us" if (ticks % 1000).any() else "ms" if (ticks % SECOND).any() else "s"
        text = np.datetime_as_string((ticks + leads).astype("M8[us]").astype(f"M8[{unit}]"))
        text = text.astype(f"U{_LENGTHS[unit]}")
        if not self.clock.is_utc:
            return text
        offsets, which = np.unique(leads // MINUTE, return_inverse=True)
        suffixes = [f"{'+-'[m < 0]}{abs(m) // 60:02}:{abs(m) % 60:02}" for m in offsets.tolist()]
        return np.strings.add(text, np.array(suffixes, dtype=str)[which])

    def parse_time(self, text: str) -> float:
        """The time of a date on the file's own clock, of a datenum, or of an undated number."""
        number = to_floats([text])
        if not self.is_dated:
            if not np.isfinite(number[0]):
                raise InputError(f"{self.source} has no dates, so give a number, not {text!r}")
            return float(number[0])
        dates = next((d for d in self._readings_of(text, number) if not np.isnat(d.local[0])), None)
        if dates is None:
            raise InputError(f"{text!r} is not a date such as 2020-03-29 or 2020-03-29T13:30")
        local = dates.local.view(np.int64)
        if self.clock.is_utc and dates.offsets is not None:
            return float((local[0] - int(dates.offsets[0])) / DAY)
        return float(self.clock.to_steady(local)[0] / DAY)

    def _readings_of(self, text: str, number: NDArray[np.float64]) -> Iterator[Dates]:
        cell, own = pa.array([text.strip()]), self.date_format
        if own and "%" in own:
            yield text_dates(cell, own)
        if np.isnan(number[0]):
            try:
                yield text_dates(cell, own if own in ORDERS else None)
            except InputError:
                raise InputError(f"{text!r} is ambiguous; write it as year-month-day") from None
        elif kind := serial_kind(number) or (own if own == "year" else None):
            yield serial_dates(number, kind)
