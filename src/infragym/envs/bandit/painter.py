"""Frames of a bandit: what each arm has paid, beside what it pays."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.core.canvas import BLUE, FAINT, INK, YELLOW, Canvas, Panel
from infragym.core.rendering import Columns, Painter, Pixels
from infragym.envs.bandit.world import BanditWorld

_MOST_LABELS = 16


class BanditPainter(Painter):
    memory = 1

    def __init__(self, world: BanditWorld) -> None:
        self._world = world

    def moment(self, actions: NDArray[Any] | None) -> Columns:
        return {"arm": np.full(self._world.rows, -1) if actions is None else actions}

    def paint(self, row: int, past: Columns) -> Pixels:
        world, canvas = self._world, Canvas()
        arms, payoffs = world.arms[row], world.tasks.records["payoffs"][row]
        steps, xs = int(world.steps[row]), (-0.5, len(arms) - 0.5)
        means = Panel(canvas, 52, 320, xs, (0, 1)).ruled({0: "0", 0.5: "0.5", 1: "reward 1"})
        pulls = Panel(canvas, 344, 424, xs, (0, max(steps, 1))).ruled(
            {0: "0", max(steps, 1): "all pulls"}
        )
        for index, arm in enumerate(arms):
            sides, is_last = (index - 0.3, index + 0.3), index == past["arm"][-1]
            means.box(sides, (0, arm["mean_reward"]), YELLOW if is_last else BLUE)
            means.line((index - 0.4, index + 0.4), payoffs[index], INK, 2)
            pulls.box(sides, (0, arm["pulls"]), FAINT)
            if index % -(-len(arms) // _MOST_LABELS) == 0:
                pulls.label_below(index, f"arm {index}" if len(arms) <= 8 else str(index))
        regret = np.sum(arms["pulls"] * (payoffs.max() - payoffs))
        canvas.heading(
            f"Pull {steps:,} of {world.episode_steps:,}",
            f"won {arms['wins'].sum():,}    regret {regret:,.1f}",
        )
        canvas.legend({"mean reward": BLUE, "just pulled": YELLOW, "true pay-off": INK})
        return canvas.pixels()
