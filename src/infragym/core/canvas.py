"""Smooth lines, shapes and text on an image, without a display. Places are in pixels."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageDraw, ImageFont

from infragym.core.rendering import Pixels

BACKGROUND, PANEL, GRID = "#111820", "#1a2430", "#334252"
INK, FAINT = "#e8eef4", "#8fa1b3"
BLUE, GREEN, YELLOW, ORANGE, RED = "#6cc3ff", "#3ddc84", "#ffd24d", "#ff9440", "#ff4d5e"

SIZE = (640, 480)  # video codecs want multiples of 16
MARGIN = 16
_FINE = 2  # Pillow draws hard edges, so we draw so much larger and then average


@cache
def _font(size: int) -> Any:
    return ImageFont.load_default(size * _FINE)


def _flat(points: ArrayLike) -> list[float]:
    flat: list[float] = (_FINE * np.asarray(points, float)).ravel().tolist()
    return flat


class Canvas:
    def __init__(self, size: tuple[int, int] = SIZE) -> None:
        self.size = size
        self._image = Image.new("RGB", (_FINE * size[0], _FINE * size[1]), BACKGROUND)
        self._draw = ImageDraw.Draw(self._image)

    def __getstate__(self) -> dict[str, Any]:
        return {"size": self.size, "_image": self._image.copy()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        """So `copy.copy` gives a canvas of its own, on which a background is already drawn."""
        vars(self).update(state, _draw=ImageDraw.Draw(state["_image"]))

    def line(self, points: ArrayLike, colour: str, width: float = 1.0) -> None:
        joint = "curve" if width > 2 else None
        self._draw.line(_flat(points), colour, self._thickness(width), joint)

    def strokes(self, ends: ArrayLike, colours: list[str], width: float) -> None:
        """Straight lines, from ends that are shaped (lines, 4)."""
        thickness = self._thickness(width)
        for pair, colour in zip((_FINE * np.asarray(ends)).tolist(), colours, strict=True):
            self._draw.line(pair, colour, thickness)

    def box(self, one: ArrayLike, other: ArrayLike, colour: str) -> None:
        self._draw.rectangle(_flat([np.minimum(one, other), np.maximum(one, other)]), colour)

    def disc(self, centre: ArrayLike, radius: float, colour: str, *, hollow: bool = False) -> None:
        corners = _flat([np.subtract(centre, radius), np.add(centre, radius)])
        self._draw.ellipse(corners, None if hollow else colour, colour, 3 * hollow)

    def text(
        self, place: ArrayLike, words: str, colour: str = FAINT, size: int = 12, anchor: str = "lm"
    ) -> float:
        """Write with one of Pillow's anchors, and return the width."""
        x, y = _flat(place)
        self._draw.text((x, y), words, colour, _font(size), anchor)
        return float(_font(size).getlength(words)) / _FINE

    def _thickness(self, width: float) -> int:
        """Pillow's time grows with the width, also where that lies outside the picture."""
        return max(round(_FINE * min(width, max(self.size))), 1)

    def heading(self, title: str, figures: str) -> None:
        self.box((0, 0), (self.size[0], 40), BACKGROUND)
        self.text((MARGIN, 22), title, INK, 16)
        self.text((self.size[0] - MARGIN, 22), figures, INK, 13, "rm")

    def legend(self, colours: dict[str, str]) -> None:
        """Along the bottom edge."""
        x, y = float(MARGIN), self.size[1] - 16
        self.box((0, y - 16), self.size, BACKGROUND)
        for name, colour in colours.items():
            self.box((x, y - 4), (x + 8, y + 4), colour)
            x += 30 + self.text((x + 14, y), name)

    def pixels(self) -> Pixels:
        return np.array(self._image.reduce(_FINE))


@dataclass(frozen=True)
class Panel:
    """A chart's area, and the values at its edges."""

    canvas: Canvas
    top: float
    bottom: float
    xs: tuple[float, float]
    ys: tuple[float, float]
    left: float = 84.0

    def at(self, x: ArrayLike, y: ArrayLike) -> NDArray[np.float64]:
        across = np.interp(np.asarray(x), self.xs, (self.left, self.canvas.size[0] - MARGIN))
        up = np.interp(np.asarray(y), self.ys, (self.bottom, self.top))
        return np.stack(np.broadcast_arrays(across, up), -1)

    def ruled(self, labels: dict[float, str]) -> Self:
        """Fill the area, and label these heights."""
        self.box(self.xs, self.ys, PANEL)
        for y, label in labels.items():
            self.line(self.xs, y, GRID)
            self.canvas.text(self.at(self.xs[0], y) - (8, 0), label, anchor="rm")
        return self

    def label_below(self, x: float, label: str, anchor: str = "mm") -> None:
        self.canvas.text(np.add(self.at(x, self.ys[0]), (0, 12)), label, anchor=anchor)

    def label_steps(self) -> None:
        self.label_below(self.xs[0], f"step {self.xs[0]:,.0f}", "lm")
        self.label_below(self.xs[1], f"{self.xs[1]:,.0f}", "rm")

    def line(self, x: ArrayLike, y: ArrayLike, colour: str, width: float = 1.0) -> None:
        self.canvas.line(self.at(x, y), colour, width)

    def box(self, xs: ArrayLike, ys: ArrayLike, colour: str) -> None:
        one, other = self.at(xs, ys)
        self.canvas.box(one, other, colour)

    def columns(self, x: NDArray[Any], heights: ArrayLike, colours: list[str]) -> None:
        """Each one unit wide."""
        ends = np.hstack([self.at(x + 0.5, self.ys[0]), self.at(x + 0.5, heights)])
        unit = (self.canvas.size[0] - MARGIN - self.left) / (self.xs[1] - self.xs[0])
        self.canvas.strokes(ends, colours, unit + 0.5)
