"""The defender's problem: its baselines, its learner's settings and its figures."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from statistics import fmean
from typing import Any

import numpy as np

from infragym.envs.iot.baselines import (
    Rule,
    by_escalation,
    by_stage,
    by_threshold,
    tune_escalation,
    tune_oracle,
    tune_threshold,
)
from infragym.envs.iot.env import ENV_ID
from infragym.envs.iot.jobs.ground import Ground, config_of
from infragym.envs.iot.jobs.picture import picture
from infragym.envs.iot.rules.state import ACTIONS, MONITOR
from infragym.envs.iot.task import ATTACKERS, IoTTask
from infragym.learn.evaluation import Controller, Env, Episode
from infragym.learn.policy import Policy
from infragym.learn.problem import Contender, Problem, Reads, Score, mean_return
from infragym.learn.settings import PPOSettings
from infragym.observe.state import Rows
from infragym.report.measures import RETURN, Measure
from infragym.tasks.spaces import with_split

SETTINGS = PPOSettings(
    decisions=8192,
    epochs=2,
    minibatch=512,
    discount=0.99,
    trace_decay=0.9,
    learning_rate=0.004,
    entropy_bonus=0.015,
)

MEASURES = [
    RETURN,
    Measure("downtime", "downtime", "steps", lower_is_better=True),
    Measure("missed_attacks", "missed attacks", decimals=2, lower_is_better=True),
    Measure("attack_steps", "steps under attack", lower_is_better=True),
    Measure("network_lost", "networks lost", decimals=2, lower_is_better=True, is_flag=True),
]
ORACLE = "oracle"
RISK_RULES = {
    "threshold": (by_threshold, tune_threshold),
    "escalating": (by_escalation, tune_escalation),
}
_COSTS = ("damage", "rate_limit_cost", "block_cost", "downtime")
# What a policy has learned to read, and so keeps.
OBSERVED = ("observation", "state_history_length", "action_history_length")


def make_problem(arguments: Mapping[str, Any], ground: Ground) -> Problem:
    """Its baselines leave out the oracle, which no defender could be."""
    # Given the flows too, a defender learns its few rows by heart and overrules the predictor.
    config = config_of({"observation": "warnings" if ground.predictor else "dict", **arguments})
    baselines = {
        name: Contender(partial(_constant, ACTIONS.index(name)), reads=Reads.NOTHING)
        for name in ACTIONS
    }

    def practise(tune: Callable[[Mapping[str, Any]], Rows]) -> Rows:
        tasks = with_split(arguments.get("tasks"), "train")
        blinded = {"observation_engine": None} if problem.engine_changes_layout else {}
        return tune({**arguments, **ground.arguments, "tasks": tasks, **blinded})

    for name, (rule, tune) in RISK_RULES.items() if ground.predictor else ():
        baselines[name] = _tuned(rule, partial(practise, tune))
    has_tasks = arguments.get("tasks") is not None
    problem = Problem(
        world=ENV_ID,
        name="iot",
        baselines=baselines,
        arguments=arguments,
        run_arguments=ground.arguments,
        scoring_arguments={"data": ground.test},
        learner_arguments={name: getattr(config, name) for name in OBSERVED},
        conditions={"attackers": config.attacker or ("given as tasks" if has_tasks else "noisy")},
        attachments=ground.predictor.files if ground.predictor else {},
        settings=SETTINGS,
        rows=256,
        scoring_rows=256,
        threads=1,  # the learner keeps the other cores busy
        summarise=_score,
        rivals=["rate-limit", "escalating" if ground.predictor else "block"],
        vary=_vary,
        picture=picture,
        rewards_sensing=ground.predictor is not None,
    )
    return problem


def oracle_for(problem: Problem) -> Contender:
    """It is tuned for the attackers that it is scored against."""
    arguments = {**problem.arguments, **problem.run_arguments, **problem.split("test")}
    return replace(_tuned(by_stage, lambda: tune_oracle(arguments)), reads=Reads.HIDDEN_STATE)


def saved_policy(name: str) -> Policy | None:
    """None for a baseline. A wrong name is refused before any table is read."""
    stand_ins = dict.fromkeys(
        (*ACTIONS, *RISK_RULES, ORACLE), Contender(partial(_constant, MONITOR))
    )
    return Problem(ENV_ID, "iot", stand_ins).find_contender(name).policy


def _vary(task: IoTTask) -> dict[str, IoTTask]:
    """Each attacker, at this task's costs."""
    costs = {name: vars(task)[name] for name in _COSTS}
    return {f"{name} attacker": replace(one, **costs) for name, one in ATTACKERS.items()}


def _constant(action: int, env: Env, seed: int) -> Controller:
    return lambda observation, info: np.full(env.num_envs, action)


def _tuned(rule: Rule, tune: Callable[[], Rows]) -> Contender:
    parameters = cache(tune)  # only a contender that plays pays for its tuning

    def start(env: Env, seed: int) -> Controller:
        return lambda observation, info: rule(parameters(), observation, env)

    return Contender(start, {"observation": "dict"})


def _score(episodes: Sequence[Episode]) -> Score:
    keys = [measure.key for measure in MEASURES[1:]]
    means = {key: fmean(episode.final_info[key] for episode in episodes) for key in keys}
    return mean_return(episodes) | means
