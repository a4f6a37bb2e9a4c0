"""What to train with and for how long. Importing this does not import JAX."""

import math
from dataclasses import dataclass, fields
from numbers import Real
from typing import get_args

from infragym.core.arguments import whole_number
from infragym.core.errors import InputError
from infragym.learn.layout import NetworkName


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
class PPOSettings:
    network: NetworkName = "mlp"
    decisions: int = 4096  # an iteration
    epochs: int = 4
    minibatch: int = 256
    clip: float = 0.2
    discount: float = 0.99  # gamma, a step
    trace_decay: float = 0.95  # lambda, a decision
    learning_rate: float = 0.002  # decays to zero with the budget
    entropy_bonus: float = 0.003  # decays to zero with the budget
    max_gradient_norm: float = 0.5  # for the actor and the critic apart
    stagger_steps: int = 0  # first episodes are cut at even intervals up to this many steps

    def __post_init__(self) -> None:
        if self.network not in get_args(NetworkName):
            raise InputError(
                f"network must be one of {get_args(NetworkName)}, not {self.network!r}"
            )
        for name, low in {"decisions": 1, "epochs": 1, "minibatch": 1, "stagger_steps": 0}.items():
            whole_number(name, getattr(self, name), low=low)
        for name in (field.name for field in fields(self) if field.type is float):
            value, high = getattr(self, name), 1 if name in ("discount", "trace_decay") else 1000
            if not isinstance(value, Real) or not 0 <= float(value) <= high:
                raise InputError(f"{name} must be a number from 0 to {high}, not {value!r}")
