"""Tasks in JSON and YAML files."""

import json
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

import yaml

from infragym.core.documents import is_json, read_document
from infragym.core.errors import InputError
from infragym.tasks.spaces import TaskRanges, TaskSpace, TaskSplits, parse_tasks, tasks_to_data


def save_tasks(tasks: Any, path: str | PathLike[str]) -> None:
    """Write anything that `tasks=` takes: as JSON if the name ends in `.json`, else as YAML."""
    data = tasks_to_data({} if tasks is None else tasks)
    if not isinstance(parse_tasks(data), TaskRanges | TaskSplits | dict | list):
        raise InputError(f"tasks must be a task, a list, ranges, or train and test, not {tasks!r}")
    if is_json(Path(path)):
        text = json.dumps(data, indent=2) + "\n"
    else:
        text = yaml.safe_dump(data, sort_keys=False, default_flow_style=None)
    Path(path).write_text(text, encoding="utf-8")


def load_tasks(path: str | PathLike[str]) -> TaskSpace:
    """Read a value for `tasks=`. The world that is given it checks its names and bounds."""
    data = read_document(Path(path))
    if not isinstance(data, Mapping | list):
        raise InputError(f"{path}: must hold a task, a list of tasks, ranges, or train and test")
    try:
        return parse_tasks(data)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
