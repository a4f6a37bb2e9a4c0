"""The bandit's state and spaces, on the contract in `infragym.core.world`."""

from typing import Any

import numpy as np
from gymnasium.spaces import Box, Discrete, Space
from numpy.typing import NDArray

from infragym.core.arguments import whole_number
from infragym.core.random import Stream
from infragym.core.task import TaskRows, Tasks
from infragym.core.world import Frame
from infragym.envs.bandit.rules import Arm, step_rows
from infragym.envs.bandit.task import BanditTask


class BanditWorld:
    """Bernoulli bandits. The tasks decide how many arms there are."""

    def __init__(self, rows: int, tasks: Tasks = None, episode_steps: int = 100) -> None:
        most_pulls = np.iinfo(Arm.dtype["pulls"]).max
        self.episode_steps = whole_number("episode_steps", episode_steps, low=1, high=most_pulls)
        self.rows = rows
        self.tasks = TaskRows(BanditTask, rows, tasks)
        self.streams = np.zeros(rows, Stream.dtype)
        self.arm_count = len(self.tasks[0].payoffs)
        self.arms = np.zeros((rows, self.arm_count), Arm.dtype)
        self.observation_space: Space[Any] = Box(0.0, 1.0, (2 * self.arm_count,), np.float32)
        self.action_space: Space[Any] = Discrete(self.arm_count)

    def new_frame(self) -> Frame:
        return Frame(
            observation=np.empty((self.rows, 2 * self.arm_count), np.float32),
            reward=np.empty(self.rows),
            terminated=np.zeros(self.rows, np.bool_),  # only the clock ends an episode
            truncated=np.empty(self.rows, np.bool_),
            info={"regret": np.empty(self.rows)},
        )

    def reset(self, chosen: NDArray[np.bool_], frame: Frame, start: int, stop: int) -> None:
        rows = start + np.flatnonzero(chosen[start:stop])
        for values in self.arms, frame.observation, frame.reward, frame.truncated:
            values[rows] = 0
        frame.info["regret"][rows] = 0

    def step(
        self, chosen: NDArray[np.bool_], actions: NDArray[Any], frame: Frame, start: int, stop: int
    ) -> None:
        step_rows(
            self.arms,
            self.tasks.records,
            self.streams,
            self.episode_steps,
            chosen,
            actions,
            frame.observation,
            frame.reward,
            frame.truncated,
            frame.info["regret"],
            start,
            stop,
        )
