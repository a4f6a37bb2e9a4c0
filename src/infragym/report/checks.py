"""Scoring a trained policy again in another simulator."""

import sys
from dataclasses import dataclass

from infragym.core.errors import InputError
from infragym.learn.experiment import LEARNED, Outcome, Plan, compare, reconsider
from infragym.learn.problem import Problem, Score
from infragym.report.comparison import Comparison
from infragym.report.measures import Measure, best_baseline
from infragym.report.verdicts import verdict

_SUSPECT = 0.25  # a figure so much worse there may come from exploiting the training's simulator


@dataclass(frozen=True)
class Check:
    outcome: Outcome  # with another policy, if the check replaced it
    scores: dict[str, Score]  # empty after Ctrl-C or a failure
    lines: list[str]


def check_elsewhere(
    name: str, elsewhere: Problem, outcome: Outcome, problem: Problem, plan: Plan, measure: Measure
) -> Check:
    """The policy meets the best baseline again."""
    print(f"checking in {name} (Ctrl-C skips this)", file=sys.stderr)
    best, lines = best_baseline(outcome.scores, measure), []
    expected = measure.cost(outcome.scores[LEARNED])
    try:
        scores = compare(outcome.training.policy, [best], elsewhere, plan)
        if scores and measure.cost(scores[LEARNED]) > expected + _SUSPECT * abs(expected):
            lines.append(
                f"In {name}, the best checkpoint's {measure.name} is "
                f"{measure.quantity(scores[LEARNED])}, and not "
                f"{measure.quantity(outcome.scores[LEARNED])}."
            )
            if (chosen := reconsider(outcome, problem, elsewhere, plan)) is not outcome:
                lines.append("The policy that it started from validates better there, and is kept.")
                outcome, again = chosen, compare(chosen.training.policy, [], elsewhere, plan)
                scores = again and scores | again
    except InputError as error:  # the policy is saved, and its scores must still be shown
        return Check(outcome, {}, [*lines, f"The check in {name} failed: {error}"])
    if scores:
        sentence = verdict(Comparison(LEARNED, scores, measure), has_all=False)
        lines.append(f"In {name}, on the same seeds, t{sentence[1:]}")
    return Check(outcome, scores, lines)
