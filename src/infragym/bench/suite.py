"""What `infragym bench` measures."""

import json
import sys
from typing import Any

import gymnasium
from rich.box import SIMPLE_HEAD
from rich.console import Console
from rich.table import Table

from infragym.bench.timing import calls_per_second, one_core, random_stepper

_ROWS = (1, 64, 4096)
_YARDSTICK = "CartPole-v1"
_BANDIT = "infragym/Bandit-v0"
_TRAFFIC = "infragym/Traffic-v0"
_TRAFFIC_ROWS = 64  # more would spend the whole time on the empty roads of an episode's start
_TRAFFIC_STEPS = 720  # one episode
_WITHOUT_FIGURES: dict[str, Any] = {"add_system_info": False, "add_per_agent_info": False}
_NOISE = {"faults": {"noise": 0.05}}
# Around the defaults, so that both sides simulate as many vehicles.
_TRAFFIC_TASKS = {"ranges": {"demand_scale": [0.95, 1.05], "headway_scale": [0.95, 1.05]}}


def measure(seconds: float) -> dict[str, Any]:
    """Steps a second count each row's, and include the resets."""
    worlds = [name for name, spec in gymnasium.registry.items() if spec.namespace == "infragym"]
    with one_core():
        speeds = {name: _speeds(name, seconds) for name in (_YARDSTICK, *worlds)}
        print("timing the layers", file=sys.stderr)
        return {
            "steps_per_second": speeds,
            "noisy_observations_per_second": _rule_with_noise(seconds),
            "traffic_layers_cost_percent": _cost_of_layers(2 * seconds),
        }


def show(results: dict[str, Any], *, as_json: bool) -> None:
    if as_json:
        print(json.dumps(results))
        return
    table = Table("steps/s on one core", box=SIMPLE_HEAD)
    for rows in _ROWS:
        table.add_column("1 row" if rows == 1 else f"{rows:,} rows", justify="right")
    for name, speeds in results["steps_per_second"].items():
        table.add_row(name, *(f"{speed:,.0f}" for speed in speeds.values()))
    Console().print(table)
    observations = results["noisy_observations_per_second"]
    cost = results["traffic_layers_cost_percent"]
    print(f"The bandit through a rule and Gaussian noise: {observations:,.0f} observations/s.")
    print(f"Per-row tasks and noise cost traffic {cost:.1f}% of its speed.")


def _speeds(name: str, seconds: float) -> dict[int, float]:
    print(f"timing {name}", file=sys.stderr)
    if name != _TRAFFIC:
        return {rows: _speed(name, rows, seconds) for rows in _ROWS}
    return {
        rows: _speed(name, rows, seconds, _TRAFFIC_STEPS, **_WITHOUT_FIGURES)
        for rows in _ROWS
        if rows <= _TRAFFIC_ROWS
    }


def _speed(name: str, rows: int, seconds: float, least_steps: int = 1, **arguments: Any) -> float:
    step = random_stepper(gymnasium.make_vec(name, rows, **arguments))
    return rows * calls_per_second([step], seconds, least_steps)[0]


def _rule_with_noise(seconds: float) -> float:
    """Whole steps, so the world's own time is counted too."""
    engine = {"rule": "TaskObservationRule", **_NOISE}
    return _speed(_BANDIT, _ROWS[-1], seconds, observation_engine=engine)


def _cost_of_layers(seconds: float) -> float:
    both: dict[str, Any] = {"tasks": _TRAFFIC_TASKS, "observation_engine": _NOISE}
    steps = [
        random_stepper(gymnasium.make_vec(_TRAFFIC, _TRAFFIC_ROWS, **_WITHOUT_FIGURES | layers))
        for layers in ({}, both)
    ]
    plain, layered = calls_per_second(steps, seconds, _TRAFFIC_STEPS)
    return 100 * (1 - layered / plain)
