"""Curves of a bounded size, as `decomposition.js` draws them."""

from collections.abc import Callable
from typing import Any

import numpy as np

from infragym.observe.state import Rows

MOST_POINTS = 1200  # of a curve, roughly


def curve(label: Callable[[Rows], Rows], times: Rows, values: Rows) -> dict[str, Any]:
    kept = _extremes(values)
    digits = 4 - int(np.log10(np.ptp(values[kept]) or 1)) if len(kept) else 0
    digits = min(digits, 300)  # ten to the power of more is infinite
    return {"x": label(times[kept]).tolist(), "y": values[kept].round(digits).tolist()}


def _extremes(values: Rows) -> Rows:
    """The places of each stretch's lowest and highest value, so that no spike is lost."""
    width = -(-2 * len(values) // MOST_POINTS)
    if width <= 2:
        return np.arange(len(values))
    stretches = np.pad(values, (0, -len(values) % width), "edge").reshape(-1, width)
    starts = width * np.arange(len(stretches))
    return np.unique([starts + stretches.argmin(1), starts + stretches.argmax(1)])
