"""Frames of a structure: its readings, the filtered baseline and trend, and the alarms."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.core.canvas import BLUE, FAINT, RED, YELLOW, Canvas, Panel
from infragym.core.rendering import Columns, Painter, Pixels
from infragym.envs.anomaly.bdlm.kalman import AUTOREGRESSION, MOVING
from infragym.envs.anomaly.world import AnomalyWorld

_ANOMALY = "#4a3040"


class AnomalyPainter(Painter):
    fps = 30
    memory = 601

    def __init__(self, world: AnomalyWorld) -> None:
        self._world = world

    def moment(self, actions: NDArray[Any] | None) -> Columns:
        """As the agent's side sees it. `alarm` answered the moment before this one."""
        structures, sights = self._world.parts["structure"], self._world.sights
        baseline, trend = sights["state"].T
        return {
            "step": structures["step"],
            "readings": baseline if len(self._world.given) else sights["reading"],
            "baseline": baseline,
            "trend": trend,
            "alarm": structures["has_alarmed"],
        }

    def other_parts(self) -> Columns:
        """What the filter takes the rest of each reading for. A given series has only zeros."""
        means = self._world.sights["tracker"]["mean"]
        terms = self._world.parts["structure"]["clock"]["terms"]
        cycle = (means[:, MOVING:] * terms).sum(1)
        return {"effects": cycle, "autoregression": means[:, AUTOREGRESSION]}

    def paint(self, row: int, past: Columns) -> Pixels:
        canvas, steps = Canvas(), past["step"]
        structure, tally = (self._world.parts[name][row] for name in ("structure", "tally"))
        first = steps.min()
        xs = (first, max(min(first + self.memory - 1, structure["last_step"]), steps.max(), 1))
        levels = _panel(canvas, 52, 306, xs, np.append(past["readings"], past["baseline"]))
        trends = _panel(canvas, 330, 424, xs, past["trend"])
        alarms = steps[1:][past["alarm"][1:] > 0] - 1
        for panel in levels, trends:
            if structure["onset"] <= steps[-1] and first <= structure["end"]:
                panel.box(
                    (structure["onset"], min(structure["end"], steps[-1])), panel.ys, _ANOMALY
                )
            ends = np.hstack([panel.at(alarms, y) for y in panel.ys])
            canvas.strokes(ends, [RED] * len(alarms), 1.5)
        levels.line(steps, past["readings"], FAINT)
        levels.line(steps, past["baseline"], BLUE, 2)
        trends.line(steps, past["trend"], YELLOW, 1.5)
        trends.label_steps()

        found = f"found, with a delay of {tally['delay']:,}    " * bool(tally["flagged"])
        canvas.heading(
            f"Step {structure['step']:,}: {'anomaly' if tally['in_anomaly'] else 'normal'}",
            f"{found}false alarms {tally['false_alarms']:,}",
        )
        canvas.legend(
            {
                "readings": FAINT,
                "baseline": BLUE,
                "trend": YELLOW,
                "anomaly": _ANOMALY,
                "alarm": RED,
            }
        )
        return canvas.pixels()


def _panel(
    canvas: Canvas, top: float, bottom: float, xs: tuple[float, float], values: NDArray[Any]
) -> Panel:
    """Between round numbers, so that the scale seldom jumps from one frame to the next."""
    low, high = values.min(), values.max()
    unit = 10 ** np.floor(np.log10(high - low or abs(high) or 1.0))
    ys = unit * (np.ceil(low / unit) - 1), unit * (np.floor(high / unit) + 1)
    return Panel(canvas, top, bottom, xs, ys).ruled({y: f"{y:.6g}" for y in ys})
