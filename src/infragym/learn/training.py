"""The loop that spends a budget on collecting and learning."""

import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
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
    def iterate(meter: Meter) -> float:
        def should_stop() -> bool:
            meter.steps = collector.steps
            return meter.should_stop()

        share_left = 1 - meter.share_used
        timeline = collector.collect(learner.act, learner.decisions, should_stop)
        meter.steps = collector.steps
        if not meter.interrupted:  # a few samples at a high learning rate would only do harm
            learner.learn(timeline, share_left)
        return float(timeline.rewards.sum() / max(timeline.live.sum(), 1))

    meter = spend_budget(budget, iterate, watch)
    return meter.training(Policy(collector.layout, learner.weights))


@dataclass
class Meter:
    """How much of a budget is spent. Each iteration adds to `steps`."""

    budget: Budget
    steps: int = 0
    interrupted: bool = False
    _started: float = field(default_factory=time.perf_counter)

    @property
    def seconds(self) -> float:
        return time.perf_counter() - self._started

    @property
    def share_used(self) -> float:
        return self.budget.share_used(self.seconds, self.steps)

    def should_stop(self) -> bool:
        return self.interrupted or self.share_used >= 1

    def training(self, policy: Policy) -> Training:
        return Training(policy, self.steps, self.seconds, self.interrupted)


def spend_budget(
    budget: Budget, iterate: Callable[[Meter], float], watch: Watcher | None = None
) -> Meter:
    """Call `iterate`, which returns its mean reward, until the budget ends or Ctrl-C is pressed."""
    meter = Meter(budget)
    with _deferred_interrupt(meter):
        while not meter.should_stop():
            mean_reward = iterate(meter)
            if watch and not meter.interrupted:
                watch(meter.share_used, meter.steps, mean_reward)
    return meter


@contextmanager
def _deferred_interrupt(meter: Meter) -> Iterator[None]:
    """Turn the first Ctrl-C into a flag, so that it cannot land inside a step or an update."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return

    def note(*_: object) -> None:
        meter.interrupted = True
        signal.signal(signal.SIGINT, previous)

    previous = signal.signal(signal.SIGINT, note)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)
