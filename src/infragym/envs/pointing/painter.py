"""Frames of an eye: its path so far, the target, and where it believes the target to be."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.core.canvas import BLUE, GREEN, GRID, INK, SIZE, YELLOW, Canvas
from infragym.core.rendering import Columns, Painter, Pixels
from infragym.envs.pointing.rules import REACH
from infragym.envs.pointing.task import EYE_FPS

_RADIUS = 192.0  # pixels, of the field that is shown


class PointingPainter(Painter):
    fps = EYE_FPS
    memory = 50

    def __init__(self, world: Any) -> None:
        self._world = world

    def moment(self, actions: NDArray[Any] | None) -> Columns:
        return dict(zip("xy", self._world.eyes["gaze"].T, strict=True))

    def paint(self, row: int, past: Columns) -> Pixels:
        task, path = self._world.tasks.records[row], np.transpose([past["x"], past["y"]])
        return paint_eye(self._world.eyes[row], path, task["width"], task["distance"])


def paint_eye(eye: Mapping[str, Any], path: NDArray[Any], width: float, distance: float) -> Pixels:
    """`eye` has the fields of `Eye`, and `path` the last fixations. Lengths are in degrees."""
    canvas = Canvas()
    furthest = np.abs([*path, eye["target"]]).max() + width / 2
    scale = _RADIUS / max(REACH * distance, furthest)

    def at(points: Any) -> Any:
        return np.divide(SIZE, 2) + np.multiply(points, (scale, -scale))

    canvas.disc(at((0, 0)), scale * distance, GRID, hollow=True)
    canvas.disc(at(eye["target"]), max(scale * width / 2, 2), GREEN)
    canvas.line(at(path), BLUE, 1.5)
    for fixation in at(path):
        canvas.disc(fixation, 3, BLUE)
    spread = (eye["prior_precision"] + eye["sighting_precision"]) ** -0.5
    canvas.disc(at(eye["belief"]), max(2 * scale * spread, 6), YELLOW, hollow=True)
    canvas.disc(at(eye["gaze"]), 4, INK)
    miss = np.hypot(*(eye["gaze"] - eye["target"]))
    canvas.heading(
        f"Saccade {eye['saccades']:.0f}",
        f"{eye['milliseconds']:,.0f} ms    {miss:.1f} degrees from the target's centre",
    )
    canvas.legend({"target": GREEN, "belief, two sd": YELLOW, "gaze": INK, "path": BLUE})
    return canvas.pixels()
