"""A run in stages: from a given policy, by gradients and then by evolution, keeping its best."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from infragym.learn.evaluation import Cost, Env
from infragym.learn.evolution import Evolution, EvolutionSettings
from infragym.learn.policy import Policy
from infragym.learn.settings import Budget
from infragym.learn.training import Meter, Trainer, Training, Watcher, spend_budget
from infragym.learn.validation import Checkpoints


@dataclass(frozen=True)
class Recipe:
    cost: Cost  # of an episode; validation and evolution lower it
    episodes: int = 16  # in a validation, and in a generation; an even number
    tasks: Any = None  # to learn and validate on, unless the user gives some
    start: Policy | None = None
    evolution_share: float = 0.0  # the last part of the budget; needs the network `scorer`

    def plain(self) -> "Recipe":
        """For one algorithm on its own, from random weights."""
        return replace(self, start=None, evolution_share=0.0)


class Stages:
    """`trials` has a row for each of the recipe's episodes, and a seed fixes a row's task."""

    def __init__(self, recipe: Recipe, trainer: Trainer, trials: Env, seed: int) -> None:
        self._recipe, self._trainer, self._trials = recipe, trainer, trials
        self._rng = np.random.default_rng([seed, 1])  # apart from the trainer's streams
        self._checkpoints = Checkpoints(trials, recipe.cost)
        self._evolution: Evolution | None = None
        self._reward = 0.0  # the last that was measured

    def train(self, budget: Budget, watch: Watcher | None = None) -> Training:
        """Validation uses up the budget's seconds but not its steps.

        That of the start and that of the last policy come on top.
        """
        if self._recipe.start:
            self._checkpoints.take(self._latest(), steps=0)
        meter = spend_budget(budget, self._iterate, watch)
        training, checkpoints = meter.training(self._latest()), self._checkpoints
        try:
            if not meter.interrupted:
                checkpoints.take(training.policy, meter.steps)
        except KeyboardInterrupt:
            training = replace(training, interrupted=True)
        if not checkpoints.taken:
            return training
        history = {
            **training.policy.training,
            "pretrained": self._recipe.start is not None,
            "evolution_share": self._recipe.evolution_share,
            "checkpoint_steps": checkpoints.best.steps,
        }
        best = replace(checkpoints.best.policy, training=history)
        return replace(training, policy=best, checkpoints=checkpoints.taken)

    def _latest(self) -> Policy:
        return self._evolution.policy if self._evolution else self._trainer.policy()

    def _iterate(self, meter: Meter) -> float:
        recipe, checkpoints = self._recipe, self._checkpoints
        if meter.steps and checkpoints.is_due(meter.steps):
            checkpoints.take(self._latest(), meter.steps)
        turn = 1 - recipe.evolution_share
        if not recipe.evolution_share or meter.share_used < turn:
            self._reward = self._trainer.iterate(meter, until=turn)
            return self._reward
        if not self._evolution:
            checkpoints.take(self._latest(), meter.steps)
            best = checkpoints.best.policy
            self._evolution = Evolution(best, recipe.cost, EvolutionSettings(), self._rng)
        progress = (meter.share_used - turn) / recipe.evolution_share
        reward = self._evolution.iterate(self._trials, progress, meter)
        self._reward = self._reward if reward is None else reward
        return self._reward
