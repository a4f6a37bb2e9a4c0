"""Stable-Baselines3's DQN on one junction, written as for sumo-rl. It needs the sb3 extra."""

from importlib.resources import files

import torch
from stable_baselines3 import DQN

from infragym.envs import traffic  # in place of: import sumo_rl as traffic

SITE = files("infragym.envs.traffic") / "scenarios" / "junction"


def queue_reward(ts):
    return -ts.get_total_queued() / 50  # DQN learns best from rewards of about 1


def make_env(seconds, **arguments):
    return traffic.SumoEnvironment(
        net_file=str(SITE / "junction.net.xml"),
        route_file=str(SITE / "junction.rou.xml"),
        num_seconds=seconds,
        single_agent=True,
        **arguments,
    )


def learn(env, steps):
    torch.set_num_threads(1)  # more only slow so small a network down
    model = DQN(
        "MlpPolicy",
        env,
        learning_rate=1e-3,
        batch_size=128,
        gamma=0.9,
        target_update_interval=250,
        exploration_fraction=0.3,
        seed=0,
    )
    model.learn(steps)
    env.close()
    return model


def mean_stopped(model, env):
    """The vehicles that stand, on average over an episode."""
    observation, _ = env.reset(seed=1)
    stopped, truncated = [], False
    while not truncated:
        action, _ = model.predict(observation, deterministic=True)
        observation, _, _, truncated, info = env.step(action)
        stopped.append(info["system_total_stopped"])
    env.close()
    return sum(stopped) / len(stopped)


def main(steps=30_000, seconds=900):
    model = learn(make_env(seconds, reward_fn=queue_reward), steps)
    for name, fixed_ts in (("fixed plan", True), ("DQN", False)):
        stopped = mean_stopped(model, make_env(seconds, fixed_ts=fixed_ts))
        print(f"{name}: {stopped:.1f} vehicles stopped")


if __name__ == "__main__":
    main()
