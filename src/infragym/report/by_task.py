"""The table of returns by task."""

from collections.abc import Mapping, Sequence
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
    heading, labels = task_labels(tasks)
    caption = f"and {len(tasks) - _MOST_ROWS} more in --json" if len(tasks) > _MOST_ROWS else None
    table = Table(box=SIMPLE_HEAD, title="Return by task", caption=caption)
    table.add_column(heading, overflow="fold")
    for name in columns:
        table.add_column(name, justify="right", overflow="fold")
    for label, *row in list(zip(labels, *columns.values(), strict=True))[:_MOST_ROWS]:
        table.add_row(label, *map(RETURN.figure, row))
    return table


def task_labels(tasks: Sequence[Mapping[str, Any]]) -> tuple[str, list[str]]:
    """The names of the parameters that vary, and each task's values of them."""
    varying = [name for name in tasks[0] if any(task[name] != tasks[0][name] for task in tasks)]
    labels = [", ".join(short_value(task[name]) for name in varying) for task in tasks]
    return ", ".join(varying), labels


def short_value(value: Any) -> str:
    return " ".join(f"{number:.3g}" for number in np.ravel(value))
