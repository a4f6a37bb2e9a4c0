"""Steps a second on one core of the native VecEnv, beside SB3's DummyVecEnv. Needs `sb3`."""

import argparse
from collections.abc import Callable
from itertools import cycle
from typing import Any

import numpy as np
import torch
from gymnasium.spaces import Dict
from stable_baselines3 import PPO
from stable_baselines3.common import env_util
from stable_baselines3.common.vec_env import VecEnv

from infragym.bench.timing import calls_per_second, one_core
from infragym.learn.sb3 import make_vec_env

WORLDS = ("Bandit", "Pointing", "Anomaly", "IoT", "Traffic")
ROLLOUT = 32  # steps of each row


def stepper(env: VecEnv) -> Callable[[], Any]:
    env.reset()
    draws = [[env.action_space.sample() for _ in range(env.num_envs)] for _ in range(61)]
    actions = cycle(np.array(draws))
    return lambda: env.step(next(actions))


def learner(env: VecEnv) -> Callable[[], Any]:
    """One iteration of PPO, with the minibatches and epochs that infragym's own has."""
    policy = "MultiInputPolicy" if isinstance(env.observation_space, Dict) else "MlpPolicy"
    model = PPO(policy, env, n_steps=ROLLOUT, batch_size=256, n_epochs=4, device="cpu")
    return lambda: model.learn(1, reset_num_timesteps=False)


@one_core()
def main() -> None:
    command = argparse.ArgumentParser(description=__doc__)
    command.add_argument("--rows", type=int, default=64)
    command.add_argument("--seconds", type=float, default=1.0, help="for each figure")
    options = command.parse_args()
    torch.set_num_threads(1)
    print("| World | Steps/s | `DummyVecEnv` | Ratio | PPO steps/s | `DummyVecEnv` | Ratio |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for world in WORLDS:
        envs = [
            make(f"infragym/{world}-v0", options.rows, seed=0)
            for make in (make_vec_env, env_util.make_vec_env)
        ]
        cells = [world]
        for work, steps in (stepper, options.rows), (learner, options.rows * ROLLOUT):
            ours, theirs = calls_per_second([work(env) for env in envs], options.seconds)
            cells += [f"{ours * steps:,.0f}", f"{theirs * steps:,.0f}", f"{ours / theirs:.1f}"]
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
