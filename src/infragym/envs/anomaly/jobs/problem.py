"""The anomaly world's learner, baselines and measures, which its commands share."""

import math
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Any

import numpy as np

from infragym.core.arguments import bounded_number, refuse_unknown
from infragym.core.errors import InputError
from infragym.core.seeding import TUNING_SEED
from infragym.envs.anomaly.detectors import CLASSICAL, Kind
from infragym.envs.anomaly.jobs.agent import PRETRAINED, scorer_of
from infragym.envs.anomaly.jobs.picture import picture
from infragym.envs.anomaly.trials import ROWS, Alarm, Trials
from infragym.learn.evaluation import Episode
from infragym.learn.experiment import Plan
from infragym.learn.interrupts import deferred_interrupt
from infragym.learn.policy import load_policy
from infragym.learn.problem import Contender, Problem, Reads, Score, mean_return
from infragym.learn.settings import PPOSettings
from infragym.learn.training import Training, Watcher
from infragym.report.measures import Measure

if TYPE_CHECKING:
    from infragym.envs.anomaly.monitor.record import Selection

_INNOVATIONS = {"stateType": "Innovations"}
_TUNING_EPISODES, _CALIBRATION_EPISODES = 1000, 4000
DELAY_MEASURES = [
    Measure("detection_delay", "delay", "steps", lower_is_better=True),
    Measure("missed", "missed", decimals=3, lower_is_better=True, is_flag=True),
    Measure("false_alarms", "false alarms", decimals=3, lower_is_better=True, is_flag=True),
]


def make_problem(
    arguments: Mapping[str, Any],
    data: Path | None,
    selection: "Selection | None",
    false_alarms: float,
) -> tuple[Problem, list[str]]:
    bounded_number("--false-alarms", false_alarms, 0.01, 0.9)
    arguments, notes = dict(arguments), list[str]()
    if data and selection:
        if "tasks" in arguments:
            raise InputError("--data sets the tasks, so the configuration must have none")
        from infragym.envs.anomaly.monitor.structure import tasks_like  # loads pandas

        arguments["tasks"], notes = tasks_like(data, selection)
    problem = Problem(
        world="infragym/Anomaly-v0",
        name=data.name.partition(".")[0] or "anomaly" if data else "anomaly",
        baselines={},
        arguments=arguments,
        learner_arguments={"stateType": (_INNOVATIONS | arguments)["stateType"]},
        conditions={"false_alarm_rate": false_alarms},
        settings=PPOSettings(discount=0.9),
        rows=512,
        scoring_rows=ROWS,
        summarise=_score,
        picture=picture,
        learner=partial(_learn, false_alarms),
    )
    kinds = {"pretrained": scorer_of(load_policy(PRETRAINED)), **CLASSICAL}
    baselines = {name: _baseline(problem, kind, false_alarms) for name, kind in kinds.items()}
    never = Contender(lambda env, seed: lambda *_: np.zeros(env.num_envs, int), reads=Reads.NOTHING)
    return replace(problem, baselines=baselines | {"never": never}), notes


def _baseline(problem: Problem, kind: Kind, false_alarms: float) -> Contender:
    """Tuned and calibrated when first used, under the conditions in which it is scored."""

    @cache
    def alarm() -> Alarm:
        own = _INNOVATIONS | problem.split("test") | {"task_obs": None, "episodes_per_task": None}
        if problem.engine_changes_layout:
            own["observation_engine"] = None
        tuning, tunings = kind.tunings[0], kind.tunings
        if len(tunings) > 1:
            trials = _trials(problem, own, _TUNING_EPISODES)
            thresholds = trials.thresholds(kind, tunings, false_alarms)
            tuning = tunings[trials.best_tuning(kind, tunings, thresholds)]
        trials = _trials(problem, own, _CALIBRATION_EPISODES)
        return Alarm(kind, tuning, trials.thresholds(kind, [tuning], false_alarms)[0])

    return Contender(lambda env, seed: alarm().start(env, seed), _INNOVATIONS)


def _trials(problem: Problem, own: Mapping[str, Any], episodes: int) -> Trials:
    return Trials(lambda rows, more: problem.make_env(rows, {**own, **more}), episodes, TUNING_SEED)


def _learn(false_alarms: float, problem: Problem, plan: Plan, watch: Watcher | None) -> Training:
    from infragym.learn.stopping import StoppingSettings, train_stopping  # loads JAX

    refuse_unknown(plan.settings, StoppingSettings)
    settings = StoppingSettings(**{"false_alarms": false_alarms, **plan.settings})
    arguments = problem.training_arguments()
    with closing(problem.make_env(problem.rows, arguments)) as env:
        training = train_stopping(
            env, "in_anomaly", plan.budget, settings, plan.seed, watch, plan.journal
        )
    # On the episodes that calibrate the baselines, so that all err alike.
    policy, trials = training.policy, _trials(problem, arguments, _CALIBRATION_EPISODES)
    with deferred_interrupt() as ctrl_c:
        (threshold,) = trials.thresholds(scorer_of(policy), [None], settings.false_alarms)
    weights = {name: values / np.float32(threshold) for name, values in policy.weights.items()}
    interrupted = training.interrupted or ctrl_c.is_set()
    return replace(training, policy=replace(policy, weights=weights), interrupted=interrupted)


def _score(episodes: Sequence[Episode]) -> Score:
    """A missed anomaly's delay is its whole length. One after a false alarm is not counted."""
    infos = [episode.final_info for episode in episodes]
    quiet = [info for info in infos if not (info["flagged"] or info["delay"] or info["in_anomaly"])]
    changed = [
        info for info in infos if (info["flagged"] or info["delay"]) and not info["false_alarms"]
    ]
    return mean_return(episodes) | {
        "detection_delay": _mean([info["delay"] for info in changed]),
        "missed": _mean([not info["flagged"] for info in changed]),
        "false_alarms": _mean([info["false_alarms"] > 0 for info in quiet]),
    }


def _mean(values: Sequence[Any]) -> float:
    return fmean(values) if values else math.nan
