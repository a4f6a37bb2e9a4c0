"""What `infragym train iot` and `infragym eval iot` do."""

from infragym.envs.iot.jobs.evaluating import evaluate
from infragym.envs.iot.jobs.sweeping import pose
from infragym.envs.iot.jobs.training import train

__all__ = ["evaluate", "pose", "train"]
