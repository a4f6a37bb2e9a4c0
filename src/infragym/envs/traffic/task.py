"""The conditions under which a network runs. The defaults are what the files say."""

from dataclasses import dataclass

from infragym.core.task import Task, parameter

MOST_COPIES = 8  # of one vehicle in the files, at the highest demand scale and imbalance


@dataclass(frozen=True)
class TrafficTask(Task):
    """Each parameter applies to the vehicles that fall due or enter after it is set."""

    demand_scale: float = parameter(1.0, low=0.0, high=4.0)
    # 1 doubles the demand that starts along the x axis and removes that along the y axis.
    imbalance: float = parameter(0.0, low=-1.0, high=1.0)
    headway_scale: float = parameter(1.0, low=0.5, high=3.0)
    dawdling_scale: float = parameter(1.0, low=0.0, high=2.0)
    speed_scale: float = parameter(1.0, low=0.25, high=2.0)
    # The share of drivers who enter a junction even if a queue will keep them from leaving it.
    box_blocking: float = parameter(0.0, low=0.0, high=1.0)
