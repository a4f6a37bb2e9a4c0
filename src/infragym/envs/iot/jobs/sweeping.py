"""An IoT scenario, as `infragym sweep` runs it."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from infragym.envs.iot.jobs.ground import config_to_train, lesson_for, open_to_train
from infragym.envs.iot.jobs.problem import MEASURES, make_problem
from infragym.learn.problem import Problem
from infragym.learn.sweeps.posed import Posed

_SEED = 0  # of a table's split and its predictor, which all defenders and baselines share


def pose(arguments: Mapping[str, Any], predictor_steps: int | None) -> Posed:
    config = config_to_train(arguments, predictor_steps)
    ground = open_to_train(config, lesson_for(arguments, "train", _SEED, predictor_steps))
    notes, _ = ground.judge_predictor(lesson_for(arguments, "test", _SEED))
    posed = Posed(make_problem(arguments, ground), MEASURES, notes)
    return posed if config.data is None else replace(posed, housed=_with_own_predictor)


def _with_own_predictor(problem: Problem, folder: Path) -> Problem:
    """So that the saved arguments make this environment again."""
    return replace(problem, arguments={**problem.arguments, "predictor": str(folder)})
