"""The report's picture of one episode: the attack, the risk and the action over time."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from infragym.core.rendering import Columns
from infragym.envs.iot.painter import STAGE_COLOURS, IoTPainter
from infragym.envs.iot.rules.state import ACTIONS
from infragym.envs.iot.stages import STAGES
from infragym.envs.iot.world import IoTWorld
from infragym.learn.problem import Contender, Problem
from infragym.report.pictures import Picture
from infragym.report.traces import Moment, trace

MOST_STEPS = 2000
_COUNTS = ("attack_steps", "missed_attacks", "downtime", "network_lost")


def picture(problem: Problem, contenders: Mapping[str, Contender], seed: int) -> Picture:
    runs = [
        _run(name, trace(problem, contender, seed, _watch, most_steps=MOST_STEPS)[0])
        for name, contender in contenders.items()
    ]
    values = {
        "seed": seed,
        "runs": runs,
        "most_steps": MOST_STEPS,
        "stages": STAGES,
        "stage_colours": STAGE_COLOURS,
        "actions": ACTIONS,
    }
    return Picture(Path(__file__).with_name("picture.html"), values)


def _watch(world: IoTWorld) -> Moment:
    painter = IoTPainter(world)

    def moment(actions: Any) -> Columns:
        seen = painter.moment(actions) | {name: world.networks["report"][name] for name in _COUNTS}
        if world.predictor is None:
            del seen["risk"]
        return seen

    return moment


def _run(name: str, episode: Columns) -> dict[str, Any]:
    """Each step with the action that answered it."""
    return {
        "name": name,
        "stage": episode["stage"][:-1].astype(int).tolist(),
        "severity": episode["severity"][:-1].round(3).tolist(),
        "risk": episode["risk"][:-1].round(4).tolist() if "risk" in episode else [],
        "action": episode["action"][1:].astype(int).tolist(),
        **{count: round(episode[count][-1]) for count in _COUNTS},
    }
