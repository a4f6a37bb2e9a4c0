"""The layer that gives any world sampled tasks, and shows them to the agent."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from gymnasium.spaces import Space
from numpy.typing import NDArray

from infragym.core.task import TaskRows
from infragym.core.world import Frame, World, chosen_rows
from infragym.tasks.schedule import TaskSchedule
from infragym.tasks.showing import TaskObservation
from infragym.tasks.spaces import TaskSpace


@dataclass(slots=True)
class _TaskFrame(Frame):
    inner: Frame


class TaskWorld:
    """A world around another, which was built with `first_tasks(tasks)`."""

    def __init__(
        self, inner: World, tasks: TaskSpace, task_obs: str | None, episodes_per_task: int | None
    ) -> None:
        self.inner = inner
        self.rows = inner.rows
        self.streams = inner.streams
        self.action_space = inner.action_space
        self._schedule = TaskSchedule(inner.tasks, tasks, episodes_per_task, task_obs == "index")
        self.tasks: TaskRows[Any] = self._schedule
        self.observation_space: Space[Any] = inner.observation_space
        self._reported: dict[str, NDArray[np.int64]] = {}
        if len(self._schedule.listed):
            self._reported["task_index"] = self._schedule.index
        if self._schedule.draws:
            self._reported["task_episode"] = self._schedule.episode
        self._shown: TaskObservation | None = None
        if task_obs is not None:
            self._shown = TaskObservation(inner, self._schedule, task_obs)
            self.observation_space = self._shown.space
            if own := getattr(inner, "agent_observation_spaces", None):
                self.agent_observation_spaces = [
                    self._shown.agent_space(agent, space) for agent, space in enumerate(own)
                ]

    def __getattr__(self, name: str) -> Any:
        """The inner world's other members, such as a team's `agents`."""
        if name == "inner" or name.startswith("_"):  # pickle asks before there is an inner world
            raise AttributeError(name)
        return getattr(self.inner, name)

    def follow_seed(self, seeded: NDArray[np.bool_]) -> None:
        self._schedule.follow_seed(seeded, self.streams)
        if hasattr(self.inner, "follow_seed"):
            self.inner.follow_seed(seeded)

    def new_frame(self) -> Frame:
        inner = self.inner.new_frame()
        observation = self._shown.new_arrays(self.rows) if self._shown else inner.observation
        info = inner.info | {key: np.empty_like(rows) for key, rows in self._reported.items()}
        return _TaskFrame(observation, inner.reward, inner.terminated, inner.truncated, info, inner)

    def reset(self, chosen: NDArray[np.bool_], frame: Any, start: int, stop: int) -> None:
        self._schedule.begin_episodes(start + np.flatnonzero(chosen[start:stop]))
        self.inner.reset(chosen, frame.inner, start, stop)
        self._write(chosen, frame, start, stop)

    def step(
        self, chosen: NDArray[np.bool_], actions: NDArray[Any], frame: Any, start: int, stop: int
    ) -> None:
        self.inner.step(chosen, actions, frame.inner, start, stop)
        self._write(chosen, frame, start, stop)

    def _write(self, chosen: NDArray[np.bool_], frame: _TaskFrame, start: int, stop: int) -> None:
        if not chosen[start:stop].any():
            return
        rows = chosen_rows(chosen, start, stop)
        for key, values in self._reported.items():
            frame.info[key][rows] = values[rows]
        if self._shown:
            self._shown.write(frame.observation, rows, frame.inner.observation, self._schedule)
