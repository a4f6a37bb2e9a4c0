"""What a world tells the `train` and `eval` jobs about itself."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field, fields, replace
from enum import Enum
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np

from infragym.core.arguments import LAYER_ARGUMENTS
from infragym.core.errors import InputError
from infragym.core.task import AnyTask, Task
from infragym.learn.evaluation import (
    Controller,
    Env,
    Episode,
    controller_of,
    group_by_task,
    play_episodes,
)
from infragym.learn.policy import Policy, load_policy
from infragym.learn.recipe import Recipe
from infragym.learn.settings import PPOSettings
from infragym.learn.training import Training, Watcher
from infragym.tasks.spaces import count_listed, tasks_to_data, with_split

if TYPE_CHECKING:
    from infragym.learn.experiment import Plan
    from infragym.report.pictures import Picture

Score = dict[str, Any]  # figures by name, and under `by_task` a list of scores


def mean_return(episodes: Sequence[Episode]) -> Score:
    return {"return": sum(episode.total_reward for episode in episodes) / len(episodes)}


def _no_variations(task: Task) -> dict[str, Task]:
    return {}


def scaled(task: AnyTask, **factors: float) -> AnyTask:
    """The task with these parameters multiplied, as far as their bounds allow."""
    bounds = {one.name: (one.metadata["low"], one.metadata["high"]) for one in fields(task)}
    changes = {
        name: np.clip(np.multiply(vars(task)[name], factor), *bounds[name]).tolist()
        for name, factor in factors.items()
    }
    return replace(task, **changes)


class Reads(Enum):
    """What a contender acts on."""

    SENSORS = "the sensors"  # through the observation engine
    NOTHING = "no sensor"
    OWN_DETECTORS = "its own detectors"  # which no engine reaches
    HIDDEN_STATE = "the hidden state"

    def is_fair(self, *, has_faults: bool) -> bool:
        """Whether it knows no more than a policy could."""
        return not has_faults if self is Reads.OWN_DETECTORS else self is not Reads.HIDDEN_STATE


class Scorecard(dict[str, Any]):
    """A score that also holds what a comparison needs, and JSON has no use for."""

    by_episode: Sequence[Score] = ()  # in the order of their seeds
    reads = Reads.SENSORS


@dataclass(frozen=True)
class Contender:
    """A baseline or a policy."""

    start: Callable[[Env, int], Controller]  # for a batch whose first row has this seed
    arguments: Mapping[str, Any] = field(default_factory=dict)  # that it needs of the environment
    policy: Policy | None = None
    reads: Reads = Reads.SENSORS


@dataclass(frozen=True)
class Problem:
    world: str  # the environment's id
    name: str  # of the run's folder
    baselines: Mapping[str, Contender]
    arguments: Mapping[str, Any] = field(default_factory=dict)  # the same for every contender
    run_arguments: Mapping[str, Any] = field(default_factory=dict)  # likewise, but never saved
    scoring_arguments: Mapping[str, Any] = field(default_factory=dict)  # in scoring; never saved
    learner_arguments: Mapping[str, Any] = field(default_factory=dict)  # observation and reward
    conditions: Mapping[str, Any] = field(default_factory=dict)  # reported, and saved with a policy
    attachments: Mapping[str, bytes] = field(default_factory=dict)  # files to save with a policy
    settings: PPOSettings = field(default_factory=PPOSettings)
    recipe: Recipe | None = None  # None: the algorithm's last policy is the result
    shipped: Mapping[str, Path] = field(default_factory=dict)  # policies that `eval` knows by name
    rows: int = 64  # to train on at once
    scoring_rows: int = 64
    threads: int | None = None  # None: one for each available core
    summarise: Callable[[Sequence[Episode]], Score] = mean_return
    # The world's own, for a plan that names no algorithm. It checks the plan's `settings`, and its
    # policy's `training` holds "algorithm" and "settings".
    learner: "Callable[[Problem, Plan, Watcher | None], Training] | None" = None
    # The report's section on one episode of these contenders, on this seed.
    picture: "Callable[[Problem, Mapping[str, Contender], int], Picture] | None" = None
    rivals: Sequence[str] | None = None  # the baselines that `eval` runs unasked; None: all
    # By name, variations of a task that training on it would not have met, for `--stress`.
    vary: Callable[[Any], Mapping[str, Task]] = _no_variations
    rewards_sensing: bool = False  # if so, a fault changes even the score of one that reads nothing

    @property
    def has_faults(self) -> bool:
        """Whether an engine comes between the world and the baselines."""
        is_given = self.arguments.get("observation_engine") is not None
        return is_given and not self.engine_changes_layout

    def make_env(self, rows: int, arguments: Mapping[str, Any]) -> Env:
        merged = {**self.arguments, **self.run_arguments, **arguments}
        kept = {
            name: value
            for name, value in merged.items()
            if name not in LAYER_ARGUMENTS or value is not None
        }
        return gymnasium.make_vec(self.world, num_envs=rows, threads=self.threads, **kept)

    def split(self, name: str) -> dict[str, Any]:
        """The argument that selects this split of the tasks, as plain data."""
        tasks = self.arguments.get("tasks")
        return {} if tasks is None else {"tasks": tasks_to_data(with_split(tasks, name))}

    def training_arguments(self) -> dict[str, Any]:
        arguments = {**self.arguments, **self.learner_arguments, **self.split("train")}
        if count_listed(with_split(arguments.get("tasks"), "train")) > self.rows:
            arguments.setdefault("episodes_per_task", 1)  # or some would never get a row
        return arguments

    def practice(self) -> dict[str, Any]:
        """The argument that selects the tasks to learn from: the user's, or else the recipe's."""
        own = self.recipe.tasks if self.recipe else None
        return self.split("train") or ({} if own is None else {"tasks": own})

    def validation(self) -> "Problem":
        """The same problem, scored on those tasks. An episode's seed picks its task."""
        is_list = count_listed(with_split(self.arguments.get("tasks"), "train")) > 1
        drawn = {"episodes_per_task": 1} if is_list else {}
        return replace(self, scoring_arguments=self.practice() | drawn)

    @cached_property
    def engine_changes_layout(self) -> bool:
        """If so, no baseline could read what the engine lets through."""
        if self.arguments.get("observation_engine") is None:
            return False
        learner = {**self.learner_arguments, "task_obs": None}
        with (
            closing(self.make_env(1, learner)) as seen,
            closing(self.make_env(1, learner | {"observation_engine": None})) as usual,
        ):
            return bool(seen.single_observation_space != usual.single_observation_space)

    def folder_of(self, policy: str) -> Path:
        return self.shipped.get(policy, Path(policy))

    def find_contender(self, name: str) -> Contender:
        """The baseline or shipped policy of this name, or else the policy in this folder."""
        if name in self.baselines:
            return self.baselines[name]
        folder = self.folder_of(name)
        if not folder.is_dir():
            known = ", ".join([*self.baselines, *self.shipped])
            raise InputError(f"{name}: is neither a run's folder nor a baseline ({known})")
        policy = load_policy(folder)
        if policy.world != self.world:
            raise InputError(f"{name}: was trained in {policy.world!r}, not in {self.world!r}")
        return self.contender_for(policy)

    def contender_for(self, policy: Policy) -> Contender:
        """A policy keeps the observation that it learned from, but not its old conditions."""
        arguments = {
            key: policy.environment.get(key, default)
            for key, default in {"task_obs": None, **self.learner_arguments}.items()
        }
        return Contender(lambda env, seed: controller_of(policy.fitting(env)), arguments, policy)

    def scoring_env(self, contender: Contender, rows: int, **more: Any) -> Env:
        """The environment that this contender is scored in, with `more` arguments."""
        arguments = {"task_obs": None, "episodes_per_task": None, **self.split("test")}
        arguments |= self.scoring_arguments
        if contender.policy is None and self.engine_changes_layout:
            arguments["observation_engine"] = None
        return self.make_env(rows, {**arguments, **contender.arguments, **more})

    def score(self, contender: Contender, episodes: int, seed: int) -> Score:
        """On the test split. Episode `i` runs task `i` of a list, which is cycled."""
        listed = count_listed(with_split(self.arguments.get("tasks"), "test"))
        played = play_episodes(
            partial(self.scoring_env, contender),
            contender.start,
            episodes,
            seed,
            max(self.scoring_rows // listed, 1) * listed,  # each batch starts the list again
        )
        by_task = [
            {
                "task": tasks_to_data(task),
                "episodes": len(own),
                **self.summarise(own),
                **mean_return(own),
            }
            for task, own in group_by_task(played).items()
        ]
        card = Scorecard(
            self.summarise(played), **({"by_task": by_task} if len(by_task) > 1 else {})
        )
        card.by_episode, card.reads = [self.summarise([one]) for one in played], contender.reads
        return card
