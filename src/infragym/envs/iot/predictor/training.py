"""The LSTM in JAX, and its training. `lstm.py` runs the same weights in the compiled step."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax

from infragym.core.device import jitted
from infragym.envs.iot.predictor.lstm import SHAPES, UNITS
from infragym.envs.iot.predictor.streams import Streams
from infragym.envs.iot.stages import STAGES
from infragym.observe.state import Rows

_LENGTH = 12  # of a window. Every place in it is trained, so any length of history can be read.
_BATCH = 128
_LEARNING_RATE = 0.02  # falls to zero
_WEIGHT_DECAY = 0.01
_NEVER = -40.0  # the logit of a stage without flows


def logits(weights: Mapping[str, Any], windows: Any) -> Any:
    """Each stage's logit after each flow of windows shaped (batch, length, features)."""
    gates, readout = weights["gates"], weights["readout"]

    def read_flow(state: tuple[Any, Any], from_flow: Any) -> tuple[tuple[Any, Any], Any]:
        output, cell = state
        admit, keep, propose, emit = jnp.split(from_flow + output @ gates[:UNITS], 4, axis=-1)
        cell = jax.nn.sigmoid(keep) * cell + jax.nn.sigmoid(admit) * jnp.tanh(propose)
        output = jax.nn.sigmoid(emit) * jnp.tanh(cell)
        return (output, cell), output

    cleared = jnp.zeros((len(windows), UNITS))
    from_flows = jnp.swapaxes(windows, 0, 1) @ gates[UNITS:-1] + gates[-1]
    _, outputs = jax.lax.scan(read_flow, (cleared, cleared), from_flows)
    return jnp.swapaxes(outputs @ readout[:-1] + readout[-1], 0, 1)


def train_weights(
    streams: Streams, stages: Sequence[int], updates: int, rng: np.random.Generator
) -> dict[str, Rows]:
    """Weights that give only these stages a probability."""
    absent = np.isin(range(len(STAGES)), stages, invert=True)
    weights = {name: rng.normal(0, 0.2, shape).astype("f4") for name, shape in SHAPES.items()}
    update = _compiled_update()
    moments = _OPTIMISER.init(weights)
    rows, steps = streams.stages.shape
    for rate in _LEARNING_RATE * (1 - np.arange(updates, dtype=np.float32) / updates):
        row = rng.integers(rows, size=(_BATCH, 1))
        step = rng.integers(steps - _LENGTH, size=(_BATCH, 1)) + np.arange(_LENGTH)
        windows, truth = streams.flows[row, step], streams.stages[row, step]
        weights, moments = update(weights, moments, rate, windows, truth, absent)
    weights = {name: np.array(values) for name, values in weights.items()}
    weights["readout"][:, absent] = 0.0
    weights["readout"][-1, absent] = _NEVER
    return weights


_OPTIMISER = optax.chain(
    optax.clip_by_global_norm(1.0), optax.scale_by_adam(), optax.add_decayed_weights(_WEIGHT_DECAY)
)


@cache
def _compiled_update() -> Any:
    return jitted(_update)


def _update(weights: Any, moments: Any, rate: Any, windows: Any, stages: Any, absent: Any) -> Any:
    def loss(weights: Any) -> Any:
        scores = jnp.where(absent, _NEVER, logits(weights, windows))
        return optax.softmax_cross_entropy_with_integer_labels(scores, stages).mean()

    direction, moments = _OPTIMISER.update(jax.grad(loss)(weights), moments, weights)
    return jax.tree.map(lambda now, step: now - rate * step, weights, direction), moments
