"""`infragym train WORLD`."""

from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Annotated

from typer import Option, Typer

from infragym.cli.groups import with_groups
from infragym.cli.options import Common, Episodes
from infragym.cli.traffic_input import TrafficInput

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


app = Typer(help="Train a policy, save it, and compare it with the baselines.")


@app.command()
@with_groups
def traffic(given: TrafficInput, run: Run, common: Common, episodes: Episodes = 5) -> None:
    """Train a traffic-signal controller."""
    _train("traffic", run, common, episodes, given)


@app.command()
@with_groups
def bandit(run: Run, common: Common, episodes: Episodes = 100) -> None:
    """Train a player of a multi-armed bandit."""
    _train("bandit", run, common, episodes)


@app.command()
@with_groups
def pointing(run: Run, common: Common, episodes: Episodes = 1000) -> None:
    """Train an eye to find a target."""
    _train("pointing", run, common, episodes)


def _train(
    world: str, run: Run, common: Common, episodes: int, given: TrafficInput | None = None
) -> None:
    from infragym.learn.experiment import Plan
    from infragym.learn.settings import Budget

    config = common.config()
    arguments = given.arguments(config.environment) if given else config.environment
    seconds = _DEFAULT_SECONDS if run.seconds is None and run.steps is None else run.seconds
    plan = Plan(Budget(seconds, run.steps), common.seed, episodes, run.out, config.ppo)
    import_module(f"infragym.envs.{world}.jobs").train(arguments, plan).show(as_json=common.as_json)
