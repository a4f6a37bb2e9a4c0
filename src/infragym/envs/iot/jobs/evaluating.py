"""`infragym eval iot`: a baseline or a saved run, on its own table or on another."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from infragym.core.errors import InputError
from infragym.envs.iot.config import EnvironmentConfig
from infragym.envs.iot.jobs.ground import config_of, lesson_for, open_ground
from infragym.envs.iot.jobs.problem import (
    MEASURES,
    OBSERVED,
    ORACLE,
    RISK_RULES,
    make_problem,
    oracle_for,
    saved_policy,
)
from infragym.envs.iot.predictor.model import EnhancedAttackPredictor
from infragym.envs.iot.sources import open_predictor
from infragym.learn.policy import Policy
from infragym.report.jobs import summarise_evaluation
from infragym.report.summary import Summary

_TUNED_ON_TEST = "This rule is tuned on the flows that it is scored on, as there are no others."


def evaluate(arguments: Mapping[str, Any], policy: str, episodes: int, seed: int) -> Summary:
    home = None
    if saved := saved_policy(policy):
        home = config_of(saved.environment)
        arguments = {**arguments, **_kept_by_a_run(saved, home, arguments.get("data"), policy)}
    ground = open_ground(config_of(arguments), lesson_for(arguments, "train", seed), home)
    if policy in RISK_RULES and not ground.predictor:
        raise InputError(f"the {policy} rule needs a predictor")
    lines, facts = ground.judge_predictor(lesson_for(arguments, "test", seed))
    if policy in (*RISK_RULES, ORACLE) and ground.practice is ground.test:
        lines.append(_TUNED_ON_TEST)
    problem = make_problem(arguments, ground)
    problem = replace(problem, baselines={**problem.baselines, ORACLE: oracle_for(problem)})
    summary = summarise_evaluation(problem, policy, episodes, seed, MEASURES, lines)
    return replace(summary, facts={**summary.facts, **facts})


def _kept_by_a_run(
    policy: Policy, home: EnvironmentConfig, table: Any, name: str
) -> dict[str, Any]:
    """Its predictor and its observation, and its table unless another is given."""
    files = policy.attachments
    predictor = EnhancedAttackPredictor(files) if files else open_predictor(home)
    if table and predictor is None and table != home.data:
        raise InputError(f"{name}: has no predictor, and so no features to read {table} with")
    if not table and home.data and not Path(str(home.data)).exists():
        raise InputError(f"{name}: was trained on {home.data}, which is gone; give --data")
    observed = {key: getattr(home, key) for key in OBSERVED}
    return observed | {"data": table or home.data, "predictor": predictor or False}
