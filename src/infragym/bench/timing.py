"""How everything is timed."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle
from typing import Any

import gymnasium
from gymnasium.vector import VectorEnv

_TURNS = 5
_ACTIONS = 61  # drawn beforehand and cycled, since drawing can cost more than a step


@contextmanager
def one_core() -> Iterator[None]:
    """Keep this thread, and those that it starts, on one core where the system allows that."""
    if not hasattr(os, "sched_setaffinity"):
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def seconds_to_step(step: Callable[[Any], Any], actions: Sequence[Any]) -> float:
    began = time.perf_counter()
    for action in actions:
        step(action)
    return time.perf_counter() - began


def random_stepper(env: VectorEnv[Any, Any, Any], seed: int = 0) -> Callable[[], Any]:
    """Reset the batch, and return a function that steps it on random actions."""
    env.reset(seed=seed)
    env.action_space.seed(seed)
    actions = cycle([env.action_space.sample() for _ in range(_ACTIONS)])
    return lambda: env.step(next(actions))


def single_stepper(name: str, **arguments: Any) -> Callable[[], None]:
    """Likewise for one environment, which is reset when its episode ends."""
    env = gymnasium.make(name, **arguments)
    env.reset(seed=0)
    env.action_space.seed(0)
    actions = cycle([int(env.action_space.sample()) for _ in range(_ACTIONS)])

    def step() -> None:
        if any(env.step(next(actions))[2:4]):
            env.reset()

    return step


def calls_per_second(
    works: Sequence[Callable[[], Any]], seconds: float, least_calls: int = 1
) -> list[float]:
    """The rate of each function over about `seconds` each, after a first call that may compile.

    They take turns with equal numbers of calls, so they meet the same load and stay in step.
    """
    for work in works:
        work()
    spent, calls, batch = [0.0] * len(works), 0, 1
    while calls < least_calls or sum(spent) < seconds * len(works):
        for place, work in enumerate(works):
            spent[place] += seconds_to_step(_call, [work] * batch)
        calls += batch
        batch = max(1, min(2 * batch, int(calls / max(spent) * seconds / _TURNS)))
    return [calls / total for total in spent]


def _call(work: Callable[[], Any]) -> None:
    work()
