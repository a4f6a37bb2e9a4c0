"""The networks, written once over an array namespace `xp`: NumPy acts and JAX learns."""

from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.learn.layout import Layout

Array = Any  # of NumPy or of JAX
Weights = dict[str, Array]  # names begin with "actor." or "critic."

_MLP_UNITS = (64, 64)
_SCORER_UNITS = (32,)
_CRITIC_UNITS = (64, 32)
NORM_UNITS = 32
NORM_SQUARINGS = 4  # the norm's power is 16: near the maximum, yet smooth, and cheap to raise to


def initial_weights(layout: Layout, rng: np.random.Generator) -> Weights:
    """Weights whose policy is nearly uniform."""
    features = layout.input_size
    if layout.network == "norm":
        return {"actor.units": rng.normal(0, 0.1, (features, NORM_UNITS)).astype(np.float32)}
    if layout.network == "scorer":
        weights = _layers("actor", (features, *_SCORER_UNITS, 1), 0.01, rng)
        weights["actor.linear"] = np.zeros((features, 1))
        weights |= _layers("critic", (2 * features, *_CRITIC_UNITS, 1), 0.1, rng)
    else:
        outputs = layout.heads * layout.valid.shape[-1]
        weights = _layers("actor", (features, *_MLP_UNITS, outputs), 0.01, rng)
        weights |= _layers("critic", (features, *_CRITIC_UNITS, 1), 0.1, rng)
    if layout.continuous:
        weights["actor.log_spread"] = np.full(layout.heads, -0.5)
    return {name: array.astype(np.float32) for name, array in weights.items()}


def actor(xp: Any, layout: Layout, weights: Weights, inputs: Array) -> Array:
    """Logits, or the means of continuous actions, shaped (..., heads, choices)."""
    if layout.network == "norm":
        score = norm(xp, weights, inputs)
        return xp.stack([xp.ones_like(score), score], -1)[..., None, :]
    outputs = _perceptron(xp, weights, "actor", inputs)
    if layout.network == "scorer":
        return (outputs + inputs @ weights["actor.linear"])[..., None, :, 0]
    return outputs.reshape(*outputs.shape[:-1], *layout.valid.shape[-2:])


def norm(xp: Any, weights: Weights, inputs: Array) -> Array:
    """The size of several linear statistics together. The policy takes action 1 where it passes 1.

    It grows with the inputs however large they are, is blind to their sign, and keeps its shape
    under any threshold, none of which a perceptron would.
    """
    powers = (inputs @ weights["actor.units"]).clip(-100, 100)  # whose power float32 still holds
    for _ in range(NORM_SQUARINGS):
        powers = powers * powers
    return (powers @ xp.ones(NORM_UNITS, "float32") + 1e-30) ** 0.5**NORM_SQUARINGS


def critic_inputs(xp: Any, layout: Layout, inputs: Array) -> Array:
    """For the scorer, each feature's mean and greatest value over the open choices."""
    if layout.network != "scorer":
        return inputs
    is_open = inputs[..., :1] > 0
    features = inputs * is_open
    mean = features.sum(-2) / xp.maximum(is_open.sum(-2), 1)
    return xp.concatenate([mean, features.max(-2)], -1)


def critic(xp: Any, weights: Weights, inputs: Array) -> Array:
    return _perceptron(xp, weights, "critic", inputs)[..., 0]


def _perceptron(xp: Any, weights: Weights, name: str, values: Array) -> Array:
    layer = 0
    while f"{name}.{layer}.weight" in weights:
        if layer:
            values = xp.maximum(values, 0)
        values = values @ weights[f"{name}.{layer}.weight"] + weights[f"{name}.{layer}.bias"]
        layer += 1
    return values


def _layers(
    name: str, sizes: tuple[int, ...], last_gain: float, rng: np.random.Generator
) -> dict[str, NDArray[np.float64]]:
    weights = {}
    for layer, (inputs, outputs) in enumerate(pairwise(sizes)):
        gain = last_gain if layer == len(sizes) - 2 else np.sqrt(2)
        weights[f"{name}.{layer}.weight"] = rng.normal(0, gain / np.sqrt(inputs), (inputs, outputs))
        weights[f"{name}.{layer}.bias"] = np.zeros(outputs)
    return weights
