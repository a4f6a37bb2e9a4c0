"""What a world tells a sweep about one scenario."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from infragym.learn.problem import Problem
from infragym.report.measures import Measure


@dataclass(frozen=True)
class Posed:
    problem: Problem
    measures: Sequence[Measure]  # the first gives the verdict
    notes: Sequence[str] = ()
    # The problem of a run in this folder, where the saved arguments must name that folder.
    housed: Callable[[Problem, Path], Problem] = lambda problem, folder: problem
    inputs: Mapping[Path, str] = field(default_factory=dict)  # that were read to pose it
