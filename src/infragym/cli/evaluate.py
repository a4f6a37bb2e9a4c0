"""`infragym eval WORLD`."""

from pathlib import Path
from typing import Annotated

from typer import Option, Typer

from infragym.cli import traffic_input as given
from infragym.cli.config import read_config
from infragym.cli.options import AsJson, ConfigFile, Episodes, Seed

Policy = Annotated[str, Option(metavar="NAME|DIR", help="A baseline's name or a run's folder.")]
Backend = Annotated[str, Option(metavar="fast|sumo", help="The simulator; sumo needs its extra.")]
Tripinfo = Annotated[
    Path | None, Option(metavar="DIR", help="Keep SUMO's trip records of each episode there.")
]

app = Typer(help="Score a baseline or a trained policy.")


@app.command()
def traffic(
    policy: Policy,
    scenario: given.Scenario = None,
    sumocfg: given.Sumocfg = None,
    net: given.Net = None,
    routes: given.Routes = None,
    begin: given.Begin = None,
    duration: given.Duration = None,
    yellow_time: given.YellowTime = None,
    config_file: ConfigFile = None,
    backend: Backend = "fast",
    tripinfo: Tripinfo = None,
    episodes: Episodes = 5,
    seed: Seed = 0,
    as_json: AsJson = False,
) -> None:
    """Score a traffic-signal controller.

    Baselines: fixed, random, longest-queue, most-vehicles, max-pressure, approaching.
    """
    config = read_config(config_file)
    arguments = given.traffic_arguments(
        config.environment, scenario, sumocfg, net, routes, begin, duration, yellow_time
    )
    from infragym.envs.traffic import jobs

    jobs.evaluate(arguments, policy, episodes, seed, backend, tripinfo).show(as_json=as_json)


@app.command()
def bandit(
    policy: Policy,
    config_file: ConfigFile = None,
    episodes: Episodes = 100,
    seed: Seed = 0,
    as_json: AsJson = False,
) -> None:
    """Score a player of a multi-armed bandit.

    Baselines: random, greedy.
    """
    from infragym.envs.bandit import jobs

    jobs.evaluate(read_config(config_file).environment, policy, episodes, seed).show(
        as_json=as_json
    )
