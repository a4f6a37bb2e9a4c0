"""`infragym eval WORLD`."""

from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

from typer import Option, Typer

from infragym.cli.anomaly_input import AnomalyInput
from infragym.cli.groups import with_groups
from infragym.cli.iot_input import IoTInput, Replay
from infragym.cli.options import Common, Episodes, WorldInput
from infragym.cli.report_options import Reporting
from infragym.cli.traffic_input import TrafficInput

Policy = Annotated[str, Option(metavar="NAME|DIR", help="A baseline's name or a run's folder.")]
Backend = Annotated[str, Option(metavar="fast|sumo", help="The simulator; sumo needs its extra.")]
Tripinfo = Annotated[
    Path | None, Option(metavar="DIR", help="Keep SUMO's trip records of each episode there.")
]


def _episodes(usual: int, stressed: int) -> Any:
    words = f"How many episodes to score on. Default: {usual}, or {stressed} with --stress."
    return Option(min=1, metavar="N", help=words)


# Without and with --stress, whose cells need enough to tell, and are too many for thousands.
_TRAFFIC_EPISODES, _ANOMALY_EPISODES, _IOT_EPISODES = (5, 20), (2000, 500), (200, 100)

app = Typer(help="Score a trained policy or a baseline, compare it, and write a report.")


@app.command()
@with_groups
def traffic(
    policy: Policy,
    given: TrafficInput,
    common: Common,
    reporting: Reporting,
    backend: Backend = "fast",
    tripinfo: Tripinfo = None,
    episodes: Annotated[int | None, _episodes(*_TRAFFIC_EPISODES)] = None,
) -> None:
    """Score a traffic-signal controller.

    Baselines: fixed, actuated, random, longest-queue, most-vehicles, max-pressure, approaching.
    Policies that need no training: pretrained, pretrained-roadside.
    """
    episodes = episodes or _TRAFFIC_EPISODES[reporting.stress]
    _evaluate(
        "traffic", policy, common, reporting, episodes, given, backend=backend, tripinfo=tripinfo
    )


@app.command()
@with_groups
def bandit(policy: Policy, common: Common, reporting: Reporting, episodes: Episodes = 100) -> None:
    """Score a player of a multi-armed bandit.

    Baselines: random, greedy.
    """
    _evaluate("bandit", policy, common, reporting, episodes)


@app.command()
@with_groups
def pointing(
    policy: Policy, common: Common, reporting: Reporting, episodes: Episodes = 1000
) -> None:
    """Score an eye that looks for a target.

    Baselines: belief, circle.
    """
    _evaluate("pointing", policy, common, reporting, episodes)


@app.command()
@with_groups
def anomaly(
    policy: Policy,
    given: AnomalyInput,
    common: Common,
    reporting: Reporting,
    episodes: Annotated[int | None, _episodes(*_ANOMALY_EPISODES)] = None,
) -> None:
    """Score an alarm on simulated readings.

    Baselines: pretrained, threshold, cusum, shiryaev-roberts, switching, never.
    """
    episodes = episodes or _ANOMALY_EPISODES[reporting.stress]
    _evaluate("anomaly", policy, common, reporting, episodes, **given.for_job())


@app.command()
@with_groups
def iot(
    policy: Policy,
    given: IoTInput,
    common: Common,
    reporting: Reporting,
    episodes: Annotated[int | None, _episodes(*_IOT_EPISODES)] = None,
    replay: Replay = False,
) -> None:
    """Score the defender of an IoT network.

    Baselines: monitor, rate-limit, block, shut-down, threshold, escalating, oracle.
    """
    from infragym.envs.iot import jobs

    scope, episodes = reporting.scope(), episodes or _IOT_EPISODES[reporting.stress]
    arguments = given.arguments(common.config(reads_data=True))
    arguments |= {"pool": "replay"} if replay else {}
    jobs.evaluate(arguments, policy, episodes, common.seed, scope).show(as_json=common.as_json)


def _evaluate(
    world: str,
    policy: str,
    common: Common,
    reporting: Reporting,
    episodes: int,
    given: WorldInput | None = None,
    **own: Any,
) -> None:
    scope, configured = reporting.scope(), common.config().environment
    arguments = given.arguments(configured) if given else configured
    jobs = import_module(f"infragym.envs.{world}.jobs")
    summary = jobs.evaluate(arguments, policy, episodes, common.seed, scope=scope, **own)
    summary.show(as_json=common.as_json)
