"""Play whole episodes on known seeds."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import Any

import numpy as np
from gymnasium.vector import VectorEnv

from infragym.core.errors import InputError
from infragym.core.task import Task
from infragym.learn.policy import Policy

Env = VectorEnv[Any, Any, Any]
Controller = Callable[[Any, dict[str, Any]], Any]  # a batch's observation and info to its actions


@dataclass(frozen=True)
class Episode:
    seed: int
    total_reward: float
    final_info: dict[str, Any]
    task: Task | None = None  # None unless the environment is a native batch
    steps: int = 0


Cost = Callable[[Episode], float]


def controller_of(policy: Policy) -> Controller:
    return lambda observation, info: policy(observation, info.get("action_mask"))


def play_episodes(
    make_env: Callable[[int], Env],
    make_controller: Callable[[Env, int], Controller],
    episodes: int,
    seed: int = 0,
    max_rows: int = 64,
) -> list[Episode]:
    """Play episode `i` on seed `seed + i`.

    `make_env(rows)` builds an environment, and `make_controller(env, seed)` the controller for
    one batch of episodes, given the seed of its first row.
    """
    if episodes < 1:
        raise InputError(f"the number of episodes must be at least 1, not {episodes}")
    played: list[Episode] = []
    whole_batches, rest = divmod(episodes, max_rows)
    for rows, batches in (max_rows, whole_batches), (rest, rest > 0):
        if batches:
            with closing(make_env(rows)) as env:
                for _ in range(batches):
                    first = seed + len(played)
                    seeds = range(first, first + rows)
                    played += play_batch(env, make_controller(env, first), seeds)
    return played


def group_by_task(episodes: Iterable[Episode]) -> dict[Task | None, list[Episode]]:
    groups: dict[Task | None, list[Episode]] = {}
    for episode in episodes:
        groups.setdefault(episode.task, []).append(episode)
    return groups


def play_batch(env: Env, controller: Controller, seeds: Sequence[int]) -> list[Episode]:
    """One episode in each row."""
    observation, info = env.reset(seed=list(seeds))  # type: ignore[arg-type]
    tasks = getattr(getattr(env.unwrapped, "world", None), "tasks", [None] * env.num_envs)
    totals = np.zeros(env.num_envs)
    finished: dict[int, Episode] = {}
    steps = 0
    while len(finished) < env.num_envs:
        steps += 1
        observation, rewards, terminated, truncated, info = env.step(controller(observation, info))
        totals += rewards
        for row in np.flatnonzero(terminated | truncated).tolist():
            if row not in finished:
                final_info = _row_of(info, row)
                total = float(totals[row])
                finished[row] = Episode(seeds[row], total, final_info, tasks[row], steps)
    return [finished[row] for row in range(env.num_envs)]


def _row_of(info: dict[str, Any], row: int) -> dict[str, Any]:
    # Gymnasium says under "_key" which rows have "key".
    return {
        key: _row_of(values, row) if isinstance(values, dict) else values[row]
        for key, values in info.items()
        if not key.startswith("_") and (f"_{key}" not in info or info[f"_{key}"][row])
    }
