"""What `infragym train traffic` and `infragym eval traffic` do."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np

from infragym.envs.traffic.baselines import BASELINES, Baseline
from infragym.learn.evaluation import Controller, Env, Episode
from infragym.learn.experiment import Plan
from infragym.learn.problem import Contender, Problem, Score
from infragym.learn.settings import PPOSettings
from infragym.report.jobs import summarise_evaluation, summarise_training
from infragym.report.measures import Measure
from infragym.report.summary import Summary

_WORLD = "infragym/Traffic-v0"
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
_DECISION_SECONDS = 5  # the environment's default `delta_time`
_SIGNALS_AT_ONCE = 128  # over all rows: leaves each some 200 steps an iteration
_LEAST_ROWS = 8
_MEDIANS = ("delay", "duration", "time_loss", "arrived", "due", "longest_wait")
_MEASURES = (
    Measure("delay", "delay", "s", lower_is_better=True),
    Measure("throughput", "throughput", "veh/h", decimals=0),
    Measure("longest_wait", "longest wait", "s", decimals=0, lower_is_better=True),
    Measure("gridlocked", "gridlocks", decimals=0, lower_is_better=True),
)


def train(arguments: Mapping[str, Any], plan: Plan) -> Summary:
    """`arguments` are the environment's: its files or scenario, its period and its yellow."""
    site = _Site.survey(arguments)
    return summarise_training(site.problem(), plan, _MEASURES, site.notes())


def evaluate(arguments: Mapping[str, Any], policy: str, episodes: int, seed: int) -> Summary:
    site = _Site.survey(arguments)
    return summarise_evaluation(site.problem(), policy, episodes, seed, _MEASURES, site.notes())


@dataclass(frozen=True)
class _Site:
    """What the files turned out to hold."""

    arguments: Mapping[str, Any]
    signals: int
    begin: int
    seconds: int
    clearances: str

    @classmethod
    def survey(cls, arguments: Mapping[str, Any]) -> "_Site":
        with closing(gymnasium.make_vec(_WORLD, num_envs=1, **arguments)) as env:
            world = _world_of(env)
            clearances = _describe(world.clearance_summary())
            return cls(
                arguments, len(world.agents), world.begin_time, world.num_seconds, clearances
            )

    @property
    def name(self) -> str:
        file = self.arguments.get("sumocfg") or self.arguments.get("net_file")
        return str(
            (file and Path(file).name.split(".")[0]) or self.arguments.get("scenario", "junction")
        )

    def notes(self) -> list[str]:
        signals = "1 signal" if self.signals == 1 else f"{self.signals} signals"
        is_own = self.arguments.get("yellow_time") == "network"
        source = "the network's own" if is_own else "the fixed plan keeps the network's own"
        return [
            f"{self.name}: {signals}, {self.seconds:,.0f} s from second {self.begin:,.0f}.",
            f"Clearances: {self.clearances} ({source}).",
            "Figures are medians over the episodes; gridlocks counts episodes.",
        ]

    def problem(self) -> Problem:
        return Problem(
            world=_WORLD,
            name=self.name,
            baselines={
                name: Contender(partial(_start, baseline), baseline.arguments)
                for name, baseline in BASELINES.items()
            },
            arguments=self.arguments,
            learner_arguments={"observation": "look-ahead", "reward_fn": "time-loss"},
            conditions={"clearances": self.clearances},
            settings=replace(_SETTINGS, stagger_steps=int(self.seconds // _DECISION_SECONDS)),
            rows=max(_SIGNALS_AT_ONCE // self.signals, _LEAST_ROWS),
            summarise=self._summarise,
        )

    def _summarise(self, episodes: Sequence[Episode]) -> Score:
        infos = [episode.final_info for episode in episodes]
        score = {key: float(np.median([info[key] for info in infos])) for key in _MEDIANS}
        return score | {
            "throughput": score["arrived"] * 3600 / self.seconds,
            "gridlocked": sum(bool(info["gridlock"]) for info in infos),
        }


def _world_of(env: Any) -> Any:
    return env.unwrapped.world


def _start(baseline: Baseline, env: Env, seed: int) -> Controller:
    control = baseline.controller(_world_of(env), seed)
    return lambda observation, info: control(observation)


def _describe(clearances: Mapping[str, Mapping[str, Sequence[float]]]) -> str:
    def span(kind: str) -> str:
        times = [time for signal in clearances.values() for time in signal[kind]]
        least, most = min(times), max(times)
        return f"{least:g} s" if least == most else f"{least:g} to {most:g} s"

    return f"yellow {span('yellow')}, all-red {span('all_red')}"
