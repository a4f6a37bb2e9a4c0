"""Dates read by a `strptime` pattern, for spellings that cannot be recognised."""

import re
from typing import Any

import numpy as np
import pandas as pd
import pyarrow.compute as pc

from infragym.core.dates import Dates, split_dates
from infragym.core.errors import InputError
from infragym.core.serials import Moments, later


def read_pattern(text: Any, pattern: str) -> Dates:
    """A pattern may cover only the day, and a cell may lack the time, as Excel's do at midnight."""
    day_pattern = re.split(r"[-T_, ]*%[HI]", pattern)[0]
    if "%z" in pattern:
        utc = _strptime(text, pattern)
        zoneless = pc.replace_substring_regex(text, r"(?i) ?(z|[-+]\d\d:?\d\d)$", "")
        local = _strptime(zoneless, re.sub(" ?%z", "", pattern))
        return Dates(local, (local - utc) / np.timedelta64(1, "us"))
    days, which, since_midnight, offsets = split_dates(text)
    local = later(_strptime(days, day_pattern)[which], since_midnight)
    unread = np.isnat(local)
    local[unread] = _strptime(text.filter(unread), pattern)
    return Dates(local, offsets)


def _strptime(text: Any, pattern: str) -> Moments:
    try:
        moments = pd.to_datetime(text.to_pylist(), format=pattern, errors="coerce", utc=True)
    except (ValueError, re.error) as error:
        raise InputError(f"--date-format {pattern!r} is no strptime pattern: {error}") from None
    return np.array(moments.tz_localize(None), dtype="M8[us]")
