"""The loop that spends a budget on collecting and learning."""

import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
from gymnasium.vector import VectorEnv
from numpy.typing import NDArray

from infragym.learn.networks import Weights
from infragym.learn.policy import Policy
from infragym.learn.rollout import Collector, Decisions, Timeline
from infragym.learn.settings import Budget, PPOSettings

# Called after each iteration with the share of the budget used, the steps and their mean reward.
Watcher = Callable[[float, int, float], None]


class Learner(Protocol):
    """What the loop asks of an algorithm."""

    weights: Weights
    decisions: Decisions  # the slots that each iteration fills

    def act(self, inputs: NDArray[np.float32], allowed: NDArray[np.bool_]) -> NDArray[Any]: ...

    def learn(self, timeline: Timeline, share_left: float) -> None: ...


@dataclass(frozen=True)
class Training:
    policy: Policy
    steps: int
    seconds: float
    interrupted: bool


def train_ppo(
    env: VectorEnv[Any, Any, Any],
    budget: Budget,
    settings: PPOSettings | None = None,
    seed: int = 0,
    watch: Watcher | None = None,
) -> Training:
    """Train until the budget is spent or Ctrl-C is pressed."""
    from infragym.learn.ppo import PPO  # JAX takes seconds to import, and only training needs it

    settings = settings or PPOSettings()
    world_stream, learner_stream = np.random.SeedSequence(seed).spawn(2)
    # Far above the small seeds that evaluations count through.
    world_seed = int(np.random.default_rng(world_stream).integers(2**61, 2**62))
    collector = Collector(env, settings.network, world_seed, settings.stagger_steps)
    learner = PPO(collector, settings, np.random.default_rng(learner_stream))
    return _spend(budget, collector, learner, watch)


def _spend(
    budget: Budget, collector: Collector, learner: Learner, watch: Watcher | None
) -> Training:
    started = time.perf_counter()

    def share_used() -> float:
        return budget.share_used(time.perf_counter() - started, collector.steps)

    def should_stop() -> bool:
        return interrupt.is_set() or share_used() >= 1

    with _deferred_interrupt() as interrupt:
        while not should_stop():
            share_left = 1 - share_used()
            timeline = collector.collect(learner.act, learner.decisions, should_stop)
            if interrupt.is_set():
                break  # a few samples at a high learning rate would only do harm
            learner.learn(timeline, share_left)
            if watch:
                mean_reward = timeline.rewards.sum() / max(timeline.live.sum(), 1)
                watch(share_used(), collector.steps, float(mean_reward))
    seconds = time.perf_counter() - started
    policy = Policy(collector.layout, learner.weights)
    return Training(policy, collector.steps, seconds, interrupt.is_set())


@contextmanager
def _deferred_interrupt() -> Iterator[threading.Event]:
    """Turn the first Ctrl-C into a flag, so that it cannot land inside a step or an update."""
    interrupt = threading.Event()
    if threading.current_thread() is not threading.main_thread():
        yield interrupt
        return

    def note(*_: object) -> None:
        interrupt.set()
        signal.signal(signal.SIGINT, previous)

    previous = signal.signal(signal.SIGINT, note)
    try:
        yield interrupt
    finally:
        signal.signal(signal.SIGINT, previous)
