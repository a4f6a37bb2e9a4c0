"""Daylight saving: the clock of a time zone, and whether a record's times follow one."""

from bisect import bisect_left
from contextlib import suppress
from datetime import datetime
from zoneinfo import ZoneInfo, available_timezones

import numpy as np

from infragym.core.errors import InputError
from infragym.core.names import find_name
from infragym.core.serials import DAY, MINUTE, SECOND
from infragym.envs.anomaly.files.clock import Clock, Ticks

# One zone for each set of rules: Central, Western and Eastern Europe, North America, and so on.
_COMMON_ZONES = (
    "Europe/Berlin",
    "Europe/London",
    "Europe/Helsinki",
    "America/New_York",
    "Australia/Sydney",
    "Pacific/Auckland",
)
_FIRST, _LAST = -25_000 * DAY, 50_000 * DAY  # about 1900 and 2100
_WEEK = 7 * DAY
_MAX_CHANCE = 0.002  # that gaps and repeats like the record's others fell on every change-over


def zone_name(name: str) -> str:
    with suppress(KeyError, ValueError, OSError):
        return ZoneInfo(name).key
    if known := find_name(name, available_timezones()):
        return known
    raise InputError(f"--timezone takes a name such as Europe/Paris, or none, not {name!r}")


def zone_clock(name: str, local: Ticks) -> Clock:
    """The zone's clock around these times. The steady one is its winter time at the first."""
    zone = ZoneInfo(name)

    def offset(utc: int) -> int:
        ahead = datetime.fromtimestamp(utc // SECOND, zone).utcoffset()
        return round(ahead.total_seconds()) * SECOND if ahead else 0

    first, start, stop = np.clip([local[0], local.min(), local.max()], _FIRST, _LAST).tolist()
    winter = min(offset(first + week * _WEEK) for week in range(0, 52, 13))
    low = (start // _WEEK - 53) * _WEEK
    changes, offsets = [], [offset(low)]
    for week in range(low, stop + 53 * _WEEK, _WEEK):
        if (ahead := offset(week + _WEEK)) != offsets[-1]:
            seconds = range(week, week + _WEEK + 1, SECOND)
            changes.append(
                seconds[bisect_left(seconds, True, key=lambda t: offset(t) != offsets[-1])]
            )
            offsets.append(ahead)
    return Clock(np.array(changes, np.int64) + winter, np.array(offsets) - winter)


def recognise_zone(local: Ticks) -> str | None:
    """A zone whose every change-over within the record shows as a jump in its times."""
    steps = np.diff(local)
    if len(steps) < 10 or np.median(np.abs(steps)) > 2 * DAY:
        return None
    return next((name for name in _COMMON_ZONES if _follows(local, zone_clock(name, local))), None)


def _follows(local: Ticks, clock: Clock) -> bool:
    if clock.is_skipped(local).any():
        return False
    steady = np.sort(clock.to_steady(local))
    steady = steady[np.diff(steady, prepend=steady[0] - 1) > 0]  # far faster than np.unique
    jumps = []
    for change, jump in zip(clock.changes, np.diff(clock.leads), strict=True):
        after = int(np.searchsorted(steady, change))
        if 0 < after < len(steady):
            step = np.median(np.diff(steady[max(after - 12, 0) : after + 12]))
            excess, tolerance = steady[after] - steady[after - 1] - step, min(step / 2, 5 * MINUTE)
            if abs(excess + jump) < tolerance:  # the file's times run on evenly
                return False
            if abs(excess) < tolerance:  # and otherwise the change-over fell in an outage
                jumps.append((step + jump, tolerance))
    steps = np.diff(local)
    chance = 1.0
    for size, tolerance in jumps[:8]:
        alike = np.count_nonzero(np.abs(steps - size) < tolerance)
        explained = sum(abs(other - size) < tolerance for other, _ in jumps)
        chance *= max(alike - explained, 0) / len(steps)
    return chance < _MAX_CHANCE
