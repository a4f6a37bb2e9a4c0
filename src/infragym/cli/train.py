"""`infragym train WORLD`."""

from importlib import import_module
from typing import Annotated, Any

from typer import Option, Typer

from infragym.cli.anomaly_input import AnomalyInput
from infragym.cli.groups import with_groups
from infragym.cli.iot_input import IoTInput, PredictorSteps
from infragym.cli.options import Common, Episodes, WorldInput
from infragym.cli.resuming import ResumableCommand
from infragym.cli.run_options import Run
from infragym.cli.traffic_input import TrafficInput

Sensors = Annotated[
    str,
    Option(metavar="connected|roadside", help="Whether the policy knows each vehicle's route."),
]

app = Typer(help="Train a policy, save it, and compare it with the baselines.")


@app.command(cls=ResumableCommand)
@with_groups
def traffic(
    given: TrafficInput,
    run: Run,
    common: Common,
    episodes: Episodes = 5,
    sensors: Sensors = "connected",
) -> None:
    """Train a traffic-signal controller."""
    _train("traffic", run, common, episodes, given, sensors=sensors)


@app.command(cls=ResumableCommand)
@with_groups
def bandit(run: Run, common: Common, episodes: Episodes = 100) -> None:
    """Train a player of a multi-armed bandit."""
    _train("bandit", run, common, episodes)


@app.command(cls=ResumableCommand)
@with_groups
def pointing(run: Run, common: Common, episodes: Episodes = 1000) -> None:
    """Train an eye to find a target."""
    _train("pointing", run, common, episodes)


@app.command(cls=ResumableCommand)
@with_groups
def anomaly(given: AnomalyInput, run: Run, common: Common, episodes: Episodes = 2000) -> None:
    """Train an agent that raises the alarm when a structure's behaviour changes."""
    _train("anomaly", run, common, episodes, **given.for_job())


@app.command(cls=ResumableCommand)
@with_groups
def iot(
    given: IoTInput,
    run: Run,
    common: Common,
    episodes: Episodes = 200,
    predictor_steps: PredictorSteps = None,
) -> None:
    """Train an attack predictor on labelled flows, and a defender that uses it."""
    from infragym.envs.iot import jobs

    config = common.config(reads_data=True)
    with run.planned(config, common, episodes) as plan:
        jobs.train(given.arguments(config), plan, predictor_steps).show(as_json=common.as_json)


def _train(
    world: str, run: Run, common: Common, episodes: int, given: WorldInput | None = None, **own: Any
) -> None:
    config = common.config()
    arguments = given.arguments(config.environment) if given else config.environment
    with run.planned(config, common, episodes) as plan:
        jobs = import_module(f"infragym.envs.{world}.jobs")
        jobs.train(arguments, plan, **own).show(as_json=common.as_json)
