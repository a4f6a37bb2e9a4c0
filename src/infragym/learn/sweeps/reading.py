"""Reads a sweep's file, and refuses all that can be seen to be wrong without a worker."""

import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import fields, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from infragym.core.documents import read_sections
from infragym.core.errors import InputError
from infragym.learn.settings import ALGORITHMS, PPOSettings, settings_for
from infragym.learn.sweeps.model import DEFAULT, Scenario, Sweep, Variant, fingerprint

MAX_RUNS = 10_000
_MAX_SEED = 2**32 - 1
_SEEDS = 5
_BUDGETS = ("budget", "steps")
_SHARED = ("world", *_BUDGETS, "episodes", "measure", "config")  # a scenario may give its own
_KEYS = ("scenarios", "algorithms", "settings", "seeds", *_SHARED)
_ALGORITHMS = (DEFAULT, *ALGORITHMS)

# From a name, if there is one, and options, whose paths start in that folder.
ScenarioReader = Callable[[str | None, dict[str, Any], Path], Scenario]
Grid = dict[str, list[Any]]  # the values of each setting


def read_sweep(file: Path, read_scenario: ScenarioReader) -> Sweep:
    document = read_sections(file)
    with placed(str(file)):
        if not isinstance(document, Mapping):
            raise InputError(f"must be a mapping with some of the keys {', '.join(_KEYS)}")
        refuse_others(document, _KEYS, "key")
        with placed("seeds"):
            seeds = _seeds(document.get("seeds", _SEEDS))
        with placed("algorithms"):
            algorithms = _algorithms(document.get("algorithms", DEFAULT))
        with placed("settings"):
            grids = _grids(algorithms, document.get("settings", {}))
        with placed("scenarios"):
            named = _named(document["scenarios"]) if "scenarios" in document else {None: {}}
        variants = sum(math.prod(map(len, grid.values())) for grid in grids.values())
        if (size := len(named) * variants * len(seeds)) > MAX_RUNS:
            raise InputError(
                f"{len(named):,} scenarios x {variants:,} algorithms and settings x "
                f"{len(seeds):,} seeds are {size:,} runs, and a sweep may have {MAX_RUNS:,}"
            )
        scenarios = []
        for name, own in named.items():
            with placed(name and f"scenario {name!r}"):
                options = _with_shared(own, document)
                scenarios.append(read_scenario(name, options, file.parent))
        _refuse_twins(scenarios)
    return Sweep(
        file, scenarios, [one for pair in grids.items() for one in _variants(*pair)], seeds
    )


@contextmanager
def placed(place: str | None) -> Iterator[None]:
    """Put the place before the message of any bad input."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}" if place else str(error)) from None


def refuse_others(names: Iterable[Any], known: Sequence[str], kind: str) -> None:
    for name in names:
        if name not in known:
            near = get_close_matches(str(name), known, 1)
            hint = f"did you mean {near[0]!r}?" if near else f"there are {', '.join(known)}"
            raise InputError(f"there is no {kind} {name!r}; {hint}")


def _listed(value: Any) -> list[Any]:
    """One value stands for a list of one."""
    values = value if isinstance(value, list) else [value]
    if not values:
        raise InputError("the list is empty")
    seen = set()
    for one in values:
        if not isinstance(one, str | int | float) or isinstance(one, bool):
            kind = "a list or a mapping" if isinstance(one, list | dict) else repr(one)
            raise InputError(f"each entry must be a name or a number, not {kind}")
        if one in seen:
            raise InputError(f"{one!r} is listed twice")
        seen.add(one)
    return values


def _seeds(given: Any) -> Sequence[int]:
    if type(given) is int and 1 <= given <= MAX_RUNS:
        return range(given)
    if not isinstance(given, list):
        raise InputError(f"must be a count, from 1 to {MAX_RUNS:,}, or a list, not {given!r}")
    for seed in _listed(given):
        if type(seed) is not int or not 0 <= seed <= _MAX_SEED:
            raise InputError(f"each must be a whole number from 0 to {_MAX_SEED:,}, not {seed!r}")
    return given


def _algorithms(given: Any) -> list[str]:
    if isinstance(given, dict):
        raise InputError("must be a list of names, whose settings go under 'settings'")
    names = _listed([str(name).lower() for name in _listed(given)])
    refuse_others(names, _ALGORITHMS, "algorithm")
    return names


def _grids(algorithms: Sequence[str], given: Any) -> dict[str, Grid]:
    """An algorithm's own section goes over the settings that are for all."""
    if not isinstance(given, Mapping):
        raise InputError("must map each setting to a value or to a list of values")
    sections = {name: given[key] for key in given if (name := str(key).lower()) in _ALGORITHMS}
    shared = {key: values for key, values in given.items() if str(key).lower() not in sections}
    for name, section in sections.items():
        if name not in algorithms:
            raise InputError(f"the section {name!r} has no effect, as 'algorithms' lacks it")
        if not isinstance(section, Mapping):
            raise InputError(f"the section {name!r} must map each setting to its values")
    return {name: _grid(name, shared, sections.get(name, {})) for name in algorithms}


