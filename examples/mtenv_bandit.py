"""A multi-task bandit, written as a subclass of `MTEnv`."""

from typing import Any

import numpy as np
from bandit import mean_reward
from gymnasium.spaces import Box, Discrete
from numpy.typing import NDArray

from infragym.tasks import MTEnv, NTasksId, SampleRandomTask


class MTBanditEnv(MTEnv):
    """The task is each arm's chance of paying, and the agent is told it."""

    def __init__(self, n_arms: int = 5) -> None:
        super().__init__(Discrete(n_arms), Discrete(1), Box(0.0, 1.0, (n_arms,), np.float64))
        self.payoffs = np.full(n_arms, 0.5)

    def sample_task_state(self) -> NDArray[np.float64]:
        return self.np_random_task.random(len(self.payoffs))

    def get_task_state(self) -> NDArray[np.float64]:
        return self.payoffs.copy()

    def set_task_state(self, task_state: NDArray[np.float64]) -> None:
        self.payoffs = np.array(task_state, np.float64)

    def get_task_obs(self) -> NDArray[np.float64]:
        return self.get_task_state()

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> Any:
        super().reset(seed=seed)
        return self.observation(0), {}

    def step(self, action: int) -> Any:
        reward = float(self.np_random.random() < self.payoffs[action])
        return self.observation(0), reward, False, False, {}


if __name__ == "__main__":
    pool = NTasksId(MTBanditEnv(), n_tasks=3)
    env = SampleRandomTask(pool)
    env.seed_task(0)
    for seed in range(5):
        index = env.reset(seed=seed)[0]["task_obs"]
        paid, expected = mean_reward(env, 0), pool.tasks[index][0]
        print(f"in task {index}, arm 0 pays {paid:.2f}, expected {expected:.2f}")
