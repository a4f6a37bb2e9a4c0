"""The compiled simulator as a back end."""

from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from infragym.core.batch import Batch
from infragym.core.memory import needing_memory
from infragym.core.rendering import Painter, Pixels
from infragym.core.task import Tasks
from infragym.envs.traffic.backends.base import EVERYTHING, Backend
from infragym.envs.traffic.options import Options
from infragym.envs.traffic.queries.connection import Connection
from infragym.envs.traffic.world import TrafficWorld


class FastBackend(Backend):
    def __init__(self, files: dict[str, Any], options: Options, tasks: Tasks) -> None:
        super().__init__()
        # Any function may ask for waiting times, and reading them always costs little.
        options = replace(options, add_per_agent_info=True)
        with needing_memory("this scenario", "use a smaller network or less demand"):
            self.world = TrafficWorld(1, tasks, **files, **vars(options))
        blueprint = self.world.blueprint
        self.roads, self.state = blueprint.roads, self.world.state
        self.signals, self.layout = blueprint.signals, self.world.layout
        self.lane_lengths = blueprint.lane_lengths
        self.begin, self.seconds = blueprint.begin, blueprint.seconds
        self.ends_when_served = bool(self.roads["settings"]["ends_when_served"].item())
        self.time = float(self.begin)
        self.sumo = Connection(self.world)
        self._batch = Batch(self.world)
        # Callers get copies, so one frame serves every step.
        self._frame = self.world.new_frame()
        self.outputs = self._frame.outputs
        self.start(0, np.random.default_rng())  # so that there is something to ask about
        self._batch.has_started = False

    def start(self, seed: int | None, random: np.random.Generator) -> None:
        self._batch.seed(seed, self._batch.every_row)
        self._batch.reset(self._batch.every_row, self._frame)
        self.time = float(self.begin)
        self._read(EVERYTHING)

    def run(self, seconds: int) -> None:
        self.world.run(self._batch.every_row, self._frame, 0, 1, seconds)
        self.time += seconds
        self._read(EVERYTHING)

    def is_served(self) -> bool:
        return bool(self._frame.truncated[0])

    def frame(self) -> Pixels:
        return self._painter.paint(0, {})

    @cached_property
    def _painter(self) -> Painter:
        return self.world.new_painter()

    def close(self) -> None:
        """It holds nothing but memory."""

    def _read(self, needs: int) -> None:
        self.known = EVERYTHING
        self._unpack_outputs()
        self.sumo.snapshot.forget(self.time)
