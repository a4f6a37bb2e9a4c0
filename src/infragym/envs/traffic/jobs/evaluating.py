"""What `infragym eval traffic` does."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from infragym.core.errors import InputError
from infragym.envs.traffic.jobs.sensors import SHIPPED, sensor_note, sensors_of
from infragym.envs.traffic.jobs.site import MEASURES, Site
from infragym.learn.problem import Problem
from infragym.report.jobs import summarise_evaluation
from infragym.report.scope import SCORE_ONLY, Scope
from infragym.report.summary import Summary


def evaluate(
    arguments: Mapping[str, Any],
    policy: str,
    episodes: int,
    seed: int,
    backend: str = "fast",
    tripinfo: Path | None = None,
    scope: Scope = SCORE_ONLY,
) -> Summary:
    if tripinfo is not None and backend != "sumo":
        raise InputError("--tripinfo needs --backend sumo")
    if scope.stress and backend == "sumo":
        raise InputError("--stress needs the fast simulator, since SUMO takes no tasks or faults")
    site = Site.survey(arguments, backend)
    problem = replace(site.problem(), shipped=SHIPPED)
    if backend == "sumo":  # where each baseline takes as long again as the policy
        problem = replace(problem, rivals=[] if policy in problem.baselines else ["approaching"])
    if tripinfo is not None:
        problem = _keeping_trips(problem, policy, tripinfo)
    saved = problem.find_contender(policy).policy
    sensors = sensors_of(saved)
    notes = site.notes() + ([sensor_note(sensors)] if sensors else [])
    notes += site.outline.notes_on(saved)
    summary = summarise_evaluation(problem, policy, episodes, seed, MEASURES, notes, scope)
    return replace(summary, facts={**summary.facts, "backend": backend, "sensors": sensors})


def _keeping_trips(problem: Problem, policy: str, folder: Path) -> Problem:
    """Those of the policy alone, which a baseline's on the same seeds would replace."""
    others = {
        name: replace(one, arguments={**one.arguments, "tripinfo_dir": None})
        for name, one in problem.baselines.items()
        if name != policy
    }
    return replace(
        problem,
        baselines={**problem.baselines, **others},
        run_arguments={**problem.run_arguments, "tripinfo_dir": folder},
    )
