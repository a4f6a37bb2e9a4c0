"""Interquartile means over the seeds, in each scenario and over all of them."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import Literal

from infragym.learn.sweeps.results import Figures, ScenarioResults
from infragym.report.measures import Measure
from infragym.report.statistics import Interval, interquartile_interval, interquartile_mean

BySeed = Mapping[int, Figures]
Kind = Literal["learner", "baseline", "yardstick"]  # the last knows more than a policy could


@dataclass(frozen=True)
class Standing:
    """A variant's or a baseline's, in one scenario."""

    name: str
    kind: Kind
    seeds: int  # that have the figure which is judged
    judged: Interval
    others: dict[str, float]  # the other figures' interquartile means, by key
    differences: Sequence[float]  # from the best baseline, on each seed that both have
    leads: Mapping[int, float]  # the same by seed, as shares, and positive where it is ahead

    @cached_property
    def difference(self) -> Interval:
        return interquartile_interval([self.differences])


@dataclass(frozen=True)
class Table:
    """One scenario's standings, with the best first."""

    results: ScenarioResults
    standings: Sequence[Standing]
    baseline: Standing | None  # the best one

    @property
    def name(self) -> str:
        return self.results.scenario.name

    @property
    def measures(self) -> Sequence[Measure]:
        return self.results.measures

    @property
    def variants(self) -> list[Standing]:
        return [one for one in self.standings if one.kind == "learner"]

    @property
    def rivals(self) -> int:
        """How many baselines the best one was picked from."""
        return sum(one.kind == "baseline" for one in self.standings)

    @property
    def typical_run(self) -> tuple[str, int] | None:
        """The best learner, and the seed on which its lead is the middle one."""
        for one in self.variants:
            if seeds := sorted(one.leads, key=one.leads.__getitem__):
                return one.name, seeds[(len(seeds) - 1) // 2]
        return None

    @property
    def scale(self) -> float:
        """Turns a difference into a gain in percent. It is NaN where there is no such thing."""
        size = abs(self.baseline.judged.estimate) if self.baseline else 0
        return (-100 if self.measures[0].lower_is_better else 100) / size if size else math.nan


@dataclass(frozen=True)
class Overall:
    """A variant's gain over each scenario's best baseline, in percent of that baseline's figure."""

    name: str
    gains: Sequence[Sequence[float]]  # for each scenario, on each seed
    leads: Sequence[float]  # on each seed, the mean over the scenarios

    @cached_property
    def gain(self) -> Interval:
        return interquartile_interval(self.gains)

    @property
    def counts(self) -> tuple[int, int]:
        """Of scenarios and of runs."""
        return len(self.gains), sum(map(len, self.gains))


def rank_scenario(results: ScenarioResults) -> Table:
    judge, *others = results.measures
    variants: dict[str, dict[int, Figures]] = defaultdict(dict)
    for run in results.runs:
        variants[run.variant.name][run.seed] = run.figures
    baselines: dict[str, dict[int, Figures]] = defaultdict(dict)
    for seed, scores in results.baselines.items():
        for name, figures in scores.items():
            baselines[name][seed] = figures

    def cost(figures: BySeed) -> float:
        middle = _middle(figures, judge)
        return math.inf if math.isnan(middle) else middle if judge.lower_is_better else -middle

    known = (
        name for name in baselines if _known(baselines[name], judge) and _is_fair(baselines[name])
    )
    best = min(known, key=lambda name: cost(baselines[name]), default=None)
    theirs = _known(baselines[best], judge) if best else {}
    size = abs(interquartile_mean(list(theirs.values()))) or 1

    def standing(name: str, figures: BySeed) -> Standing:
        ours = _known(figures, judge)
        paired = [seed for seed in ours if seed in theirs and name != best]
        return Standing(
            name,
            "learner" if name in variants else "baseline" if _is_fair(figures) else "yardstick",
            len(ours),
            interquartile_interval([list(ours.values())]),
            {measure.key: _middle(figures, measure) for measure in others},
            [ours[seed] - theirs[seed] for seed in paired],
            {seed: _lead(ours[seed], theirs[seed], size, judge) for seed in paired},
        )

    ranked = sorted((baselines | variants).items(), key=lambda pair: cost(pair[1]))
    standings = {name: standing(name, figures) for name, figures in ranked}
    return Table(results, list(standings.values()), standings[best] if best else None)


def rank_overall(tables: Sequence[Table]) -> list[Overall]:
    """The best first. One that lacks a scenario may lack its worst, so it comes after the rest."""
    entries: dict[str, list[tuple[Standing, float]]] = defaultdict(list)
    for table in tables:
        for one in table.variants:
            if one.differences and math.isfinite(table.scale):
                entries[one.name].append((one, table.scale))
    ranked = [
        Overall(
            name,
            [[scale * each for each in one.differences] for one, scale in own],
            _mean_leads([one.leads for one, _ in own]),
        )
        for name, own in entries.items()
    ]
    return sorted(ranked, key=lambda one: (-len(one.gains), -one.gain.estimate))


def _lead(ours: float, theirs: float, size: float, measure: Measure) -> float:
    """In logarithms for a figure that one bad run can multiply, as `train` compares it."""
    least = 10.0**-measure.decimals
    by_ratio = math.log(max(ours, least) / max(theirs, least))
    excess = by_ratio if measure.by_ratio else (ours - theirs) / size
    return -excess if measure.lower_is_better else excess


def _mean_leads(leads: Sequence[Mapping[int, float]]) -> list[float]:
    """Similar scenarios share a seed's luck, so a seed counts once, however many there are."""
    shared = [seed for seed in leads[0] if all(seed in one for one in leads)]
    return [fmean(one[seed] for one in leads) for seed in shared]


def _is_fair(figures: BySeed) -> bool:
    return all(one.get("is_fair", True) for one in figures.values())


def _known(figures: BySeed, measure: Measure) -> dict[int, float]:
    """In the order of the seeds, so that an interval does not depend on which run ended first."""
    values = {seed: figures[seed][measure.key] for seed in sorted(figures)}
    return {seed: value for seed, value in values.items() if math.isfinite(value)}


def _middle(figures: BySeed, measure: Measure) -> float:
    return interquartile_mean(list(_known(figures, measure).values()))
