"""What the two back ends share: the signals' state, and the arrays that the kernels report in."""

from abc import ABC, abstractmethod
from functools import cached_property
from struct import Struct
from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.core.tables import Packed
from infragym.envs.traffic.build.signals import Signals
from infragym.envs.traffic.layout import Layout, Outputs
from infragym.envs.traffic.rules.metrics import Metrics, SignalMetrics
from infragym.envs.traffic.rules.signals import command_signal

# What a caller can need, as bits. SUMO is asked only for that, since every answer costs a call.
COUNTS, OUTGOING, WAITING, SPEEDS, SYSTEM, MEASURES = (1 << bit for bit in range(6))
EVERYTHING = -1


def _struct(dtype: np.dtype[Any]) -> Struct:
    """It turns a record into Python's numbers several times as fast as NumPy does."""
    fields = "".join(dtype[name].char for name in dtype.names or ())
    return Struct(fields + "x" * (dtype.itemsize - Struct(fields).size))


_METRICS, _SIGNAL_METRICS = _struct(Metrics.dtype), _struct(SignalMetrics.dtype)


class Backend(ABC):
    """It runs one row. Its views into that row are made on first use, so that it can be copied."""

    roads: Packed
    state: Packed
    signals: Signals
    layout: Layout
    lane_lengths: dict[str, float]
    begin: int
    seconds: int
    ends_when_served: bool  # if so, `seconds` is a cap
    sumo: Any  # answers TraCI's calls
    time: float  # on SUMO's clock

    def __init__(self) -> None:
        self.known = 0  # the needs that the outputs meet
        self.metrics: tuple[Any, ...] = ()  # the fields of `Metrics`, as far as they are known
        self._figures: list[tuple[Any, ...]] = []

    @abstractmethod
    def start(self, seed: int | None, random: np.random.Generator) -> None:
        """Begin an episode. Without a seed, it differs from the last."""

    @abstractmethod
    def run(self, seconds: int) -> None:
        """Move the vehicles and the lights on."""

    @abstractmethod
    def is_served(self) -> bool:
        """With `ends_when_served`, whether every vehicle has come and gone."""

    @abstractmethod
    def frame(self) -> NDArray[np.uint8]:
        """A picture of the present state."""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _read(self, needs: int) -> None:
        """Bring the outputs up to date."""

    def command(self, signal_index: int, order: int) -> int:
        """Pass on an order of `command_signal`, and return the stage that the signal shows."""
        return command_signal(self.roads.buffer, self.state.buffer, signal_index, order)

    def figures(self, needs: int) -> list[tuple[Any, ...]]:
        """Each agent's `SignalMetrics`. The other outputs then meet these needs too."""
        if needs & ~self.known:
            self._read(needs)
        return self._figures

    def detectors(self, needs: int) -> NDArray[np.void]:
        self.figures(needs)
        return self._detectors

    def _unpack_outputs(self) -> None:
        signal_metrics, metrics = self._output_bytes
        self._figures = list(_SIGNAL_METRICS.iter_unpack(signal_metrics))
        self.metrics = _METRICS.unpack(metrics)

    @cached_property
    def outputs(self) -> Outputs:
        return self.layout.new_outputs(1)

    @cached_property
    def observations(self) -> list[NDArray[np.float32]]:
        """Each agent's, without its padding."""
        padded = zip(self.outputs.observations[0], self.layout.spaces, strict=True)
        return [values[: space.low.size].reshape(space.shape) for values, space in padded]

    @cached_property
    def signal_state(self) -> dict[str, NDArray[Any]]:
        """The fields of `SignalState`, each by signal."""
        signals = self.state["signals"][0]
        return {name: signals[name] for name in signals.dtype.names}

    @cached_property
    def _detectors(self) -> NDArray[np.void]:
        return np.asarray(self.state["detectors"][0])

    @cached_property
    def _output_bytes(self) -> tuple[memoryview, memoryview]:
        outputs = self.outputs
        return outputs.signal_metrics[0].view(np.uint8).data, outputs.metrics.view(np.uint8).data

    def __getstate__(self) -> dict[str, Any]:
        views = ("observations", "signal_state", "_detectors", "_output_bytes")
        return {name: value for name, value in vars(self).items() if name not in views}
