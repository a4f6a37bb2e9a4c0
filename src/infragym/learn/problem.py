"""What a world tells the `train` and `eval` jobs about itself."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import gymnasium

from infragym.core.errors import InputError
from infragym.learn.evaluation import Controller, Env, Episode, play_episodes
from infragym.learn.policy import Policy, load_policy
from infragym.learn.settings import PPOSettings

Score = dict[str, float]


def mean_return(episodes: Sequence[Episode]) -> Score:
    return {"return": sum(episode.total_reward for episode in episodes) / len(episodes)}


@dataclass(frozen=True)
class Contender:
    """A baseline or a policy."""

    start: Callable[[Env, int], Controller]  # for a batch whose first row has this seed
    arguments: Mapping[str, Any] = field(default_factory=dict)  # that it needs of the environment
    policy: Policy | None = None


@dataclass(frozen=True)
class Problem:
    world: str  # the environment's id
    name: str  # of the run's folder
    baselines: Mapping[str, Contender]
    arguments: Mapping[str, Any] = field(default_factory=dict)  # the same for every contender
    run_arguments: Mapping[str, Any] = field(default_factory=dict)  # likewise, but never saved
    learner_arguments: Mapping[str, Any] = field(default_factory=dict)  # observation and reward
    conditions: Mapping[str, Any] = field(default_factory=dict)  # reported, and saved with a policy
    settings: PPOSettings = field(default_factory=PPOSettings)
    rows: int = 64  # to train on at once
    scoring_rows: int = 64
    threads: int | None = None  # None: one for each available core
    summarise: Callable[[Sequence[Episode]], Score] = mean_return

    def make_env(self, rows: int, arguments: Mapping[str, Any]) -> Env:
        merged = {**self.arguments, **self.run_arguments, **arguments}
        return gymnasium.make_vec(self.world, num_envs=rows, threads=self.threads, **merged)

    def find_contender(self, name: str) -> Contender:
        """The baseline of this name, or else the policy in this folder."""
        if name in self.baselines:
            return self.baselines[name]
        if not Path(name).is_dir():
            known = ", ".join(self.baselines)
            raise InputError(f"{name}: is neither a run's folder nor a baseline ({known})")
        policy = load_policy(name)
        if policy.world != self.world:
            raise InputError(f"{name}: was trained in {policy.world!r}, not in {self.world!r}")
        return self.contender_for(policy)

    def contender_for(self, policy: Policy) -> Contender:
        """A policy keeps the observation that it learned from, but not its old conditions."""

        def control(observation: Any, info: dict[str, Any]) -> Any:
            return policy(observation, info.get("action_mask"))

        arguments = {
            key: policy.environment.get(key, default)
            for key, default in self.learner_arguments.items()
        }
        return Contender(lambda env, seed: control, arguments, policy)

    def score(self, contender: Contender, episodes: int, seed: int) -> Score:
        played = play_episodes(
            lambda rows: self.make_env(rows, contender.arguments),
            contender.start,
            episodes,
            seed,
            self.scoring_rows,
        )
        return self.summarise(played)
