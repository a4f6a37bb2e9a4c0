"""What a sweep consists of, and the fingerprints that tell whether two jobs are the same."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from typing import Any

from infragym.learn.settings import Budget
from infragym.learn.sweeps.inputs import Input, inputs_in

DEFAULT = "default"  # as an algorithm: what `train` does when none is named


@dataclass(frozen=True)
class Setup:
    """A world with its arguments, in which an `Input` stands for each file."""

    poser: str  # "module:function", which takes the values as keywords and returns a `Posed`
    values: Mapping[str, Any]
    version: str = field(default_factory=lambda: version("infragym"))

    @cached_property
    def inputs(self) -> list[Input]:
        return inputs_in(self.values)

    @cached_property
    def key(self) -> str:
        return fingerprint(self.version, self.poser, self.values)


@dataclass(frozen=True)
class Scenario:
    name: str
    world: str  # as the commands name it
    setup: Setup
    budget: Budget
    episodes: int  # to score each seed on
    algorithm: str | None  # its configuration's, which `default` then means
    sections: Mapping[str, Mapping[str, Any]]  # its configuration's settings, by algorithm
    measure: str | None = None  # the key of the figure to judge by, in place of the world's first

    def first_episode(self, seed: int) -> int:
        """No two seeds share an episode, so an interval covers the luck of scoring too."""
        return seed * self.episodes


@dataclass(frozen=True)
class Variant:
    """An algorithm with one value of each setting."""

    name: str
    algorithm: str
    settings: Mapping[str, Any]


@dataclass(frozen=True)
class Sweep:
    file: Path
    scenarios: Sequence[Scenario]
    variants: Sequence[Variant]
    seeds: Sequence[int]

    @property
    def size(self) -> int:
        return len(self.scenarios) * len(self.variants) * len(self.seeds)


def fingerprint(*parts: Any) -> str:
    text = json.dumps(_canonical(parts), sort_keys=True, default=str)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _canonical(value: Any) -> Any:
    """Where a file lies, and whether a number is written 1 or 1.0, makes no difference."""
    if isinstance(value, Input):
        return value.checksums
    if isinstance(value, Mapping):
        return {str(key): _canonical(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_canonical(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value
