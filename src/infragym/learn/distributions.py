"""A policy's distribution over actions, written once over an array namespace `xp`."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from infragym.learn.layout import Layout
from infragym.learn.networks import Array, Weights, actor

_FORBIDDEN = -1e9  # a finite logit, so that its share of the entropy is 0 and not NaN


@dataclass(slots=True)
class Categorical:
    """One independent choice a head."""

    xp: Any
    logits: Array  # (..., heads, choices)

    def best(self) -> Array:
        return self.logits.argmax(-1)

    def sample(self, rng: np.random.Generator) -> Array:
        return (self.logits + rng.gumbel(size=self.logits.shape)).argmax(-1)

    def log_probability(self, chosen: Array) -> Array:
        is_chosen = chosen[..., None] == self.xp.arange(self.logits.shape[-1])
        return (self._log_probabilities() * is_chosen).sum((-2, -1))

    def entropy(self) -> Array:
        logs = self._log_probabilities()
        return -(self.xp.exp(logs) * logs).sum((-2, -1))

    def _log_probabilities(self) -> Array:
        shifted = self.logits - self.logits.max(-1, keepdims=True)
        return shifted - self.xp.log(self.xp.exp(shifted).sum(-1, keepdims=True))


@dataclass(slots=True)
class Gaussian:
    """One independent normal draw a head. Constant terms, which no gradient sees, are left out."""

    xp: Any
    mean: Array  # (..., heads)
    log_spread: Array  # (heads,)

    def best(self) -> Array:
        return self.mean

    def sample(self, rng: np.random.Generator) -> Array:
        return self.mean + self.xp.exp(self.log_spread) * rng.standard_normal(self.mean.shape)

    def log_probability(self, chosen: Array) -> Array:
        deviation = (chosen - self.mean) / self.xp.exp(self.log_spread)
        return -(deviation**2 / 2 + self.log_spread).sum(-1)

    def entropy(self) -> Array:
        return self.log_spread.sum()


def distribution(
    xp: Any, layout: Layout, weights: Weights, inputs: Array, allowed: Array
) -> Categorical | Gaussian:
    outputs = actor(xp, layout, weights, inputs)
    if layout.continuous:
        return Gaussian(xp, outputs[..., 0], weights["actor.log_spread"])
    return Categorical(xp, xp.where(allowed, outputs, _FORBIDDEN))
