"""The loop that spends a budget on collecting and learning."""

import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple, Protocol

import numpy as np
from gymnasium.vector import VectorEnv
from numpy.typing import NDArray

from infragym.core.arguments import whole_number
from infragym.core.errors import InputError
from infragym.core.resumable import Resumable, State
from infragym.core.seeding import training_seed
from infragym.learn.curve import Curve
from infragym.learn.interrupts import deferred_interrupt
from infragym.learn.journal import Journal
from infragym.learn.networks import Weights
from infragym.learn.policy import Policy
from infragym.learn.repeating import repeatably
from infragym.learn.rollout import Collector, Decisions, Timeline
from infragym.learn.settings import Budget, PPOSettings, Settings
from infragym.learn.validation import Checkpoint

# Called after each iteration with the share of the budget used, the steps and their mean reward.
Watcher = Callable[[float, int, float], None]


class Learner(Protocol):
    """What the loop asks of an algorithm."""

    weights: Weights
    decisions: Decisions  # the slots that each iteration fills

    def act(self, inputs: NDArray[np.float32], allowed: NDArray[np.bool_]) -> NDArray[Any]: ...

    def learn(self, timeline: Timeline, share_left: float) -> None: ...


class Point(NamedTuple):
    """Of a learning curve, at the end of an iteration."""

    steps: int
    seconds: float
    reward: float  # the mean since the last point


@dataclass(frozen=True)
class Training:
    policy: Policy
    steps: int
    seconds: float
    interrupted: bool
    checkpoints: Sequence[Checkpoint] = ()  # if there are any, the policy is the best of them
    curve: Sequence[Point] = ()


def train_policy(
    env: VectorEnv[Any, Any, Any],
    budget: Budget,
    settings: Settings | None = None,
    seed: int = 0,
    watch: Watcher | None = None,
) -> Training:
    """Train until the budget is spent or Ctrl-C is pressed. The settings choose the algorithm."""
    with repeatably(budget):
        return Trainer(env, settings or PPOSettings(), seed).train(budget, watch)


class Trainer(Resumable):
    """An algorithm in an environment, which can be given one budget after another."""

    kept = ("_world_rng", "_learner")

    def __init__(
        self,
        env: VectorEnv[Any, Any, Any],
        settings: Settings,
        seed: int = 0,
        start: Policy | None = None,  # whose weights to begin with, in place of random ones
    ) -> None:
        self.settings, self._seed = settings, whole_number("seed", seed, low=0)
        streams = np.random.SeedSequence(self._seed).spawn(2)
        self._world_rng, learner_rng = map(np.random.default_rng, streams)
        self._collector = Collector(
            env, settings.network, training_seed(self._world_rng), settings.stagger_steps
        )
        self._learner = _learner_type(settings)(self._collector, settings, learner_rng)
        self._rows, self._steps = env.num_envs, 0
        if start:
            layout = self._collector.layout
            if (start.layout.network, start.layout.parts) != (layout.network, layout.parts):
                raise InputError("the policy to start from has another network or observation")
            self._learner.weights = dict(start.weights)

    def restore(self, state: State) -> None:
        super().restore(state)
        self.restart()

    def train(
        self, budget: Budget, watch: Watcher | None = None, journal: Journal | None = None
    ) -> Training:
        if journal:
            journal.follow("learner", self)
        meter = spend_budget(budget, self.iterate, watch, journal)
        self._steps += meter.steps
        return meter.training(self.policy())

    def restart(self) -> None:
        """Begin new episodes, in case something else has stepped the environment."""
        self._collector.restart(training_seed(self._world_rng))

    def policy(self) -> Policy:
        history = {
            "algorithm": self.settings.algorithm,
            "settings": asdict(self.settings),
            "rows": self._rows,
            "seed": self._seed,
            "steps": self._steps,
        }
        return Policy(self._collector.layout, self._learner.weights, training=history)

    def explore(self, observation: Any, mask: Any = None) -> Any:
        """An action drawn as in training."""
        layout = self._collector.layout
        inputs = layout.encode(observation)
        return layout.decode(self._learner.act(inputs, layout.allowed(inputs, mask)))[()]

    def iterate(self, meter: "Meter", until: float = 1.0) -> float:
        """Collect and learn once. Learning ends when the share `until` of the budget is used."""
        collector, learner = self._collector, self._learner
        uncounted = collector.steps - meter.steps

        def should_stop() -> bool:
            meter.steps = collector.steps - uncounted
            return meter.should_stop(until)

        share_left = max(1 - meter.share_used / until, 0)
        timeline = collector.collect(learner.act, learner.decisions, should_stop)
        meter.steps = collector.steps - uncounted
        if not meter.interrupted:  # a few samples at a high learning rate would only do harm
            learner.learn(timeline, share_left)
        return float(timeline.rewards.sum() / max(timeline.live.sum(), 1))


def _learner_type(settings: Settings) -> Callable[..., Learner]:
    # JAX takes seconds to import, and only training needs it.
    from infragym.learn.actor_critic import A2C, PPO
    from infragym.learn.dqn import DQN

    types: dict[str, Callable[..., Learner]] = {"ppo": PPO, "dqn": DQN, "a2c": A2C}
    return types[settings.algorithm]


@dataclass
class Meter(Resumable):
    """How much of a budget is spent. Each iteration adds to `steps`."""

    kept = ("steps", "curve")

    budget: Budget
    steps: int = 0
    curve: Curve = field(default_factory=Curve)
    ctrl_c: threading.Event = field(default_factory=threading.Event)
    _started: float = field(init=False)
    _ended: float | None = None

    def __post_init__(self) -> None:
        self._started = time.perf_counter()

    @property
    def seconds(self) -> float:
        return (self._ended or time.perf_counter()) - self._started

    @property
    def share_used(self) -> float:
        return self.budget.share_used(self.seconds, self.steps)

    @property
    def interrupted(self) -> bool:
        return self.ctrl_c.is_set()

    def should_stop(self, until: float = 1.0) -> bool:
        return self.interrupted or self.share_used >= until

    def end(self) -> None:
        self._ended = time.perf_counter()

    def training(self, policy: Policy) -> Training:
        curve = [Point(int(steps), *rest) for steps, *rest in self.curve.points.tolist()]
        return Training(policy, self.steps, self.seconds, self.interrupted, curve=curve)

    def state(self) -> State:
        return super().state() | {"seconds": self.seconds}

    def restore(self, state: State) -> None:
        super().restore(state)
        self._started = time.perf_counter() - state["seconds"]


def spend_budget(
    budget: Budget,
    iterate: Callable[[Meter], float],
    watch: Watcher | None = None,
    journal: Journal | None = None,
) -> Meter:
    """Call `iterate`, which returns its mean reward, until the budget ends or Ctrl-C is pressed.

    What `journal` has counted of the budget is already spent, and it is saved as learning goes on.
    """
    meter, journal = Meter(budget), journal or Journal()
    journal.follow("meter", meter)
    steps_before = meter.steps
    with deferred_interrupt(meter.ctrl_c):
        while not meter.should_stop():
            mean_reward = iterate(meter)
            if meter.interrupted:
                break
            meter.curve.add(meter.steps, meter.seconds, mean_reward)
            journal.save_if_due()
            if watch:
                watch(meter.share_used, meter.steps, mean_reward)
        meter.end()
        if meter.steps > steps_before:
            journal.save()
    return meter
