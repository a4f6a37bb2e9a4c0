"""Deep Q-learning (Mnih et al., 2015), double (van Hasselt et al., 2016) and duelling.

An action's value is the critic's value of the state plus the actor's output for the action, less
the mean output of those allowed (Wang et al., 2016). So the best action is the actor's, as with
any other policy. The entries of a joint action add up.
"""

import math
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from numpy.typing import NDArray

from infragym.core.errors import InputError
from infragym.core.resumable import Resumable
from infragym.learn.descent import Descent, Loss, mean_of_samples
from infragym.learn.distributions import distribution
from infragym.learn.layout import Layout
from infragym.learn.networks import Array, Weights, actor, critic, critic_inputs, initial_weights
from infragym.learn.replay import Replay, Samples
from infragym.learn.returns import RewardScaler, transitions_of
from infragym.learn.rollout import Collector, Decisions, Timeline
from infragym.learn.settings import DQNSettings

_SCALE_ADAPTATION = 0.05  # slow, since every stored value must follow the rewards' scale


class DQN(Resumable):
    # Not the replay memory, which is large and fills again within seconds.
    kept = ("weights", "_target", "_exploration", "_rng", "_scaler", "_descend")

    def __init__(
        self, collector: Collector, settings: DQNSettings, rng: np.random.Generator
    ) -> None:
        if collector.layout.continuous:
            raise InputError("dqn needs discrete actions, but these are continuous; use ppo or a2c")
        self._layout, self._settings, self._rng = collector.layout, settings, rng
        self._slots = max(settings.decisions, settings.least_steps * collector.units)
        self.decisions = collector.empty_decisions(self._slots)
        self.weights = self._target = initial_weights(self._layout, rng)
        self._exploration = 1.0
        self._replay = Replay(collector, self._slots, settings.memory)
        self._scaler = RewardScaler(collector.units, settings.discount, _SCALE_ADAPTATION)
        self._descend = Descent(self._objective, settings, self.weights, self._data())

    def act(self, inputs: NDArray[np.float32], allowed: NDArray[np.bool_]) -> Array:
        best = distribution(np, self._layout, self.weights, inputs, allowed).best()
        any_allowed = (self._rng.random(allowed.shape) + allowed).argmax(-1)
        return np.where(self._rng.random(best.shape) < self._exploration, any_allowed, best)

    def learn(self, timeline: Timeline, share_left: float) -> None:
        settings = self._settings
        transitions = transitions_of(timeline, self._slots, settings.discount)
        self._replay.add(self.decisions, transitions.chained(settings.lookahead))
        self._scaler.adapt(timeline)
        self.weights = self._descend(self.weights, self._data(), share_left)
        self._target = {
            name: old + settings.target_rate * (self.weights[name] - old)
            for name, old in self._target.items()
        }
        self._exploration = float(
            np.interp(
                1 - share_left, [0, settings.exploration_share], [1, settings.final_exploration]
            )
        )

    def _data(self) -> tuple[Samples, Weights, np.float32]:
        minibatch = self._settings.minibatch
        count = max(math.ceil(self._settings.replays * self._slots / minibatch), 1)
        samples = self._replay.sample((count, minibatch), self._rng)
        return samples, self._target, np.float32(self._scaler.scale)

    def _objective(self, weights: Weights, data: Any, share_left: Array) -> tuple[Loss, Any]:
        minibatches, target_weights, reward_scale = data

        def loss(weights: Weights, samples: Samples) -> Array:
            decisions, transitions, inputs, allowed = samples
            best = distribution(jnp, self._layout, weights, inputs, allowed).best()
            after = action_values(self._layout, target_weights, Decisions(inputs, allowed, best))
            target = transitions.reward / reward_scale + transitions.discount * after
            # Squared and not Huber's, which would play down rare, large penalties.
            error = action_values(self._layout, weights, decisions) - target
            return mean_of_samples(error**2 / 2, transitions.is_sample)

        return loss, minibatches


def action_values(layout: Layout, weights: Weights, decisions: Decisions) -> Array:
    """The value of each decision's choice, in scaled rewards."""
    inputs, allowed, chosen = decisions
    is_chosen = jax.nn.one_hot(chosen, allowed.shape[-1])
    even = allowed / jnp.maximum(allowed.sum(-1, keepdims=True), 1)
    advantage = (actor(jnp, layout, weights, inputs) * (is_chosen - even)).sum((-2, -1))
    return critic(jnp, weights, critic_inputs(jnp, layout, inputs)) + advantage
