"""The conditions of a bandit."""

from dataclasses import dataclass

from infragym.core.errors import InputError
from infragym.core.task import Task, parameter


@dataclass(frozen=True)
class BanditTask(Task):
    """`payoffs` holds, for each arm, the chance that a pull pays 1 and not 0."""

    payoffs: tuple[float, ...] = parameter((0.2, 0.4, 0.8, 0.5, 0.3), low=0.0, high=1.0)

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.payoffs:
            raise InputError("BanditTask.payoffs needs at least one arm")
