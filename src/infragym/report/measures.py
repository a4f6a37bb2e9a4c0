"""The figures that a world is judged by."""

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
    by_ratio: bool = False  # for a positive figure that one bad episode can multiply
    is_total: bool = False  # over the episodes, and so no estimate of one episode's figure
    is_flag: bool = False  # 0 or 1 in each episode

    @property
    def heading(self) -> str:
        return f"{self.name} ({self.unit})" if self.unit else self.name

    def number(self, value: float) -> str:
        return f"{value:,.{self.decimals}f}" if math.isfinite(value) else "none"

    def figure(self, score: Score) -> str:
        return self.number(score[self.key])

    def quantity(self, score: Score) -> str:
        unit = self.unit if math.isfinite(score[self.key]) else ""
        return f"{self.figure(score)} {unit}".strip()

    def cost(self, score: Score) -> float:
        """Lower for a better score, to the precision that is shown. No figure is worst."""
        value = round(score[self.key], self.decimals)
        return math.inf if math.isnan(value) else value if self.lower_is_better else -value


RETURN = Measure("return", "return", decimals=2)


def best_baseline(scores: Mapping[str, Score], measure: Measure) -> str:
    baselines = (name for name in scores if name != LEARNED)
    return min(baselines, key=lambda name: measure.cost(scores[name]))
