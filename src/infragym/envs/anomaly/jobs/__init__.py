"""What `infragym train anomaly`, `eval anomaly` and `monitor` do."""

from typing import TYPE_CHECKING

from infragym.core.lazy import lazy_names

if TYPE_CHECKING:
    from infragym.envs.anomaly.jobs.evaluating import evaluate
    from infragym.envs.anomaly.jobs.monitoring import monitor
    from infragym.envs.anomaly.jobs.sweeping import pose
    from infragym.envs.anomaly.jobs.training import train

__all__ = ["evaluate", "monitor", "pose", "train"]
__getattr__ = lazy_names(
    __name__,
    {
        "evaluating": ["evaluate"],
        "monitoring": ["monitor"],
        "sweeping": ["pose"],
        "training": ["train"],
    },
)
