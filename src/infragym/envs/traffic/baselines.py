"""The controllers that a learned policy has to beat."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from gymnasium.vector import VectorEnv
from numpy.typing import NDArray

from infragym.envs.traffic.rules.observations import Count

Env = VectorEnv[Any, Any, Any]
Controller = Callable[[NDArray[np.float32]], NDArray[np.int64]]


@dataclass(frozen=True)
class Baseline:
    arguments: Mapping[str, Any]  # that its environment needs
    controller: Callable[[Env, int], Controller]  # for a batch whose first row has that seed


def _no_choice(env: Env, seed: int) -> Controller:
    return lambda _: np.zeros(env.action_space.shape or (), np.int64)


def _at_random(env: Env, seed: int) -> Controller:
    generators = [np.random.default_rng(seed + row) for row in range(env.num_envs)]
    space: Any = env.single_action_space
    phases = space.nvec if space.shape else space.n
    return lambda _: np.array([generator.integers(phases) for generator in generators])


def highest_count(counts: NDArray[np.float32], column: Count) -> NDArray[np.int64]:
    """The available phase with the highest count; on a tie, the current one."""
    scores = counts[..., column] + 0.5 * counts[..., Count.CURRENT]
    return np.asarray(np.where(counts[..., Count.AVAILABLE] > 0, scores, -np.inf).argmax(axis=-1))


def _rule(column: Count) -> Baseline:
    return Baseline(
        {"observation": "phase-counts"}, lambda *_: partial(highest_count, column=column)
    )


BASELINES = {
    "fixed": Baseline({"fixed_ts": True}, _no_choice),
    "actuated": Baseline({"fixed_ts": True, "actuated": True}, _no_choice),
    "random": Baseline({}, _at_random),
    "longest-queue": _rule(Count.HALTED),
    "most-vehicles": _rule(Count.VEHICLES),
    "max-pressure": _rule(Count.PRESSURE),
    "approaching": _rule(Count.APPROACHING),
}
