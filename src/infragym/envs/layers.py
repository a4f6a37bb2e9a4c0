"""Puts the observation engine and then the tasks around any world."""

from collections.abc import Callable, Mapping
from typing import Any, cast

from gymnasium.spaces import flatdim

from infragym.core.memory import needing_memory, require_memory
from infragym.core.world import World
from infragym.tasks.spaces import TaskRanges, TaskSplits, first_tasks, parse_tasks
from infragym.tasks.world import TaskWorld

# What the adapter will add: seeds and infos, and a space's bounds and a few copies of a frame.
_BYTES_A_ROW, _BYTES_A_VALUE = 512, 32


def layered(
    make_world: Callable[..., Any],
    rows: int,
    /,
    tasks: Any = None,
    task_obs: str | None = None,
    episodes_per_task: int | None = None,
    observation_engine: Any = None,
    **arguments: Any,
) -> World:
    """`make_world(rows, tasks, **arguments)`, inside only those layers that are asked for."""
    tasks = parse_tasks(tasks)
    with needing_memory(f"num_envs={rows:,}", "use fewer rows or a smaller world"):
        require_memory(rows * _BYTES_A_ROW)  # first, as the rows' tasks are filled in at once
        world = make_world(rows, first_tasks(tasks), **arguments)
        if observation_engine is not None:
            from infragym.observe.world import ObservedWorld  # its kernels load only when used

            world = ObservedWorld(world, observation_engine)
        if _needs_task_layer(tasks, task_obs, episodes_per_task):
            world = TaskWorld(world, tasks, task_obs, episodes_per_task)
        require_memory(rows * (_BYTES_A_ROW + _BYTES_A_VALUE * flatdim(world.observation_space)))
    return cast(World, world)


def bare_world(world: Any) -> Any:
    """The world inside any layers."""
    inner = vars(world).get("inner", vars(world).get("world"))
    return world if inner is None else bare_world(inner)


def needs_layers(arguments: Mapping[str, Any]) -> bool:
    """Whether these arguments ask for more than a bare world gives."""
    return arguments.get("observation_engine") is not None or _needs_task_layer(
        parse_tasks(arguments.get("tasks")),
        arguments.get("task_obs"),
        arguments.get("episodes_per_task"),
    )


def _needs_task_layer(tasks: Any, task_obs: str | None, episodes_per_task: int | None) -> bool:
    is_plain = not isinstance(tasks, TaskRanges | TaskSplits)
    return not (is_plain and task_obs is None and episodes_per_task is None)
