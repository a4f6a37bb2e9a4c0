"""A stress test's heat map: its colours, and its tables for the terminal."""

from bisect import bisect_left
from collections.abc import Iterator

import numpy as np
from rich.box import SIMPLE_HEAD
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from infragym.report.stress import FAULTS, Cell, Fault, Stress
from infragym.report.stress_tasks import Trial

_CLEAR = {"better": "wins", "worse": "LOSES"}
_UNCLEAR = {1: "ahead?", 0: "level", -1: "behind?"}
_COLUMNS = 4  # of tasks in one table, so that it fits 80 characters
_PALE, _SLATE, _GREY = (255, 255, 255), (130, 154, 177), "#eef1f4"
_DEEP = {"better": (71, 163, 243), "worse": (243, 120, 54)}  # which the colour-blind tell apart


def word(cell: Cell) -> str:
    return _CLEAR.get(cell.duel.result) or _UNCLEAR[cell.duel.ahead]


def colour(cell: Cell) -> str:
    """Deeper for a wider gap, and grey where it is not clear."""
    deep = _DEEP.get(cell.duel.result)
    return _shade(deep, 0.2 + 0.8 * min(abs(cell.lead) / 0.6, 1)) if deep else _GREY


def colours_of(stress: Stress, name: str) -> dict[tuple[Trial, Fault], str]:
    """Deeper where this contender does worse, by rank among all the contenders' cells."""
    cost, cells = stress.measure.cost, stress.cells
    costs = sorted(
        cost(score) for cell in cells.values() for score in cell.comparison.scores.values()
    )
    return {
        key: _shade(_SLATE, bisect_left(costs, cost(cell.comparison.scores[name])) / len(costs))
        for key, cell in cells.items()
    }


def _shade(deep: tuple[int, int, int], depth: float) -> str:
    mixed = np.add(_PALE, depth * np.subtract(deep, _PALE))
    return "#" + bytes(mixed.round().astype(np.uint8)).hex()


def heat_map(stress: Stress) -> Iterator[RenderableType]:
    yield (
        f"\nThe {stress.measure.heading} of {stress.policy} under stress, and how it does against "
        "the best baseline (?: not clear):"
    )
    figures = {key: stress.measure.figure(cell.duel.ours) for key, cell in stress.cells.items()}
    width = max(map(len, figures.values()))

    def text(trial: Trial, fault: Fault) -> Text:
        cell = stress.cells[trial, fault]
        words = f"{figures[trial, fault]:>{width}} {word(cell):7}"
        return Text(words, f"#000000 on {colour(cell)}")

    for first in range(0, len(stress.trials), _COLUMNS):
        trials = stress.trials[first : first + _COLUMNS]
        table = Table(box=SIMPLE_HEAD, padding=0)
        table.add_column("fault", no_wrap=True)
        for trial in trials:
            table.add_column(Text(trial.name), overflow="fold", width=width + 8)
        for fault in FAULTS:
            table.add_row(fault.name, *(text(trial, fault) for trial in trials))
        yield table
