"""An evolution strategy for the scorer, which learns from the cost of whole episodes.

It needs no critic and no share of the reward for each agent, so it still works where one agent's
gain is another's loss much later. Each row of a batch plays the same episode with other linear
weights, and the weights move to a rank-weighted mean of the better half (Hansen, 2016).
"""

from dataclasses import astuple, dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.core.resumable import Resumable, State, restored
from infragym.core.seeding import training_seed
from infragym.learn.distributions import distribution
from infragym.learn.evaluation import Cost, Env, Episode, play_batch
from infragym.learn.networks import Array
from infragym.learn.policy import Policy
from infragym.learn.training import Meter

_LINEAR = "actor.linear"
_SAMPLE_EVERY = 8  # steps, for the spread of the features


@dataclass(frozen=True)
class EvolutionSettings:
    """Each pair holds the value at the start and at the end."""

    spread: tuple[float, float] = (0.5, 0.15)  # of the trials' scores, over that of the scores
    pace: tuple[float, float] = (1.0, 0.3)  # the share of the way to the better half's mean


class _OutOfBudgetError(Exception):
    pass


class Evolution(Resumable):
    kept = ("_rng", "_covariance", "_generations")

    def __init__(
        self, policy: Policy, cost: Cost, settings: EvolutionSettings, rng: np.random.Generator
    ) -> None:
        self.policy, self._cost, self._settings, self._rng = policy, cost, settings, rng
        size = policy.layout.input_size + 1
        # Of the features and the score, between the choices of one decision.
        self._covariance = np.zeros((size, size))
        self._generations = 0

    def state(self) -> State:
        return super().state() | {"weights": self.policy.weights}

    def restore(self, state: State) -> None:
        super().restore(state)
        self.policy = replace(self.policy, weights=restored(self.policy.weights, state["weights"]))

    def iterate(self, env: Env, progress: float, meter: Meter | None = None) -> float | None:
        """Play one generation in an even number of rows, and return its mean reward.

        The first only measures the features. One that the budget cuts short changes nothing,
        and has no reward.
        """
        spread, pace = (np.interp(progress, (0, 1), ends) for ends in astuple(self._settings))
        half = self._rng.standard_normal((env.num_envs // 2, self.policy.layout.input_size))
        trials = spread * np.concatenate([half, -half]) @ self._directions()
        try:
            episodes = self._play(env, trials, meter)
        except _OutOfBudgetError:
            return None
        ranks = 1 + np.argsort(np.argsort([self._cost(episode) for episode in episodes]))
        merits = np.maximum(np.log((len(half) + 0.5) / ranks), 0)
        change = pace * merits @ trials / merits.sum()
        self.policy = replace(self.policy, weights=self._changed(change))
        agent_steps = sum(one.steps for one in episodes) * len(self.policy.layout.low)
        return sum(one.total_reward for one in episodes) / agent_steps

    def _directions(self) -> NDArray[np.float64]:
        """Changes of the weights that together move the scores by their own spread.

        Features partly repeat, so equal steps in each would spend most trials on a few directions.
        """
        variances, axes = np.linalg.eigh(self._covariance[:-1, :-1])
        if not variances.any():
            return np.zeros_like(axes)
        floored = variances + variances.mean()  # or the weights of rare features would run wild
        scale = self._covariance[-1, -1] / (variances / floored).sum()
        return np.asarray((axes * np.sqrt(scale / floored)) @ axes.T)

    def _changed(self, change: Array) -> dict[str, Array]:
        weights = self.policy.weights
        return weights | {_LINEAR: (weights[_LINEAR] + change[..., None]).astype(np.float32)}

    def _play(self, env: Env, trials: Array, meter: Meter | None) -> list[Episode]:
        layout, samples = self.policy.layout, list[Array]()
        is_team = bool(env.single_action_space.shape)  # whatever the policy learned in
        weights = self._changed(trials[:, None] if is_team else trials)

        def control(observation: Any, info: dict[str, Any]) -> Any:
            if meter:
                if meter.should_stop():
                    raise _OutOfBudgetError
                meter.steps += env.num_envs
            inputs = layout.encode(observation)
            allowed = layout.allowed(inputs, info.get("action_mask"))
            choices: Any = distribution(np, layout, weights, inputs, allowed)
            if self._rng.integers(_SAMPLE_EVERY) == 0:
                samples.append(_scatter(inputs, choices.logits[..., 0, :], allowed[..., 0, :]))
            return layout.decode(choices.best())

        episodes = play_batch(env, control, [training_seed(self._rng)] * env.num_envs)
        self._generations += 1
        if samples:
            self._covariance += (np.mean(samples, 0) - self._covariance) / self._generations
        return episodes


def _scatter(inputs: Array, scores: Array, is_open: Array) -> Array:
    """The mean product of the choices' deviations from the mean of their decision."""
    is_open = is_open[..., None]
    values = np.concatenate([inputs, scores[..., None]], -1) * is_open
    means = values.sum(-2, keepdims=True) / np.maximum(is_open.sum(-2, keepdims=True), 1)
    deviations = (values - means)[is_open[..., 0]]
    return deviations.T @ deviations / len(deviations)
