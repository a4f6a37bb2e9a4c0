"""A sweep's tables as people read them, in the terminal and on the page alike."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from infragym.learn.sweeps.results import RunResult, count_of
from infragym.report.curves import thinned
from infragym.report.statistics import Interval, interquartile_mean
from infragym.report.sweeps.standings import Overall, Standing, Table
from infragym.report.sweeps.verdicts import (
    GAIN,
    Verdict,
    overall_verdict,
    scenario_verdict,
    with_interval,
)

_MOST_CURVES = 6  # as many as there are colours for them

Curve = dict[str, list[float]]  # as `thinned` gives it


class Row(NamedTuple):
    cells: Sequence[str]  # the name first
    is_learner: bool
    interval: Interval  # for the chart


@dataclass(frozen=True)
class Section:
    title: str
    verdict: Verdict | None
    headings: Sequence[str]
    rows: Sequence[Row]
    mark: float  # the best baseline's place in the chart
    notes: Sequence[str] = ()
    curves: Sequence[dict[str, Any]] = ()

    def chart(self) -> dict[str, Any]:
        dots = [
            {"name": row.cells[0], "isLearner": row.is_learner, "estimate": row.interval.estimate}
            | (
                {"low": row.interval.low, "high": row.interval.high}
                if row.interval.is_bounded
                else {}
            )
            for row in self.rows
            if math.isfinite(row.interval.estimate)
        ]
        mark = self.mark if math.isfinite(self.mark) else None
        return {"dots": dots, "mark": mark, "heading": self.headings[1], "curves": self.curves}


def overall_section(ranked: Sequence[Overall], tables: Sequence[Table]) -> Section:
    rows = [
        Row(
            [one.name, with_interval(GAIN, one.gain, signed=True), *map(str, one.counts)],
            is_learner=True,
            interval=one.gain,
        )
        for one in ranked
    ]
    notes = ["A gain is over the scenario's best baseline, in percent of that baseline's figure."]
    notes += [
        f"{table.name} is left out, as its best baseline's {table.measures[0].name} is 0."
        for table in tables
        if table.baseline and math.isnan(table.scale)
    ]
    headings = ["learner", GAIN.heading, "scenarios", "runs"]
    return Section("All scenarios", overall_verdict(ranked, tables), headings, rows, 0, notes)


def scenario_section(table: Table) -> Section:
    judge, *others = table.measures
    scenario, baseline = table.results.scenario, table.baseline

    def row(one: Standing) -> Row:
        kind = "" if one.kind == "learner" else f" ({one.kind})"
        difference = with_interval(judge, one.difference, signed=True) if one.differences else ""
        cells = [one.name + kind, with_interval(judge, one.judged), difference, str(one.seeds)]
        cells += [measure.number(one.others[measure.key]) for measure in others]
        return Row(cells, not kind, one.judged)

    less = f"less {baseline.name}" if baseline else "less a baseline"
    headings = ["policy", judge.heading, less, "seeds", *(measure.heading for measure in others)]
    seconds, steps = scenario.budget.seconds, scenario.budget.steps
    budget = f"{steps:,} steps" if steps else f"{seconds:g} s"
    notes = [
        f"Each run learns for {budget}, and is scored on {count_of(scenario.episodes, 'episode')}.",
        *table.results.notes,
    ]
    if any(one.kind == "yardstick" for one in table.standings):
        notes.append(
            "A yardstick knows more than a policy could, so it is never the best baseline."
        )
    curves = [
        _middle_curve(one.name, own)
        for one in table.variants[:_MOST_CURVES]
        if (own := _curves_of(one.name, table.results.runs))
    ]
    rows, mark = list(map(row, table.standings)), baseline.judged.estimate if baseline else math.nan
    return Section(table.name, scenario_verdict(table), headings, rows, mark, notes, curves)


def _curves_of(name: str, runs: Sequence[RunResult]) -> list[Curve]:
    return [curve for run in runs if run.variant.name == name and (curve := thinned(run.curve))]


def _middle_curve(name: str, curves: Sequence[Curve]) -> dict[str, Any]:
    """At the steps of the shortest run, with the band that holds the middle half of the seeds."""
    steps = np.array(min((curve["steps"] for curve in curves), key=max))
    rewards = np.array([np.interp(steps, curve["steps"], curve["reward"]) for curve in curves])
    low, high = np.quantile(rewards, [0.25, 0.75], axis=0)
    lines = {"middle": list(map(interquartile_mean, rewards.T)), "low": low, "high": high}
    return {"name": name, "steps": steps.round().tolist()} | {
        key: [float(f"{value:.5g}") for value in line] for key, line in lines.items()
    }
