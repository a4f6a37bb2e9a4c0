"""The figures that a world is judged by, and the verdict that they give."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from infragym.learn.experiment import LEARNED
from infragym.learn.problem import Score


@dataclass(frozen=True)
class Measure:
    key: str  # in a score
    name: str
    unit: str = ""
    decimals: int = 1
    lower_is_better: bool = False

    @property
    def heading(self) -> str:
        return f"{self.name} ({self.unit})" if self.unit else self.name

    def figure(self, score: Score) -> str:
        value = score[self.key]
        return f"{value:,.{self.decimals}f}" if math.isfinite(value) else "none"

    def quantity(self, score: Score) -> str:
        return f"{self.figure(score)} {self.unit}".strip()

    def cost(self, score: Score) -> float:
        """Lower for a better score, to the precision that is shown. No figure is worst."""
        value = round(score[self.key], self.decimals)
        return math.inf if math.isnan(value) else value if self.lower_is_better else -value


RETURN = Measure("return", "return", decimals=2)


def best_baseline(scores: Mapping[str, Score], measure: Measure) -> str:
    baselines = (name for name in scores if name != LEARNED)
    return min(baselines, key=lambda name: measure.cost(scores[name]))


def side_by_side(scores: Mapping[str, Score], measure: Measure) -> str:
    """The learned policy's figure and the best baseline's, and which is better."""
    best = best_baseline(scores, measure)
    ours, theirs = measure.cost(scores[LEARNED]), measure.cost(scores[best])
    relation = "better than" if ours < theirs else "as good as" if ours == theirs else "worse than"
    return (
        f"the learned policy's {measure.name} is {measure.quantity(scores[LEARNED])}, "
        f"{relation} the {measure.quantity(scores[best])} of {best}."
    )


def verdict(scores: Mapping[str, Score], measure: Measure) -> str:
    """One sentence on the learned policy against the best baseline."""
    costs = {name: measure.cost(score) for name, score in scores.items()}
    learned_cost, best = costs[LEARNED], best_baseline(scores, measure)
    ours, theirs = measure.quantity(scores[LEARNED]), measure.quantity(scores[best])
    if learned_cost < costs[best]:
        return (
            f"The learned policy beats every baseline: its {measure.name} is {ours}, "
            f"against {theirs} for the best of them, {best}."
        )
    if learned_cost == costs[best]:
        return f"The learned policy ties with the best baseline, {best}: {measure.name} {ours}."
    return (
        f"The baseline {best} is better: its {measure.name} is {theirs}, "
        f"against {ours} for the learned policy."
    )
