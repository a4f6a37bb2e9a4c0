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
from infragym.envs.iot.task import ATTACKERS
from infragym.learn.policy import Policy
from infragym.report.jobs import summarise_evaluation
from infragym.report.scope import SCORE_ONLY, Scope
from infragym.report.summary import Summary

_TUNED_ON_TEST = "This rule is tuned on the flows that it is scored on, as there are no others."
# What changes a return, and a run does not bring along.
_NOT_KEPT = (
    "max_steps",
    "attack_probability",
    "reward_scale",
    "prediction_weight",
    "defence_weight",
    "impact_weight",
    "terminate",
)


def evaluate(
    arguments: Mapping[str, Any], policy: str, episodes: int, seed: int, scope: Scope = SCORE_ONLY
) -> Summary:
    if scope.stress and arguments.get("pool") == "replay":
        raise InputError("--stress needs simulated campaigns, since --replay has no other tasks")
    home, changes = None, []
    if saved := saved_policy(policy):
        home = config_of(saved.environment)
        given = arguments
        arguments = {**given, **_kept_by_a_run(saved, home, given.get("data"), policy)}
        changes = _describe_changes(home, config_of(arguments), given)
    ground = open_ground(config_of(arguments), lesson_for(arguments, "train", seed), home)
    if policy in RISK_RULES and not ground.predictor:
        raise InputError(f"the {policy} rule needs a predictor")
    lines, facts = ground.judge_predictor(lesson_for(arguments, "test", seed))
    lines += changes
    if policy in (*RISK_RULES, ORACLE) and ground.practice is ground.test:
        lines.append(_TUNED_ON_TEST)
    problem = make_problem(arguments, ground)
    problem = replace(problem, baselines={**problem.baselines, ORACLE: oracle_for(problem)})
    if scope.stress and (attacker := arguments.get("attacker")):  # as a task, which can be varied
        as_task = {"attacker": None, "tasks": ATTACKERS[attacker]}
        problem = replace(problem, arguments={**arguments, **as_task})
    summary = summarise_evaluation(problem, policy, episodes, seed, MEASURES, lines, scope)
    return replace(summary, facts={**summary.facts, **facts})


def _describe_changes(
    home: EnvironmentConfig, config: EnvironmentConfig, given: Mapping[str, Any]
) -> list[str]:
    before, now = vars(home), vars(config)
    lines = [
        f"The policy was trained with {name} {before[name]}, and is scored with {now[name]}."
        for name in _NOT_KEPT
        if before[name] != now[name]
    ]
    overruled = [name for name in OBSERVED if given.get(name, now[name]) != now[name]]
    if given.get("predictor", True) not in (True, home.predictor):
        overruled.append("predictor")
    if overruled:
        lines.append(f"The run keeps its own {', '.join(overruled)}, and not the configuration's.")
    return lines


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
