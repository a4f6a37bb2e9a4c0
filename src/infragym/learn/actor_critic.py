"""The algorithms that learn from their latest rollout alone."""

from abc import ABC, abstractmethod
from dataclasses import replace
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from numpy.typing import NDArray

from infragym.core.resumable import Resumable
from infragym.learn.descent import Descent, Loss, mean_of_samples
from infragym.learn.distributions import distribution
from infragym.learn.jax_setup import compiled
from infragym.learn.networks import Array, Weights, critic, critic_inputs, initial_weights
from infragym.learn.returns import RewardScaler, advantages, balanced_weights
from infragym.learn.rollout import Collector, Decisions, Timeline
from infragym.learn.settings import ActorCriticSettings, PPOSettings


class Batch(NamedTuple):
    decisions: Decisions
    critic_inputs: Array
    value: Array  # to the weights that acted
    advantage: Array
    weight: Array  # 0 for a slot that is no sample


class ActorCritic(Resumable, ABC):
    """The critic learns values, and the actor makes choices that beat them likelier."""

    kept = ("weights", "_rng", "_scale_rewards", "_descend")

    def __init__(
        self,
        collector: Collector,
        settings: ActorCriticSettings,
        rng: np.random.Generator,
        minibatch: int = 1,
    ) -> None:
        self._layout, self._settings, self._rng = collector.layout, settings, rng
        wanted = max(settings.decisions, settings.least_steps * collector.units)
        self._slots = wanted + -wanted % minibatch
        self.decisions = collector.empty_decisions(self._slots)
        self.weights = initial_weights(self._layout, rng)
        self._scale_rewards = RewardScaler(collector.units, settings.discount)
        self._appraise = compiled(self._values, self.weights, self.decisions.inputs)
        pooled, value = self._appraise(self.weights, self.decisions.inputs)
        example = Batch(self.decisions, pooled, value, value, value)
        self._descend = Descent(self._objective, settings, self.weights, self._data(example))

    def act(self, inputs: NDArray[np.float32], allowed: NDArray[np.bool_]) -> Array:
        return distribution(np, self._layout, self.weights, inputs, allowed).sample(self._rng)

    def learn(self, timeline: Timeline, share_left: float) -> None:
        pooled, value = self._appraise(self.weights, self.decisions.inputs)
        advantage, is_sample = advantages(
            replace(timeline, rewards=self._scale_rewards(timeline)),
            np.asarray(value),
            self._settings.discount,
            self._settings.trace_decay,
        )
        weight = balanced_weights(timeline, advantage, is_sample, self._settings.balance)
        batch = Batch(self.decisions, pooled, value, advantage, weight)
        self.weights = self._descend(self.weights, self._data(batch), share_left)

    def _data(self, batch: Batch) -> Any:
        """What `_objective` is given."""
        return batch

    @abstractmethod
    def _objective(self, weights: Weights, data: Any, share_left: Array) -> tuple[Loss, Any]: ...

    def _values(self, weights: Weights, inputs: Array) -> tuple[Array, Array]:
        pooled = critic_inputs(jnp, self._layout, inputs)
        return pooled, critic(jnp, weights, pooled)

    def _terms(self, weights: Weights, batch: Batch, share_left: Array) -> tuple[Array, Array]:
        """Each choice's log-probability, and its loss from the critic's error and the entropy."""
        inputs, allowed, chosen = batch.decisions
        policy = distribution(jnp, self._layout, weights, inputs, allowed)
        bonus = self._settings.entropy_bonus * share_left * policy.entropy()
        value_error = critic(jnp, weights, batch.critic_inputs) - batch.value - batch.advantage
        return policy.log_probability(chosen), value_error**2 / 2 - bonus


class A2C(ActorCritic):
    """Advantage actor-critic (Mnih et al., 2016): one step of descent on each short rollout."""

    def _objective(self, weights: Weights, data: Any, share_left: Array) -> tuple[Loss, Any]:
        def loss(weights: Weights, batch: Batch) -> Array:
            log_probability, rest = self._terms(weights, batch, share_left)
            return mean_of_samples(rest - log_probability * _centred_advantage(batch), batch.weight)

        return loss, jax.tree.map(lambda array: array[None], data)


class PPO(ActorCritic):
    """Proximal policy optimisation (Schulman et al., 2017)."""

    _settings: PPOSettings

    def __init__(
        self, collector: Collector, settings: PPOSettings, rng: np.random.Generator
    ) -> None:
        super().__init__(collector, settings, rng, settings.minibatch)

    def _data(self, batch: Batch) -> Any:
        epochs = [self._rng.permutation(self._slots) for _ in range(self._settings.epochs)]
        return batch, np.array(epochs, np.int32).reshape(-1, self._settings.minibatch)

    def _objective(self, weights: Weights, data: Any, share_left: Array) -> tuple[Loss, Any]:
        whole, minibatches = data
        log_probabilities = self._terms(weights, whole, share_left)[0]
        clip = self._settings.clip

        def loss(weights: Weights, slots: Array) -> Array:
            batch, before = jax.tree.map(lambda array: array[slots], (whole, log_probabilities))
            log_probability, rest = self._terms(weights, batch, share_left)
            centred = _centred_advantage(batch)
            advantage = centred / (jnp.sqrt(mean_of_samples(centred**2, batch.weight)) + 1e-8)
            # A slot that is no sample may hold a stale action, whose ratio could overflow.
            ratio = jnp.exp(jnp.where(batch.weight > 0, log_probability - before, 0.0))
            gain = jnp.minimum(ratio * advantage, ratio.clip(1 - clip, 1 + clip) * advantage)
            return mean_of_samples(rest - gain, batch.weight)

        return loss, minibatches


def _centred_advantage(batch: Batch) -> Array:
    return batch.advantage - mean_of_samples(batch.advantage, batch.weight)
