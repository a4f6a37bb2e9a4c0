"""What `infragym eval anomaly` does."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Any

from infragym.envs.anomaly.jobs.problem import DELAY_MEASURES, make_problem
from infragym.envs.anomaly.task import AnomalyTask
from infragym.learn.evaluation import Episode
from infragym.learn.problem import Score, scaled
from infragym.learn.settings import ALGORITHMS
from infragym.report.jobs import summarise_evaluation
from infragym.report.measures import RETURN, Measure
from infragym.report.scope import SCORE_ONLY, Scope
from infragym.report.summary import Summary

if TYPE_CHECKING:
    from infragym.envs.anomaly.monitor.record import Selection

# Under stress nobody keeps to a rate of false alarms, and a jumpy detector has the least delay.
_ERRORS = Measure("errors", "error rate", decimals=3, lower_is_better=True, is_flag=True)


def evaluate(
    arguments: Mapping[str, Any],
    policy: str,
    episodes: int,
    seed: int,
    data: Path | None,
    selection: "Selection | None",
    false_alarms: float,
    scope: Scope = SCORE_ONLY,
) -> Summary:
    problem, notes = make_problem(arguments, data, selection, false_alarms)
    rival = "shiryaev-roberts" if policy == "cusum" else "cusum"
    problem = replace(problem, rivals=[rival], vary=_vary)
    if scope.stress:
        problem = replace(problem, summarise=partial(_with_errors, problem.summarise))
        notes.append("The error rate is the share of episodes with a false alarm or a miss.")
    saved = problem.find_contender(policy).policy
    keeps_rate = not saved or saved.training.get("algorithm") not in ALGORITHMS
    measures = [*DELAY_MEASURES, RETURN] if keeps_rate else [RETURN, *DELAY_MEASURES]
    return summarise_evaluation(problem, policy, episodes, seed, measures, notes, scope, _ERRORS)


def _vary(task: AnomalyTask) -> dict[str, AnomalyTask]:
    return {
        "half-size anomalies": scaled(task, anomaly_size=0.5),
        "slower anomalies": scaled(task, anomaly_days=3),
        "heavy-tailed noise": replace(task, tail=0.3),
    }


def _with_errors(
    summarise: Callable[[Sequence[Episode]], Score], episodes: Sequence[Episode]
) -> Score:
    errors = fmean(
        bool(info["false_alarms"] or (info["delay"] and not info["flagged"]))
        for info in (episode.final_info for episode in episodes)
    )
    return summarise(episodes) | {_ERRORS.key: errors}
