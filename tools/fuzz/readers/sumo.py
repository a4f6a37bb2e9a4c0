"""SUMO's network, route, additional and configuration files, through to a running simulator."""

import gzip
import shutil
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Any

import gymnasium as gym
import numpy as np

from fuzz.commands import run_command
from fuzz.damage import damage_bytes
from fuzz.markup import damage_markup
from infragym.envs.traffic.rules.observations import OBSERVATIONS
from infragym.envs.traffic.rules.rewards import REWARDS

_SAMPLE = Path(__file__).parents[1] / "samples" / "sumo"
_SHARES = {"town.net.xml": 10, "town.rou.xml": 6, "town.add.xml": 4, "town.sumocfg": 1}
_CLASSES = ("bus", "passenger", "bicycle", "pedestrian", "all")
_KNOWN = {
    **dict.fromkeys(("allow", "disallow", "changeLeft", "changeRight", "vClass"), _CLASSES),
    **dict.fromkeys(("cont", "keepClear", "friendlyPos", "acceleration"), ("0", "1")),
    "departLane": ("1", "free", "allowed", "first", "best_prob"),
    "departPos": ("-3", "random", "free", "base"),
    "departSpeed": ("50", "desired", "speedLimit", "last"),
    "arrivalPos": ("0", "-3", "max"),
    "function": ("internal", "normal", "crossing", "walkingarea"),
    "type": ("static", "internal", "unregulated", "rail_crossing", "right_before_left"),
    "state": tuple("=s-GrYu"),
    "dir": tuple("tLR"),
    "next": ("0", "1", "0 1"),
    "value": ("true", "1"),
    "visibility": ("0", "1000"),
    "width": ("0.01", "100"),
}
_STEPS = 30


def write(folder: Path, random: Random) -> None:
    shutil.copytree(_SAMPLE, folder, dirs_exist_ok=True)


def damage(folder: Path, random: Random) -> None:
    for name in random.choices(list(_SHARES), list(_SHARES.values()), k=random.randint(1, 3)):
        damage_markup(path := folder / name, random, _KNOWN)
    if random.random() < 0.05:
        if random.random() < 0.3:
            path.write_bytes(gzip.compress(path.read_bytes(), mtime=0))
        damage_bytes(path, random)


def use(folder: Path, random: Random) -> None:
    arguments = _arguments(random) | {"sumocfg": folder / "town.sumocfg"}
    with closing(gym.make_vec("infragym/Traffic-v0", 2, **arguments)) as env:
        env.reset(seed=0)
        env.action_space.seed(0)
        for _ in range(_STEPS):
            observation, reward, *_, info = env.step(env.action_space.sample())
            assert observation in env.observation_space, "the observation has left its space"
            assert np.isfinite(reward).all(), "a reward is not finite"
            accounted = info["arrived"] + info["driving"] + info["backlog"] + info["discarded"]
            assert np.array_equal(accounted, info["due"]), "a vehicle is lost"
        assert all(np.isfinite(info[name]).all() for name in ("delay", "time_loss"))
        env.render()
    if random.random() < 0.05:
        given = ["--sumocfg", arguments["sumocfg"], "--duration=60", "--episodes=1"]
        policy = random.choice(("pretrained", "pretrained-roadside", "max-pressure"))
        run_command("eval", "traffic", *given, "--policy", policy, "--out", folder / "report")


def _arguments(random: Random) -> dict[str, Any]:
    is_fixed = random.random() < 0.4
    return {
        "observation": random.choice(OBSERVATIONS),
        "reward_fn": random.choice(REWARDS),
        "yellow_time": random.choice((2, "network")),
        "delta_time": 8,
        "keep_walk_times": random.random() < 0.5,
        "fixed_ts": is_fixed,
        "actuated": is_fixed and random.random() < 0.5,
        "render_mode": "rgb_array" if random.random() < 0.03 else None,
        "tasks": [
            {},
            {"demand_scale": random.uniform(0, 4), "speed_scale": random.uniform(0.3, 2)},
        ],
    }
