"""The fast traffic simulator, on the contract in `infragym.core.world`."""

from collections.abc import Collection
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium.spaces import Space
from numpy.typing import NDArray

from infragym.core.arguments import refuse_unknown
from infragym.core.random import Stream
from infragym.core.rendering import Painter
from infragym.core.tables import Packed
from infragym.core.task import TaskRows, Tasks
from infragym.core.world import Frame
from infragym.envs.traffic.build.assemble import assemble
from infragym.envs.traffic.files import read_scenario
from infragym.envs.traffic.frames import Frames, TrafficFrame
from infragym.envs.traffic.game_state import SCALES, Sensors
from infragym.envs.traffic.launch import pointing_to_sumo
from infragym.envs.traffic.layout import Layout
from infragym.envs.traffic.options import Options, take, with_default_length
from infragym.envs.traffic.rules.observations import LOOKING_AHEAD
from infragym.envs.traffic.rules.step import TO_NEXT_DECISION, run_rows
from infragym.envs.traffic.state import Traffic
from infragym.envs.traffic.task import TrafficTask

if TYPE_CHECKING:
    from infragym.observe.state import GameState, Key, StateSpaces


class TrafficWorld:
    """Signals on a SUMO network. The arguments are those of `Options` and of `read_scenario`."""

    sensor_scales = SCALES
    has_slow_rows = True

    def __init__(self, rows: int, tasks: Tasks = None, **arguments: Any) -> None:
        options = take(Options, arguments)
        refuse_unknown(arguments, read_scenario, Options)
        self.rows = rows
        self.tasks = TaskRows(TrafficTask, rows, tasks)
        self.streams = np.zeros(rows, Stream.dtype)
        with pointing_to_sumo():
            scenario = read_scenario(**with_default_length(arguments))
            options = options.over(scenario.run_options)
            self.blueprint = assemble(scenario, options, rows)
        self.state = Packed(Traffic, self.blueprint.state_sizes, rows)
        self.layout = Layout(self.blueprint.signals, options)
        self.observation_space: Space[Any] = self.layout.observation_space
        self.action_space = self.layout.action_space
        acting = None if self.layout.is_joint else 1
        self.agents = self.layout.signal_ids[:acting]
        self.agent_observation_spaces = self.layout.spaces[:acting]
        self._frames = Frames(self.layout, rows)
        self._no_actions = np.zeros((rows, 0), np.int64)
        self._keeps_look_ahead = False

    def new_frame(self) -> TrafficFrame:
        return self._frames.new()

    def reset(self, chosen: NDArray[np.bool_], frame: Frame, start: int, stop: int) -> None:
        self.state.clear(start + np.flatnonzero(chosen[start:stop]), before="listed")
        self.run(chosen, frame, start, stop, seconds=0)

    def step(
        self, chosen: NDArray[np.bool_], actions: NDArray[Any], frame: Frame, start: int, stop: int
    ) -> None:
        self.run(chosen, frame, start, stop, TO_NEXT_DECISION, actions.reshape(self.rows, -1))

    def run(
        self,
        chosen: NDArray[np.bool_],
        frame: Any,
        start: int,
        stop: int,
        seconds: int,
        actions: NDArray[np.int64] | None = None,
    ) -> None:
        """Simulate so many seconds. With none, finish the reset of rows that were cleared."""
        run_rows(
            self.blueprint.roads.buffer,
            self.state.buffer,
            self.streams,
            self.tasks.records,
            chosen,
            self._no_actions if actions is None else actions,
            seconds,
            start,
            stop,
            frame.reward,
            frame.terminated,
            frame.truncated,
            *frame.outputs,
        )
        if self._keeps_look_ahead:
            self._sensors.keep_look_ahead(chosen, frame.outputs, start, stop)

    @cached_property
    def _sensors(self) -> Sensors:
        return Sensors(self.blueprint, self.layout, self.state)

    @property
    def game_state_spaces(self) -> "StateSpaces":
        return self._sensors.spaces()

    @property
    def encoded_fields(self) -> "set[Key]":
        return {("task_state", name) for name in self._sensors.encoded}

    def new_painter(self) -> Painter:
        from infragym.envs.traffic.drawing.painter import TrafficPainter  # loads Pillow

        return TrafficPainter(self)

    def game_state(self) -> "GameState":
        return self._sensors.views()

    def prepare_for_engine(self, fields: "Collection[Key]") -> None:
        settings = self.blueprint.roads["settings"]
        settings["counts_approaching"] |= ("task_state", "approaching") in fields
        settings["reads_waiting"] |= ("user_state", "waiting") in fields
        self._keeps_look_ahead = self.layout.options.observation in LOOKING_AHEAD

    def encode(
        self, chosen: NDArray[np.bool_], seen: "GameState", frame: Any, start: int, stop: int
    ) -> None:
        self._sensors.encode(chosen, seen["task_state"], frame.outputs, start, stop)
