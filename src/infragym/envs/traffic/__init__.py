"""Traffic signals on SUMO networks. The names below are sumo-rl's, and load on first use."""

from typing import TYPE_CHECKING

from infragym.core.lazy import lazy_names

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
__getattr__ = lazy_names(
    __name__,
    {
        "api.environment": ["SumoEnvironment"],
        "api.observations": ["DefaultObservationFunction", "ObservationFunction"],
        "api.pettingzoo": ["env", "parallel_env"],
        "api.signal": ["TrafficSignal"],
        "task": ["TrafficTask"],
    },
)
