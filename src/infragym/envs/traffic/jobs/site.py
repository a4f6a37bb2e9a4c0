"""What the commands need to know of the user's network, and how episodes on it are scored."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np

from infragym.core.arguments import LAYER_ARGUMENTS
from infragym.core.errors import InputError
from infragym.core.threads import available_cores
from infragym.envs.traffic.baselines import BASELINES, Baseline
from infragym.envs.traffic.jobs.network import Outline
from infragym.envs.traffic.jobs.picture import picture
from infragym.envs.traffic.task import TrafficTask
from infragym.learn.evaluation import Controller, Env, Episode
from infragym.learn.problem import Contender, Problem, Reads, Score, scaled
from infragym.report.measures import Measure

_WORLD = "infragym/Traffic-v0"
_LEARNER_ARGUMENTS = {"observation": "look-ahead", "reward_fn": "time-loss"}
_CHOSEN_BY_THE_JOB = (*_LEARNER_ARGUMENTS, "fixed_ts", "actuated", "backend", "num_envs", "threads")
FAST_ONLY = ("tasks", *LAYER_ARGUMENTS)
_WITHOUT_FIGURES = {"add_system_info": False, "add_per_agent_info": False}
_MEDIANS = (
    "delay",
    "duration",
    "time_loss",
    "arrived",
    "due",
    "longest_wait",
    "discarded",
    "teleported",
)
GRIDLOCKS = Measure(
    "gridlocked", "gridlocks", decimals=0, lower_is_better=True, is_total=True, is_flag=True
)
MEASURES = (
    Measure("delay", "delay", "s", lower_is_better=True, by_ratio=True),
    Measure("throughput", "throughput", "veh/h", decimals=0),
    Measure("longest_wait", "longest wait", "s", decimals=0, lower_is_better=True, by_ratio=True),
    GRIDLOCKS,
)


@dataclass(frozen=True)
class Site:
    """What the files turned out to hold."""

    arguments: Mapping[str, Any]
    backend: str
    signals: int
    begin: int
    seconds: int
    ends_when_served: bool  # if so, `seconds` and `steps` are caps
    steps: int
    clearances: str
    greens: str
    walks: Sequence[int]  # the seconds of those that are kept
    has_actuation: bool  # in the programs that the agents replace
    outline: Outline

    @classmethod
    def survey(cls, arguments: Mapping[str, Any], backend: str) -> "Site":
        for name in arguments.keys() & _CHOSEN_BY_THE_JOB:
            raise InputError(f"the environment's {name!r} is chosen by the command")
        bare = {name: value for name, value in arguments.items() if name not in FAST_ONLY}
        with closing(gymnasium.make(_WORLD, backend=backend, **bare)) as made:
            env: Any = made.unwrapped
            seconds = env.sim_max_time - env.begin_time
            longest = f"to {env.max_green} s" if env.enforce_max_green else "s or more"
            programs = env._backend.signals.programs
            return cls(
                arguments,
                backend,
                len(env.ts_ids),
                env.begin_time,
                seconds,
                env.ends_when_served,
                steps=seconds // env.delta_time,
                clearances=_describe(env.clearance_summary()),
                greens=f"{env.min_green} {longest}",
                walks=[walk for walks in env.walk_summary().values() for walk in walks],
                has_actuation=any(programs[name].kind != "static" for name in env.ts_ids),
                outline=Outline.of(env),
            )

    @property
    def name(self) -> str:
        file = self.arguments.get("sumocfg") or self.arguments.get("net_file")
        return str(
            (file and Path(file).name.split(".")[0]) or self.arguments.get("scenario", "junction")
        )

    def notes(self, simulator: str | None = None) -> list[str]:
        signals = "1 signal" if self.signals == 1 else f"{self.signals} signals"
        is_own = self.arguments.get("yellow_time") == "network"
        source = "the network's own" if is_own else "the fixed plan keeps the network's own"
        period = f"{self.seconds:,} s from second {self.begin:,}"
        if self.ends_when_served:
            period = f"until the demand is served, for at most {period}"
        simulator = simulator or ("SUMO" if self.backend == "sumo" else "the fast simulator")
        walks = f"; walks keep their {_span(self.walks)}" if self.walks else ""
        return [
            f"{self.name}: {signals}, {period}, in {simulator}.",
            f"Clearances: {self.clearances} ({source}).",
            f"Greens: {self.greens}{walks}.",
            "Figures are medians over the episodes; gridlocks counts episodes.",
        ]

    def problem(self) -> Problem:
        reads = {
            "fixed": Reads.OWN_DETECTORS if self.has_actuation else Reads.NOTHING,
            "actuated": Reads.OWN_DETECTORS,
            "random": Reads.NOTHING,
        }
        problem = Problem(
            world=_WORLD,
            name=self.name,
            baselines={
                name: Contender(
                    partial(_start, one), one.arguments, reads=reads.get(name, Reads.SENSORS)
                )
                for name, one in BASELINES.items()
            },
            arguments=self.arguments,
            run_arguments=_WITHOUT_FIGURES,
            learner_arguments=_LEARNER_ARGUMENTS,
            conditions={
                "clearances": self.clearances,
                "greens": self.greens,
                "signals": ", ".join(self.arguments.get("ts_ids") or ["all"]),
            },
            attachments=self.outline.attachments(self.name),
            summarise=self.summarise,
            rivals=["fixed", "actuated", "approaching"],
            vary=_vary,
            picture=picture,
        )
        if self.backend == "fast":
            return problem
        # Forking would copy JAX's locks without its threads.
        on_sumo = {"backend": "sumo", "start_method": "spawn", "sumo_warnings": False}
        return replace(
            problem, run_arguments=_WITHOUT_FIGURES | on_sumo, scoring_rows=available_cores()
        )

    def summarise(self, episodes: Sequence[Episode]) -> Score:
        infos = [episode.final_info for episode in episodes]
        score = {key: float(np.median([info[key] for info in infos])) for key in _MEDIANS}
        hourly = [info["arrived"] * 3600 / (info["step"] - self.begin) for info in infos]
        return score | {
            "throughput": float(np.median(hourly)),
            "gridlocked": sum(bool(info["gridlock"]) for info in infos),
        }


def _start(baseline: Baseline, env: Env, seed: int) -> Controller:
    control = baseline.controller(env, seed)
    return lambda observation, info: control(observation)


def _vary(task: TrafficTask) -> dict[str, TrafficTask]:
    """Each lies outside the conditions that `train` draws by default."""
    return {
        "light demand": scaled(task, demand_scale=0.6),
        "heavy demand": scaled(task, demand_scale=1.35),
        "bad weather": scaled(task, headway_scale=1.3, speed_scale=0.8),
    }


def _span(times: Sequence[float]) -> str:
    least, most = min(times), max(times)
    return f"{least:g} s" if least == most else f"{least:g} to {most:g} s"


def _describe(clearances: Mapping[str, Mapping[str, Sequence[float]]]) -> str:
    def span(kind: str) -> str:
        return _span([time for signal in clearances.values() for time in signal[kind]])

    return f"yellow {span('yellow')}, all-red {span('all_red')}"
