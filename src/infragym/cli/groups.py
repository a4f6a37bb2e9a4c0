"""Lets commands share options, which Typer reads only from a function's own parameters."""

import inspect
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import wraps
from typing import Any


def with_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Each parameter whose type is a dataclass becomes one option for each of its fields."""
    groups: dict[str, Any] = {}
    options: list[inspect.Parameter] = []
    for name, parameter in inspect.signature(command).parameters.items():
        if isinstance(parameter.annotation, type) and is_dataclass(parameter.annotation):
            groups[name] = parameter.annotation
            options += inspect.signature(parameter.annotation).parameters.values()
        else:
            options.append(parameter)

    @wraps(command)
    def gather(**given: Any) -> None:
        built = {
            name: group(**{option.name: given.pop(option.name) for option in fields(group)})
            for name, group in groups.items()
        }
        command(**built, **given)

    keywords = [option.replace(kind=option.KEYWORD_ONLY) for option in options]
    vars(gather)["__signature__"] = inspect.Signature(keywords)
    gather.__annotations__ = {option.name: option.annotation for option in options}
    return gather
