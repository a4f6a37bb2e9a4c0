"""Checks on the arguments of constructors and calls."""

import inspect
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from numbers import Integral, Real
from typing import Any

from infragym.core.errors import InputError

# Every world takes these beside `tasks`, and None leaves each out.
LAYER_ARGUMENTS = ("task_obs", "episodes_per_task", "observation_engine")


def whole_number(name: str, value: object, *, low: int, high: int | None = None) -> int:
    """`value` as a Python int, refused by name unless it is a whole number in [low, high]."""
    if not isinstance(value, Integral) or int(value) < low:
        raise InputError(f"{name} must be a whole number of at least {low}, not {value!r}")
    if high is not None and int(value) > high:
        raise InputError(f"{name} must be at most {high}, not {value!r}")
    return int(value)


def bounded_number(name: str, value: Any, low: float, high: float) -> float:
    """`value` as a Python float, refused by name unless it is a number in [low, high]."""
    is_number = isinstance(value, Real) and not isinstance(value, bool)
    if not (is_number and low <= value <= high):
        raise InputError(f"{name} must be a number from {low:g} to {high:g}, not {value!r}")
    return float(value)


def refuse_unknown(names: Iterable[str], *callees: Callable[..., object]) -> None:
    """Refuse a name that none of the callees takes, and suggest the nearest that one does."""
    known = [name for callee in callees for name in inspect.signature(callee).parameters]
    for name in names:
        if name not in known:
            hint = "".join(
                f"; did you mean {near!r}?" for near in get_close_matches(name, known, 1)
            )
            raise InputError(f"there is no argument {name!r}{hint}")