def _grid(algorithm: str, shared: Mapping[Any, Any], own: Mapping[Any, Any]) -> Grid:
    kind = ALGORITHMS.get(algorithm, PPOSettings)
    known = [field.name for field in fields(kind)]
    for other, settings in ALGORITHMS.items():
        for name in shared.keys() & {field.name for field in fields(settings)} - {*known}:
            raise InputError(f"{algorithm} has no setting {name!r}; put it in a section {other!r}")
    grid = {}
    for name, values in {**shared, **own}.items():
        with placed(algorithm if name in own else None):
            refuse_others([name], known, "setting")
            with placed(name):
                grid[name] = _listed(values)
            for value in grid[name]:
                settings_for(kind.algorithm, {name: value})
    return grid


def _variants(algorithm: str, grid: Grid) -> Iterator[Variant]:
    """A name holds only the settings that vary."""
    for values in itertools.product(*grid.values()):
        settings = dict(zip(grid, values, strict=True))
        varied = [f"{name}={value}" for name, value in settings.items() if len(grid[name]) > 1]
        yield Variant(" ".join([algorithm, *varied]), algorithm, settings)


def _named(given: Any) -> dict[str | None, Mapping[str, Any]]:
    if not isinstance(given, Mapping):
        if isinstance(given, list) and any(isinstance(one, dict) for one in given):
            raise InputError("must map each scenario's name to its options, with no dashes")
        given = dict.fromkeys(_listed(given))
    if not given:
        raise InputError("there are none")
    for name, options in given.items():
        if not isinstance(name, str | int | float) or isinstance(name, bool) or name == "":
            raise InputError(f"{name!r} is no name; put it in quotes")
        if not isinstance(options, Mapping | None):
            raise InputError(f"{name!r} must map options of `infragym train` to their values")
    return {str(name): options or {} for name, options in given.items()}


def _with_shared(own: Mapping[Any, Any], document: Mapping[str, Any]) -> dict[str, Any]:
    """A scenario's budget replaces the file's, whether in seconds or in steps."""
    replaced = _BUDGETS if own.keys() & _BUDGETS else ()
    shared = {key: document[key] for key in _SHARED if key in document and key not in replaced}
    return shared | {str(key): value for key, value in own.items()}


def _refuse_twins(scenarios: Sequence[Scenario]) -> None:
    """They would count the same runs twice."""
    seen: dict[str, str] = {}
    for one in scenarios:
        key = fingerprint(vars(replace(one, name="")) | {"setup": one.setup.key})
        if (twin := seen.setdefault(key, one.name)) != one.name:
            raise InputError(f"the scenarios {twin!r} and {one.name!r} are the same")
