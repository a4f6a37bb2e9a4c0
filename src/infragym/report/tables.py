"""The rows of the CSV files beside a policy's page."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from infragym.learn.problem import Score, Scorecard
from infragym.report.comparison import Comparison, spread
from infragym.report.formats import Table
from infragym.report.measures import Measure
from infragym.report.statistics import Interval
from infragym.report.stress import Stress


def comparison_rows(comparison: Comparison, measures: Sequence[Measure]) -> Table:
    """One for each contender and measure."""
    return [
        {"policy": name, "measure": measure.key, "figure": comparison.scores[name][measure.key]}
        | _columns("mean", spread(comparison.scores[name], measure))
        | _against(comparison, name, measure)
        for name in [comparison.policy, *comparison.duels]
        for measure in measures
    ]


def episode_rows(scores: Mapping[str, Score], measures: Sequence[Measure], seed: int) -> Table:
    return [
        {"policy": name, "seed": seed + number} | {one.key: episode[one.key] for one in measures}
        for name, score in scores.items()
        for number, episode in enumerate(score.by_episode if isinstance(score, Scorecard) else ())
    ]


def stress_rows(stress: Stress, measures: Sequence[Measure]) -> Table:
    """One for each condition and contender."""
    keys = dict.fromkeys(measure.key for measure in (stress.measure, *measures))
    return [
        {"task": trial.name, "fault": fault.kind, "amount": fault.amount}
        | {"policy": name, "reads": stress.reads[name].value}
        | {key: score[key] for key in keys}
        | _against(cell.comparison, name, stress.measure)
        for (trial, fault), cell in stress.cells.items()
        for name, score in cell.comparison.scores.items()
    ]


def _against(comparison: Comparison, name: str, measure: Measure) -> dict[str, Any]:
    """The policy against this baseline."""
    if name == comparison.policy:
        return {}
    duel = replace(comparison.duels[name], measure=measure)
    ratio = _columns("ratio", duel.contrast()) if measure.by_ratio else {}
    result = {"result": duel.result, "counts": name in comparison.rivals}
    return _columns("difference", duel.difference()) | ratio | result


def _columns(name: str, interval: Interval) -> dict[str, Any]:
    return {name: interval.estimate, f"{name}_low": interval.low, f"{name}_high": interval.high}
