"""`infragym train WORLD`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option, Typer

from infragym.cli import traffic_input as given
from infragym.cli.config import Config, read_config
from infragym.cli.options import AsJson, ConfigFile, Episodes, Seed

if TYPE_CHECKING:
    from infragym.learn.experiment import Plan

_DEFAULT_SECONDS = 45  # leaves the whole command at about a minute

Seconds = Annotated[
    float | None,
    Option("--budget", metavar="SECONDS", help=f"How long to learn. Default: {_DEFAULT_SECONDS}."),
]
Steps = Annotated[
    int | None, Option(min=1, metavar="N", help="Learn for N steps instead, which is repeatable.")
]
Out = Annotated[
    Path | None, Option(metavar="DIR", help="Where to save. Default: a new folder in runs/.")
]

app = Typer(help="Train a policy, save it, and compare it with the baselines.")


@app.command()
def traffic(
    scenario: given.Scenario = None,
    sumocfg: given.Sumocfg = None,
    net: given.Net = None,
    routes: given.Routes = None,
    begin: given.Begin = None,
    duration: given.Duration = None,
    yellow_time: given.YellowTime = None,
    config_file: ConfigFile = None,
    seconds: Seconds = None,
    steps: Steps = None,
    seed: Seed = 0,
    episodes: Episodes = 5,
    out: Out = None,
    as_json: AsJson = False,
) -> None:
    """Train a traffic-signal controller."""
    config = read_config(config_file)
    arguments = given.traffic_arguments(
        config.environment, scenario, sumocfg, net, routes, begin, duration, yellow_time
    )
    plan = _plan(seconds, steps, seed, episodes, out, config)
    from infragym.envs.traffic import jobs

    jobs.train(arguments, plan).show(as_json=as_json)


@app.command()
def bandit(
    config_file: ConfigFile = None,
    seconds: Seconds = None,
    steps: Steps = None,
    seed: Seed = 0,
    episodes: Episodes = 100,
    out: Out = None,
    as_json: AsJson = False,
) -> None:
    """Train a player of a multi-armed bandit."""
    config = read_config(config_file)
    plan = _plan(seconds, steps, seed, episodes, out, config)
    from infragym.envs.bandit import jobs

    jobs.train(config.environment, plan).show(as_json=as_json)


def _plan(
    seconds: float | None,
    steps: int | None,
    seed: int,
    episodes: int,
    out: Path | None,
    config: Config,
) -> "Plan":
    from infragym.learn.experiment import Plan
    from infragym.learn.settings import Budget

    if seconds is None and steps is None:
        seconds = _DEFAULT_SECONDS
    return Plan(Budget(seconds, steps), seed, episodes, out, config.ppo)
