"""A policy gradient for optimal stopping: raise the alarm soon after a change, and seldom without.

Waiting changes nothing, so one episode of waiting shows what every policy would have done. A policy
stops when its score first passes a threshold, which can only be at one of the score's record highs.
The expected cost is therefore a sum over those records, with an exact gradient.
"""

from collections import deque
from dataclasses import asdict, dataclass
from functools import partial
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from gymnasium.vector import VectorEnv

from infragym.core.errors import InputError
from infragym.core.resumable import Resumable, State
from infragym.core.seeding import training_seed
from infragym.learn.jax_setup import compiled
from infragym.learn.journal import Journal
from infragym.learn.networks import NORM_UNITS, Array, norm
from infragym.learn.policy import Policy
from infragym.learn.settings import Budget
from infragym.learn.spaces import layout_of
from infragym.learn.training import Meter, Training, Watcher, spend_budget

_NEAR = 1.35  # records further from the threshold than this factor have next to no gradient
_SAMPLES = 2048  # of records, and of quiet episodes, in one gradient
_UPDATES = 6  # an iteration
_KEPT_EPISODES = 8192


@dataclass(frozen=True)
class StoppingSettings:
    false_alarms: float  # the share of episodes without a change that raise the alarm
    learning_rate: float = 0.01  # decays to zero with the budget
    blur: float = 0.03  # of the threshold, relative to it, which makes the cost smooth
    power: float = 0.5  # of the delay, as its cost. Less gives weight to changes found quickly.


class _Lessons(NamedTuple):
    peaks: Array  # the inputs at the highest score of each episode without a change
    records: Array  # the inputs at record highs after a change
    savings: Array  # the cost saved by stopping at each of those, and not at the next


def train_stopping(
    env: VectorEnv[Any, Any, Any],
    due_key: str,
    budget: Budget,
    settings: StoppingSettings,
    seed: int = 0,
    watch: Watcher | None = None,
    journal: Journal | None = None,
) -> Training:
    """Action 0 waits and 1 stops. `info[due_key]` says whether a change is under way."""
    learner = _Learner(env, due_key, settings, np.random.default_rng(seed))
    if journal:
        journal.follow("learner", learner)
    meter = spend_budget(budget, learner.iterate, watch, journal)
    history = {"algorithm": "stopping", "settings": asdict(settings)}
    return meter.training(Policy(learner.layout, learner.weights, training=history))


