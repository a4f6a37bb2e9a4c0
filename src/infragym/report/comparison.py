"""A policy against baselines, seed for seed: how far apart they are, and whether that is clear."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from infragym.learn.problem import Reads, Score, Scorecard
from infragym.report.measures import Measure
from infragym.report.statistics import (
    CONFIDENCE,
    Interval,
    mean_interval,
    paired_interval,
    share_interval,
)

Result = Literal["better", "worse", "unclear"]  # of the policy


class Risks(NamedTuple):
    """For each clear result, one less the confidence that it takes."""

    better: float = 1 - CONFIDENCE
    worse: float = 1 - CONFIDENCE


ALONE = Risks()  # of a comparison that is not one among many


def figures(score: Score, measure: Measure) -> NDArray[np.float64]:
    """One for each episode, or NaN where it has none."""
    episodes = score.by_episode if isinstance(score, Scorecard) else ()
    return np.array([episode[measure.key] for episode in episodes], float)


def reads_of(score: Score) -> Reads:
    return score.reads if isinstance(score, Scorecard) else Reads.SENSORS


def spread(score: Score, measure: Measure) -> Interval:
    return (share_interval if measure.is_flag else mean_interval)(figures(score, measure))


@dataclass(frozen=True)
class Duel:
    ours: Score
    theirs: Score
    measure: Measure
    tries: int = 1  # how many comparisons had the chance to show a loss
    risks: Risks = ALONE

    def difference(self, confidence: float = CONFIDENCE) -> Interval:
        """The policy's figure less the baseline's."""
        ours, theirs = self._pairs
        return paired_interval(ours, theirs, confidence)

    def contrast(self, confidence: float = CONFIDENCE) -> Interval:
        """That difference, or the geometric mean of their ratios if the measure goes by ratio."""
        if not self.measure.by_ratio:
            return self.difference(confidence)
        ours, theirs = np.log(np.maximum(self._pairs, 10.0**-self.measure.decimals))
        logarithm = paired_interval(ours, theirs, confidence)
        ends = [logarithm.low, logarithm.high] if logarithm.is_bounded else []
        with np.errstate(over="ignore"):
            return Interval(*np.exp([logarithm.estimate, *ends]).tolist())

    def side(self, confidence: float = CONFIDENCE) -> int:
        """1 if the whole interval is in the policy's favour, -1 if in the baseline's, else 0."""
        interval, even = self.contrast(confidence), float(self.measure.by_ratio)
        sign = int(interval.low > even) - int(interval.high < even)
        return -sign if self.measure.lower_is_better else sign

    @property
    def ahead(self) -> int:
        """The same, by the figures as they are shown."""
        ours, theirs = map(self.measure.cost, (self.ours, self.theirs))
        return int(ours < theirs) - int(ours > theirs)

    @cached_property
    def result(self) -> Result:
        """The best of many baselines owes something to luck, so a loss needs a wider interval.

        A win needs none, since that luck is against the policy.
        """
        if self.ahead == 1 == self.side(1 - self.risks.better):
            return "better"
        widened = 1 - self.risks.worse / self.tries
        return "worse" if self.ahead == -1 == self.side(widened) else "unclear"

    @property
    def seeds(self) -> dict[str, int]:
        """On how many the policy won, tied and lost."""
        gains = np.subtract(*self._pairs) * (-1 if self.measure.lower_is_better else 1)
        counts = {"won": gains > 0, "tied": gains == 0, "lost": gains < 0}
        return {name: int(flags.sum()) for name, flags in counts.items()}

    @cached_property
    def _pairs(self) -> NDArray[np.float64]:
        both = figures(self.ours, self.measure), figures(self.theirs, self.measure)
        return np.array(both) if all(map(len, both)) else np.zeros((2, 0))


@dataclass(frozen=True)
class Comparison:
    policy: str
    scores: Mapping[str, Score]  # the policy's, and any baselines'
    measure: Measure
    has_faults: bool = False  # in the sensors
    risks: Risks = ALONE

    @cached_property
    def rivals(self) -> list[str]:
        """The baselines that count, the best first. One that knows more is only a yardstick."""
        return [
            name
            for name, score in self._ranked.items()
            if reads_of(score).is_fair(has_faults=self.has_faults)
        ]

    @cached_property
    def duels(self) -> dict[str, Duel]:
        """With every baseline, the best first."""
        ours, tries = self.scores[self.policy], max(len(self.rivals), 1)
        return {
            name: Duel(ours, own, self.measure, tries, self.risks)
            for name, own in self._ranked.items()
        }

    @property
    def opponent(self) -> str | None:
        """The best of the rivals that clearly beat the policy, or else the best of all."""
        winners = [name for name in self.rivals if self.duels[name].result == "worse"]
        return next(iter(winners or self.rivals), None)

    @property
    def result(self) -> Result | None:
        return self.duels[self.opponent].result if self.opponent else None

    def facts(self) -> dict[str, Any]:
        return {
            "measure": self.measure.key,
            "contrast": "ratio" if self.measure.by_ratio else "difference",
            "confidence": CONFIDENCE,
            "result": self.result,
            "opponent": self.opponent,
            "against": {
                name: asdict(duel.contrast())
                | {"result": duel.result, "counts": name in self.rivals, **duel.seeds}
                for name, duel in self.duels.items()
            },
        }

    @property
    def _ranked(self) -> dict[str, Score]:
        names = sorted(self.scores, key=lambda name: self.measure.cost(self.scores[name]))
        return {name: self.scores[name] for name in names if name != self.policy}


def judged_together(comparisons: Sequence[Comparison]) -> list[Comparison]:
    """So that chance accounts for few of the wins and few of the losses, however many there are.

    It is Benjamini and Hochberg's rule (1995): `k` of `m` are clear if they are at `k / m` of the
    risk. Each side counts apart, or many wins would lower the bar for a loss.
    """
    risks = ALONE
    while judged := [replace(one, risks=risks) for one in comparisons]:
        results = [one.result for one in judged]
        shares = [max(results.count(side), 1) / len(judged) for side in ("better", "worse")]
        before, risks = risks, Risks(*np.multiply(ALONE, shares).tolist())
        if risks == before:
            break
    return judged
