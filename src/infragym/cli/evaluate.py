"""`infragym eval WORLD`."""

from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

from typer import Option, Typer

from infragym.cli.anomaly_input import AnomalyInput
from infragym.cli.groups import with_groups
from infragym.cli.iot_input import IoTInput, Replay
from infragym.cli.options import Common, Episodes, WorldInput
from infragym.cli.traffic_input import TrafficInput

Policy = Annotated[str, Option(metavar="NAME|DIR", help="A baseline's name or a run's folder.")]
Backend = Annotated[str, Option(metavar="fast|sumo", help="The simulator; sumo needs its extra.")]
Tripinfo = Annotated[
    Path | None, Option(metavar="DIR", help="Keep SUMO's trip records of each episode there.")
]

app = Typer(help="Score a baseline or a trained policy.")


@app.command()
@with_groups
def traffic(
    policy: Policy,
    given: TrafficInput,
    common: Common,
    backend: Backend = "fast",
    tripinfo: Tripinfo = None,
    episodes: Episodes = 5,
) -> None:
    """Score a traffic-signal controller.

    Baselines: fixed, actuated, random, longest-queue, most-vehicles, max-pressure, approaching.
    Policies that need no training: pretrained, pretrained-roadside.
    """
    _evaluate("traffic", policy, common, episodes, given, backend=backend, tripinfo=tripinfo)


@app.command()
@with_groups
def bandit(policy: Policy, common: Common, episodes: Episodes = 100) -> None:
    """Score a player of a multi-armed bandit.

    Baselines: random, greedy.
    """
    _evaluate("bandit", policy, common, episodes)


@app.command()
@with_groups
def pointing(policy: Policy, common: Common, episodes: Episodes = 1000) -> None:
    """Score an eye that looks for a target.

    Baselines: belief, circle.
    """
    _evaluate("pointing", policy, common, episodes)


@app.command()
@with_groups
def anomaly(policy: Policy, given: AnomalyInput, common: Common, episodes: Episodes = 2000) -> None:
    """Score an alarm on simulated readings.

    Baselines: pretrained, threshold, cusum, shiryaev-roberts, switching, never.
    """
    _evaluate("anomaly", policy, common, episodes, **given.for_job())


@app.command()
@with_groups
def iot(
    policy: Policy,
    given: IoTInput,
    common: Common,
    episodes: Episodes = 200,
    replay: Replay = False,
) -> None:
    """Score the defender of an IoT network.

    Baselines: monitor, rate-limit, block, shut-down, threshold, escalating, oracle.
    """
    from infragym.envs.iot import jobs

    arguments = given.arguments(common.config(reads_data=True))
    arguments |= {"pool": "replay"} if replay else {}
    jobs.evaluate(arguments, policy, episodes, common.seed).show(as_json=common.as_json)


def _evaluate(
    world: str,
    policy: str,
    common: Common,
    episodes: int,
    given: WorldInput | None = None,
    **own: Any,
) -> None:
    configured = common.config().environment
    arguments = given.arguments(configured) if given else configured
    jobs = import_module(f"infragym.envs.{world}.jobs")
    jobs.evaluate(arguments, policy, episodes, common.seed, **own).show(as_json=common.as_json)
