"""A sweep's standings in sentences."""

from collections.abc import Sequence
from typing import NamedTuple

from infragym.learn.sweeps.results import count_of
from infragym.report.comparison import Result
from infragym.report.measures import Measure
from infragym.report.statistics import CONFIDENCE, Interval, mean_interval
from infragym.report.sweeps.standings import Overall, Table

GAIN = Measure("gain", "gain", "%")


class Verdict(NamedTuple):
    result: Result
    sentence: str


def with_interval(measure: Measure, interval: Interval, *, signed: bool = False) -> str:
    estimate, low, high = (
        "+" * (signed and value > 0) + measure.number(value)
        for value in (interval.estimate, interval.low, interval.high)
    )
    return f"{estimate} [{low}, {high}]" if interval.is_bounded else estimate


def scenario_verdict(table: Table) -> Verdict | None:
    """None until a run and a baseline have been scored on the same seed."""
    rivals = [one for one in table.variants if one.differences]
    if not rivals or not table.baseline:
        return None
    best, baseline, measure = rivals[0], table.baseline, table.measures[0]
    side = -best.difference.sign if measure.lower_is_better else best.difference.sign
    ours, theirs = (
        measure.quantity({measure.key: one.judged.estimate}) for one in (best, baseline)
    )
    evidence = f"its {measure.name} is {ours}, against {theirs}"
    result = _result(side, list(best.leads.values()), len(rivals), table.rivals)
    opponent = f"the best baseline, {baseline.name}"
    return _in_words(result, side, best.name, len(rivals), opponent, evidence)


def overall_verdict(ranked: Sequence[Overall], tables: Sequence[Table]) -> Verdict:
    best, opponent = ranked[0], "the scenarios' best baselines"
    gain = with_interval(GAIN, best.gain, signed=True)
    evidence = f"over {count_of(len(best.gains), 'scenario')}, its gain in percent is {gain}"
    result = _result(best.gain.sign, best.leads, len(ranked), max(one.rivals for one in tables))
    return _in_words(result, best.gain.sign, best.name, len(ranked), opponent, evidence)


def _result(side: int, leads: Sequence[float], learners: int, baselines: int) -> Result:
    """Student's interval must agree with the bootstrap's `side`, which few seeds often fool.

    The best of many is partly the luckiest, so the winner's interval is widened (Bonferroni).
    """
    tries = learners if side > 0 else baselines
    if not side or mean_interval(leads, 1 - (1 - CONFIDENCE) / tries).sign != side:
        return "unclear"
    return "better" if side > 0 else "worse"


def _in_words(
    result: Result, side: int, name: str, learners: int, opponent: str, evidence: str
) -> Verdict:
    ours = f"the best of {learners} learners, {name}," if learners > 1 else f"the learner {name}"
    evidence += ", which luck could explain with these seeds" * (result == "unclear" and side != 0)
    sentences = {
        "better": f"T{ours[1:]} beats {opponent}: {evidence}.",
        "worse": f"The baseline is better: {ours} loses to {opponent}; {evidence}.",
        "unclear": f"There is no clear difference between {ours} and {opponent}: {evidence}.",
    }
    return Verdict(result, sentences[result])
