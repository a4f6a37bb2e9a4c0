"""The tasks of a stress test: those that the user holds out, or else the world's variations."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import Any

from infragym.core.errors import InputError
from infragym.core.task import Task
from infragym.learn.problem import Contender, Problem
from infragym.report.by_task import short_value
from infragym.tasks.sampling import sampler_of
from infragym.tasks.spaces import TaskRanges, TaskSplits, count_listed, parse_tasks, with_split

_DRAWN = 4  # from ranges


@dataclass(frozen=True)
class Trial:
    name: str
    task: Task
    is_usual: bool  # as opposed to held out or varied


def choose_tasks(problem: Problem, contender: Contender, seed: int) -> list[Trial]:
    """The usual ones come first."""
    space = with_split(problem.arguments.get("tasks"), "test")
    is_drawn = isinstance(space.chosen if isinstance(space, TaskSplits) else space, TaskRanges)
    rows = _DRAWN if is_drawn else count_listed(space)
    with closing(problem.scoring_env(contender, rows)) as env:
        env.reset(seed=seed)
        tasks = list(dict.fromkeys(vars(env.unwrapped)["world"].tasks[row] for row in range(rows)))
    if is_drawn:
        tasks.sort(key=lambda task: tuple(vars(task).values()))
    trained = contender.policy.environment.get("tasks") if contender.policy else None
    is_held_out = getattr(space, "split", None) == "test"
    if is_held_out and trained in (None, problem.split("train")["tasks"]):
        trained = None  # held-out bands lie inside the ranges
    named = dict(zip(_names(tasks), tasks, strict=True))
    is_given = is_held_out or len(tasks) > 1
    if is_given and not all(_holds(trained, task) for task in tasks):
        return sorted(_trials(named, trained), key=lambda trial: not trial.is_usual)
    first = tasks[0]
    varied = {name: task for name, task in problem.vary(first).items() if task != first}
    name = next((name for name, task in problem.vary(first).items() if task == first), "usual task")
    return [Trial(name, first, is_usual=True), *_trials(varied, trained)]


def _trials(tasks: Mapping[str, Task], trained: Any) -> list[Trial]:
    seen = {name: _holds(trained, task) for name, task in tasks.items()}
    return [
        Trial(name + " (as in training)" * seen[name], task, seen[name])
        for name, task in tasks.items()
    ]


def _holds(trained: Any, task: Task) -> bool:
    """Whether the task is among those tasks, or within their ranges."""
    if trained is None:
        return False
    try:
        sampler, _ = sampler_of(parse_tasks(trained), task)
    except InputError:  # their tuples have other lengths
        return False
    values = sampler_of(task, task)[0].low
    return bool(((sampler.low <= values) & (values <= sampler.high)).all(axis=1).any())


def _names(tasks: Sequence[Task]) -> list[str]:
    """By the parameters in which they differ, or a single one from the defaults."""
    like = tasks[0] if len(tasks) > 1 else type(tasks[0])()
    varying = [
        name for name, value in vars(like).items() if any(vars(t)[name] != value for t in tasks)
    ]
    names = [
        ", ".join(f"{name} {short_value(vars(task)[name])}" for name in varying) or "usual task"
        for task in tasks
    ]
    return [
        name if names.count(name) == 1 else f"{name} ({number})"
        for number, name in enumerate(names, 1)
    ]
