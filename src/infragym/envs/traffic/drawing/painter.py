"""Frames of the network around the agents' signals, with its lights and vehicles."""

import copy
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.core.canvas import Canvas
from infragym.core.rendering import Columns, Painter, Pixels
from infragym.envs.traffic.drawing.roadmap import LIGHT_KINDS, Points, RoadMap
from infragym.envs.traffic.drawing.vehicles import LIGHT_COLOURS, MOODS, Vehicles, moods
from infragym.envs.traffic.world import TrafficWorld

ROAD, KERB = "#2c3846", "#4d5d6f"
_WIDTH, _LEAST_HEIGHT = 768, 320
_ABOVE, _BELOW = 40, 32  # the heading and the legend


class TrafficPainter(Painter):
    def __init__(self, world: TrafficWorld) -> None:
        self._world = world

    def paint(self, row: int, past: Columns) -> Pixels:
        world, sheet = self._world, self._sheet
        canvas, scale = copy.copy(sheet.background), sheet.scale
        cars = Vehicles(world, row).read("lane", "position", "length", "standing")
        middles, headings = sheet.map.place(cars["lane"], cars["position"] - cars["length"] / 2)
        halves = headings * np.maximum(cars["length"], 2.5 / scale) / 2
        kinds, colours = moods(cars["standing"]), list(MOODS.values())
        ends = sheet.at(np.column_stack([middles - halves, middles + halves]))
        canvas.strokes(ends, [colours[kind] for kind in kinds], max(2 * scale, 2))
        lights = LIGHT_KINDS[world.state["lights"][row, : len(sheet.stop_lines)]]
        canvas.strokes(sheet.stop_lines, [LIGHT_COLOURS[one] for one in lights], max(2 * scale, 4))

        tally = world.state["tally"][row, 0]
        minutes, seconds = divmod(world.blueprint.begin + int(tally["time"]), 60)
        canvas.heading(
            f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}",
            f"{len(kinds):,} driving    {np.count_nonzero(kinds):,} standing    "
            f"{tally['backlog']:,} waiting to enter    {tally['arrived']:,} arrived",
        )
        canvas.legend(MOODS)
        return canvas.pixels()

    @cached_property
    def _sheet(self) -> "_Sheet":
        return _Sheet(RoadMap(self._world.blueprint))


class _Sheet:
    """What every frame shares."""

    def __init__(self, roads: RoadMap) -> None:
        low, high = roads.view()
        span, bars = high - low, _ABOVE + _BELOW
        self.map, self.scale = roads, min(_WIDTH / span.real, (_WIDTH - bars) / span.imag)
        height = max(16 * round((self.scale * span.imag + bars) / 16), _LEAST_HEIGHT)
        self._middle, self._centre = (low + high) / 2, complex(_WIDTH, height + _ABOVE - _BELOW) / 2
        self.stop_lines = self.at(roads.stop_lines)
        self.background = Canvas((_WIDTH, height))
        layers = (KERB, 0.5, True), (ROAD, -0.5, ~roads.is_internal), (ROAD, 0, roads.is_internal)
        for colour, more, is_drawn in layers:
            for lane in np.flatnonzero(roads.is_road & is_drawn):
                width = max(self.scale * roads.widths[lane], 2) + more
                self.background.line(self.at(roads.shapes[lane]), colour, width)

    def at(self, points: Points) -> NDArray[Any]:
        """In pixels, with x and y in turn along the last axis."""
        return (self._centre + self.scale * np.conj(points - self._middle)).view(float)
