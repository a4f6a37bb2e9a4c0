"""What the commands do for traffic."""

from infragym.envs.traffic.jobs.checking import check
from infragym.envs.traffic.jobs.evaluating import evaluate
from infragym.envs.traffic.jobs.sweeping import pose
from infragym.envs.traffic.jobs.training import train

__all__ = ["check", "evaluate", "pose", "train"]
