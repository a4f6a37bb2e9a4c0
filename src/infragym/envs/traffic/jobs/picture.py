"""The report's picture of one episode: a moving map, the phases, and the delay by approach."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from infragym.core.canvas import BACKGROUND
from infragym.core.errors import NotModelledError
from infragym.envs.traffic.drawing.painter import KERB, ROAD
from infragym.envs.traffic.drawing.roadmap import RoadMap
from infragym.envs.traffic.drawing.vehicles import LIGHT_COLOURS, MOODS
from infragym.envs.traffic.jobs import packing
from infragym.envs.traffic.jobs.approaches import approaches_of
from infragym.envs.traffic.jobs.packing import Packer, Part
from infragym.envs.traffic.jobs.phases import describe_green, sides_of
from infragym.envs.traffic.jobs.replay import Replay, replay
from infragym.envs.traffic.launch import USE_SUMO
from infragym.learn.problem import Contender, Problem
from infragym.report.pictures import Picture

MOST_BYTES = 3_000_000  # of the picture of one or two contenders, whatever the network and period
# The rest is for what has a fixed limit: the script, the stop lines, the figures and the table.
_SHARES = {"tracks": 0.55, "lanes": 0.12, "lights": 0.08, "phases": 0.04, "signals": 0.03}
_MOST_APPROACHES = 150
_LONGEST_NAME = 60
_SUMO_ONLY = ("backend", "start_method", "tripinfo_dir")
_TEMPLATE = Path(__file__).with_name("picture.html")


def picture(problem: Problem, contenders: Mapping[str, Contender], seed: int) -> Picture:
    fast = {name: value for name, value in problem.run_arguments.items() if name not in _SUMO_ONLY}
    replays, refusals = [], []
    for name, contender in contenders.items():
        try:
            replays.append((name, replay(replace(problem, run_arguments=fast), contender, seed)))
        except NotModelledError as error:
            refusals.append((_short(name), str(error).removesuffix(f"; {USE_SUMO}")))
    values = {
        "seed": seed,
        "is_scored_in_sumo": problem.run_arguments.get("backend") == "sumo",
        "refusals": refusals,
        **(_scene(dict(replays)) if replays else {"scene": None}),
    }
    return Picture(_TEMPLATE, values)


def _scene(replays: Mapping[str, Replay]) -> dict[str, Any]:
    played = list(replays.values())
    blueprint = played[0].blueprint
    roads = RoadMap(blueprint)
    packer, sides = Packer(roads), sides_of(blueprint, roads)
    most = {part: share * MOST_BYTES for part, share in _SHARES.items()}
    worst_first = np.argsort(
        -np.max([one.tally.lost[:-1] for one in played], axis=0), kind="stable"
    )
    signals = _signals(played[0], worst_first, roads, packer, sides, most["signals"])
    shown = [signal["index"] for signal in signals]
    runs = [
        {
            "name": _short(name),
            "seconds": one.seconds,
            "figures": packing.figures(one),
            "tracks": packer.tracks(one, most["tracks"] / len(played)),
            "lights": packer.lights(one, most["lights"] / len(played)),
            "phases": packing.phases(one, shown, most["phases"] / len(played)),
        }
        for name, one in replays.items()
    ]
    scene = {
        "begin": blueprint.begin,
        "unit": packer.unit,
        "span": [packer.span.real, packer.span.imag],
        "lanes": packer.lanes(most["lanes"]),
        "stopLines": packer.stop_lines(),
        "signals": signals,
        "runs": runs,
        "colours": {
            "ground": BACKGROUND,
            "road": ROAD,
            "kerb": KERB,
            "moods": list(MOODS.values()),
            "lights": LIGHT_COLOURS,
        },
    }
    return {
        "scene": scene,
        "moods": MOODS,
        "signal_count": len(blueprint.signals.agents),
        "approach_count": len(worst_first),
        "approaches": _approaches(played, worst_first[:_MOST_APPROACHES], sides),
        "look": max(one.look for one in played),
    }


def _signals(
    one: Replay, order: Any, roads: RoadMap, packer: Packer, sides: list[str], most_bytes: float
) -> list[Part]:
    """Those with the worst approaches first."""
    agents, (east, north) = list(one.blueprint.signals.agents.items()), packer.units(roads.centres)
    signals = [
        {
            "index": index,
            "name": _short(agents[index][0]),
            "at": [east[index], north[index]],
            "phases": [
                describe_green(one.blueprint, roads.signal_links[index], sides, state)
                for state in agents[index][1].greens
            ],
        }
        for index in dict.fromkeys(one.tally.approaches[place].signal for place in order)
    ]
    fitting = packing.fitted(most_bytes, lambda n: {"kept": signals[: len(signals) // n]})
    return list(fitting["kept"])


def _approaches(played: Sequence[Replay], order: Any, sides: list[str]) -> list[dict[str, Any]]:
    blueprint, tallies = played[0].blueprint, [one.tally for one in played]
    side_of = dict(zip(approaches_of(blueprint), sides, strict=False))
    names = list(blueprint.signals.agents)
    vehicles = np.array([tally.vehicles for tally in tallies])
    delays = np.array([tally.lost for tally in tallies]) / np.maximum(vehicles, 1)
    rows = []
    for place in order:
        approach = tallies[0].approaches[place]
        rows.append(
            {
                "signal": approach.signal,
                "signal_name": _short(names[approach.signal]),
                "edge": _short(approach.edge),
                "side": side_of[approach],
                "vehicles": vehicles[:, place].astype(int).tolist(),
                "delay": delays[:, place].tolist(),
                "longest_wait": [float(tally.longest_wait[place]) for tally in tallies],
            }
        )
    return rows


def _short(name: str) -> str:
    half = _LONGEST_NAME // 2
    return name if len(name) <= _LONGEST_NAME else f"{name[:half]}…{name[1 - half :]}"
