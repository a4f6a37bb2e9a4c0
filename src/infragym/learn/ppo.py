"""Proximal policy optimisation (Schulman et al., 2017)."""

from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from numpy.typing import NDArray

from infragym.learn.distributions import distribution
from infragym.learn.jax_setup import enable_compilation_cache, optimiser
from infragym.learn.layout import Layout
from infragym.learn.networks import Array, Weights, critic, critic_inputs, initial_weights
from infragym.learn.returns import RewardScaler, advantages
from infragym.learn.rollout import Collector, Decisions, Timeline
from infragym.learn.settings import PPOSettings

_LEAST_STEPS = 16  # an iteration, however many units there are


class Appraisal(NamedTuple):
    """What the weights that acted make of each slot."""

    critic_inputs: Array
    value: Array
    log_probability: Array


class Batch(NamedTuple):
    decisions: Decisions
    before: Appraisal
    advantage: Array
    is_sample: Array  # the other slots weigh nothing, which keeps every shape fixed


class PPO:
    def __init__(
        self, collector: Collector, settings: PPOSettings, rng: np.random.Generator
    ) -> None:
        enable_compilation_cache()
        self._layout, self._settings, self._rng = collector.layout, settings, rng
        wanted = max(settings.decisions, _LEAST_STEPS * collector.units)
        self._slots = wanted + -wanted % settings.minibatch
        self.decisions = collector.empty_decisions(self._slots)
        self.weights = initial_weights(self._layout, rng)
        self._optimiser_state = jax.jit(optimiser(settings.max_gradient_norm).init)(self.weights)
        self._scale_rewards = RewardScaler(collector.units, settings.discount)
        # Compiling now keeps that time out of the budget.
        self._appraise = _compile(partial(_appraise, self._layout), self.weights, self.decisions)
        before = self._appraise(self.weights, self.decisions)
        batch = Batch(self.decisions, before, before.value, np.zeros(self._slots, bool))
        self._update = _compile(
            partial(_update, self._layout, settings), *self._update_arguments(batch, 0.0)
        )

    def act(self, inputs: NDArray[np.float32], allowed: NDArray[np.bool_]) -> Array:
        return distribution(np, self._layout, self.weights, inputs, allowed).sample(self._rng)

    def learn(self, timeline: Timeline, share_left: float) -> None:
        decisions = jax.device_put(self.decisions)
        before = self._appraise(self.weights, decisions)
        advantage, is_sample = advantages(
            replace(timeline, rewards=self._scale_rewards(timeline)),
            np.asarray(before.value),
            self._settings.discount,
            self._settings.trace_decay,
        )
        batch = Batch(decisions, before, advantage, is_sample)
        weights, self._optimiser_state = self._update(*self._update_arguments(batch, share_left))
        self.weights = jax.device_get(weights)

    def _update_arguments(self, batch: Batch, share_left: float) -> tuple[Any, ...]:
        epochs = [self._rng.permutation(self._slots) for _ in range(self._settings.epochs)]
        minibatches = np.array(epochs, np.int32).reshape(-1, self._settings.minibatch)
        return self.weights, self._optimiser_state, batch, minibatches, np.float32(share_left)


def _compile(function: Any, *example: Any) -> Any:
    return jax.jit(function).lower(*example).compile()


def _appraise(layout: Layout, weights: Weights, decisions: Decisions) -> Appraisal:
    pooled = critic_inputs(jnp, layout, decisions.inputs)
    policy = distribution(jnp, layout, weights, decisions.inputs, decisions.allowed)
    return Appraisal(pooled, critic(jnp, weights, pooled), policy.log_probability(decisions.chosen))


def _update(
    layout: Layout,
    settings: PPOSettings,
    weights: Weights,
    optimiser_state: Any,
    batch: Batch,
    minibatches: Array,
    share_left: Array,
) -> Any:
    def descend(state: Any, slots: Array) -> tuple[Any, None]:
        weights, optimiser_state = state
        minibatch = jax.tree.map(lambda array: array[slots], batch)
        gradient = jax.grad(_loss)(weights, layout, settings, minibatch, share_left)
        direction, optimiser_state = optimiser(settings.max_gradient_norm).update(
            gradient, optimiser_state
        )
        change = optax.tree.scale(-settings.learning_rate * share_left, direction)
        return (optax.apply_updates(weights, change), optimiser_state), None

    return jax.lax.scan(descend, (weights, optimiser_state), minibatches)[0]


def _loss(
    weights: Weights, layout: Layout, settings: PPOSettings, batch: Batch, share_left: Array
) -> Array:
    def mean(values: Array) -> Array:
        return (values * batch.is_sample).sum() / jnp.maximum(batch.is_sample.sum(), 1)

    inputs, allowed, chosen = batch.decisions
    policy = distribution(jnp, layout, weights, inputs, allowed)
    # A slot that is no sample may hold a stale action, whose ratio could overflow.
    log_ratio = policy.log_probability(chosen) - batch.before.log_probability
    ratio = jnp.exp(jnp.where(batch.is_sample, log_ratio, 0.0))
    centred = batch.advantage - mean(batch.advantage)
    advantage = centred / (jnp.sqrt(mean(centred**2)) + 1e-8)
    clipped = ratio.clip(1 - settings.clip, 1 + settings.clip)
    gain = jnp.minimum(ratio * advantage, clipped * advantage)
    bonus = settings.entropy_bonus * share_left * policy.entropy()
    value = critic(jnp, weights, batch.before.critic_inputs)
    value_error = value - batch.before.value - batch.advantage
    return mean(value_error**2 / 2 - gain - bonus)
