"""The attacker, how well each response works against it, and what each costs.

Every number here is an assumption: labelled flows say what an attack looks like, and no more.
"""

from dataclasses import dataclass

from infragym.core.errors import InputError
from infragym.core.task import Task, parameter
from infragym.envs.iot.stages import STAGES


@dataclass(frozen=True)
class IoTTask(Task):
    """Each tuple has a value for reconnaissance, foothold, botnet and flood, in that order."""

    # The attacker
    stage_steps: tuple[float, ...] = parameter((12.0, 10.0, 8.0, 10.0), low=1.0, high=1000.0)
    escalation: float = parameter(0.8, low=0.0, high=1.0)  # the chance of going on after a stage
    ramp: float = parameter(0.2, low=0.01, high=1.0)  # the rise in severity a step
    # The share of steps that show a flow of the attack, and not a benign one.
    visibility: tuple[float, ...] = parameter((1.0, 1.0, 1.0, 1.0), low=0.0, high=1.0)
    evasion: float = parameter(0.25, low=0.0, high=1.0)  # the chance of slipping a block

    # The share of an attack's severity that a response removes
    rate_limit_effect: tuple[float, ...] = parameter((0.3, 0.0, 0.3, 0.8), low=0.0, high=1.0)
    block_effect: tuple[float, ...] = parameter((0.9, 0.7, 0.5, 0.1), low=0.0, high=1.0)

    # Costs, in steps of the whole service
    damage: float = parameter(1.0, low=0.0, high=100.0)  # a step at severity 1
    rate_limit_cost: float = parameter(0.2, low=0.0, high=1.0)
    block_cost: float = parameter(0.3, low=0.0, high=1.0)
    downtime: float = parameter(4.0, low=1.0, high=100.0)  # after a shutdown

    def __post_init__(self) -> None:
        super().__post_init__()
        for name, values in vars(self).items():
            if isinstance(values, tuple) and len(values) != len(STAGES) - 1:
                raise InputError(
                    f"IoTTask.{name} needs one value for each of {', '.join(STAGES[1:])}, "
                    f"not {len(values)}"
                )


ATTACKERS = {
    "noisy": IoTTask(),
    "stealthy": IoTTask(
        stage_steps=(30.0, 25.0, 20.0, 10.0),
        ramp=0.05,
        visibility=(0.3, 0.3, 0.5, 1.0),
        evasion=0.4,
    ),
    "persistent": IoTTask(
        stage_steps=(20.0, 30.0, 30.0, 30.0),
        escalation=1.0,
        evasion=0.7,
        block_effect=(0.6, 0.5, 0.3, 0.1),
    ),
}
