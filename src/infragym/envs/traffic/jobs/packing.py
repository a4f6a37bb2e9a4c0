"""A replay as compressed text, thinned until it fits its share of the page."""

import base64
import json
import math
import zlib
from collections.abc import Callable
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from infragym.envs.traffic.drawing.roadmap import LIGHT_KINDS, Points, RoadMap
from infragym.envs.traffic.drawing.vehicles import moods
from infragym.envs.traffic.jobs.phases import CHANGING, phases_by_stage
from infragym.envs.traffic.jobs.replay import Replay

Part = dict[str, Any]

_FINEST = 0.25  # metres
_REACH = 30_000  # units from the origin, within an int16
_MOST_LINKS = 5000  # whose lights are shown
_MOST_CELLS = 2_000_000  # of a table by time, which a browser must unpack
_MOST_FIGURES = 720
_TURN = 128  # units of heading
_ESCAPE_BYTES = 5  # that a page's JSON adds for each of these signs
_ESCAPED = "<>&'"


def pack(columns: ArrayLike, strategy: int = zlib.Z_DEFAULT_STRATEGY) -> Part:
    """Columns of int16, as differences with low and high bytes apart, which deflate well."""
    table = np.asarray(columns).astype("<i2")
    steps = np.diff(table.ravel(), prepend=np.int16(0))
    deflater = zlib.compressobj(4, strategy=strategy)
    data = deflater.compress(steps.view(np.uint8).reshape(-1, 2).T.tobytes()) + deflater.flush()
    return {"columns": len(table), "data": base64.b64encode(data).decode()}


def fitted(most_bytes: float, thinned: Callable[[int], Part], least: int = 1) -> Part:
    """`thinned(n)` keeps one part in n. The first that is small enough, as n doubles."""
    parts = (thinned(least << doublings) for doublings in count())
    return next(part for part in parts if _size(part) <= most_bytes)


def _size(part: Part) -> int:
    text = json.dumps(part)
    return len(text) + _ESCAPE_BYTES * sum(map(text.count, _ESCAPED))


class Packer:
    """Points become whole units from the middle of the map's first view."""

    def __init__(self, roads: RoadMap) -> None:
        self._roads = roads
        low, high = roads.view()
        self._origin, self.span = (low + high) / 2, high - low
        self.unit = max(_FINEST, abs(np.concatenate(roads.shapes) - self._origin).max() / _REACH)

    def units(self, points: Points) -> list[NDArray[Any]]:
        """East and north."""
        scaled = np.round((points - self._origin) / self.unit)
        return [scaled.real, scaled.imag]

    def lanes(self, most_bytes: float) -> Part:
        """If not all fit, those nearest to the signals. A width in decimetres begins each."""
        roads = self._roads
        lanes = np.flatnonzero(roads.is_road)
        shapes = [roads.shapes[lane] for lane in lanes]
        owners, points = np.repeat(lanes, list(map(len, shapes))), np.concatenate(shapes)
        is_first = np.diff(owners, prepend=-1) != 0
        widths = is_first * np.clip(np.round(10 * roads.widths[owners]), 1, _REACH)
        columns = np.array([*self.units(points), widths, roads.is_internal[owners]])

        def thinned(stride: int) -> Part:
            if stride == 1:
                return pack(columns) | {"is_whole": True}
            distances = [abs(roads.centres - shape[0]).min() for shape in shapes]
            nearest = lanes[np.argsort(distances)[: len(lanes) // stride]]
            return pack(columns[:, np.isin(owners, nearest)]) | {"is_whole": False}

        return fitted(most_bytes, thinned)

    def stop_lines(self) -> Part:
        """The middle of each, and the way from one end to the other in centimetres."""
        right, left = self._roads.stop_lines[:_MOST_LINKS].T
        across = np.round(100 * (left - right))
        return pack([*self.units((left + right) / 2), across.real, across.imag])

    def tracks(self, replay: Replay, most_bytes: float) -> Part:
        """Each vehicle's places in turn. Its first has its length in decimetres."""
        cars = {
            key: np.concatenate([one[key] for one in replay.frames]) for key in replay.frames[0]
        }
        frames = np.repeat(
            np.arange(len(replay.frames)), [len(one["lane"]) for one in replay.frames]
        )
        names = (cars["origin"].astype(np.int64) << 32) + cars["number"]
        middles, headings = self._roads.place(cars["lane"], cars["position"] - cars["length"] / 2)
        turns = np.round(np.angle(headings) * _TURN / math.tau)
        columns = np.array([*self.units(middles), turns, moods(cars["standing"])], np.int16)
        lengths = np.clip(np.round(10 * cars["length"]), 1, _REACH)
        order = np.argsort(names, kind="stable")

        def thinned(stride: int) -> Part:
            kept = order[frames[order] % stride == 0]
            begins = np.diff(names[kept], prepend=-1) != 0
            table = [frames[kept] // stride, begins * lengths[kept], *columns[:, kept]]
            packed = pack(table, zlib.Z_RLE)  # as small for these, and far quicker
            return packed | {"every": replay.every * stride, "turn": _TURN}

        return fitted(most_bytes, thinned)

    def lights(self, replay: Replay, most_bytes: float) -> Part:
        """A column for each stop line."""
        roads, links = replay.blueprint.roads, self._roads.signal_links
        signals = np.repeat(np.arange(len(links)), list(map(len, links)))[:_MOST_LINKS]
        offsets = np.arange(len(signals)) - roads["signals"][0]["first_link"][signals]
        firsts, kinds = roads["stages"][0]["first_light"], LIGHT_KINDS[roads["lights"][0]]
        return _by_time(replay, signals, lambda at: kinds[firsts[at] + offsets], most_bytes)


def phases(replay: Replay, signals: list[int], most_bytes: float) -> Part:
    """A column for each of these signals, and its percentages of changes and of each phase."""
    shown = phases_by_stage(replay.blueprint)
    counts = [np.bincount(shown[replay.stages[:-1, signal]] - CHANGING) for signal in signals]
    shares = [np.round(100 * own / own.sum()).astype(int).tolist() for own in counts]
    return _by_time(replay, signals, shown.take, most_bytes) | {"shares": shares}


def _by_time(
    replay: Replay, signals: Any, read: Callable[[NDArray[Any]], NDArray[Any]], most_bytes: float
) -> Part:
    def thinned(stride: int) -> Part:
        return pack(read(replay.stages[::stride, signals]).T) | {"every": replay.tick * stride}

    return fitted(most_bytes, thinned, len(replay.stages) * len(signals) // _MOST_CELLS + 1)


def figures(replay: Replay) -> Part:
    """At even times, and last at the end. `held` is a mean over the time since the one before."""
    looks = replay.looks
    stride = math.ceil((len(looks) - 1) / _MOST_FIGURES)
    kept = np.append(np.arange(0, len(looks) - 1, stride), len(looks) - 1)
    sums = np.cumsum(looks["system_total_stopped"] + looks["backlog"])[kept]
    return {
        "every": replay.look * stride,
        "delay": looks["delay"][kept].round(1).tolist(),
        "backlog": looks["backlog"][kept].tolist(),
        "held": np.append(0, np.diff(sums) / np.diff(kept)).round(1).tolist(),
    }
