"""The names in people's tables: tidied, found however they were typed, and quoted in messages."""

import re
from collections.abc import Iterable
from unicodedata import normalize

_LISTED = 12


def tidy(name: str) -> str:
    """One spelling of what looks the same, without codes that a terminal would obey."""
    visible = re.sub(r"\x1b\[[\d;]*m|[\u200b\ufeff\ud800-\udfff]", "", name)
    return normalize("NFC", re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", visible)).strip()


def find_name(wanted: str, names: Iterable[str]) -> str | None:
    """The name itself, or else the one that differs from it in case and spacing at most."""
    names, key = list(names), tidy(wanted).casefold()
    alike = (name for name in names if tidy(name).casefold() == key)
    return wanted if wanted in names else next(alike, None)


def find_name_or_place(wanted: str, names: Iterable[str]) -> str | None:
    """As `find_name`, or else the name at that place, from 1."""
    places = {str(place): name for place, name in enumerate(names, 1)}
    return find_name(wanted, places.values()) or places.get(wanted.strip())


def listing(names: Iterable[str]) -> str:
    shown = [shortened(name) for name in names]
    rest = len(shown) - _LISTED
    return ", ".join(shown[:_LISTED]) + (f" and {rest:,} more" if rest > 0 else "")


def shortened(cell: object) -> str:
    text = str(cell)
    return repr(text if len(text) <= 40 else text[:37] + "...")
