"""The observation of two keys: the world's own, made flat, and what is told of the task."""

from dataclasses import fields
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete, MultiBinary, MultiDiscrete, Space
from gymnasium.vector.utils import batch_space, create_empty_array
from numpy.typing import NDArray

from infragym.core.errors import InputError
from infragym.core.world import World
from infragym.tasks.sampling import values_of
from infragym.tasks.schedule import TaskSchedule


class TaskObservation:
    """In a team, both keys keep the agent as their first axis."""

    def __init__(self, world: World, tasks: TaskSchedule, kind: str) -> None:
        if kind not in ("index", "parameters"):
            raise InputError(f"task_obs must be 'index', 'parameters' or None, not {kind!r}")
        self._shows_index = kind == "index"
        self._inner = world.observation_space
        is_team = hasattr(world, "agents") and isinstance(world.action_space, MultiDiscrete)
        self._agent_axis: tuple[int, ...] = (world.action_space.shape or ()) if is_team else ()
        self._told = Discrete(len(tasks.listed)) if self._shows_index else _bounds_of(tasks)
        self._flat = _flat_space(self._inner, self._agent_axis)
        told = batch_space(self._told, *self._agent_axis) if is_team else self._told
        self.space = Dict(env_obs=self._flat, task_obs=told)

    def agent_space(self, agent: int, own: Space[Any]) -> Space[Any]:
        if not self._agent_axis:
            return self.space
        flat: Box = Box(self._flat.low[agent], self._flat.high[agent])
        # Padding can be cut off only where it all comes last.
        if isinstance(own, Box) and own.shape[1:] == (self._inner.shape or ())[2:]:
            flat = _flat_space(own, ())
        return Dict(env_obs=flat, task_obs=self._told)

    def new_arrays(self, rows: int) -> Any:
        return create_empty_array(self.space, rows, np.empty)

    def write(self, shown: Any, rows: Any, observation: Any, tasks: TaskSchedule) -> None:
        start = 0
        for space, values in _parts(self._inner, observation):
            part = values[rows]
            if isinstance(space, Discrete):
                part = part[:, None] == space.start + np.arange(space.n)
            part = part.reshape(len(part), *self._agent_axis, -1)
            shown["env_obs"][rows, ..., start : start + part.shape[-1]] = part
            start += part.shape[-1]
        told = tasks.index[rows] if self._shows_index else values_of(tasks.records)[rows]
        shown["task_obs"][rows] = told[:, None] if self._agent_axis else told


def _parts(space: Space[Any], values: Any) -> list[tuple[Space[Any], Any]]:
    if isinstance(space, Dict):
        return [(part, values[key]) for key, part in space.items()]
    return [(space, values)]


def _flat_space(space: Space[Any], agent_axis: tuple[int, ...]) -> Box:
    bounds: list[NDArray[Any]] = []
    for part, _ in _parts(space, space):
        if isinstance(part, Box):
            ends = np.stack([part.low, part.high])
        elif isinstance(part, Discrete | MultiBinary):
            ends = np.repeat([0, 1], np.prod(part.n))
        else:
            raise InputError(f"task_obs cannot flatten an observation of {part}")
        bounds.append(ends.reshape(2, *agent_axis, -1))
    low, high = np.concatenate(bounds, axis=-1).astype(np.float32)
    return Box(low, high)


def _bounds_of(tasks: TaskSchedule) -> Box:
    declared = fields(tasks.task_type)
    sizes = [np.size(tasks.records[0][one.name]) for one in declared]
    low, high = (
        np.repeat([one.metadata[end] for one in declared], sizes).astype(np.float32)
        for end in ("low", "high")
    )
    return Box(low, high)
