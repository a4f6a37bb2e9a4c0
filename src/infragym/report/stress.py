"""Unseen tasks crossed with sensor faults, for a policy and its baselines."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from infragym.core.errors import InputError
from infragym.learn.config import Config
from infragym.learn.problem import Contender, Problem, Reads, Score
from infragym.report.comparison import Comparison, Duel, judged_together
from infragym.report.measures import Measure
from infragym.report.stress_tasks import Trial, choose_tasks
from infragym.report.verdicts import describe_evidence, subject
from infragym.tasks.spaces import tasks_to_data

_ENGINE = "observation_engine"
_AMOUNTS = {
    "noise": (0.1, 0.3, 1.0),
    "dropout": (0.05, 0.2, 0.5),
    "stuck": (0.05, 0.2, 0.5),
    "delay": (1, 2, 5),
}


class Fault(NamedTuple):
    kind: str
    amount: float
    level: int  # 0 for none, and 1 for the mildest of its kind

    @property
    def name(self) -> str:
        return f"{self.kind} {self.amount:g}" if self.level else "no fault"


FAULTS = (
    Fault("none", 0, 0),
    *(
        Fault(kind, amount, level)
        for kind, amounts in _AMOUNTS.items()
        for level, amount in enumerate(amounts, 1)
    ),
)


@dataclass(frozen=True)
class Cell:
    trial: Trial
    fault: Fault
    comparison: Comparison

    @property
    def duel(self) -> Duel:
        assert self.comparison.opponent  # `check_stress` sees to it
        return self.comparison.duels[self.comparison.opponent]

    @property
    def lead(self) -> float:
        """The policy's, as a share of the larger figure, from -1 to 1."""
        duel = self.duel
        ours, theirs = map(duel.measure.cost, (duel.ours, duel.theirs))
        share = abs(theirs - ours) / (max(abs(ours), abs(theirs)) or 1)
        return duel.ahead * (share if share < 1 else 1.0)

    def facts(self) -> dict[str, Any]:
        return {
            "task": self.trial.name,
            "fault": self.fault.kind,
            "amount": self.fault.amount,
            "result": self.comparison.result,
            "opponent": self.comparison.opponent,
            "scores": self.comparison.scores,
            "against": self.comparison.facts()["against"],
        }


@dataclass(frozen=True)
class Stress:
    trials: Sequence[Trial]
    cells: Mapping[tuple[Trial, Fault], Cell]
    reads: Mapping[str, Reads]  # by contender
    policy: str
    measure: Measure

    @cached_property
    def by_mildness(self) -> list[Cell]:
        """By the fault's level, then a usual task before others, then the policy's worst first."""
        return sorted(
            self.cells.values(),
            key=lambda cell: (cell.fault.level, not cell.trial.is_usual, cell.lead),
        )

    @property
    def losses(self) -> list[Cell]:
        return [cell for cell in self.by_mildness if cell.comparison.result == "worse"]

    def verdict(self) -> str:
        policy, count, losses = subject(self.policy), len(self.cells), self.losses
        if losses:
            return (
                f"Under stress, {policy} loses to a baseline in {len(losses)} of {count} "
                f"conditions. The mildest is {self._describe(losses[0])}."
            )
        wins = sum(cell.comparison.result == "better" for cell in self.by_mildness)
        behind = [cell for cell in self.by_mildness if cell.lead < 0]
        text = (
            f"Under stress, {policy} clearly loses to a baseline in none of {count} conditions, "
            f"and clearly wins in {wins}."
        )
        if not behind:
            return text
        return (
            f"{text} It is behind in {len(behind)}, which more --episodes may settle. "
            f"The mildest is {self._describe(behind[0])}."
        )

    def notes(self) -> list[str]:
        notes = ["Nothing is retrained or retuned for a task or a fault."]
        for reads, words in _READS.items():
            if names := [name for name, own in self.reads.items() if own is reads]:
                notes.append(f"{words}: {', '.join(names)}.")
        return notes

    def facts(self) -> dict[str, Any]:
        return {
            "verdict": self.verdict(),
            "measure": self.measure.key,
            "mildest_loss": next((cell.facts() for cell in self.losses), None),
            "losses": len(self.losses),
            "reads": {name: reads.value for name, reads in self.reads.items()},
            "tasks": {trial.name: tasks_to_data(trial.task) for trial in self.trials},
            "cells": [cell.facts() for cell in self.cells.values()],
        }

    def _describe(self, cell: Cell) -> str:
        duel, measure = cell.duel, self.measure
        return (
            f"{cell.trial.name} with {cell.fault.name}, where the {measure.name} of "
            f"{cell.comparison.opponent} is {measure.quantity(duel.theirs)}, against "
            f"{measure.quantity(duel.ours)} for the policy ({describe_evidence(duel)})"
        )


_READS = {
    Reads.SENSORS: "Reading the faulty sensors",
    Reads.NOTHING: "Reading no sensor",
    Reads.OWN_DETECTORS: "With detectors that no fault reaches, and so not counted under one",
    Reads.HIDDEN_STATE: "Seeing what no sensor shows, and so never counted",
}


def check_stress(problem: Problem, policy: str, contenders: Mapping[str, Contender]) -> None:
    """Refuse, before any time is spent, what would give no fair table."""
    others = (one.reads for name, one in contenders.items() if name != policy)
    if not any(reads.is_fair(has_faults=True) for reads in others):
        raise InputError("--stress needs a baseline that reads the same sensors, or none at all")
    if problem.engine_changes_layout:
        raise InputError("--stress needs an engine without a rule, so that baselines can read it")
    if contenders[policy].arguments.get("task_obs") == "index":
        raise InputError(f"{policy}: is told its task's index, which --stress has none for")


def run_stress(
    problem: Problem,
    policy: str,
    contenders: Mapping[str, Contender],
    episodes: int,
    seed: int,
    measure: Measure,
) -> Stress:
    """Each cell is what `eval` scores with that task and that fault, on the same seeds."""
    trials, comparisons = choose_tasks(problem, contenders[policy], seed), {}
    for number, trial in enumerate(trials, 1):
        print(f"stress {number} of {len(trials)}: {trial.name}", file=sys.stderr)
        unmoved: dict[str, Score] = {}  # by faults, and so scored once
        for fault in FAULTS:
            amounts = {fault.kind: fault.amount} if fault.level else {}
            engine = Config(dict(problem.arguments)).with_faults(amounts).environment.get(_ENGINE)
            changes = {"tasks": tasks_to_data(trial.task), _ENGINE: engine}
            changed = replace(problem, scoring_arguments={**problem.scoring_arguments, **changes})
            scores = {
                name: unmoved.get(name) or changed.score(one, episodes, seed)
                for name, one in contenders.items()
            }
            if not problem.rewards_sensing:
                unmoved = {n: s for n, s in scores.items() if contenders[n].reads != Reads.SENSORS}
            comparisons[trial, fault] = Comparison(policy, scores, measure, engine is not None)
    first, *others = comparisons.values()  # the first may repeat the verdict, and must agree
    judged = zip(comparisons, [first, *judged_together(others)], strict=True)
    cells = {key: Cell(*key, comparison) for key, comparison in judged}
    reads = {name: one.reads for name, one in contenders.items()}
    return Stress(trials, cells, reads, policy, measure)
