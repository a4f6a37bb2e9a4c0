"""Where two lanes inside a junction cross, part and join. Results are positions on the lanes."""

import math
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from infragym.envs.traffic.files.model import Lane

Point = tuple[float, float]

_SIDE_BY_SIDE = 2.5  # metres between centre lines at which two vehicles no longer touch
_CHORD = 7.0  # metres: a car and some slack
_SAMPLE = 0.25  # metres


class _Segment(NamedTuple):
    x: float
    y: float
    dx: float
    dy: float
    position: float  # on the lane, whose length need not be that of its drawing
    length: float


@lru_cache(maxsize=512)
def _segments(shape: tuple[Point, ...], length: float) -> list[_Segment]:
    pairs = [(start, end) for start, end in pairwise(shape) if start != end]
    drawn = [math.dist(start, end) for start, end in pairs]
    scale = length / (sum(drawn) or 1.0)
    return [
        _Segment(x, y, end[0] - x, end[1] - y, before * scale, size * scale)
        for ((x, y), end), size, before in zip(
            pairs, drawn, accumulate([0.0, *drawn]), strict=False
        )
    ]


def _corner_cut(lane: Lane) -> float:
    """How far a car's middle lies inside the lane's curve: the sagitta of a chord of its length."""
    first, *_, last = _segments(lane.shape, lane.length) * 2
    turn = math.atan2(last.dy, last.dx) - math.atan2(first.dy, first.dx)
    radius = lane.length / max(abs(math.remainder(turn, math.tau)), 1e-6)
    return radius - math.sqrt(max(radius**2 - (_CHORD / 2) ** 2, 0.0))


def crossing(lane: Lane, foe: Lane) -> tuple[float, float, float] | None:
    """Where the conflict starts on each lane, and how far it reaches on the foe's."""
    for own in reversed(_segments(lane.shape, lane.length)):
        for other in _segments(foe.shape, foe.length):
            cross = own.dx * other.dy - own.dy * other.dx
            if cross == 0.0:
                continue
            x, y = other.x - own.x, other.y - own.y
            along = (x * other.dy - y * other.dx) / cross
            foe_along = (x * own.dy - y * own.dx) / cross
            if -1e-6 <= along <= 1.0 + 1e-6 and -1e-6 <= foe_along <= 1.0 + 1e-6:
                # The flatter the angle, the longer the stretch on which vehicles touch.
                sine = abs(cross) / (math.hypot(own.dx, own.dy) * math.hypot(other.dx, other.dy))
                stretch = 2.0 / max(sine, 0.2) - 1.0
                width = min(foe.width * stretch, lane.length)
                foe_width = min(lane.width * stretch, foe.length)
                return (
                    max(own.position + along * own.length - width / 2, 0.0),
                    max(other.position + foe_along * other.length - foe_width / 2, 0.0),
                    foe_width + _corner_cut(lane),
                )
    return None


def _point(segments: list[_Segment], position: float) -> Point:
    segment = next((one for one in segments if position <= one.position + one.length), segments[-1])
    along = (position - segment.position) / segment.length
    return segment.x + along * segment.dx, segment.y + along * segment.dy


def point_on(lane: Lane, position: float) -> Point:
    segments = _segments(lane.shape, lane.length)
    return _point(segments, position) if segments else lane.shape[0]


def shared_length(lane: Lane, foe: Lane, at_end: bool) -> float:
    """For how many metres from their common start or end two lanes are too close to pass."""
    shapes = [
        _segments(one.shape[::-1] if at_end else one.shape, one.length) for one in (lane, foe)
    ]
    apart = min(_SIDE_BY_SIDE, (lane.width + foe.width) / 2)
    near, far = 0.0, min(lane.length, foe.length)
    while all(shapes) and far - near > _SAMPLE:
        middle = (near + far) / 2
        if math.dist(_point(shapes[0], middle), _point(shapes[1], middle)) < apart:
            near = middle
        else:
            far = middle
    return far
