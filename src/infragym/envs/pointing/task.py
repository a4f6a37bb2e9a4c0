"""The conditions of a pointing trial."""

from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from gymnasium.spaces import Box
from numpy.random import Generator

from infragym.core.errors import InputError
from infragym.core.random import Stream
from infragym.core.rendering import Pixels
from infragym.core.task import Task, parameter
from infragym.envs.pointing.rules import FIELD, Eye, begin_rows, saccade_rows
from infragym.observe.state import GameState, Rows

EYE_FPS = 3  # about as many fixations as an eye makes in a second
_ONE_ROW = np.ones(1, np.bool_)


def eye_spaces() -> dict[str, Box]:
    """The space of each field of `Eye`."""
    fields = {name: Eye.dtype[name] for name in Eye.dtype.names or ()}
    return {
        name: Box(-FIELD, FIELD, (2,), np.float64) if kind.shape else Box(0, 1e30, (), np.float64)
        for name, kind in fields.items()
    }


@dataclass(frozen=True)
class ChenEyePointingTask(Task):
    """A target of `width` degrees at `distance` degrees from the first fixation.

    It is the task of `infragym/Pointing-v0`, and also a `Bundle`'s, whose user's action is the
    point to aim at, in degrees.
    """

    width: float = parameter(2.0, low=0.1, high=20.0)
    distance: float = parameter(10.0, low=1.0, high=30.0)
    visual_noise: float = parameter(0.09, low=0.0, high=1.0)  # sd a degree of eccentricity
    motor_noise: float = parameter(0.07, low=0.0, high=1.0)  # sd a degree of amplitude

    render_fps = EYE_FPS

    @property
    def state_spaces(self) -> Mapping[str, Box]:
        return eye_spaces()

    def begin(self, state: GameState, given: GameState, rng: Generator) -> None:
        place = "target" not in given.get("task_state", {})
        self._run(begin_rows, state, rng, place)

    def act(self, side: str, action: Any, state: GameState, rng: Generator) -> tuple[float, bool]:
        if side != "user" or np.shape(action) != (2,):
            raise InputError(
                "ChenEyePointingTask takes a user that aims at a point, and no assistant"
            )
        hit = np.zeros(1, np.bool_)
        self._run(saccade_rows, state, rng, np.array([action], float), hit)
        return float(hit[0]) - 1.0, bool(hit[0])

    def render(self, states: Sequence[GameState]) -> Pixels:
        from infragym.envs.pointing.painter import paint_eye  # loads Pillow

        path = np.array([state["task_state"]["gaze"] for state in states])
        return paint_eye(states[-1]["task_state"], path, self.width, self.distance)

    def _run(self, kernel: Any, state: GameState, rng: Generator, *arguments: Any) -> None:
        """Call one of the world's kernels on a batch of one, so that no rule exists twice."""
        fields = state["task_state"]
        eyes = np.array([tuple(fields.values())], Eye.dtype)
        streams = np.array([(rng.bit_generator.random_raw(),)], Stream.dtype)
        kernel(eyes, _records_of(self), streams, _ONE_ROW, *arguments, 0, 1)
        for name, values in fields.items():
            values[...] = eyes[name][0]


@lru_cache
def _records_of(task: ChenEyePointingTask) -> Rows:
    return np.array([astuple(task)], task.record_dtype())
