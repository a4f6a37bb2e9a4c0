"""Structural monitoring. The names below load on first use."""

from typing import TYPE_CHECKING

from infragym.core.lazy import lazy_names

if TYPE_CHECKING:
    from infragym.envs.anomaly.env import QBDLMEnv
    from infragym.envs.anomaly.files import createData, datenum_to_datetime
    from infragym.envs.anomaly.task import AnomalyTask

__all__ = ["AnomalyTask", "QBDLMEnv", "createData", "datenum_to_datetime"]
__getattr__ = lazy_names(
    __name__,
    {"env": ["QBDLMEnv"], "files": ["createData", "datenum_to_datetime"], "task": ["AnomalyTask"]},
)
