"""What `infragym train traffic` and `infragym eval traffic` do."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np

from infragym.core.arguments import LAYER_ARGUMENTS
from infragym.core.errors import InputError, NotModelledError
from infragym.core.threads import available_cores
from infragym.envs.traffic.backends.connecting import has_sumo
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
_FOR_ANY_OBSERVATION: dict[str, Any] = {"network": "mlp", "learning_rate": 0.002}
_LEARNER_ARGUMENTS = {"observation": "look-ahead", "reward_fn": "time-loss"}
_CHOSEN_BY_THE_JOB = (*_LEARNER_ARGUMENTS, "fixed_ts", "backend", "num_envs", "threads")
_FAST_ONLY = ("tasks", *LAYER_ARGUMENTS)
_WITHOUT_FIGURES = {"add_system_info": False, "add_per_agent_info": False}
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
    """`arguments` are the environment's, such as its files, its period and its yellow."""
    site = _Site.survey(arguments, "fast")
    problem, notes = site.problem(), site.notes()
    if arguments.get("task_obs") or problem.engine_changes_layout:
        problem = replace(problem, settings=replace(problem.settings, **_FOR_ANY_OBSERVATION))
    try:  # now, and not after the budget is spent
        problem.make_env(1, {**BASELINES["fixed"].arguments, "observation_engine": None}).close()
    except NotModelledError as error:
        rules = {name: one for name, one in problem.baselines.items() if name != "fixed"}
        problem, notes = replace(problem, baselines=rules), [*notes, f"No fixed plan: {error}."]
    can_check = has_sumo() and all(arguments.get(name) is None for name in _FAST_ONLY)
    checks = {"SUMO": replace(site, backend="sumo").problem()} if can_check else {}
    return summarise_training(problem, plan, _MEASURES, notes, checks)


def evaluate(
    arguments: Mapping[str, Any],
    policy: str,
    episodes: int,
    seed: int,
    backend: str = "fast",
    tripinfo: Path | None = None,
) -> Summary:
    if tripinfo is not None and backend != "sumo":
        raise InputError("--tripinfo needs --backend sumo")
    site = _Site.survey(arguments, backend)
    problem = site.problem()
    if tripinfo is not None:
        problem = replace(
            problem, run_arguments={**problem.run_arguments, "tripinfo_dir": tripinfo}
        )
    summary = summarise_evaluation(problem, policy, episodes, seed, _MEASURES, site.notes())
    return replace(summary, facts={**summary.facts, "backend": backend})


@dataclass(frozen=True)
class _Site:
    """What the files turned out to hold."""

    arguments: Mapping[str, Any]
    backend: str
    signals: int
    begin: int
    seconds: int
    steps: int
    clearances: str

    @classmethod
    def survey(cls, arguments: Mapping[str, Any], backend: str) -> "_Site":
        for name in arguments.keys() & _CHOSEN_BY_THE_JOB:
            raise InputError(f"the environment's {name!r} is chosen by the command")
        bare = {name: value for name, value in arguments.items() if name not in _FAST_ONLY}
        with closing(gymnasium.make(_WORLD, backend=backend, **bare)) as made:
            env: Any = made.unwrapped
            seconds = env.sim_max_time - env.begin_time
            steps, clearances = seconds // env.delta_time, _describe(env.clearance_summary())
            return cls(
                arguments, backend, len(env.ts_ids), env.begin_time, seconds, steps, clearances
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
        period = f"{self.seconds:,} s from second {self.begin:,}"
        simulator = "SUMO" if self.backend == "sumo" else "the fast simulator"
        return [
            f"{self.name}: {signals}, {period}, in {simulator}.",
            f"Clearances: {self.clearances} ({source}).",
            "Figures are medians over the episodes; gridlocks counts episodes.",
        ]

    def problem(self) -> Problem:
        problem = Problem(
            world=_WORLD,
            name=self.name,
            baselines={
                name: Contender(partial(_start, baseline), baseline.arguments)
                for name, baseline in BASELINES.items()
            },
            arguments=self.arguments,
            run_arguments=_WITHOUT_FIGURES,
            learner_arguments=_LEARNER_ARGUMENTS,
            conditions={"clearances": self.clearances},
            settings=replace(_SETTINGS, stagger_steps=self.steps),
            rows=max(_SIGNALS_AT_ONCE // self.signals, _LEAST_ROWS),
            summarise=self._summarise,
        )
        if self.backend == "fast":
            return problem
        # Forking would copy JAX's locks without its threads.
        on_sumo = {"backend": "sumo", "start_method": "spawn", "sumo_warnings": False}
        return replace(
            problem, run_arguments=_WITHOUT_FIGURES | on_sumo, scoring_rows=available_cores()
        )

    def _summarise(self, episodes: Sequence[Episode]) -> Score:
        infos = [episode.final_info for episode in episodes]
        score = {key: float(np.median([info[key] for info in infos])) for key in _MEDIANS}
        return score | {
            "throughput": score["arrived"] * 3600 / self.seconds,
            "gridlocked": sum(bool(info["gridlock"]) for info in infos),
        }


def _start(baseline: Baseline, env: Env, seed: int) -> Controller:
    control = baseline.controller(env, seed)
    return lambda observation, info: control(observation)


def _describe(clearances: Mapping[str, Mapping[str, Sequence[float]]]) -> str:
    def span(kind: str) -> str:
        times = [time for signal in clearances.values() for time in signal[kind]]
        least, most = min(times), max(times)
        return f"{least:g} s" if least == most else f"{least:g} to {most:g} s"

    return f"yellow {span('yellow')}, all-red {span('all_red')}"
