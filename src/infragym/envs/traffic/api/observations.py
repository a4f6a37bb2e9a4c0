"""Observation functions, passed as `observation_class`."""

from abc import abstractmethod
from typing import TYPE_CHECKING, Any

from gymnasium.spaces import Space

if TYPE_CHECKING:
    from infragym.envs.traffic.api.signal import TrafficSignal


class ObservationFunction:
    """One is built for each signal at the start of each episode."""

    def __init__(self, ts: "TrafficSignal") -> None:
        self.ts = ts

    @abstractmethod
    def __call__(self) -> Any:
        """The signal's observation now. It need not be an array."""

    @abstractmethod
    def observation_space(self) -> Space[Any]: ...


class DefaultObservationFunction(ObservationFunction):
    """What the kernel computes: sumo-rl's observation, unless `observation=` names another."""

    def __call__(self) -> Any:
        return self.ts._observation_fn_default()

    def observation_space(self) -> Space[Any]:
        return self.ts.default_observation_space
