"""The table of returns by task."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from rich.box import SIMPLE_HEAD
from rich.table import Table

from infragym.learn.problem import Score
from infragym.report.measures import RETURN

_MOST_ROWS = 12


def returns_by_task(scores: Mapping[str, Score]) -> Table | None:
    """A row a task and a column a policy, or None where there was only one task."""
    columns = {name: score["by_task"] for name, score in scores.items() if "by_task" in score}
    if not columns:
        return None
    tasks = [score["task"] for score in next(iter(columns.values()))]
    varying = [name for name in tasks[0] if any(task[name] != tasks[0][name] for task in tasks)]
    caption = f"and {len(tasks) - _MOST_ROWS} more in --json" if len(tasks) > _MOST_ROWS else None
    table = Table(box=SIMPLE_HEAD, title="Return by task", caption=caption)
    table.add_column(", ".join(varying), overflow="fold")
    for name in columns:
        table.add_column(name, justify="right", overflow="fold")
    for task, *row in list(zip(tasks, *columns.values(), strict=True))[:_MOST_ROWS]:
        table.add_row(", ".join(_short(task[name]) for name in varying), *map(RETURN.figure, row))
    return table


def _short(value: Any) -> str:
    return " ".join(f"{number:.3g}" for number in np.ravel(value))
