"""Checks on the arguments of constructors and calls."""

from numbers import Integral

from infragym.core.errors import InputError


def whole_number(name: str, value: object, *, low: int, high: int | None = None) -> int:
    """`value` as a Python int, refused by name unless it is a whole number in [low, high]."""
    if not isinstance(value, Integral) or int(value) < low:
        raise InputError(f"{name} must be a whole number of at least {low}, not {value!r}")
    if high is not None and int(value) > high:
        raise InputError(f"{name} must be at most {high}, not {value!r}")
    return int(value)
