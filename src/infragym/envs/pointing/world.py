"""The eye's state and spaces, on the contracts of a world and of an observable one."""

from typing import Any

import numpy as np
from gymnasium.spaces import Box, Space
from numpy.typing import NDArray

from infragym.core.arguments import whole_number
from infragym.core.random import Stream
from infragym.core.rendering import Painter
from infragym.core.task import TaskRows, Tasks
from infragym.core.world import Frame
from infragym.envs.pointing.rules import REACH, Eye, begin_rows, encode_rows, saccade_rows
from infragym.envs.pointing.task import ChenEyePointingTask, eye_spaces
from infragym.observe.state import GameState, Rows, StateSpaces, by_group

Flags = NDArray[np.bool_]

# The belief is left out: it belongs to encoding, so that a fault in a sighting reaches it.
_FIELDS = (
    ("b_state", "saccades"),
    ("task_state", "sighting"),
    ("user_state", "target"),
    ("assistant_state", "gaze"),
)


class PointingWorld:
    """An eye that moves until it rests on a target, which it sees less well from further off."""

    def __init__(self, rows: int, tasks: Tasks = None, max_saccades: int = 20) -> None:
        most = np.iinfo(Eye.dtype["saccades"]).max
        self.max_saccades = whole_number("max_saccades", max_saccades, low=1, high=most)
        self.rows = rows
        self.tasks = TaskRows(ChenEyePointingTask, rows, tasks)
        self.streams = np.zeros(rows, Stream.dtype)
        self.eyes = np.zeros(rows, Eye.dtype)
        self.observation_space: Space[Any] = Box(-REACH, REACH, (6,), np.float32)
        self.action_space: Space[Any] = Box(-1.0, 1.0, (2,), np.float32)
        spaces = eye_spaces() | {"saccades": Box(0, self.max_saccades, (), np.int32)}
        self.game_state_spaces: StateSpaces = by_group({key: spaces[key[1]] for key in _FIELDS}, ())
        self.encoded_fields = {("task_state", "sighting"), ("assistant_state", "gaze")}

    def new_frame(self) -> Frame:
        return Frame(
            observation=np.empty((self.rows, 6), np.float32),
            reward=np.empty(self.rows),
            terminated=np.empty(self.rows, np.bool_),
            truncated=np.empty(self.rows, np.bool_),
            info={"saccades": np.empty(self.rows, np.int64), "milliseconds": np.empty(self.rows)},
        )

    def reset(self, chosen: Flags, frame: Frame, start: int, stop: int) -> None:
        rows = start + np.flatnonzero(chosen[start:stop])
        self.eyes[rows], frame.reward[rows], frame.terminated[rows] = 0, 0.0, False
        begin_rows(self.eyes, self.tasks.records, self.streams, chosen, True, start, stop)
        self._report(chosen, rows, frame, start, stop)

    def step(self, chosen: Flags, actions: Rows, frame: Frame, start: int, stop: int) -> None:
        rows, tasks = start + np.flatnonzero(chosen[start:stop]), self.tasks.records
        aims = actions * (REACH * tasks["distance"][:, None])
        saccade_rows(self.eyes, tasks, self.streams, chosen, aims, frame.terminated, start, stop)
        frame.reward[rows] = frame.terminated[rows] - 1.0
        self._report(chosen, rows, frame, start, stop)

    def new_painter(self) -> Painter:
        from infragym.envs.pointing.painter import PointingPainter  # loads Pillow

        return PointingPainter(self)

    def game_state(self) -> GameState:
        return by_group({key: self.eyes[key[1]] for key in _FIELDS}, ())

    def encode(self, chosen: Flags, seen: GameState, frame: Frame, start: int, stop: int) -> None:
        sightings, gazes = seen["task_state"]["sighting"], seen["assistant_state"]["gaze"]
        encode_rows(
            self.eyes, self.tasks.records, sightings, gazes, chosen, frame.observation, start, stop
        )

    def _report(self, chosen: Flags, rows: Rows, frame: Frame, start: int, stop: int) -> None:
        for name, values in frame.info.items():
            values[rows] = self.eyes[name][rows]
        is_spent = frame.info["saccades"][rows] >= self.max_saccades
        frame.truncated[rows] = is_spent & ~frame.terminated[rows]
        self.encode(chosen, self.game_state(), frame, start, stop)
