"""`infragym sweep FILE.yml`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from infragym.cli.options import AsJson

_SOME_FAILED = 3  # 1 is a crash, and 2 is bad input

File = Annotated[
    Path, Argument(metavar="FILE.yml", help="Scenarios, algorithms, settings and seeds.")
]
Out = Annotated[
    Path | None,
    Option(metavar="DIR", help="For the runs and the report. Default: runs/sweeps/FILE."),
]
Workers = Annotated[
    int | None,
    Option(min=1, metavar="N", help="Runs at once. Default: one a core, or all that Dask has."),
]
Scheduler = Annotated[
    str | None, Option(metavar="ADDRESS", help="Run on this Dask cluster; needs the dask extra.")
]


def sweep(
    file: File,
    out: Out = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Train scenarios x algorithms x settings x seeds, and compare them with the baselines.

    Finished runs are not repeated. If a run fails, the rest go on, and the status is 3.
    """
    from infragym.cli.sweep_scenarios import read_scenario
    from infragym.learn.sweeps.reading import read_sweep
    from infragym.learn.sweeps.running import run_sweep
    from infragym.report.sweeps.summary import summarise_sweep

    results = run_sweep(read_sweep(file, read_scenario), out, workers, scheduler)
    summarise_sweep(results).show(as_json=as_json)
    if results.failures:
        raise Exit(_SOME_FAILED)
