"""The network's own signal plan in infragym and in SUMO: medians over five seeds."""

import subprocess
import tempfile
import xml.etree.ElementTree as ET
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import sumo
from scenarios import LARGE_NAMES, NAMES, parser, scenario_arguments

from infragym.envs.traffic.backends.command import redirecting_outputs

SEEDS = range(1, 6)
MEASURES = ("duration", "time_loss", "arrived", "delay")


def sumo_trips(arguments: dict[str, Any], seed: int) -> list[dict[str, str]]:
    """SUMO's record of every vehicle that was due."""
    begin = arguments.get("begin_time", 0)
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "trips.xml")
        options = {
            "net-file": arguments["net_file"],
            "route-files": arguments["route_file"],
            "additional-files": arguments.get("additional_file"),
            "begin": begin,
            "end": begin + arguments["num_seconds"],
            "seed": seed,
            "time-to-teleport": arguments.get("time_to_teleport", -1),
            "tripinfo-output": output,
            "tripinfo-output.write-unfinished": True,
            "tripinfo-output.write-undeparted": True,
            **redirecting_outputs(Path(folder)),  # those of detectors too
        }
        flags = [f"--{name}={value}" for name, value in options.items() if value is not None]
        program = Path(sumo.SUMO_HOME, "bin", "sumo")
        subprocess.run([program, *flags], check=True, capture_output=True)
        return [trip.attrib for trip in ET.parse(output).iter("tripinfo")]


def in_sumo(arguments: dict[str, Any]) -> dict[str, float]:
    episodes = []
    for seed in SEEDS:
        trips = sumo_trips(arguments, seed)
        finished = [trip for trip in trips if float(trip["arrival"]) >= 0]
        episodes.append(
            [
                np.mean([float(trip["duration"]) for trip in finished]),
                np.mean([float(trip["timeLoss"]) for trip in finished]),
                len(finished),
                np.mean([float(trip["timeLoss"]) + float(trip["departDelay"]) for trip in trips]),
            ]
        )
    return dict(zip(MEASURES, np.median(episodes, axis=0), strict=True))


def in_infragym(arguments: dict[str, Any], episodes: int = len(SEEDS)) -> dict[str, float]:
    env = gymnasium.make_vec("infragym/Traffic-v0", episodes, fixed_ts=True, **arguments)
    env.reset(seed=SEEDS[0])
    ignored = env.action_space.sample()
    while True:
        *_, truncated, info = env.step(ignored)
        if truncated.all():
            return {name: np.median(info[name]) for name in MEASURES}


def main() -> None:
    options = parser(__doc__, NAMES + LARGE_NAMES).parse_args()
    print(
        "| Scenario | Trip duration, s | Time loss, s | Arrived | Delay, s |\n|---|--:|--:|--:|--:|"
    )
    for name in options.names:
        arguments = scenario_arguments(options.data / name)
        ours, theirs = in_infragym(arguments), in_sumo(arguments)
        cells = [
            f"{ours[key]:.{key != 'arrived':d}f} ({ours[key] / theirs[key] - 1:+.1%})"
            for key in MEASURES
        ]
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
