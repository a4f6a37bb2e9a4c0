"""What `infragym train traffic` does."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from infragym.core.errors import NotModelledError
from infragym.envs.traffic.backends.connecting import has_sumo
from infragym.envs.traffic.baselines import BASELINES
from infragym.envs.traffic.jobs.sensors import PRETRAINED, sensor_note, sensors_named
from infragym.envs.traffic.jobs.site import FAST_ONLY, MEASURES, Site
from infragym.learn.evaluation import Episode
from infragym.learn.experiment import Plan
from infragym.learn.policy import load_policy
from infragym.learn.problem import Problem
from infragym.learn.recipe import Recipe
from infragym.learn.settings import PPOSettings
from infragym.report.jobs import summarise_training
from infragym.report.summary import Summary

_SETTINGS = PPOSettings(
    network="scorer",
    decisions=16384,
    epochs=3,
    minibatch=512,
    clip=0.3,
    discount=0.99,
    trace_decay=0.9,
    learning_rate=0.02,
    entropy_bonus=0.015,
    balance=0.75,
)
_FOR_ANY_OBSERVATION: dict[str, Any] = {"network": "mlp", "learning_rate": 0.002}
_SIGNALS_AT_ONCE = 128  # over all rows: leaves each some 200 steps an iteration
_LEAST_ROWS = 8
_LEAST_TRIALS = 16
_EVOLUTION_SHARE = 0.65
# So that a policy learns neither its demand file by heart nor the simulator's habits.
_CONDITIONS = {
    "demand_scale": [0.85, 1.2],
    "headway_scale": [0.95, 1.1],
    "dawdling_scale": [0.8, 1.2],
    "speed_scale": [0.95, 1.05],
}
# Neighbours lock each other too seldom to learn from otherwise, and SUMO never undoes a lock.
_AMONG_NEIGHBOURS = {"box_blocking": [0.0, 1.0]}
_TAIL = 0.03  # halving the longest wait is worth 2% more delay


def train(arguments: Mapping[str, Any], plan: Plan, sensors: str = "connected") -> Summary:
    """`arguments` are the environment's, such as its files, its period and its yellow."""
    site = Site.survey(arguments, "fast")
    problem, notes = learning_problem(site, sensors), [*site.notes(), sensor_note(sensors)]
    try:  # now, and not after the budget is spent
        problem.make_env(1, {**BASELINES["fixed"].arguments, "observation_engine": None}).close()
    except NotModelledError as error:
        rules = {
            name: one for name, one in problem.baselines.items() if "fixed_ts" not in one.arguments
        }
        problem, notes = replace(problem, baselines=rules), [*notes, f"No fixed plan: {error}."]
    can_check = has_sumo() and all(arguments.get(name) is None for name in FAST_ONLY)
    checks = {"SUMO": replace(site, backend="sumo").problem()} if can_check else {}
    summary = summarise_training(problem, plan, MEASURES, notes, checks)
    return replace(summary, facts={**summary.facts, "sensors": sensors})


def learning_problem(site: Site, sensors: str = "connected") -> Problem:
    problem, observation = site.problem(), sensors_named(sensors).observation
    rows = max(_SIGNALS_AT_ONCE // site.signals, _LEAST_ROWS)
    problem = replace(
        problem,
        learner_arguments={**problem.learner_arguments, "observation": observation},
        settings=replace(_SETTINGS, stagger_steps=site.steps),
        rows=rows,
    )
    # A lone signal has no neighbour to block, and its own reward is the whole delay.
    has_neighbours = site.signals > 1
    conditions = {"ranges": _CONDITIONS | (_AMONG_NEIGHBOURS if has_neighbours else {})}
    recipe = Recipe(
        episode_cost,
        episodes=max(2 * (rows // 4), _LEAST_TRIALS),
        tasks=None if site.arguments.get("task_obs") else conditions,
        start=load_policy(PRETRAINED / sensors),
        evolution_share=_EVOLUTION_SHARE * has_neighbours,
    )
    if site.arguments.get("task_obs") or problem.engine_changes_layout:
        settings = replace(problem.settings, **_FOR_ANY_OBSERVATION)
        return replace(problem, settings=settings, recipe=recipe.plain())
    return replace(problem, recipe=recipe)


def episode_cost(episode: Episode) -> float:
    """In logarithms, so that light and heavy demand count alike."""
    delay, longest_wait = (episode.final_info[key] for key in ("delay", "longest_wait"))
    return math.log1p(delay) + _TAIL * math.log1p(longest_wait)
