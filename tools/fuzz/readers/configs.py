"""Configuration and task files in YAML and JSON, through to a running world and a score."""

import json
from contextlib import chdir, closing, suppress
from pathlib import Path
from random import Random

import gymnasium as gym
import numpy as np
import yaml

from fuzz.commands import WORLDS, run_command
from fuzz.data import damage_file
from infragym.core.errors import InputError
from infragym.envs.iot import EnvironmentConfig
from infragym.learn.config import read_config
from infragym.tasks import load_tasks

_SAMPLES = Path(__file__).parents[1] / "samples" / "configs"
_BASELINES = {"pointing": "belief", "anomaly": "never", "iot": "block"}
_NAMES = (
    *("num_envs", "threads", "rows", "world", "config", "arguments", "render_mode", "tasks"),
    *("task_obs", "episodes_per_task", "observation_engine", "observation", "reward_fn", "data"),
    *("train", "test", "ranges", "fixed", "split", "rule", "task_state", "faults", "attacker"),
    *("sumocfg", "net_file", "route_file", "single_agent", "reward_weights", "stateType"),
)
_STEPS = 12


def write(folder: Path, random: Random) -> None:
    world = random.choice(list(WORLDS))
    config = yaml.safe_load((_SAMPLES / f"{world}.yml").read_text())
    if random.random() < 0.2:
        (folder / "tasks.yml").write_text(yaml.safe_dump(config.pop("tasks")))
    suffix, dump = random.choice(((".yml", yaml.safe_dump), (".json", json.dumps)))
    (folder / (world + suffix)).write_text(dump(config))


def damage(folder: Path, random: Random) -> None:
    tasks = folder / "tasks.yml"
    damage_file(tasks if tasks.exists() else next(folder.iterdir()), random, _NAMES)


def use(folder: Path, random: Random) -> None:
    (path,) = (path for path in folder.iterdir() if path.stem in WORLDS)
    world, tasks = path.stem, folder / "tasks.yml"
    with chdir(folder):
        if world == "iot":
            with suppress(InputError):
                EnvironmentConfig.from_yaml(path)
        arguments = read_config(path, reads_data=world == "iot").with_data_options()
        arguments |= {"tasks": load_tasks(tasks)} if tasks.exists() else {}
        try:
            is_short = _play(WORLDS[world], arguments)
        except InputError:
            _evaluate(world, path)  # which may come to the fault by another way
            raise
        if is_short and not tasks.exists():
            _evaluate(world, path)


def _play(env_id: str, arguments: dict[str, object]) -> bool:
    """Whether every row's episode ended."""
    with closing(gym.make_vec(env_id, 2, **arguments)) as env:
        env.reset(seed=0)
        env.action_space.seed(0)
        ended = np.zeros(2, bool)
        for _ in range(_STEPS):
            observation, reward, terminated, truncated, _ = env.step(env.action_space.sample())
            assert observation in env.observation_space, "the observation has left its space"
            assert np.isfinite(reward).all(), "a reward is not finite"
            ended |= terminated | truncated
    return bool(ended.all())


def _evaluate(world: str, path: Path) -> None:
    policy = _BASELINES.get(world, "random")
    run_command("eval", world, "--config", path, "--policy", policy, "--episodes=2", "--no-report")
