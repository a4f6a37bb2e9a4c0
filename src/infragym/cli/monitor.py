"""`infragym monitor FILE`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from infragym.cli.anomaly_input import SensorInput
from infragym.cli.groups import with_groups
from infragym.cli.options import AsJson
from infragym.core.errors import InputError

_NEW_ALARMS = 3  # 1 is a crash, and 2 is bad input

File = Annotated[Path, Argument(metavar="FILE", help="CSV, Excel, MATLAB or JSON readings.")]
PerYear = Annotated[
    float | None,
    Option(metavar="RATE", help="For the whole file. Default: 0.1 in all the watched time."),
]
Policy = Annotated[Path | None, Option(metavar="DIR", help="An agent from `train anomaly`.")]
State = Annotated[
    Path | None,
    Option(
        metavar="DIR",
        help=f"Keep the calibration there, and report only new alarms, with status {_NEW_ALARMS}.",
    ),
]
AcceptEdits = Annotated[
    bool, Option("--accept-edits", help="Go on although readings that --state saw have changed.")
]
Out = Annotated[
    Path | None,
    Option(metavar="DIR", help="For the report. Default: --state, or a new one in runs/."),
]
Seed = Annotated[int, Option(min=0, metavar="N", help="Of the calibration's simulations.")]


@with_groups
def monitor(
    file: File,
    given: SensorInput,
    false_alarms_per_year: PerYear = None,
    policy: Policy = None,
    state: State = None,
    accept_edits: AcceptEdits = False,
    out: Out = None,
    seed: Seed = 0,
    as_json: AsJson = False,
) -> None:
    """Say whether a structure's behaviour has changed, at a known rate of false alarms."""
    if accept_edits and not state:
        raise InputError("--accept-edits needs --state")
    from infragym.envs.anomaly import jobs

    facts = jobs.monitor(
        file,
        given.selection(),
        lambda summary: summary.show(as_json=as_json),
        per_year=false_alarms_per_year,
        policy=policy,
        state=state,
        accept_edits=accept_edits,
        out=out,
        seed=seed,
    )
    if state and facts["alarms"]:
        raise Exit(_NEW_ALARMS)
