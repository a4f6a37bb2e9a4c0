"""Checks on the arguments of constructors and calls."""

import inspect
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from numbers import Integral, Real
from typing import Any

from infragym.core.errors import InputError

# Every world takes these beside `tasks`, and None leaves each out.
LAYER_ARGUMENTS = ("task_obs", "episodes_per_task", "observation_engine")
MAX_ROWS = 2**22
MAX_WORKERS = 1024  # threads of a batch, or rows that are each an environment of their own


def whole_number(name: str, value: object, *, low: int, high: int | None = None) -> int:
    """`value` as a Python int, refused by name unless it is a whole number in [low, high]."""
    if not isinstance(value, Integral) or isinstance(value, bool) or int(value) < low:
        raise InputError(f"{name} must be a whole number of at least {low}, not {_shown(value)}")
    if high is not None and int(value) > high:
        raise InputError(f"{name} must be at most {high}, not {value!r}")
    return int(value)


def bounded_number(name: str, value: Any, low: float, high: float) -> float:
    """`value` as a Python float, refused by name unless it is a number in [low, high]."""
    is_number = isinstance(value, Real) and not isinstance(value, bool)
    if not (is_number and low <= value <= high):
        raise InputError(f"{name} must be a number from {low:g} to {high:g}, not {_shown(value)}")
    return float(value)


def _shown(value: object) -> str:
    is_digits = isinstance(value, str) and any(map(str.isdigit, value))
    return repr(value) + ", which is text; write it like 2 or 0.5, without quotes" * is_digits


def refuse_unknown(names: Iterable[str], *callees: Callable[..., object]) -> None:
    """Refuse a name that none of the callees takes, and suggest the nearest that one does."""
    known = [
        name
        for callee in callees
        for name, parameter in inspect.signature(callee).parameters.items()
        if parameter.kind in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY)
    ]
    for name in names:
        if name not in known:
            hint = "".join(
                f"; did you mean {near!r}?" for near in get_close_matches(name, known, 1)
            )
            raise InputError(f"there is no argument {name!r}{hint}")
