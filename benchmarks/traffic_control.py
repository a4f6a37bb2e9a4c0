"""Learned control in SUMO, beside the rules. Delays and waits are in seconds.

Policies are trained as `infragym train traffic` trains them. They and the episodes' scores are kept
in `--runs`, where a later call finds them. Each table has a row for each scenario.
"""

import hashlib
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from scenarios import NAMES, parser, scenario_arguments

from infragym.envs.traffic.jobs.sensors import SENSORS, SHIPPED
from infragym.envs.traffic.jobs.site import Site
from infragym.envs.traffic.jobs.training import learning_problem
from infragym.learn.evaluation import Episode
from infragym.learn.experiment import Plan, run_experiment
from infragym.learn.settings import Budget

RULE = "approaching"
FIRST_SEED = 1
JUNCTION_SECONDS, NETWORK_SECONDS = 60, 300
KEPT = ("delay", "longest_wait")
Row = list[str]


def _listed(episodes: Sequence[Episode]) -> dict[str, Any]:
    return {"all": [{key: float(one.final_info[key]) for key in KEPT} for one in episodes]}


@dataclass(frozen=True)
class Trial:
    """One scenario, at a yellow of 2 s unless a table says otherwise."""

    folder: Path
    options: Any

    def arguments(self, **changes: Any) -> dict[str, Any]:
        return scenario_arguments(self.folder) | {"yellow_time": 2} | changes

    def learned(self, seed: int = 0) -> str:
        """The folder of a policy, which is trained unless it is there."""
        options = self.options
        out = options.runs / f"{self.folder.name}-{options.sensors}-seed-{seed}"
        if not out.exists():
            site = Site.survey(self.arguments(), "fast")
            seconds = JUNCTION_SECONDS if site.signals == 1 else NETWORK_SECONDS
            seconds = options.seconds or seconds
            budget = Budget(steps=options.steps) if options.steps else Budget(seconds)
            problem = learning_problem(site, options.sensors)
            problem = replace(problem, baselines={}, threads=options.threads)
            run_experiment(problem, Plan(budget, seed, episodes=1, out=out))
        return str(out)

    def play(self, policy: str, seeds: int = 0, **changes: Any) -> dict[str, list[float]]:
        """Each episode's delay and longest wait. Those that an earlier call played are read."""
        seeds, backend = seeds or self.options.seeds, self.options.backend
        key = hashlib.sha256(repr((self.folder.name, policy, backend, changes)).encode())
        path = self.options.runs / f"{key.hexdigest()[:16]}.json"
        played = json.loads(path.read_text()) if path.exists() else []
        if len(played) < seeds:
            problem = Site.survey(self.arguments(**changes), backend).problem()
            rows = self.options.threads or problem.scoring_rows
            problem = replace(problem, summarise=_listed, shipped=SHIPPED, scoring_rows=rows)
            contender = problem.find_contender(policy)
            played += problem.score(contender, seeds - len(played), FIRST_SEED + len(played))["all"]
            path.write_text(json.dumps(played))
        return {key: [episode[key] for episode in played[:seeds]] for key in KEPT}

    def scaled(self, scale: float) -> dict[str, Any]:
        """The arguments that multiply the demand."""
        if self.options.backend == "fast":
            return {"tasks": {"demand_scale": scale}}
        return {"additional_sumo_cmd": f"--scale {scale}"}

    def delay(self, policy: str, **changes: Any) -> str:
        return f"{np.median(self.play(policy, **changes)['delay']):.1f}"


def delays(trial: Trial) -> Iterator[Row]:
    """learned, for each training seed | approaching"""
    learned = [trial.delay(trial.learned(seed)) for seed in range(trial.options.policies)]
    yield [", ".join(learned), trial.delay(RULE)]


def tail(trial: Trial) -> Iterator[Row]:
    """learned: median | worst | fixed: median | longest wait: learned | approaching | fixed"""
    seeds = trial.options.tail_seeds
    learned, rule, fixed = (trial.play(name, seeds) for name in (trial.learned(), RULE, "fixed"))
    figures = np.median(learned["delay"]), max(learned["delay"]), np.median(fixed["delay"])
    waits = (played["longest_wait"] for played in (learned, rule, fixed))
    yield [
        *(f"{figure:.1f}" for figure in figures),
        *(f"{np.median(own):.0f} ({max(own):.0f})" for own in waits),
    ]


def demand(trial: Trial) -> Iterator[Row]:
    """other demand | learned | approaching"""
    others = {f"times {scale}": trial.scaled(scale) for scale in trial.options.scales}
    for path in sorted(trial.folder.glob("*.rou.xml")):
        if str(path) != trial.arguments()["route_file"]:
            others[path.name] = {"route_file": str(path)}
    for label, changes in others.items():
        yield [label, *(trial.delay(name, **changes) for name in (trial.learned(), RULE))]


def clearances(trial: Trial) -> Iterator[Row]:
    """own clearances: learned at 2 s | approaching"""
    yield [trial.delay(name, yellow_time="network") for name in (trial.learned(), RULE)]


def pretrained(trial: Trial) -> Iterator[Row]:
    """pretrained | pretrained-roadside | approaching"""
    yield [trial.delay(name) for name in (*SHIPPED, RULE)]


TABLES: dict[str, Callable[[Trial], Iterator[Row]]] = {
    table.__name__: table for table in (delays, tail, demand, clearances, pretrained)
}


def main() -> None:
    command = parser(__doc__)
    command.set_defaults(names=(*NAMES, "ingolstadt21"))
    command.add_argument("--tables", nargs="+", choices=TABLES, default=list(TABLES))
    command.add_argument("--runs", type=Path, default=Path("runs/control"))
    command.add_argument("--seconds", type=float, help="in place of 60, or 300 for a network")
    command.add_argument("--steps", type=int, help="in place of seconds")
    command.add_argument("--sensors", choices=SENSORS, default="connected")
    command.add_argument("--policies", type=int, default=3, help="training seeds")
    command.add_argument("--seeds", type=int, default=5, help="of the episodes, from 1")
    command.add_argument("--tail-seeds", type=int, default=20)
    command.add_argument("--scales", type=float, nargs="+", default=(0.7, 1.3))
    command.add_argument("--backend", choices=("sumo", "fast"), default="sumo")
    command.add_argument("--threads", type=int, help="and SUMO processes; by default, the cores")
    options = command.parse_args()
    options.runs.mkdir(parents=True, exist_ok=True)
    for table in map(TABLES.__getitem__, options.tables):
        headings = str(table.__doc__)
        print(f"\n| Scenario | {headings} |\n|---|{'--:|' * (headings.count('|') + 1)}")
        for name in options.names:
            for row in table(Trial(options.data / name, options)):
                print(f"| {name} | {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
