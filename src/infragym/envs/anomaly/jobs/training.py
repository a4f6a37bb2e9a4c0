"""What `infragym train anomaly` does."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from infragym.envs.anomaly.jobs.problem import DELAY_MEASURES, make_problem
from infragym.learn.experiment import Plan, running
from infragym.report.jobs import summarise_training
from infragym.report.measures import RETURN
from infragym.report.summary import Summary

if TYPE_CHECKING:
    from infragym.envs.anomaly.monitor.record import Selection


def train(
    arguments: Mapping[str, Any],
    plan: Plan,
    data: Path | None,
    selection: "Selection | None",
    false_alarms: float,
) -> Summary:
    # The other algorithms learn from the rewards, and keep to no rate of false alarms.
    measures = [*DELAY_MEASURES, RETURN] if plan.algorithm is None else [RETURN, *DELAY_MEASURES]
    with running(plan) as (plan, _):
        problem, notes = make_problem(arguments, data, selection, false_alarms)
        return summarise_training(problem, plan, measures, notes)
