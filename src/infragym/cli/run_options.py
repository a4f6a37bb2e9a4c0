"""The options that say how to train."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from infragym.learn.config import Config
from infragym.learn.settings import ALGORITHMS, Budget, algorithm_named

if TYPE_CHECKING:
    from infragym.learn.experiment import Plan

_DEFAULT_SECONDS = 45  # leaves the whole command at about a minute


@dataclass(frozen=True)
class Run:
    seconds: Annotated[
        float | None,
        Option(
            "--budget", metavar="SECONDS", help=f"How long to learn. Default: {_DEFAULT_SECONDS}."
        ),
    ] = None
    steps: Annotated[
        int | None,
        Option(min=1, metavar="N", help="Learn for N steps instead, which is repeatable."),
    ] = None
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Where to save. Default: a new folder in runs/.")
    ] = None
    algorithm: Annotated[
        str | None,
        Option(metavar="|".join(ALGORITHMS), help="Default: the world's own learner, or else ppo."),
    ] = None

    def plan(self, config: Config, seed: int, episodes: int) -> "Plan":
        from infragym.learn.experiment import Plan

        seconds = _DEFAULT_SECONDS if self.seconds is None and self.steps is None else self.seconds
        algorithm = config.algorithm if self.algorithm is None else algorithm_named(self.algorithm)
        budget = Budget(seconds, self.steps)
        return Plan(budget, seed, episodes, self.out, algorithm=algorithm, sections=config.sections)
