"""An anomaly scenario, as `infragym sweep` runs it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from infragym.envs.anomaly.jobs.problem import DELAY_MEASURES, make_problem
from infragym.learn.sweeps.posed import Posed
from infragym.report.measures import RETURN


def pose(
    arguments: Mapping[str, Any],
    data: str | None,
    selection: Mapping[str, Any] | None,
    false_alarms: float,
) -> Posed:
    if data and selection:
        from infragym.envs.anomaly.monitor.record import Selection  # loads pandas

        problem, notes = make_problem(arguments, Path(data), Selection(**selection), false_alarms)
    else:
        problem, notes = make_problem(arguments, None, None, false_alarms)
    return Posed(problem, [*DELAY_MEASURES, RETURN], notes)
