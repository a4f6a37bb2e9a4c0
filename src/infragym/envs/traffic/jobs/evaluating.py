"""What `infragym eval traffic` does."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from infragym.core.errors import InputError
from infragym.envs.traffic.jobs.sensors import SHIPPED, sensor_note, sensors_of
from infragym.envs.traffic.jobs.site import MEASURES, Site
from infragym.report.jobs import summarise_evaluation
from infragym.report.summary import Summary


def evaluate(
    arguments: Mapping[str, Any],
    policy: str,
    episodes: int,
    seed: int,
    backend: str = "fast",
    tripinfo: Path | None = None,
) -> Summary:
    if tripinfo is not None and backend != "sumo":
        raise InputError("--tripinfo needs --backend sumo")
    site = Site.survey(arguments, backend)
    problem = replace(site.problem(), shipped=SHIPPED)
    if tripinfo is not None:
        problem = replace(
            problem, run_arguments={**problem.run_arguments, "tripinfo_dir": tripinfo}
        )
    sensors = sensors_of(problem.find_contender(policy).policy)
    notes = site.notes() + ([sensor_note(sensors)] if sensors else [])
    summary = summarise_evaluation(problem, policy, episodes, seed, MEASURES, notes)
    return replace(summary, facts={**summary.facts, "backend": backend, "sensors": sensors})
