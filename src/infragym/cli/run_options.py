"""The options that say how to train."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Context, Option

from infragym.cli.options import Common
from infragym.cli.resuming import OPTIONS
from infragym.core.errors import InputError
from infragym.core.inputs import note_input
from infragym.learn.config import Config
from infragym.learn.settings import ALGORITHMS, Budget, algorithm_named

if TYPE_CHECKING:
    from infragym.learn.experiment import Plan

DEFAULT_SECONDS = 45  # leaves the whole command at about a minute


@dataclass(frozen=True)
class Run:
    context: Context
    seconds: Annotated[
        float | None,
        Option(
            "--budget", metavar="SECONDS", help=f"How long to learn. Default: {DEFAULT_SECONDS}."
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
    resume: Annotated[
        bool, Option("--resume", help="Go on with the run in --out, for the rest of its budget.")
    ] = False
    overwrite: Annotated[bool, Option("--overwrite", help="Replace the run in --out.")] = False

    @contextmanager
    def planned(self, config: Config, common: Common, episodes: int) -> Iterator["Plan"]:
        """No other run can take the folder until the block ends."""
        from infragym.learn.experiment import Plan, running
        from infragym.learn.record import SETTINGS

        if self.resume and self.overwrite:
            raise InputError("give --resume or --overwrite, but not both")
        if self.overwrite and self.out is None:
            raise InputError("--overwrite needs --out")
        seconds = DEFAULT_SECONDS if self.seconds is None and self.steps is None else self.seconds
        algorithm = config.algorithm if self.algorithm is None else algorithm_named(self.algorithm)
        plan = Plan(
            Budget(seconds, self.steps),
            common.seed,
            episodes,
            self.out,
            algorithm=algorithm,
            sections=config.sections,
            existing="resume" if self.resume else "overwrite" if self.overwrite else "refuse",
            options=self.context.meta[OPTIONS],
        )
        with running(plan) as (plan, _):
            if common.config_file:
                note_input(common.config_file, SETTINGS)
            yield plan
