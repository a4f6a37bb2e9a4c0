"""Both back ends on generated networks and OpenStreetMap imports: fidelity, and gridlocks."""

import argparse
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from networks import IMPORTS, generate, imported

from infragym.core.errors import InputError
from infragym.envs.traffic.baselines import BASELINES

SECONDS = 1800
SEEDS = range(1, 6)
TOLERANCES = {"duration": 0.05, "time_loss": 0.10, "arrived": 0.02}


def play(arguments: dict[str, Any], policy: str, backend: str) -> dict[str, list[float]]:
    """Each seed's figures."""
    baseline = BASELINES[policy]
    more = {"add_system_info": False, "add_per_agent_info": False, "sumo_warnings": False}
    more |= {"delta_time": SECONDS} if policy == "fixed" else {}
    finals = []
    with closing(
        gymnasium.make_vec(
            "infragym/Traffic-v0", 1, backend=backend, **arguments | baseline.arguments | more
        )
    ) as env:
        for seed in SEEDS:
            control, truncated = baseline.controller(env, seed), [False]
            observation, _ = env.reset(seed=seed)
            while not truncated[0]:
                observation, _, _, truncated, info = env.step(control(observation))
            finals.append(info)
    return {key: [float(info[key][0]) for info in finals] for key in (*TOLERANCES, "gridlock")}


def compare(name: str, arguments: dict[str, Any], leeway: int, totals: Counter[str]) -> None:
    try:
        ours, theirs = (play(arguments, "fixed", backend) for backend in ("fast", "sumo"))
    except InputError as error:  # some have no signal
        print(f"| {name} | {str(error).rpartition(': ')[2]} |")
        return
    gaps = {key: np.median(ours[key]) / np.median(theirs[key]) - 1 for key in TOLERANCES}
    verdict = "SUMO gridlocks"
    if not any(theirs["gridlock"]):
        is_close = all(abs(gaps[key]) <= leeway * most for key, most in TOLERANCES.items())
        verdict = "within" if is_close else "outside"
    locks = [int(sum(play(arguments, "random", one)["gridlock"])) for one in ("fast", "sumo")]
    totals.update({verdict: 1, "random episodes": len(SEEDS)})
    totals.update({"gridlocks here": locks[0], "gridlocks in SUMO": locks[1]})
    cells = [name, *(f"{gap:+.1%}" for gap in gaps.values()), verdict, f"{locks[0]} / {locks[1]}"]
    print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    command = argparse.ArgumentParser(description=__doc__)
    command.add_argument("--first", type=int, default=1000, help="the first network's seed")
    command.add_argument("--networks", type=int, default=32)
    options = command.parse_args()
    print("| Network | Duration | Time loss | Arrived | Targets | Gridlocks: here / SUMO |")
    generated, real = Counter[str](), Counter[str]()
    for seed in range(options.first, options.first + options.networks):
        with tempfile.TemporaryDirectory() as folder:
            kind, arguments = generate(Path(folder), seed, SECONDS)
            compare(f"{kind} {seed}", arguments, 1, generated)
    for name in IMPORTS:
        with tempfile.TemporaryDirectory() as folder:
            compare(name, imported(Path(folder), name, options.first, SECONDS), 2, real)
    print(f"Generated: {dict(generated)}\nImports: {dict(real)}")


if __name__ == "__main__":
    main()
