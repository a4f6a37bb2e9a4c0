"""Traffic signals on SUMO networks. The names below are sumo-rl's, and load on first use."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from infragym.envs.traffic.api.environment import SumoEnvironment
    from infragym.envs.traffic.api.observations import (
        DefaultObservationFunction,
        ObservationFunction,
    )
    from infragym.envs.traffic.api.pettingzoo import env, parallel_env
    from infragym.envs.traffic.api.signal import TrafficSignal
    from infragym.envs.traffic.task import TrafficTask

__all__ = [
    "DefaultObservationFunction",
    "ObservationFunction",
    "SumoEnvironment",
    "TrafficSignal",
    "TrafficTask",
    "env",
    "parallel_env",
]
_MODULES = {
    "DefaultObservationFunction": "api.observations",
    "ObservationFunction": "api.observations",
    "SumoEnvironment": "api.environment",
    "TrafficSignal": "api.signal",
    "TrafficTask": "task",
    "env": "api.pettingzoo",
    "parallel_env": "api.pettingzoo",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_MODULES[name]}"), name)
