"""The bandit's state and spaces, on the contract in `infragym.core.world`."""

from typing import Any

import numpy as np
from gymnasium.spaces import Box, Discrete, Space
from numpy.typing import NDArray

from infragym.core.arguments import whole_number
from infragym.core.random import Stream
from infragym.core.rendering import Painter
from infragym.core.task import TaskRows, Tasks
from infragym.core.world import Frame
from infragym.envs.bandit.rules import Arm, encode_rows, step_rows
from infragym.envs.bandit.task import BanditTask
from infragym.observe.state import GameState, StateSpaces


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
        self.steps = np.zeros(rows, np.int32)  # in this episode
        self.observation_space: Space[Any] = Box(0.0, 1.0, (2 * self.arm_count,), np.float32)
        self.action_space: Space[Any] = Discrete(self.arm_count)
        by_arm = (self.arm_count,)
        self.game_state_spaces: StateSpaces = {
            "b_state": {"step": Box(0, self.episode_steps, (), np.int32)},
            "task_state": {"mean_rewards": Box(0.0, 1.0, by_arm, np.float32)},
            "user_state": {"payoffs": Box(0.0, 1.0, by_arm, np.float32)},
            "assistant_state": {"pulls": Box(0, self.episode_steps, by_arm, np.int32)},
        }
        self.encoded_fields = {("task_state", "mean_rewards"), ("assistant_state", "pulls")}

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
        for values in self.arms, self.steps, frame.observation, frame.reward, frame.truncated:
            values[rows] = 0
        frame.info["regret"][rows] = 0

    def step(
        self, chosen: NDArray[np.bool_], actions: NDArray[Any], frame: Frame, start: int, stop: int
    ) -> None:
        step_rows(
            self.arms,
            self.steps,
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

    def new_painter(self) -> Painter:
        from infragym.envs.bandit.painter import BanditPainter  # loads Pillow

        return BanditPainter(self)

    def game_state(self) -> GameState:
        return {
            "b_state": {"step": self.steps},
            "task_state": {"mean_rewards": self.arms["mean_reward"]},
            "user_state": {"payoffs": self.tasks.records["payoffs"]},
            "assistant_state": {"pulls": self.arms["pulls"]},
        }

    def encode(
        self, chosen: NDArray[np.bool_], seen: GameState, frame: Frame, start: int, stop: int
    ) -> None:
        pulls, means = seen["assistant_state"]["pulls"], seen["task_state"]["mean_rewards"]
        encode_rows(pulls, means, self.episode_steps, chosen, frame.observation, start, stop)
