"""An anomaly scenario, as `infragym sweep` runs it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from infragym.envs.anomaly.jobs.training import _DELAY, _problem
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

        problem, notes = _problem(arguments, Path(data), Selection(**selection), false_alarms)
    else:
        problem, notes = _problem(arguments, None, None, false_alarms)
    return Posed(problem, [*_DELAY, RETURN], notes)
