"""What `infragym train traffic` does."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from infragym.core.errors import NotModelledError
from infragym.envs.traffic.backends.connecting import has_sumo
from infragym.envs.traffic.baselines import BASELINES
from infragym.envs.traffic.jobs.site import FAST_ONLY, MEASURES, Site
from infragym.learn.experiment import Plan
from infragym.learn.problem import Problem
from infragym.learn.settings import PPOSettings
from infragym.report.jobs import summarise_training
from infragym.report.summary import Summary

_SETTINGS = PPOSettings(
    network="scorer",
    decisions=16384,
    epochs=2,
    minibatch=512,
    clip=0.2,
    discount=0.97,
    trace_decay=0.85,
    learning_rate=0.01,
    entropy_bonus=0.003,
)
_FOR_ANY_OBSERVATION: dict[str, Any] = {"network": "mlp", "learning_rate": 0.002}
_SIGNALS_AT_ONCE = 128  # over all rows: leaves each some 200 steps an iteration
_LEAST_ROWS = 8


def train(arguments: Mapping[str, Any], plan: Plan) -> Summary:
    """`arguments` are the environment's, such as its files, its period and its yellow."""
    site = Site.survey(arguments, "fast")
    problem, notes = learning_problem(site), site.notes()
    if arguments.get("task_obs") or problem.engine_changes_layout:
        problem = replace(problem, settings=replace(problem.settings, **_FOR_ANY_OBSERVATION))
    try:  # now, and not after the budget is spent
        problem.make_env(1, {**BASELINES["fixed"].arguments, "observation_engine": None}).close()
    except NotModelledError as error:
        rules = {
            name: one for name, one in problem.baselines.items() if "fixed_ts" not in one.arguments
        }
        problem, notes = replace(problem, baselines=rules), [*notes, f"No fixed plan: {error}."]
    can_check = has_sumo() and all(arguments.get(name) is None for name in FAST_ONLY)
    checks = {"SUMO": replace(site, backend="sumo").problem()} if can_check else {}
    return summarise_training(problem, plan, MEASURES, notes, checks)


def learning_problem(site: Site) -> Problem:
    return replace(
        site.problem(),
        settings=replace(_SETTINGS, stagger_steps=site.steps),
        rows=max(_SIGNALS_AT_ONCE // site.signals, _LEAST_ROWS),
    )
