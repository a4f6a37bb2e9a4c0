"""What a sweep has found, which may be only a part of what it set out to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from infragym.learn.sweeps.model import Scenario, Sweep, Variant
from infragym.learn.training import Point
from infragym.report.measures import Measure

Figures = Mapping[str, Any]  # a score; NaN stands for a figure that does not exist


@dataclass(frozen=True)
class RunResult:
    variant: Variant
    seed: int
    folder: Path
    figures: Figures
    steps: int
    curve: Sequence[Point]
    is_new: bool  # or else it was finished before


@dataclass(frozen=True)
class ScenarioResults:
    scenario: Scenario
    measures: Sequence[Measure]  # the first gives the verdict
    notes: Sequence[str]
    runs: Sequence[RunResult]
    baselines: Mapping[int, Mapping[str, Figures]]  # by seed, and then by name


@dataclass(frozen=True)
class Failed:
    job: str  # in words
    cause: str
    trace: str | None


@dataclass(frozen=True)
class Drawn:
    """The world's picture of one run."""

    run: str  # in words
    html: str


@dataclass(frozen=True)
class Results:
    sweep: Sweep
    folder: Path
    scenarios: Sequence[ScenarioResults]  # but for those that could not be opened
    failures: Sequence[Failed]
    interrupted: bool
    picture: Drawn | None = None


def count_of(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"
