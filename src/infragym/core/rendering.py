"""Frames of a world, for the adapters' `render`."""

from abc import ABC, abstractmethod
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from infragym.core.errors import InputError
from infragym.core.world import Frame, World

RGB_ARRAY = "rgb_array"
FPS = 10

Pixels = NDArray[np.uint8]  # (height, width, 3)
Columns = dict[str, NDArray[Any]]


class CannotRenderError(InputError, TypeError):
    """Stable-Baselines3 asks for a render mode, and tries again without one on a TypeError."""


class Painter(ABC):
    """What a world's `new_painter()` returns. It reads the world, and never writes to it."""

    fps = FPS
    memory = 0  # how many of an episode's last moments a frame shows

    def moment(self, actions: NDArray[Any] | None) -> Columns:
        """A number a row for each thing to remember, after these actions or else after a reset."""
        return {}

    @abstractmethod
    def paint(self, row: int, past: Columns) -> Pixels:
        """`past` has the row's remembered moments, up to the present one."""


def metadata_of(painter: Painter | None) -> dict[str, Any]:
    return {"render_modes": [RGB_ARRAY], "render_fps": painter.fps if painter else FPS}


def check_render_mode(mode: str | None, offered: list[str], owner: object) -> None:
    if mode is not None and mode not in offered:
        choices = " or ".join(map(repr, [None, *offered]))
        raise CannotRenderError(
            f"render_mode must be {choices} for {type(owner).__name__}, not {mode!r}"
        )


def film_of(world: World, render_mode: str | None) -> tuple["Film | None", dict[str, Any]]:
    """The film that this mode needs, and the environment's metadata."""
    can_paint = hasattr(world, "new_painter")
    check_render_mode(render_mode, [RGB_ARRAY] * can_paint, world)
    film = Film(world) if render_mode else None
    return film, metadata_of(film.painter if film else None) if can_paint else {"render_modes": []}


class Film:
    """A world that remembers for its painter. Without a render mode, an adapter has none."""

    def __init__(self, world: Any) -> None:
        self.painter: Painter = world.new_painter()
        self.rows, self.streams, self.tasks = world.rows, world.streams, world.tasks
        self.observation_space, self.action_space = world.observation_space, world.action_space
        self._world: World = world
        self._names = list(self.painter.moment(None))
        self._rings = np.zeros((self.rows, self.painter.memory, len(self._names)))
        self._moments = np.zeros(self.rows, np.int64)  # in each row's episode

    def follow_seed(self, seeded: NDArray[np.bool_]) -> None:
        if hasattr(self._world, "follow_seed"):
            self._world.follow_seed(seeded)

    def new_frame(self) -> Frame:
        return self._world.new_frame()

    def reset(self, chosen: NDArray[np.bool_], frame: Frame, start: int, stop: int) -> None:
        self._world.reset(chosen, frame, start, stop)
        self._moments[start:stop][chosen[start:stop]] = 0
        self._note(start + chosen[start:stop].nonzero()[0], None)

    def step(
        self, chosen: NDArray[np.bool_], actions: NDArray[Any], frame: Frame, start: int, stop: int
    ) -> None:
        self._world.step(chosen, actions, frame, start, stop)
        self._note(start + chosen[start:stop].nonzero()[0], actions)

    def paint(self, row: int) -> Pixels:
        count, memory = self._moments[row], self.painter.memory
        if not count:
            raise ResetNeeded("call reset() before render()")
        kept = self._rings[row, np.arange(max(count - memory, 0), count) % max(memory, 1)]
        return self.painter.paint(row, dict(zip(self._names, kept.T, strict=True)))

    def _note(self, rows: NDArray[np.intp], actions: NDArray[Any] | None) -> None:
        counts = self._moments[rows]
        if self._names:
            moment = np.array(list(self.painter.moment(actions).values())).T
            self._rings[rows, counts % self.painter.memory] = moment[rows]
        self._moments[rows] = counts + 1
