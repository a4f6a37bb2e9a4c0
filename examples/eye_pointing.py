"""Learns where to look, and compares mean saccades with the figures of Chen and others (2021)."""

import gymnasium as gym
import numpy as np

from infragym.envs.pointing import ChenEyePointingTask
from infragym.envs.pointing.jobs import SETTINGS, aim_at_belief, aim_on_circle
from infragym.learn.evaluation import play_episodes
from infragym.learn.settings import Budget
from infragym.learn.training import train_policy

WIDTHS = (1, 1.5, 2, 3, 4, 5)
# By distance, read from the authors' plot and so good to about 0.05.
PUBLISHED = {5: (1.62, 1.33, 1.11, 1.01, 1.00, 1.00), 10: (1.96, 1.75, 1.52, 1.28, 1.13, 1.04)}
TASKS = [ChenEyePointingTask(width, distance) for distance in PUBLISHED for width in WIDTHS]


def make_env(rows):
    return gym.make_vec("infragym/Pointing-v0", rows, tasks=TASKS)


def learn(steps=1_000_000, seed=0):
    """One controller for all twelve tasks."""
    policy = train_policy(make_env(20 * len(TASKS)), Budget(steps=steps), SETTINGS, seed).policy
    return lambda observation, info: policy(observation)


def mean_saccades(controller, episodes_a_task=5000):
    """By distance and width."""
    episodes = episodes_a_task * len(TASKS)
    played = play_episodes(make_env, lambda env, seed: controller, episodes, max_rows=episodes)
    saccades = np.array([episode.final_info["saccades"] for episode in played])
    return saccades.reshape(-1, len(PUBLISHED), len(WIDTHS)).mean(axis=0)


def main():
    controllers = {"learned": learn(), "belief": aim_at_belief, "circle": aim_on_circle}
    tables = {"published": np.array(list(PUBLISHED.values()))}
    tables |= {name: mean_saccades(controller) for name, controller in controllers.items()}
    print("| Distance | Policy |", " | ".join(f"W = {width}" for width in WIDTHS), "|")
    print("|---" * (len(WIDTHS) + 2) + "|")
    for row, distance in enumerate(PUBLISHED):
        for name, table in tables.items():
            print(f"| {distance} | {name} |", " | ".join(f"{x:.2f}" for x in table[row]), "|")
    gap = np.abs(tables["learned"] - tables["published"]).max()
    print(f"\nThe learned policy is within {gap:.2f} of every published figure.")


if __name__ == "__main__":
    main()
