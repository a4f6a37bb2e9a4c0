"""An IoT scenario, as `infragym sweep` runs it."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from infragym.core.errors import InputError
from infragym.envs.iot.jobs.ground import config_of, lesson_for, open_ground
from infragym.envs.iot.jobs.problem import MEASURES, make_problem
from infragym.learn.problem import Problem
from infragym.learn.sweeps.posed import Posed

_SEED = 0  # of a table's split and its predictor, which all defenders and baselines share


def pose(arguments: Mapping[str, Any], predictor_steps: int | None) -> Posed:
    config = config_of(arguments)
    if config.pool != "defender":
        raise InputError(f"a defender learns on the pool defender, not on {config.pool}")
    if config.data is not None and config.predictor is False:
        raise InputError("a run on a table needs a predictor, which keeps its features and split")
    if predictor_steps and (config.data is None or config.predictor is not True):
        raise InputError("--predictor-steps has no effect here, as no predictor is trained")
    ground = open_ground(config, lesson_for(arguments, "train", _SEED, predictor_steps))
    if ground.practice is ground.test:
        raise InputError(f"{config.data}: the given predictor was trained on another table")
    notes, _ = ground.judge_predictor(lesson_for(arguments, "test", _SEED))
    posed = Posed(make_problem(arguments, ground), MEASURES, notes)
    return posed if config.data is None else replace(posed, housed=_with_own_predictor)


def _with_own_predictor(problem: Problem, folder: Path) -> Problem:
    """So that the saved arguments make this environment again."""
    return replace(problem, arguments={**problem.arguments, "predictor": str(folder)})