class _Learner(Resumable):
    kept = ("_rng", "_unwhiten", "_units", "_threshold", "_optimiser_state")

    def __init__(
        self,
        env: VectorEnv[Any, Any, Any],
        due_key: str,
        settings: StoppingSettings,
        rng: np.random.Generator,
    ) -> None:
        self._env, self._due_key, self._settings, self._rng = env, due_key, settings, rng
        spaces = env.single_observation_space, env.single_action_space
        self.layout = layout_of(*spaces, "norm", team=False)
        self._lessons: deque[_Lessons] = deque(maxlen=max(_KEPT_EPISODES // env.num_envs, 1))
        inputs, is_due, is_live = self._wait_out()
        is_changed = is_due.any(0)
        if is_changed.all() or not is_changed.any():
            raise InputError("learning when to stop needs episodes with a change, and without one")
        # The inputs are much alike, so descent works on whitened ones.
        quiet = inputs[is_live & ~is_changed].astype(np.float64)
        moments = quiet.T @ quiet / len(quiet)
        ridge = 1e-2 * np.diag(moments.diagonal()) + 1e-12 * np.eye(len(moments))
        root = np.linalg.cholesky(moments + ridge).T
        self._unwhiten = np.linalg.inv(root).astype(np.float32)
        each_alone = (root / np.linalg.norm(root, axis=0))[:, np.arange(NORM_UNITS) % len(root)]
        self._units = (each_alone + rng.normal(0, 0.05, each_alone.shape)).astype(np.float32)
        self._threshold = 3.5
        self._optimiser_state = optax.scale_by_adam().init(self._units)
        self._lessons.append(self._study(inputs, is_due, is_live)[0])
        self._update = compiled(partial(_update, settings), *self._update_arguments(0.0))

    @property
    def weights(self) -> dict[str, Array]:
        return {"actor.units": (self._unwhiten @ self._units / self._threshold).astype(np.float32)}

    def restore(self, state: State) -> None:
        super().restore(state)
        self._lessons.clear()  # which were those of the first weights

    def iterate(self, meter: Meter) -> float:
        inputs, is_due, is_live = self._wait_out()
        meter.steps += is_due.size
        lessons, mean_cost = self._study(inputs, is_due, is_live)
        self._lessons.append(lessons)
        arguments = self._update_arguments(max(1 - meter.share_used, 0.01))
        (units, self._optimiser_state), thresholds = self._update(*arguments)
        self._units, self._threshold = np.asarray(units), float(thresholds[-1])
        return -mean_cost

    def _wait_out(self) -> tuple[Array, Array, Array]:
        """Each row's next episode, shaped (steps, rows)."""
        observation, info = self._env.reset(seed=training_seed(self._rng))
        is_live, waits = np.ones(self._env.num_envs, bool), np.zeros(self._env.num_envs, int)
        steps = []
        while is_live.any():
            steps.append((self.layout.encode(observation), info[self._due_key] & is_live, is_live))
            observation, _, terminated, truncated, info = self._env.step(waits)
            is_live = is_live & ~(terminated | truncated)
        inputs, is_due, is_live = map(np.stack, zip(*steps, strict=True))
        return inputs, is_due, is_live

    def _study(self, inputs: Array, is_due: Array, is_live: Array) -> tuple[_Lessons, float]:
        weights = self.weights
        scores = np.stack([norm(np, weights, step) for step in inputs]) * is_live
        quiet = np.flatnonzero(~is_due.any(0))
        peaks = inputs[scores[:, quiet].argmax(0), quiet]
        delays = is_due.cumsum(0)
        costs = (delays + 1.0) ** self._settings.power
        is_due = is_due & ((scores * (delays == 0)).max(0) < 1)  # or it had stopped too early
        highs = np.maximum.accumulate(scores * is_due)
        rows, steps = np.nonzero((np.diff(highs, axis=0, prepend=0) > 0).T)
        next_steps = np.where(rows == np.roll(rows, -1), np.roll(steps, -1), -1)
        savings = costs[next_steps, rows] - costs[steps, rows]
        found = scores[steps, rows]
        is_near = (found > 1 / _NEAR) & (found < _NEAR)
        changed = np.unique(rows)
        mean_cost = (costs[-1, changed].sum() - savings[found > 1].sum()) / max(len(changed), 1)
        return _Lessons(peaks, inputs[steps, rows][is_near], savings[is_near]), float(mean_cost)

    def _update_arguments(self, share_left: float) -> tuple[Any, ...]:
        peaks, records, savings = map(np.concatenate, zip(*self._lessons, strict=True))
        if not len(records):  # nothing came near the threshold, so there is nothing to learn yet
            records, savings = peaks, np.zeros(len(peaks))
        of_peaks, of_records = (
            self._rng.integers(len(kept), size=(_UPDATES, _SAMPLES)) for kept in (peaks, records)
        )
        lessons = _Lessons(
            peaks[of_peaks] @ self._unwhiten,
            records[of_records] @ self._unwhiten,
            savings[of_records].astype(np.float32),
        )
        return self._units, self._optimiser_state, lessons, np.float32(share_left)


def _update(
    settings: StoppingSettings, units: Array, optimiser_state: Any, lessons: _Lessons, share: Array
) -> Any:
    def descend(state: Any, sample: _Lessons) -> tuple[Any, Array]:
        units, optimiser_state = state
        gradient, threshold = jax.grad(_cost, has_aux=True)(units, settings, sample)
        direction, optimiser_state = optax.scale_by_adam().update(gradient, optimiser_state)
        return (units - settings.learning_rate * share * direction, optimiser_state), threshold

    return jax.lax.scan(descend, (units, optimiser_state), lessons)


def _cost(units: Array, settings: StoppingSettings, lessons: _Lessons) -> tuple[Array, Array]:
    """At the threshold that gives the false alarms asked for, which moves with the weights."""
    peaks, records = (jnp.log(norm(jnp, {"actor.units": units}, x)) for x in lessons[:2])
    quantile = jnp.quantile(jax.lax.stop_gradient(peaks), 1 - settings.false_alarms)
    is_false = jax.nn.sigmoid(jax.lax.stop_gradient(peaks - quantile) / settings.blur)
    nearness = is_false * (1 - is_false)
    moved = (nearness * (peaks - jax.lax.stop_gradient(peaks))).sum() / (nearness.sum() + 1e-9)
    stops = jax.nn.sigmoid((records - quantile - moved) / settings.blur)
    return -(lessons.savings * stops).mean(), jnp.exp(quantile)
