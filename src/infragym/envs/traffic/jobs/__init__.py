"""What the commands do for traffic."""

from infragym.envs.traffic.jobs.evaluating import evaluate
from infragym.envs.traffic.jobs.training import train

__all__ = ["evaluate", "train"]
