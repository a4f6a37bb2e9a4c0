"""The LSTM in JAX, and its training. `lstm.py` runs the same weights in the compiled step."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax

from infragym.core.device import jitted
from infragym.core.resumable import Resumable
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


class Fitting(Resumable):
    """Learns weights that give only these stages a probability, one update at a time."""

    kept = ("_weights", "_moments", "_rng", "_done")

    def __init__(
        self, streams: Streams, stages: Sequence[int], updates: int, rng: np.random.Generator
    ) -> None:
        self._streams, self._rng, self._done = streams, rng, 0
        self._absent = np.isin(range(len(STAGES)), stages, invert=True)
        self._weights = {
            key: rng.normal(0, 0.2, shape).astype("f4") for key, shape in SHAPES.items()
        }
        self._update = _compiled_update()
        self._moments = _OPTIMISER.init(self._weights)
        self._rates = _LEARNING_RATE * (1 - np.arange(updates, dtype=np.float32) / updates)

    def update(self) -> bool:
        """Make the next one, and say whether there was one."""
        if self._done == len(self._rates):
            return False
        rows, steps = self._streams.stages.shape
        row = self._rng.integers(rows, size=(_BATCH, 1))
        step = self._rng.integers(steps - _LENGTH, size=(_BATCH, 1)) + np.arange(_LENGTH)
        windows, truth = self._streams.flows[row, step], self._streams.stages[row, step]
        self._weights, self._moments = self._update(
            self._weights, self._moments, self._rates[self._done], windows, truth, self._absent
        )
        self._done += 1
        return True

    def finish(self) -> dict[str, Rows]:
        """The weights, after the updates that are left."""
        while self.update():
            pass
        weights = {name: np.array(values) for name, values in self._weights.items()}
        weights["readout"][:, self._absent] = 0.0
        weights["readout"][-1, self._absent] = _NEVER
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
