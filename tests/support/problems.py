"""Small Gymnasium environments whose best behaviour is known."""

import gymnasium as gym
import numpy as np
from gymnasium import spaces

ROWS = 8


def batch_of(problem, rows=ROWS, **options):
    return gym.vector.SyncVectorEnv([problem] * rows, **options)


class Puzzle(gym.Env):
    """Draws a new observation each step, and pays for the answer to the last one."""

    observation_space = spaces.Box(-1, 1, (1,))
    length = 10

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.time = 0
        self.seen = self.draw()
        return self.seen, self.info()

    def step(self, action):
        assert self.action_space.contains(action)
        reward = float(self.pay(action))
        self.time += 1
        self.seen = self.draw()
        return self.seen, reward, False, self.time == self.length, self.info()

    def draw(self):
        return np.zeros(1, np.float32)

    def info(self):
        return {}


class RepeatCue(Puzzle):
    observation_space = action_space = spaces.Discrete(3, start=1)

    def draw(self):
        return self.np_random.integers(1, 4)

    def pay(self, action):
        return 1000 * (action == self.seen)


class TwoDials(Puzzle):
    observation_space = spaces.Dict(left=spaces.Discrete(3), right=spaces.Box(0, 1, (1,)))
    action_space = spaces.MultiDiscrete([3, 2])

    def draw(self):
        left, right = self.np_random.integers([3, 2])
        return {"left": left, "right": np.float32([right])}

    def pay(self, action):
        return np.sum(action == [self.seen["left"], self.seen["right"][0]])


class Masked(Puzzle):
    """A higher action pays more, but one at random is forbidden."""

    action_space = spaces.Discrete(3)

    def info(self):
        self.mask = np.arange(3) != self.np_random.integers(3)
        return {"action_mask": self.mask}

    def pay(self, action):
        assert self.mask[action]
        return action


class Aim(Puzzle):
    action_space = spaces.Box(10, 30, (1,))

    def draw(self):
        return self.np_random.uniform(-0.8, 0.8, 1).astype(np.float32)

    def pay(self, action):
        return -abs(action[0] - 20 - 10 * self.seen[0])


class Queues(Puzzle):
    """Two agents, each paid the queue that it serves. The second has one choice fewer."""

    observation_space = spaces.Box(0, 1, (2, 3, 2))
    action_space = spaces.MultiDiscrete([3, 2])
    mask = np.array([[1, 1, 1], [1, 1, 0]], bool)
    served = np.zeros(2)

    def draw(self):
        self.queues = self.np_random.random((2, 3)) * self.mask
        features = np.stack([self.mask, self.queues], -1).astype(np.float32)
        return features.reshape(self.observation_space.shape)

    def pay(self, action):
        self.served = self.queues[[0, 1], action]
        return 0  # so that only the agents' own rewards can teach them

    def info(self):
        return {"action_mask": self.mask, "agent_rewards": self.served}


class FlatQueues(Queues):
    observation_space = spaces.Box(0, 1, (2, 6))


class TwoEndings(Puzzle):
    """Pays 1 and ends at once: by termination if it shows -1, by truncation if it shows 1."""

    action_space = spaces.Discrete(3)

    def draw(self):
        return np.float32([self.np_random.choice([-1, 1])])

    def step(self, action):
        return self.seen, 1.0, self.seen[0] < 0, self.seen[0] > 0, {}


class Clock(Puzzle):
    """Shows the time, pays the time after the step, and offers a choice at even times only."""

    observation_space = spaces.Box(0, 100, (1,))
    action_space = spaces.Discrete(2)
    length = 4

    def draw(self):
        return np.float32([self.time])

    def pay(self, action):
        assert self.info()["action_mask"][action]
        return self.time + 1

    def info(self):
        return {"action_mask": np.array([self.time % 2 == 0, True]), "time": self.time}
