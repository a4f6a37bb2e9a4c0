"""Frames of a network: the attack, the predicted risk and the defender's actions over time."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.core.canvas import BLUE, GRID, INK, ORANGE, RED, YELLOW, Canvas, Panel
from infragym.core.rendering import Columns, Painter, Pixels
from infragym.envs.iot.predictor.lstm import RISK
from infragym.envs.iot.rules.state import ACTIONS, BENIGN, MONITOR
from infragym.envs.iot.stages import STAGES
from infragym.envs.iot.world import IoTWorld

STAGE_COLOURS = dict(zip(STAGES[1:], (YELLOW, ORANGE, RED, "#c77dff"), strict=True))
_ACTION_COLOURS = (GRID, "#3d7fb0", BLUE, INK)


class IoTPainter(Painter):
    memory = 121

    def __init__(self, world: IoTWorld) -> None:
        self._world = world

    def moment(self, actions: NDArray[Any] | None) -> Columns:
        """`action` answered the moment before this one."""
        networks = self._world.networks
        return {
            "step": networks["step"],
            "stage": networks["stage"],
            "severity": networks["report"]["attack_severity"],
            "risk": networks["prediction"][:, RISK],
            "action": np.full(len(networks), MONITOR) if actions is None else actions,
        }

    def paint(self, row: int, past: Columns) -> Pixels:
        world, canvas, steps = self._world, Canvas(), past["step"]
        xs = (steps[0], steps[0] + min(self.memory - 1, world.config.max_steps) + 1)
        attack = Panel(canvas, 52, 182, xs, (0, 1)).ruled({0: "0", 1: "severity 1"})
        attacked = past["stage"] != BENIGN
        colours = [STAGE_COLOURS[STAGES[int(stage)]] for stage in past["stage"][attacked]]
        attack.columns(steps[attacked], np.maximum(past["severity"][attacked], 0.03), colours)

        risk = Panel(canvas, 204, 314, xs, (0, 1)).ruled({0: "0", 1: "risk 1"})
        if world.predictor is None:
            canvas.text(risk.at(np.mean(xs), 0.5), "no predictor", anchor="mm")
        else:
            risk.line(steps + 0.5, past["risk"], INK, 1.5)

        answers = Panel(canvas, 336, 424, xs, (0, len(ACTIONS) - 1)).ruled(dict(enumerate(ACTIONS)))
        actions = past["action"][1:].astype(int)
        answers.columns(steps[:-1], actions, [_ACTION_COLOURS[action] for action in actions])
        answers.label_steps()

        network = world.networks[row]
        report = network["report"]
        canvas.heading(
            f"Step {network['step']:,}: "
            + ("the network is lost" if report["network_lost"] else STAGES[network["stage"]]),
            f"missed attacks {report['missed_attacks']:,}    downtime {report['downtime']:,.0f}",
        )
        canvas.legend(STAGE_COLOURS)
        return canvas.pixels()
