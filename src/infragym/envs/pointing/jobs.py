"""What `infragym train pointing` and `infragym eval pointing` do."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any

import numpy as np

from infragym.envs.pointing.rules import REACH
from infragym.envs.pointing.task import ChenEyePointingTask
from infragym.learn.evaluation import Episode
from infragym.learn.experiment import Plan
from infragym.learn.problem import Contender, Problem, Score, mean_return, scaled
from infragym.learn.settings import PPOSettings
from infragym.learn.sweeps.posed import Posed
from infragym.report.jobs import summarise_evaluation, summarise_training
from infragym.report.measures import RETURN, Measure
from infragym.report.scope import SCORE_ONLY, Scope
from infragym.report.summary import Summary

SETTINGS = PPOSettings(discount=0.7, trace_decay=0.5, entropy_bonus=0.0)

_MEASURES = [
    RETURN,
    Measure("saccades", "saccades", decimals=2, lower_is_better=True),
    Measure("milliseconds", "time in saccades", "ms", lower_is_better=True),
]


def aim_at_belief(observation: Any, info: dict[str, Any]) -> Any:
    return observation[:, :2] / REACH


def aim_on_circle(observation: Any, info: dict[str, Any]) -> Any:
    """In the belief's direction, at the distance where the target is known to lie."""
    x, y = observation[:, :2].T
    angle = np.arctan2(y, x)
    return np.stack([np.cos(angle), np.sin(angle)], axis=-1) / REACH


def _score(episodes: Sequence[Episode]) -> Score:
    return mean_return(episodes) | {
        measure.key: fmean(episode.final_info[measure.key] for episode in episodes)
        for measure in _MEASURES[1:]
    }


def _vary(task: ChenEyePointingTask) -> dict[str, ChenEyePointingTask]:
    return {
        "half the width": scaled(task, width=0.5),
        "twice as far": scaled(task, distance=2),
        "twice the eye's noise": scaled(task, visual_noise=2, motor_noise=2),
    }


_PROBLEM = Problem(
    world="infragym/Pointing-v0",
    name="pointing",
    baselines={
        "belief": Contender(lambda env, seed: aim_at_belief),
        "circle": Contender(lambda env, seed: aim_on_circle),
    },
    settings=SETTINGS,
    rows=240,
    threads=1,  # a step costs less than handing it to another thread
    summarise=_score,
    vary=_vary,
)


def pose(arguments: Mapping[str, Any]) -> Posed:
    return Posed(replace(_PROBLEM, arguments=arguments), _MEASURES)


def train(arguments: Mapping[str, Any], plan: Plan) -> Summary:
    return summarise_training(replace(_PROBLEM, arguments=arguments), plan, _MEASURES)


def evaluate(
    arguments: Mapping[str, Any], policy: str, episodes: int, seed: int, scope: Scope = SCORE_ONLY
) -> Summary:
    problem = replace(_PROBLEM, arguments=arguments)
    return summarise_evaluation(problem, policy, episodes, seed, _MEASURES, scope=scope)
