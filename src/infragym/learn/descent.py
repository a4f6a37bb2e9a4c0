"""Gradient descent on a policy's weights, which every deep algorithm here shares."""

from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax

from infragym.core.resumable import Resumable
from infragym.learn.jax_setup import compiled, optimiser
from infragym.learn.networks import Array, Weights
from infragym.learn.settings import Settings

Loss = Callable[[Weights, Any], Array]  # of one minibatch
# From the weights, an iteration's data and the share of the budget left: a loss, and its
# minibatches stacked along the first axis.
Objective = Callable[[Weights, Any, Array], tuple[Loss, Any]]


class Descent(Resumable):
    """Takes one step for each minibatch, in one compiled scan of fixed shape."""

    kept = ("_moments",)

    def __init__(
        self, objective: Objective, settings: Settings, weights: Weights, example_data: Any
    ) -> None:
        adam = optimiser(settings.max_gradient_norm, settings.critic_speed)

        def update(weights: Weights, moments: Any, data: Any, share_left: Array) -> Any:
            loss, minibatches = objective(weights, data, share_left)

            def descend(state: Any, minibatch: Any) -> tuple[Any, None]:
                weights, moments = state
                direction, moments = adam.update(jax.grad(loss)(weights, minibatch), moments)
                change = optax.tree.scale(-settings.learning_rate * share_left, direction)
                return (optax.apply_updates(weights, change), moments), None

            return jax.lax.scan(descend, (weights, moments), minibatches)[0]

        self._moments = compiled(adam.init, weights)(weights)
        self._update = compiled(update, weights, self._moments, example_data, np.float32(0))

    def __call__(self, weights: Weights, data: Any, share_left: float) -> Weights:
        weights, self._moments = self._update(weights, self._moments, data, np.float32(share_left))
        return {name: np.asarray(array) for name, array in weights.items()}


def mean_of_samples(values: Array, weights: Array) -> Array:
    """Slots that are no samples weigh nothing, which keeps every shape fixed."""
    return (values * weights).sum() / jnp.maximum(weights.sum(), 1)
