"""A run in stages: from a given policy, by gradients and then by evolution, keeping its best."""

import hashlib
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
import safetensors.numpy

from infragym.core.resumable import Resumable, State
from infragym.learn.evaluation import Cost, Env
from infragym.learn.evolution import Evolution, EvolutionSettings
from infragym.learn.journal import Journal
from infragym.learn.policy import Policy
from infragym.learn.settings import Budget
from infragym.learn.training import Meter, Trainer, Training, Watcher, spend_budget
from infragym.learn.validation import Checkpoint, Checkpoints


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

    def describe(self) -> dict[str, Any]:
        weights = self.start and safetensors.numpy.save(self.start.weights)
        return {
            "validation_episodes": self.episodes,
            "start_sha256": weights and hashlib.sha256(weights).hexdigest(),
            "evolution_share": self.evolution_share,
        }


class Stages(Resumable):
    """`trials` has a row for each of the recipe's episodes, and a seed fixes a row's task."""

    kept = ("_trainer", "_rng", "_reward")

    def __init__(self, recipe: Recipe, trainer: Trainer, trials: Env, seed: int) -> None:
        self._recipe, self._trainer, self._trials = recipe, trainer, trials
        self._rng = np.random.default_rng([seed, 1])  # apart from the trainer's streams
        self._checkpoints = Checkpoints(trials, recipe.cost)
        self._evolution: Evolution | None = None
        self._reward = 0.0  # the last that was measured

    def state(self) -> State:
        evolution = self._evolution and self._evolution.state()
        return super().state() | {"evolution": evolution, "checkpoints": self._checkpoints.states()}

    def restore(self, state: State) -> None:
        super().restore(state)
        fresh = self._trainer.policy()
        self._checkpoints.taken = [
            Checkpoint.from_state(one, fresh) for one in state["checkpoints"]
        ]
        if state["evolution"]:
            self._evolution = self._evolution_from(fresh)
            self._evolution.restore(state["evolution"])

    def train(
        self, budget: Budget, watch: Watcher | None = None, journal: Journal | None = None
    ) -> Training:
        """Validation uses up the budget's seconds but not its steps.

        That of the start and that of the last policy come on top.
        """
        journal = journal or Journal()
        if not journal.follow("learner", self) and self._recipe.start:
            self._checkpoints.take(self._latest(), steps=0)
        meter = spend_budget(budget, partial(self._iterate, journal), watch, journal)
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

    def _evolution_from(self, policy: Policy) -> Evolution:
        return Evolution(policy, self._recipe.cost, EvolutionSettings(), self._rng)

    def _iterate(self, journal: Journal, meter: Meter) -> float:
        recipe, checkpoints = self._recipe, self._checkpoints
        if meter.steps and checkpoints.is_due(meter.steps):
            checkpoints.take(self._latest(), meter.steps)
            journal.save_if_due()  # on a large network, that took as long as a generation
        turn = 1 - recipe.evolution_share
        if not recipe.evolution_share or meter.share_used < turn:
            self._evolution = None  # if the run was resumed with a larger budget
            self._reward = self._trainer.iterate(meter, until=turn)
            return self._reward
        if not self._evolution:
            checkpoints.take(self._latest(), meter.steps)
            self._evolution = self._evolution_from(checkpoints.best.policy)
            journal.save_if_due()
        progress = (meter.share_used - turn) / recipe.evolution_share
        reward = self._evolution.iterate(self._trials, progress, meter)
        self._reward = self._reward if reward is None else reward
        return self._reward
