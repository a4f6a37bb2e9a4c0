"""What to train with and for how long. Importing this does not import JAX."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, ClassVar, get_args

from infragym.core.arguments import bounded_number, refuse_unknown, whole_number
from infragym.core.errors import InputError
from infragym.learn.layout import NetworkName

_SHARES = (
    "discount",
    "trace_decay",
    "balance",
    "target_rate",
    "exploration_share",
    "final_exploration",
)
_MOST = {"decisions": 2**24, "minibatch": 2**24, "epochs": 1000, "lookahead": 1000}
_OF_THE_WORLD = ("network", "discount", "trace_decay", "stagger_steps")  # whatever the algorithm


@dataclass(frozen=True)
class Budget:
    """Seconds of learning, or steps summed over rows. Only steps give a repeatable run."""

    seconds: float | None = None
    steps: int | None = None

    def __post_init__(self) -> None:
        if (self.seconds is None) == (self.steps is None):
            raise InputError("give a budget in seconds or in steps, but not both")
        if not 0 < self._amount < math.inf:
            raise InputError(f"the budget must be a positive, finite number, not {self._amount}")

    def share_used(self, seconds: float, steps: int) -> float:
        return min((seconds if self.steps is None else steps) / self._amount, 1.0)

    @property
    def _amount(self) -> float:
        return self.seconds or self.steps or 0


@dataclass(frozen=True)
class Settings:
    """What every algorithm has."""

    algorithm: ClassVar[str]
    least_steps: ClassVar[int] = 16  # an iteration, however many units there are

    network: NetworkName = "mlp"
    decisions: int = 4096  # an iteration
    discount: float = 0.99  # gamma, a step
    learning_rate: float = 0.002  # decays to zero with the budget
    critic_speed: float = 1.0  # the critic's learning rate, as a multiple of that
    max_gradient_norm: float = 0.5  # for the actor and the critic apart
    stagger_steps: int = 0  # first episodes are cut at even intervals up to this many steps

    def __post_init__(self) -> None:
        if self.network not in get_args(NetworkName):
            raise InputError(
                f"network must be one of {get_args(NetworkName)}, not {self.network!r}"
            )
        for field in fields(self):
            name, value = field.name, getattr(self, field.name)
            if field.type is int:
                low = 0 if name == "stagger_steps" else 1
                whole_number(name, value, low=low, high=_MOST.get(name, 10**9))
            elif field.type is float:
                bounded_number(name, value, 0, 1 if name in _SHARES else 1000)


@dataclass(frozen=True)
class ActorCriticSettings(Settings):
    trace_decay: float = 0.95  # lambda, a decision
    entropy_bonus: float = 0.003  # decays to zero with the budget
    balance: float = 0.0  # a unit's samples weigh their advantages' mean square to minus this power


@dataclass(frozen=True)
class PPOSettings(ActorCriticSettings):
    algorithm = "ppo"

    epochs: int = 4
    minibatch: int = 256
    clip: float = 0.2


@dataclass(frozen=True)
class A2CSettings(ActorCriticSettings):
    algorithm = "a2c"
    least_steps = 8

    decisions: int = 512
    learning_rate: float = 0.001
    critic_speed: float = 8.0  # with no clip, the actor follows a lagging critic into a rut


@dataclass(frozen=True)
class DQNSettings(Settings):
    algorithm = "dqn"

    decisions: int = 1024
    learning_rate: float = 0.001
    minibatch: int = 256
    replays: float = 2.0  # samples learned from, for each decision made
    memory: int = 200_000  # decisions kept for replay
    lookahead: int = 5  # decisions whose rewards a target holds before it bootstraps
    target_rate: float = 0.5  # how far the target network moves to the learned one, an iteration
    exploration_share: float = 0.2  # of the budget, in which random actions become rare
    final_exploration: float = 0.02  # the chance of a random action after that


ALGORITHMS: dict[str, type[Settings]] = {
    kind.algorithm: kind for kind in (PPOSettings, DQNSettings, A2CSettings)
}


def algorithm_named(name: object) -> str:
    """The key of `ALGORITHMS` for a name in any letter case."""
    if not isinstance(name, str) or name.lower() not in ALGORITHMS:
        raise InputError(f"algorithm must be one of {', '.join(ALGORITHMS)}, not {name!r}")
    return name.lower()


def choose_algorithm(name: str | None, sections: Mapping[str, Any], default: str = "ppo") -> str:
    """The one named, or else the default, unless only others have a section of settings."""
    if name is not None:
        return algorithm_named(name)
    if sections and default not in sections:
        other = next(iter(sections))
        raise InputError(
            f"the section {other!r} has no effect on {default}, which is the default here; "
            f"remove it, or choose the algorithm {other}"
        )
    return default


def settings_for(
    algorithm: str, given: Mapping[str, Any], tuned: Settings | None = None
) -> Settings:
    """The given values, over those tuned for a world that suit the algorithm, over its defaults."""
    kind = ALGORITHMS[algorithm]
    refuse_unknown(given, kind)
    suitable = [
        field.name
        for field in fields(kind)
        if isinstance(tuned, kind) or (field.name in _OF_THE_WORLD and hasattr(tuned, field.name))
    ]
    return kind(**{name: getattr(tuned, name) for name in suitable} | dict(given))
