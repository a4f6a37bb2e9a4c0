"""A multi-task bandit, made by wrapping the plain one in `MTEnvWrapper`."""

from typing import Any

import numpy as np
from bandit import BanditEnv, mean_reward
from gymnasium.spaces import Box

from infragym.tasks import MTEnvWrapper


def apply_task(env: Any, payoffs: Any) -> None:
    env.unwrapped.payoffs = payoffs


def wrapped_bandit(n_arms: int = 5) -> MTEnvWrapper:
    return MTEnvWrapper(
        BanditEnv(n_arms),
        sample_task=lambda random: random.random(n_arms),
        apply_task=apply_task,
        observe_task=np.asarray,
        task_observation_space=Box(0.0, 1.0, (n_arms,), np.float64),
    )


if __name__ == "__main__":
    env = wrapped_bandit()
    env.seed_task(0)
    for seed in range(5):
        env.reset_task_state()
        payoffs = env.reset(seed=seed)[0]["task_obs"]
        best = payoffs.argmax()
        print(
            f"the best arm, {best}, pays {mean_reward(env, best):.2f}, expected {payoffs[best]:.2f}"
        )
