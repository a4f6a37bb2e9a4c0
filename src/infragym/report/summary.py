"""A job's result, as text and a page for people and as JSON for scripts."""

import re
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Protocol

from rich.box import SIMPLE_HEAD
from rich.console import Console, RenderableType
from rich.table import Table

from infragym.core.errors import InputError
from infragym.learn.problem import Score
from infragym.report import formats
from infragym.report.by_task import returns_by_task
from infragym.report.measures import Measure


class Page(Protocol):
    @property
    def folder(self) -> Path | None:
        """None if the user named none."""

    def write(self, summary: "Summary") -> Path: ...


@dataclass(frozen=True)
class Summary:
    facts: Mapping[str, Any]  # the JSON object
    opening: Sequence[str]  # lines above the table
    scores: Mapping[str, Score]
    measures: Sequence[Measure]
    closing: Sequence[str] = ()
    is_ranked: bool = True  # whether the table lists the best first, or keeps the scores' order
    appendix: Sequence[RenderableType] = ()  # last, and only in the terminal
    page: Page | None = None

    def show(self, *, as_json: bool) -> None:
        """Write the page, if there is one, and print. A page that fails loses no figure."""
        if not self.page:
            self._print(as_json=as_json)
            return
        path = None
        try:
            path = str(self.page.write(self))
        except InputError as error:
            if self.page.folder:
                raise
            print(f"there is no report: {error}", file=sys.stderr)
        finally:
            appendix = [*self.appendix, *[f"The report is {path}"] * bool(path)]
            told = replace(self, facts={**self.facts, "report": path}, appendix=appendix)
            told._print(as_json=as_json)

    def _print(self, *, as_json: bool) -> None:
        if as_json:
            print(formats.as_json(self.facts))
            return
        # Names come from users, so nothing is read as markup.
        console = Console(markup=False, emoji=False, highlight=False)
        for line in self.opening:
            console.print(_inert(line), soft_wrap=True)
        if self.scores:
            console.print(self._table())
            if table := returns_by_task(self.scores):
                console.print(table)
        for part in *self.closing, *self.appendix:
            is_text = isinstance(part, str)
            console.print(_inert(str(part)) if is_text else part, soft_wrap=is_text)

    def _table(self) -> Table:
        table = Table(box=SIMPLE_HEAD)
        table.add_column("policy", overflow="fold")
        for measure in self.measures:
            table.add_column(measure.heading, justify="right")
        names = list(self.scores)
        if self.is_ranked:
            names.sort(key=lambda name: self.measures[0].cost(self.scores[name]))
        for name in names:
            figures = (measure.figure(self.scores[name]) for measure in self.measures)
            table.add_row(_inert(name), *figures)
        return table


def _inert(text: str) -> str:
    """With each control character spelt out, since a terminal would obey one in a name."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", lambda found: ascii(found[0])[1:-1], text)
