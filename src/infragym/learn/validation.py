"""Keep the best of a run's policies, by episodes that neither training nor an evaluation plays."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean
from typing import Self

import numpy as np

from infragym.core.resumable import State, restored
from infragym.core.seeding import TUNING_SEED
from infragym.learn.evaluation import Cost, Env, Episode, controller_of, play_batch
from infragym.learn.networks import Weights
from infragym.learn.policy import Policy

VALIDATION_SEED = TUNING_SEED
_STEPS_FOR_EACH = 12  # that are learned from, for each step of validation


@dataclass(frozen=True)
class Checkpoint:
    policy: Policy  # after a resume, only the first and the best have their weights
    steps: int  # learned from before it
    cost: float  # the mean over the episodes
    episodes: Sequence[Episode]

    @cached_property
    def state(self) -> State:
        """Without the weights. One table holds the episodes' numbers, since there may be many."""
        keys = [key for key, value in self.episodes[0].final_info.items() if _is_number(value)]
        table = [
            [one.total_reward, one.steps, *(one.final_info.get(key, np.nan) for key in keys)]
            for one in self.episodes
        ]
        return {
            "steps": self.steps,
            "cost": self.cost,
            "keys": keys,
            "table": np.array(table, float),
        }

    @classmethod
    def from_state(cls, state: State, fresh: Policy) -> Self:
        weights = restored(fresh.weights, state["weights"]) if "weights" in state else {}
        episodes = [
            Episode(seed, total, dict(zip(state["keys"], info, strict=True)), steps=int(steps))
            for seed, (total, steps, *info) in enumerate(state["table"].tolist(), VALIDATION_SEED)
        ]
        return cls(replace(fresh, weights=weights), state["steps"], state["cost"], episodes)


def _is_number(value: object) -> bool:
    return isinstance(value, int | float | np.number | np.bool_)


def best_of(checkpoints: Sequence[Checkpoint]) -> Checkpoint:
    return min(checkpoints, key=lambda checkpoint: checkpoint.cost)


class Checkpoints:
    """Each plays the same episodes, one in each row of `env`."""

    def __init__(self, env: Env, cost: Cost) -> None:
        self._env, self._cost = env, cost
        self.taken: list[Checkpoint] = []

    @property
    def best(self) -> Checkpoint:
        return best_of(self.taken)

    def take(self, policy: Policy, steps: int) -> None:
        if not any(
            one.steps == steps or _are_same(policy.weights, one.policy.weights)
            for one in self.taken
        ):
            seeds = range(VALIDATION_SEED, VALIDATION_SEED + self._env.num_envs)
            episodes = play_batch(self._env, controller_of(policy), seeds)
            cost = fmean(map(self._cost, episodes))
            self.taken.append(Checkpoint(policy, steps, cost, episodes))

    def states(self) -> list[State]:
        kept = (self.taken[0], self.best) if self.taken else ()
        return [
            one.state | ({"weights": one.policy.weights} if any(one is k for k in kept) else {})
            for one in self.taken
        ]

    def is_due(self, steps: int) -> bool:
        """By steps and not by seconds, so that a budget in steps stays repeatable."""
        if not self.taken:
            return True
        last = self.taken[-1]
        return steps - last.steps >= _STEPS_FOR_EACH * sum(one.steps for one in last.episodes)


def _are_same(ours: Weights, theirs: Weights) -> bool:
    return ours.keys() == theirs.keys() and all(np.array_equal(ours[k], theirs[k]) for k in ours)
