"""Stable-Baselines3's PPO, with one policy for all signals of a network. It needs the sb3 extra."""

import torch
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecNormalize

from infragym.learn.sb3 import make_vec_env

# The columns of `phase-counts` mean the same at every junction, whatever its lanes.
SITE = {"scenario": "corridor", "observation": "phase-counts", "reward_fn": "time-loss"}


def make_env(rows, seconds, **arguments):
    return make_vec_env(
        "infragym/Traffic-v0", rows, per_agent=True, num_seconds=seconds, **SITE, **arguments
    )


def learn(steps, seconds):
    torch.set_num_threads(1)  # more only slow so small a network down
    env = VecNormalize(make_env(16, seconds), gamma=0.9)
    model = PPO(
        "MlpPolicy",
        env,
        n_steps=32,
        batch_size=8 * env.num_envs,
        n_epochs=4,
        learning_rate=0.002,
        gamma=0.9,
        seed=0,
        device="cpu",
    )
    return model.learn(steps)


def mean_delay(model, env):
    """Seconds a vehicle, over one episode in each row."""
    scaling = model.get_vec_normalize_env()
    env.seed(1000)
    observation, dones = env.reset(), [False]
    while not any(dones):
        actions, _ = model.predict(scaling.normalize_obs(observation), deterministic=True)
        observation, _, dones, infos = env.step(actions)
    return sum(info["delay"] for info in infos) / len(infos)


def main(steps=300_000, seconds=900):
    model = learn(steps, seconds)
    for name, fixed_ts in (("fixed plan", True), ("PPO", False)):
        print(
            f"{name}: {mean_delay(model, make_env(4, seconds, fixed_ts=fixed_ts)):.1f} s of delay"
        )


if __name__ == "__main__":
    main()
