"""An XML element that reads its attributes as SUMO does and names its place when one is wrong."""

import math
from collections.abc import Container, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from infragym.core.errors import InputError, NotModelledError
from infragym.envs.traffic.files.limits import MAX_MAGNITUDE, MAX_SECONDS, MIN_POSITIVE

Value = TypeVar("Value")
# SUMO's default, then any values that mean the same, separated by "|". Empty if all differ.
Defaults = Mapping[str, str]

_TRUTH = dict.fromkeys(("true", "yes", "on", "1", "x", "t"), True) | dict.fromkeys(
    ("false", "no", "off", "0", "-", "f"), False
)
_SECONDS_PER_CLOCK_FIELD = (1, 60, 3600, 86400)


def to_number(text: str) -> float:
    """The number, or NaN, which fails every range check."""
    try:
        return float(text)
    except ValueError:
        return math.nan


def to_milliseconds(seconds: float) -> int:
    """SUMO keeps times as whole milliseconds, rounding halves away from zero."""
    return int(seconds * 1000 + math.copysign(0.5, seconds))


def is_default(value: str, defaults: str) -> bool:
    return any(
        value == default
        or to_number(value) == to_number(default)
        or (default in ("true", "false") and _TRUTH.get(value.lower()) is _TRUTH[default])
        for default in defaults.split("|")
    )


def quoted(text: str) -> str:
    """Text from a file, cut and escaped to fit a one-line message."""
    return repr(text if len(text) <= 80 else text[:77] + "...")


@dataclass(slots=True)
class Element:
    tag: str
    attributes: dict[str, str]
    children: list["Element"]
    path: Path
    line: int

    @property
    def place(self) -> str:
        return f"{self.path}:{self.line}"

    def error(self, cause: str) -> InputError:
        return InputError(f"{self._subject()}: {cause}")

    def invalid(self, name: str, expected: str) -> InputError:
        return self.error(f"{name} must be {expected}, not {quoted(self.attributes[name])}")

    def refusal(self, what: str = "this element") -> NotModelledError:
        return NotModelledError(f"{self._subject()}: {what} is not modelled")

    def refusal_of(self, name: str) -> NotModelledError:
        return self.refusal(f"{name}={quoted(self.attributes[name])}")

    def require_defaults(self, defaults: Defaults) -> None:
        for name, value in self.attributes.items():
            if name in defaults and not is_default(value, defaults[name]):
                raise self.refusal_of(name)

    def allow_children(self, tags: Container[str]) -> None:
        for child in self.children:
            if child.tag not in tags:
                raise child.refusal(f"this element inside <{self.tag}>")

    def children_named(self, tag: str) -> list["Element"]:
        return [child for child in self.children if child.tag == tag]

    def text(self, name: str) -> str:
        if value := self.attributes.get(name):
            return value
        raise self.error(f"{name} is missing")

    def words(self, name: str) -> list[str]:
        return self.attributes.get(name, "").split()

    def new_id(self, taken: Container[str]) -> str:
        name = self.text("id")
        if name in taken:
            raise self.error("the id is already in use")
        return name

    def look_up(self, kind: str, name: str, known: Mapping[str, Value]) -> Value:
        if name not in known:
            raise self.error(f"the {kind} {quoted(name)} is not known")
        return known[name]

    def flag(self, name: str, default: bool) -> bool:
        if name not in self.attributes:
            return default
        truth = _TRUTH.get(self.attributes[name].lower())
        if truth is None:
            raise self.invalid(name, "true or false")
        return truth

    def number(
        self,
        name: str,
        default: float | None = None,
        *,
        low: float = -MAX_MAGNITUDE,
        high: float = MAX_MAGNITUDE,
    ) -> float:
        if default is not None and name not in self.attributes:
            return default
        value = to_number(self.text(name))
        if not low <= value <= high:
            raise self.invalid(name, f"a number from {low:g} to {high:g}")
        return value

    def positive(self, name: str, default: float | None = None) -> float:
        return self.number(name, default, low=MIN_POSITIVE)

    def integer(self, name: str, default: int | None = None, *, low: int = 0) -> int:
        value = self.number(name, default, low=low, high=2**31 - 1)
        if value != int(value):
            raise self.invalid(name, "a whole number")
        return int(value)

    def milliseconds(self, name: str, default: int | None = None, *, low: float = 0) -> int:
        """A time that is written in seconds, as h:m:s or as d:h:m:s."""
        if default is not None and name not in self.attributes:
            return default
        text = self.text(name)
        seconds = to_number(text) if ":" not in text else _clock_seconds(text)
        if not low <= seconds <= MAX_SECONDS:
            raise self.invalid(name, f"a time from {low:g} to {MAX_SECONDS:g} s, or h:m:s")
        return to_milliseconds(seconds)

    def _subject(self) -> str:
        name = self.attributes.get("id")
        return f"{self.place}: <{self.tag[:80]}>" + (f" {quoted(name)}" if name else "")


def _clock_seconds(text: str) -> float:
    fields = text.split(":")
    if len(fields) not in (3, 4):
        return math.nan
    pairs = zip(reversed(fields), _SECONDS_PER_CLOCK_FIELD, strict=False)
    return sum(to_number(field) * unit for field, unit in pairs)
