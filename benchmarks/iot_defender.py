"""The learned defender beside its baselines and the oracle, over several training seeds."""

import argparse
import sys
import tempfile
from pathlib import Path

import numpy as np

from infragym.envs.iot import jobs
from infragym.envs.iot.jobs.problem import MEASURES, RISK_RULES
from infragym.learn.experiment import Plan
from infragym.learn.settings import Budget


def spread(values: list[float]) -> str:
    return f"{np.mean(values):,.1f} ({min(values):,.1f} to {max(values):,.1f})"


def show(attacker: str, runs: list[dict]) -> None:
    for name in sorted(runs[0], key=lambda name: -np.mean([run[name]["return"] for run in runs])):
        cells = [spread([run[name]["return"] for run in runs])]
        cells += [f"{np.mean([run[name][m.key] for run in runs]):,.2f}" for m in MEASURES[1:]]
        print(f"| {attacker} | {name} | {' | '.join(cells)} |")


def main() -> None:
    command = argparse.ArgumentParser(description=__doc__)
    command.add_argument("data", help="labelled flows, such as RT_IOT2022.zip")
    command.add_argument("--seeds", type=int, default=5, help="each has a split of its own")
    command.add_argument("--first-seed", type=int, default=30)
    command.add_argument("--steps", type=int, default=4_000_000)
    options = command.parse_args()
    results = []
    for seed in range(options.first_seed, options.first_seed + options.seeds):
        with tempfile.TemporaryDirectory() as folder:
            plan = Plan(Budget(steps=options.steps), seed, episodes=500, out=Path(folder))
            results.append(jobs.train({"data": options.data}, plan).facts)
        print(f"seed {seed}: {results[-1]['verdict']}", file=sys.stderr, flush=True)
    print(f"| Attacker | Defender | {' | '.join(measure.heading for measure in MEASURES)} |")
    print("|---|---|" + "--:|" * len(MEASURES))
    show("noisy", [facts["scores"] for facts in results])
    for attacker in results[0]["other_attackers"]:
        show(attacker, [facts["other_attackers"][attacker] for facts in results])
    print()
    for name in RISK_RULES:
        leads = [
            run["scores"]["learned"]["return"] - run["scores"][name]["return"] for run in results
        ]
        print(f"Lead over {name}, by seed: {', '.join(f'{lead:.1f}' for lead in leads)}")
    print(f"Distance to the oracle: {spread([facts['oracle_gap'] for facts in results])}")


if __name__ == "__main__":
    main()
