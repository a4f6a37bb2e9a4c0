"""A job's result, as text for people and as JSON for scripts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rich.box import SIMPLE_HEAD
from rich.console import Console
from rich.table import Table

from infragym.learn.problem import Score
from infragym.report import formats
from infragym.report.by_task import returns_by_task
from infragym.report.measures import Measure


@dataclass(frozen=True)
class Summary:
    facts: Mapping[str, Any]  # the JSON object
    opening: Sequence[str]  # lines above the table
    scores: Mapping[str, Score]
    measures: Sequence[Measure]
    closing: Sequence[str] = ()
    is_ranked: bool = True  # whether the table lists the best first, or keeps the scores' order

    def show(self, *, as_json: bool) -> None:
        if as_json:
            print(formats.as_json(self.facts))
            return
        # Names come from users, so nothing is read as markup.
        console = Console(markup=False, emoji=False, highlight=False)
        for line in self.opening:
            console.print(line, soft_wrap=True)
        if self.scores:
            console.print(self._table())
            if table := returns_by_task(self.scores):
                console.print(table)
        for line in self.closing:
            console.print(line, soft_wrap=True)

    def _table(self) -> Table:
        table = Table(box=SIMPLE_HEAD)
        table.add_column("policy", overflow="fold")
        for measure in self.measures:
            table.add_column(measure.heading, justify="right")
        names = list(self.scores)
        if self.is_ranked:
            names.sort(key=lambda name: self.measures[0].cost(self.scores[name]))
        for name in names:
            table.add_row(name, *(measure.figure(self.scores[name]) for measure in self.measures))
        return table
