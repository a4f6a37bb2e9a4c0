"""Where lanes, stop lines and vehicles lie. A point is a complex number, in metres."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.envs.traffic.build.assemble import Blueprint
from infragym.envs.traffic.roads import LIGHTS

Points = NDArray[np.complex128]

GO, GIVE_WAY, CLEAR, STOP = range(4)  # what a stop line shows
_SHOWN = {"G": GO, "y": CLEAR, "r": STOP}
_SURROUNDINGS = 110.0  # metres around the agents' signals that a map first shows
_PAST_THE_END = 0.7  # metres from a lane's end to the middle of its stop line
_PATCH = 6.0  # metres across
_CHORD = 1.0  # metres either way, over which a heading is taken

LIGHT_KINDS = np.full(max(LIGHTS.values()) + 1, GIVE_WAY, np.uint8)  # by a link's light
LIGHT_KINDS[[LIGHTS[letter] for letter in _SHOWN]] = list(_SHOWN.values())


class RoadMap:
    def __init__(self, blueprint: Blueprint) -> None:
        lanes = list(blueprint.network.lanes.values())
        self.index = {lane.id: index for index, lane in enumerate(lanes)}
        self.shapes: list[Points] = [
            np.array(lane.shape, float).view(complex)[:, 0] for lane in lanes
        ]
        self.widths = np.array([lane.width for lane in lanes])
        self.is_internal = np.array([blueprint.network.edges[one.edge].internal for one in lanes])
        self.is_road = np.array([bool(lane.allowed - {"pedestrian"}) for lane in lanes])
        self._lengths = np.array([lane.length for lane in lanes])

        # All lanes end to end, so that one interpolation places every vehicle.
        self._starts = np.cumsum(self._lengths + 1) - self._lengths
        self._points = np.concatenate(self.shapes)
        self._knots = np.concatenate(list(map(_knots, self.shapes, self._starts, self._lengths)))
        self._chords = np.array([shape[-1] - shape[0] for shape in self.shapes])
        for link in blueprint.links:  # a lane in a junction may be drawn as a point
            if not self._chords[self.index[link.from_lane]]:
                self._chords[self.index[link.from_lane]] = self._chords[self.index[link.to_lane]]

        signals = blueprint.roads["signals"][0]
        self.signal_links = [range(one["first_link"], one["end_link"]) for one in signals]
        incoming = [
            self.index[link.from_lane] for link in blueprint.links[: signals[-1]["end_link"]]
        ]
        self.stop_lines = self._stop_lines(incoming)
        agents = self.signal_links[: len(blueprint.signals.agents)]
        self.centres = np.array([self.stop_lines[links or slice(None)].mean() for links in agents])
        self._pave_middles(blueprint)

    def _pave_middles(self, blueprint: Blueprint) -> None:
        """Add a patch to each junction whose left turns would leave a hole between them."""
        for junction in blueprint.network.junctions.values():
            links = [request.connection for request in junction.requests]
            turns = [self.index[link.via] for link in links if link.via and link.direction == "l"]
            if len(turns) >= 4:
                middle = np.mean([self.shapes[lane][0] for lane in turns])
                self.shapes.append(middle + np.array([-0.5, 0.5]) * _PATCH)
        more = (0, len(self.shapes) - len(self.widths))
        self.widths = np.pad(self.widths, more, constant_values=_PATCH)
        self.is_internal = np.pad(self.is_internal, more, constant_values=True)
        self.is_road = np.pad(self.is_road, more, constant_values=True)

    def view(self) -> tuple[complex, complex]:
        """The south-west and north-east corners of the roads around the agents' signals."""
        (low, high), (near, far) = map(_corners, (self._points, self.centres))
        low, high = np.maximum(low, near - _SURROUNDINGS), np.minimum(high, far + _SURROUNDINGS)
        return complex(*low - 5), complex(*high + 5)

    def place(self, lanes: NDArray[Any], positions: NDArray[Any]) -> tuple[Points, Points]:
        """The points, and the headings there as unit vectors. A lane goes on straight."""
        starts, lengths = self._starts[lanes], self._lengths[lanes]
        within = np.clip(positions, 0, lengths)
        behind, point, ahead = (
            np.interp(starts + np.clip(within + shift, 0, lengths), self._knots, self._points)
            for shift in (-_CHORD, 0, _CHORD)
        )
        headings = np.exp(
            1j * np.angle(np.where(ahead == behind, self._chords[lanes], ahead - behind))
        )
        return point + (positions - within) * headings, headings

    def lane_ends(self, lanes: Sequence[int]) -> tuple[Points, Points]:
        return self.place(np.array(lanes), self._lengths[list(lanes)])

    def _stop_lines(self, incoming: list[int]) -> Points:
        """The two ends of each link's share of its lane's end, from the right."""
        ends, headings = self.lane_ends(incoming)
        shares, seen = np.bincount(incoming), np.zeros(len(self.widths))
        sides = np.empty((len(incoming), 2))
        for link, lane in enumerate(incoming):
            sides[link] = (np.add(seen[lane], (0, 1)) / shares[lane] - 0.5) * self.widths[lane]
            seen[lane] += 1
        return np.asarray(ends[:, None] + headings[:, None] * (_PAST_THE_END + 1j * sides))


def _knots(shape: Points, start: float, length: float) -> NDArray[np.float64]:
    """A lane's length need not be that of its drawing."""
    drawn = np.append(0, np.cumsum(abs(np.diff(shape)) + 1e-6))
    return np.asarray(start + length * drawn / drawn[-1])


def _corners(points: Points) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    pairs = np.column_stack([points.real, points.imag])
    return pairs.min(0), pairs.max(0)
