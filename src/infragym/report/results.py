"""The page of `train` and `eval`, and the files beside it."""

import math
import sys
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from infragym.core.errors import InputError
from infragym.learn.problem import Contender, Problem, Reads, Score
from infragym.learn.runs import REPORT_FILES, fresh_folder, refuse_taken
from infragym.learn.training import Point
from infragym.report import heat, tables, verdicts
from infragym.report.by_task import task_labels
from infragym.report.comparison import Comparison, reads_of, spread
from infragym.report.curves import thinned
from infragym.report.formats import Table
from infragym.report.measures import RETURN, Measure
from infragym.report.pages import PAGE_FILE, render_picture, write_report
from infragym.report.stress import FAULTS, Stress
from infragym.report.summary import Summary

_SCORES, _EPISODES, _STRESS = "report", "report-episodes", "report-stress"
_MOST_TASKS = 40  # in the table by task


def check_report_folder(folder: Path, *, overwrite: bool) -> None:
    """Refuse, before any time is spent, a folder that holds a report or could not hold one."""
    if not overwrite:
        refuse_taken(folder, REPORT_FILES, "choose another folder, or give --overwrite")
    try:
        nearest = next(place for place in (folder, *folder.parents) if place.exists())
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        raise InputError(f"{folder}: cannot write a report there: {error.strerror}") from error


@dataclass(frozen=True)
class ResultPage:
    """It is drawn only when a summary is shown, so a caller that wants figures pays nothing."""

    command: str
    folder: Path | None  # None: a new one
    problem: Problem
    policy: str
    contender: Contender
    curve: Sequence[Point] = ()
    stress: Stress | None = None
    overwrite: bool = True

    def write(self, summary: Summary) -> Path:
        facts, measures, scores = summary.facts, summary.measures, summary.scores
        comparison = None
        files: dict[str, Table | str] = {}
        if scores:
            comparison = Comparison(self.policy, scores, measures[0], self.problem.has_faults)
            files[_SCORES] = tables.comparison_rows(comparison, measures)
            files[_EPISODES] = tables.episode_rows(scores, measures, facts["seed"])
        if self.stress:
            files[_STRESS] = tables.stress_rows(self.stress, measures)
        picture = self._picture(comparison, facts["seed"]) if comparison else ""
        folder = self.folder or fresh_folder(f"{self.command}-{self.problem.name}")
        check_report_folder(folder, overwrite=self.overwrite)  # another may have been quicker
        page = write_report(
            folder,
            Path(__file__).with_name("results.html"),
            {**facts, "report": str(folder / PAGE_FILE)},
            files,
            title=f"infragym {self.command}: {self.problem.name}",
            summary=summary,
            comparison=comparison,
            forest=_forest(comparison) if comparison else [],
            by_task=_by_task(scores, measures[0]),
            curve=thinned(self.curve),
            checkpoints=[
                [one["steps"], one[measures[0].key], one["kept"]]
                for one in facts.get("checkpoints", ())
                if math.isfinite(one[measures[0].key])
            ],
            stress=self.stress,
            picture=picture,
            faults=FAULTS,
            heat=heat,
            verdicts=verdicts,
            margin=_margin,
            label=_label,
        )
        for name in {_SCORES, _EPISODES, _STRESS} - files.keys():  # of a report that this replaces
            (folder / f"{name}.csv").unlink(missing_ok=True)
        return page

    def _picture(self, comparison: Comparison, seed: int) -> str:
        """The scores must still be shown if it fails, or after Ctrl-C."""
        if not self.problem.picture:
            return ""
        shown = {self.policy: self.contender}
        if comparison.opponent:
            shown[comparison.opponent] = self.problem.baselines[comparison.opponent]
        try:
            return render_picture(self.problem.picture(self.problem, shown, seed))
        except (InputError, KeyboardInterrupt) as error:
            print(f"the report has no picture: {str(error) or 'interrupted'}", file=sys.stderr)
            return ""


def _margin(score: Score, measure: Measure) -> str:
    """Half the confidence interval of the mean, and that mean if the figure is another."""
    interval = spread(score, measure)
    if measure.is_total or not interval.is_bounded:
        return ""
    if measure.is_flag:  # whose interval is lopsided
        return f"{measure.number(interval.low)} to {measure.number(interval.high)}"
    mean = measure.number(interval.estimate)
    named = f"mean {mean} " * (mean != measure.figure(score))
    return f"{named}± {measure.number(interval.high - interval.estimate)}"


def _label(score: Score) -> str:
    reads = reads_of(score)
    return "" if reads is Reads.SENSORS else f"reads {reads.value}"


def _forest(comparison: Comparison) -> list[dict[str, Any]]:
    return [
        {"name": name, "result": duel.result if name in comparison.rivals else "unclear"}
        | vars(interval)
        for name, duel in comparison.duels.items()
        if (interval := duel.contrast()).is_bounded
    ]


def _by_task(scores: Mapping[str, Score], measure: Measure) -> dict[str, Any]:
    """Only for tasks that were played repeatedly: each episode may have drawn its own."""
    columns = {name: score["by_task"] for name, score in scores.items() if "by_task" in score}
    first: list[Score] = next(iter(columns.values()), [])
    if not first or len(first) > _MOST_TASKS:
        return {}
    heading, labels = task_labels([score["task"] for score in first])
    measure = measure if measure.key in first[0] else RETURN
    rows = [
        [label, row[0]["episodes"], *map(measure.figure, row)]
        for label, *row in zip(labels, *columns.values(), strict=True)
    ]
    return {"measure": measure, "headings": [heading, "episodes", *columns], "rows": rows}
