"""Puts a sweep's verdict, tables and page together."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from rich.box import SIMPLE_HEAD
from rich.console import RenderableType
from rich.table import Table

from infragym.learn.sweeps.results import Drawn, Results, count_of
from infragym.report.pages import PAGE_FILE, write_report
from infragym.report.statistics import CONFIDENCE
from infragym.report.summary import Summary
from infragym.report.sweeps.facts import csv_files, facts_of
from infragym.report.sweeps.sections import Section, overall_section, scenario_section
from infragym.report.sweeps.standings import rank_overall, rank_scenario
from infragym.report.sweeps.verdicts import Verdict

_MOST_COLUMNS, _MOST_FAILURES = 4, 10  # in the terminal
_NO_VERDICT = Verdict("unclear", "There is no verdict, for lack of figures to compare.")
_METHOD = (
    f"Figures are interquartile means over the seeds, with {CONFIDENCE:.0%} bootstrap intervals."
)


def summarise_sweep(results: Results) -> Summary:
    tables = [rank_scenario(one) for one in results.scenarios if one.runs or one.baselines]
    sections = list(map(scenario_section, tables))
    overall = rank_overall(tables) if len(results.sweep.scenarios) > 1 else []
    if overall:
        sections.insert(0, overall_section(overall, tables))
    speaks_for_all = bool(overall) or len(sections) == len(results.sweep.scenarios) == 1
    verdict = (sections[0].verdict if speaks_for_all else None) or _NO_VERDICT
    facts = facts_of(results, tables, overall, verdict)
    progress = _describe_progress(results, facts["finished"], facts["trained"])
    appendix: list[RenderableType] = []
    for section in sections:
        appendix.append(_terminal_table(section))
        if section.verdict and section.verdict is not verdict:
            appendix += [section.verdict.sentence, ""]
    failures = [f"Failed: {one.job}: {one.cause}" for one in results.failures]
    if (more := len(failures) - _MOST_FAILURES) > 0:
        failures[_MOST_FAILURES:] = [f"and {more:,} more in the report"]
    appendix += [verdict.sentence, *progress, *failures]
    files = csv_files(tables, overall)
    page = _Page(results.folder, files, sections, verdict, progress, results.picture)
    return Summary(facts, [_METHOD, ""], {}, [], appendix=appendix, page=page)


@dataclass(frozen=True)
class _Page:
    folder: Path
    tables: Mapping[str, str]
    sections: Sequence[Section]
    verdict: Verdict
    progress: Sequence[str]
    picture: Drawn | None

    def write(self, summary: Summary) -> Path:
        template = Path(__file__).with_name("page.html")
        facts = {**summary.facts, "report": str(self.folder / PAGE_FILE)}
        return write_report(self.folder, template, facts, self.tables, page=self)


def _describe_progress(results: Results, finished: int, trained: int) -> list[str]:
    planned = results.sweep.size
    earlier = f", {finished - trained:,} of them earlier" * (finished > trained)
    lines = [f"Finished {finished:,} of {count_of(planned, 'run')}{earlier}."]
    if results.interrupted or results.failures:
        cause = "The sweep was interrupted" if results.interrupted else "Some of the work failed"
        lines.append(f"{cause}, so the figures are partial. The same command does the rest.")
    return lines


def _terminal_table(section: Section) -> Table:
    table = Table(box=SIMPLE_HEAD, title=section.title, title_justify="left")
    for place, heading in enumerate(section.headings[:_MOST_COLUMNS]):
        table.add_column(heading, justify="right" if place else "left", overflow="fold")
    for row in section.rows:
        table.add_row(*row.cells[:_MOST_COLUMNS])
    return table
