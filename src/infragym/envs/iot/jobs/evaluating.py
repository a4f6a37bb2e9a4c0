"""`infragym eval iot`: a baseline or a saved run, on its own table or on another."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from infragym.core.errors import InputError
from infragym.envs.iot.jobs.ground import config_of, lesson_for, open_ground
from infragym.envs.iot.jobs.problem import (
    MEASURES,
    OBSERVED,
    ORACLE,
    THRESHOLD,
    make_problem,
    oracle_for,
    saved_policy,
)
from infragym.envs.iot.predictor.model import EnhancedAttackPredictor
from infragym.envs.iot.sources import open_predictor
from infragym.report.jobs import summarise_evaluation
from infragym.report.summary import Summary

_TUNED_ON_TEST = "This rule is tuned on the flows that it is scored on, as there are no others."


def evaluate(arguments: Mapping[str, Any], policy: str, episodes: int, seed: int) -> Summary:
    arguments = _with_the_runs_own(arguments, policy)
    ground = open_ground(config_of(arguments), lesson_for(arguments, "train", seed))
    if policy == THRESHOLD and not ground.predictor:
        raise InputError("the threshold rule needs a predictor")
    lines, facts = ground.judge_predictor(lesson_for(arguments, "test", seed))
    if policy in (THRESHOLD, ORACLE) and ground.practice is ground.test:
        lines.append(_TUNED_ON_TEST)
    problem = make_problem(arguments, ground)
    problem = replace(problem, baselines={**problem.baselines, ORACLE: oracle_for(problem)})
    summary = summarise_evaluation(problem, policy, episodes, seed, MEASURES, lines)
    return replace(summary, facts={**summary.facts, **facts})


def _with_the_runs_own(arguments: Mapping[str, Any], name: str) -> Mapping[str, Any]:
    """A run keeps its predictor and its observation, and its table unless another is given."""
    policy = saved_policy(name)
    if policy is None:
        return arguments
    trained = config_of(policy.environment)
    predictor = (
        EnhancedAttackPredictor(policy.attachments)
        if policy.attachments
        else open_predictor(trained)
    )
    table = arguments.get("data", trained.data)
    if predictor is None and table != trained.data:
        raise InputError(f"{name}: has no predictor, and so no features to read {table} with")
    if table and "data" not in arguments and not Path(table).exists():
        raise InputError(f"{name}: was trained on {table}, which is gone; give --data")
    own = {key: getattr(trained, key) for key in OBSERVED}
    return {**arguments, **own, "data": table, "predictor": predictor or False}
