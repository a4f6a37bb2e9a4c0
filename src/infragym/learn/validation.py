"""Keep the best of a run's policies, by episodes that neither training nor an evaluation plays."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from infragym.core.seeding import TUNING_SEED
from infragym.learn.evaluation import Cost, Env, Episode, controller_of, play_batch
from infragym.learn.policy import Policy

VALIDATION_SEED = TUNING_SEED
_STEPS_FOR_EACH = 12  # that are learned from, for each step of validation


@dataclass(frozen=True)
class Checkpoint:
    policy: Policy
    steps: int  # learned from before it
    cost: float  # the mean over the episodes
    episodes: Sequence[Episode]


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
        if all(policy.weights is not one.policy.weights for one in self.taken):
            seeds = range(VALIDATION_SEED, VALIDATION_SEED + self._env.num_envs)
            episodes = play_batch(self._env, controller_of(policy), seeds)
            cost = fmean(map(self._cost, episodes))
            self.taken.append(Checkpoint(policy, steps, cost, episodes))

    def is_due(self, steps: int) -> bool:
        """By steps and not by seconds, so that a budget in steps stays repeatable."""
        if not self.taken:
            return True
        last = self.taken[-1]
        return steps - last.steps >= _STEPS_FOR_EACH * sum(one.steps for one in last.episodes)
