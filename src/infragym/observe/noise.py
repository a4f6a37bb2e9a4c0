"""The built-in kinds of noise, which are compiled and follow the environment's seed."""

from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np

from infragym.core.arguments import bounded_number
from infragym.core.errors import InputError
from infragym.observe import kernels
from infragym.observe.sight import Look, Sight
from infragym.observe.state import Key, Rows, places

LARGEST = 1e30  # leaves room in float32
_LONGEST_DELAY = 10_000


@dataclass(frozen=True)
class Noise:
    """Acts on each chosen element of a field on its own."""

    amount: float

    kind: ClassVar[int]
    bounds: ClassVar[tuple[float, float]] = (0.0, 1.0)
    has_units: ClassVar[bool] = False  # those of the field

    def __post_init__(self) -> None:
        bounded_number(type(self).__name__, self.amount, *self.bounds)

    @property
    def memory_slots(self) -> int:
        return 1 if self.kind in (kernels.STUCK, kernels.DECAY) else 0


class Gaussian(Noise):
    """Adds normal noise of this standard deviation."""

    kind, bounds, has_units = kernels.GAUSSIAN, (0.0, LARGEST), True


class Bias(Noise):
    """Adds this constant."""

    kind, bounds, has_units = kernels.BIAS, (-LARGEST, LARGEST), True


class Dropout(Noise):
    """Reads 0 with this chance, at each look."""

    kind = kernels.DROPOUT


class Stuck(Noise):
    """With this chance an episode, repeats its first reading to the end."""

    kind = kernels.STUCK


class Delay(Noise):
    """Reads the value of so many looks ago, or the episode's first until there is one."""

    kind, bounds = kernels.DELAY, (0, _LONGEST_DELAY)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.amount % 1:
            raise InputError(f"Delay must be a whole number of steps, not {self.amount!r}")

    @property
    def memory_slots(self) -> int:
        return int(self.amount) + 1


class Quantise(Noise):
    """Rounds to the nearest multiple of this step."""

    kind, bounds, has_units = kernels.QUANTISE, (0.0, LARGEST), True


class DecayingMemory(Noise):
    """Keeps this share of the last reading, and takes the rest from the present."""

    kind = kernels.DECAY


# In the order in which a signal meets them on its way from the sensor.
NOISES: dict[str, type[Noise]] = {
    "decay": DecayingMemory,
    "bias": Bias,
    "noise": Gaussian,
    "quantise": Quantise,
    "stuck": Stuck,
    "dropout": Dropout,
    "delay": Delay,
}


def named_noise(name: str, amount: Any) -> Noise:
    if name not in NOISES:
        raise InputError(f"there is no fault {name!r}; the faults are {', '.join(NOISES)}")
    return NOISES[name](amount)


class Disturbance:
    """The stage that applies one noise to one field, with what each row remembers."""

    def __init__(self, sight: Sight, key: Key, index: Any, noise: Noise, scale: float = 1) -> None:
        self.key = key
        self.kind = noise.kind
        self.columns = places(key, sight.change(key).shape, index).ravel()
        self.amounts = np.full(sight.rows, noise.amount * (scale if noise.has_units else 1), float)
        slots = (sight.rows, len(self.columns), noise.memory_slots)
        self.memory: Rows = np.zeros(slots, sight.dtype)
        self.ages = np.zeros(sight.rows, np.int64)

    def __call__(self, look: Look) -> None:
        kernels.disturb_rows(
            self.kind,
            self.amounts,
            look.flat(self.key),
            self.columns,
            self.memory,
            self.ages,
            look.streams,
            look.chosen,
            look.is_first,
            look.start,
            look.stop,
        )
