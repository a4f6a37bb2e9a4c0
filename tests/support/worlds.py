"""Small worlds that reach the parts of the contract which the bandit does not."""

from dataclasses import dataclass

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete, MultiDiscrete

from infragym.core.compile import kernel
from infragym.core.random import Stream, uniform
from infragym.core.task import Task, TaskRows, parameter
from infragym.core.world import Frame
from infragym.envs import register_world

DRIFT = "support/Drift-v0"
GUESS = "support/Guess-v0"
register_world(DRIFT, "support.worlds:DriftWorld")
register_world(GUESS, "support.worlds:GuessWorld")


@kernel
def draw(streams, row):
    return uniform(streams[row])


@dataclass(frozen=True)
class NoiseTask(Task):
    noise: float = parameter(0.5, low=0.0, high=1.0)


class SmallWorld:
    """Plain Python, a row at a time. Frames start as rubbish, to show any entry left unwritten."""

    def __init__(self, rows, tasks):
        self.rows = rows
        self.tasks = TaskRows(NoiseTask, rows, tasks)
        self.streams = np.zeros(rows, Stream.dtype)
        self.steps = np.zeros(rows, int)

    def rubbish(self, *shape, dtype=float):
        return np.full((self.rows, *shape), 77, dtype)

    def frame_of(self, observation, **info):
        flags = self.rubbish(dtype=bool), self.rubbish(dtype=bool)
        return Frame(observation, self.rubbish(), *flags, info)

    def noise(self, row):
        return self.tasks.records[row]["noise"] * draw(self.streams, row)

    def reset(self, chosen, frame, start, stop):
        for row in start + np.flatnonzero(chosen[start:stop]):
            self.steps[row] = 0
            self.advance(row, None, frame)

    def step(self, chosen, actions, frame, start, stop):
        for row in start + np.flatnonzero(chosen[start:stop]):
            self.steps[row] += 1
            self.advance(row, actions[row], frame)


class DriftWorld(SmallWorld):
    """A point is pushed about until it leaves the square: Box actions, Dict observations."""

    def __init__(self, rows, tasks=None, episode_steps=6):
        super().__init__(rows, tasks)
        self.episode_steps = episode_steps
        self.position = np.zeros((rows, 2))
        self.action_space = Box(-1.0, 1.0, (2,), np.float32)
        self.observation_space = Dict(
            position=Box(-3.0, 3.0, (2,), np.float32), steps=Discrete(episode_steps + 1)
        )

    def new_frame(self):
        position, steps = self.rubbish(2, dtype=np.float32), self.rubbish(dtype=np.int64)
        return self.frame_of({"position": position, "steps": steps}, distance=self.rubbish())

    def advance(self, row, push, frame):
        moved = 0.0 if push is None else self.position[row] + push / 2
        self.position[row] = moved + self.noise(row) / 4
        distance = np.abs(self.position[row]).max()
        frame.observation["position"][row] = self.position[row]
        frame.observation["steps"][row] = self.steps[row]
        frame.reward[row] = 0.0 if push is None else -distance
        frame.terminated[row] = distance > 1
        frame.truncated[row] = self.steps[row] >= self.episode_steps
        frame.info["distance"][row] = distance


class GuessWorld(SmallWorld):
    """Each agent sees a score for each of its choices, and earns the score of the one it takes."""

    def __init__(self, rows, tasks=None, choices=(2, 4, 3)):
        super().__init__(rows, tasks)
        self.agents = [f"agent_{index}" for index in range(len(choices))]
        self.agent_observation_spaces = [Box(0.0, 1.0, (n,), np.float32) for n in choices]
        self.mask = np.arange(max(choices)) < np.array(choices)[:, None]
        self.scores = np.zeros((rows, *self.mask.shape), np.float32)
        self.agent_axis = (len(choices),) if len(choices) > 1 else ()
        self.action_space = MultiDiscrete(choices) if self.agent_axis else Discrete(choices[0])
        self.observation_space = Box(0.0, 1.0, (*self.agent_axis, max(choices)), np.float32)

    def new_frame(self):
        shape = self.observation_space.shape
        return self.frame_of(
            self.rubbish(*shape, dtype=np.float32),
            action_mask=self.rubbish(*shape, dtype=bool),
            agent_rewards=self.rubbish(*self.agent_axis),
            steps=self.rubbish(dtype=np.int64),
        )

    def advance(self, row, choices, frame):
        agents = np.arange(len(self.agents))
        rewards = np.zeros(len(agents)) if choices is None else self.scores[row, agents, choices]
        self.scores[row][self.mask] = [self.noise(row) for _ in range(self.mask.sum())]
        frame.observation[row] = self.scores[row]
        frame.reward[row] = rewards.sum()
        frame.terminated[row] = False
        frame.truncated[row] = self.steps[row] >= 5
        frame.info["action_mask"][row] = self.mask
        frame.info["agent_rewards"][row] = rewards.reshape(self.agent_axis)
        frame.info["steps"][row] = self.steps[row]
