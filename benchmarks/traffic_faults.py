"""Does training across demand levels with detector dropout pay off? Delays on unseen tasks."""

import argparse
import tempfile
from pathlib import Path

import gymnasium
import numpy as np

from infragym.envs.traffic import jobs
from infragym.learn.experiment import Plan
from infragym.learn.settings import Budget

LEVELS = {"tasks": {"ranges": {"demand_scale": [0.6, 1.3]}}}
DROPOUT = {"observation_engine": {"faults": {"dropout": 0.2}}}
TRAINING = {"clean": {"tasks": {"demand_scale": 1.0}}, "varied, with dropout": LEVELS | DROPOUT}
SCORING_SEED, EPISODES = 1000, 40


def delays(site: dict[str, str], policy: str) -> list[float]:
    """On the held-out demand levels, without and then with faults."""
    return [
        jobs.evaluate(site | LEVELS | faults, policy, EPISODES, SCORING_SEED).facts["delay"]
        for faults in ({}, DROPOUT)
    ]


def main() -> None:
    command = argparse.ArgumentParser(description=__doc__)
    command.add_argument("names", nargs="*", default=["junction", "corridor"])
    command.add_argument("--decisions", type=int, default=1_000_000, help="over all signals")
    command.add_argument("--policies", type=int, default=3, help="of each kind")
    options = command.parse_args()
    print("| Scenario | Controller | No faults | 20% dropout |\n|---|---|--:|--:|")
    for name in options.names:
        site = {"scenario": name, "yellow_time": "network"}
        signals = len(gymnasium.make("infragym/Traffic-v0", **site).unwrapped.ts_ids)
        budget = Budget(steps=options.decisions // signals)
        for label, conditions in TRAINING.items():
            found = []
            for seed in range(options.policies):
                with tempfile.TemporaryDirectory() as folder:
                    plan = Plan(budget, seed, episodes=1, out=Path(folder))
                    jobs.train(site | conditions, plan)
                    found.append(delays(site, folder))
            cells = [
                f"{np.median(runs):.1f} ({runs.min():.1f} to {runs.max():.1f})"
                for runs in np.transpose(found)
            ]
            print(f"| {name} | trained {label} | {' | '.join(cells)} |", flush=True)
        print("| {} | approaching | {:.1f} | {:.1f} |".format(name, *delays(site, "approaching")))


if __name__ == "__main__":
    main()
