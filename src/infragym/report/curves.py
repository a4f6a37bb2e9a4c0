"""A learning curve, as a page draws it."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from infragym.core.atomic import read_whole
from infragym.learn.runs import CURVE_FILE
from infragym.learn.training import Point

_POINTS = 400


def saved_curve(run: Path) -> list[Point]:
    """Empty if the folder has none or a damaged one, which must not cost an evaluation."""
    try:
        _, *rows = read_whole(run / CURVE_FILE).decode().splitlines()
        cells = (row.split(",") for row in rows if row)
        return [Point(int(steps), float(time), float(reward)) for steps, time, reward in cells]
    except (OSError, ValueError):
        return []


def thinned(curve: Sequence[Point]) -> dict[str, list[float]]:
    """Means over stretches of iterations, by the names of a point's fields."""
    points = np.array(curve, float).reshape(-1, len(Point._fields))
    points = points[np.isfinite(points).all(axis=1)]
    if not len(points):
        return {}
    means = [stretch.mean(0) for stretch in np.array_split(points, min(len(points), _POINTS))]
    return dict(zip(Point._fields, np.transpose(means).tolist(), strict=True))
