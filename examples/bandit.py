"""A plain multi-armed bandit on Gymnasium, which knows nothing of tasks."""

from typing import Any

import gymnasium as gym
import numpy as np
from gymnasium.spaces import Discrete


class BanditEnv(gym.Env[int, int]):
    """Arm `i` pays 1 with the chance `payoffs[i]`. There is nothing to observe."""

    def __init__(self, n_arms: int = 5) -> None:
        self.action_space = Discrete(n_arms)
        self.observation_space = Discrete(1)
        self.payoffs = np.linspace(0.1, 0.9, n_arms)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[int, dict[str, Any]]:
        super().reset(seed=seed)
        return 0, {}

    def step(self, action: int) -> tuple[int, float, bool, bool, dict[str, Any]]:
        return 0, float(self.np_random.random() < self.payoffs[action]), False, False, {}


def mean_reward(env: gym.Env[Any, int], arm: int, pulls: int = 1000) -> float:
    return sum(float(env.step(arm)[1]) for _ in range(pulls)) / pulls


if __name__ == "__main__":
    bandit = BanditEnv()
    bandit.reset(seed=0)
    for arm, payoff in enumerate(bandit.payoffs):
        print(f"arm {arm} pays {mean_reward(bandit, arm):.2f}, expected {payoff:.2f}")
