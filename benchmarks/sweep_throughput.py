"""Times one sweep on one core and on two, from the command's start to its report."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def timed(sweep: dict, cores: list[int]) -> tuple[float, dict]:
    """The seconds that it takes in an empty folder, and its JSON."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "sweep.json").write_text(json.dumps(sweep))
        os.sched_setaffinity(0, cores)  # the command inherits it, and starts a worker for each
        started = time.perf_counter()
        command = [sys.executable, "-m", "infragym", "sweep", "sweep.json", "--json"]
        printed = subprocess.check_output(command, cwd=folder)
        return time.perf_counter() - started, json.loads(printed)


def main() -> None:
    command = argparse.ArgumentParser(description=__doc__)
    command.add_argument("--world", default="traffic")
    command.add_argument("--seeds", type=int, default=4)
    command.add_argument("--steps", type=int, default=450_000)
    options = command.parse_args()
    cores = sorted(os.sched_getaffinity(0))[:2]
    if len(cores) < 2:
        command.error("this needs two cores")
    sweep = {
        "world": options.world,
        "algorithms": "ppo",
        "settings": {"learning_rate": [0.005, 0.02]},
        "seeds": options.seeds,
        "steps": options.steps,
    }
    timed(sweep | {"seeds": 1, "steps": 1}, cores)  # fills the caches of compiled code
    (one, alone), (two, shared) = (timed(sweep, cores[:count]) for count in (1, 2))
    if alone != shared or (runs := alone["trained"]) != alone["planned"]:
        sys.exit("the two sweeps did not finish with the same results")
    print("| Runs | One core, s | Two cores, s | Throughput, times one core's |\n|--:|--:|--:|--:|")
    print(f"| {runs} | {one:.1f} | {two:.1f} | {one / two:.2f} |")


if __name__ == "__main__":
    main()
