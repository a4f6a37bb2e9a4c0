"""The report's picture of a few episodes: the decomposition, and each contender's alarms."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from infragym.core.rendering import Columns
from infragym.envs.anomaly.jobs.curves import MOST_POINTS, curve
from infragym.envs.anomaly.painter import AnomalyPainter
from infragym.envs.anomaly.world import AnomalyWorld
from infragym.learn.problem import Contender, Problem
from infragym.report.pictures import Picture
from infragym.report.traces import Moment, trace

_EPISODES = 6
_PARTS = ("readings", "baseline", "effects", "autoregression")


def picture(problem: Problem, contenders: Mapping[str, Contender], seed: int) -> Picture:
    played = [trace(problem, one, seed, _watch, _EPISODES) for one in contenders.values()]
    episodes = [_episode(seed + row, own) for row, own in enumerate(zip(*played, strict=True))]
    is_found = [any(run["found"] for run in episode["runs"]) for episode in episodes]
    values = {"names": list(contenders), "episodes": episodes, "first": int(np.argmax(is_found))}
    return Picture(Path(__file__).with_name("picture.html"), values)


def _watch(world: AnomalyWorld) -> Moment:
    painter = AnomalyPainter(world)
    return lambda actions: {
        **painter.moment(actions),
        **painter.other_parts(),
        "in_anomaly": world.parts["tally"]["in_anomaly"],
    }


def _episode(seed: int, runs: Sequence[Columns]) -> dict[str, Any]:
    steps = runs[0]["step"].astype(int)
    inside = steps[runs[0]["in_anomaly"] > 0].tolist()
    return {
        "seed": seed,
        "curves": {part: curve(np.asarray, steps, runs[0][part]) for part in _PARTS},
        "anomaly": inside and [inside[0], inside[-1]],
        "runs": list(map(_alarms, runs)),
    }


def _alarms(episode: Columns) -> dict[str, Any]:
    steps, inside = episode["step"][:-1].astype(int), episode["in_anomaly"][:-1] > 0
    raised = episode["alarm"][1:] > 0
    found, false = steps[raised & inside].tolist(), steps[raised & ~inside].tolist()
    return {
        "found": found[:1],
        "false_count": len(false),
        "false": false[:: len(false) // MOST_POINTS + 1],
        "later": found[1 :: len(found) // MOST_POINTS + 1],
    }
