"""The files of a run's folder, through to a score and a report."""

import hashlib
import json
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from random import Random

import gymnasium as gym
import numpy as np
import safetensors.numpy

from fuzz.commands import WORLDS, run_command
from fuzz.damage import damage_bytes
from fuzz.data import damage_file
from infragym.core.errors import InputError
from infragym.envs.anomaly.jobs.agent import PRETRAINED
from infragym.envs.iot import EnhancedAttackPredictor
from infragym.envs.iot.predictor.files import BUILT_IN, read_files
from infragym.envs.traffic.jobs.sensors import SHIPPED
from infragym.learn.journal import Journal, read_states
from infragym.learn.networks import initial_weights
from infragym.learn.policy import Policy, load_policy
from infragym.learn.runs import CHECKPOINT_FILE, CURVE_FILE, DESCRIPTION_FILE, WEIGHTS_FILE
from infragym.learn.spaces import layout_of

_SAVED = {"traffic": SHIPPED["pretrained"], "anomaly": PRETRAINED}
_SHORT = {
    "traffic": "environment: {num_seconds: 30}",
    "anomaly": "tasks: {clean_steps: 20, watched_steps: 10}",
    "iot": "environment: {max_steps: 5}",
    "bandit": "environment: {episode_steps: 5}",
    "pointing": "environment: {max_saccades: 5}",
}
_NAMES = ("task_obs", "tasks", "observation_engine", "observation", "conditions", "stateType")
_STATES = {"meter": {"steps": 12, "points": np.arange(6.0).reshape(2, 3)}}


def write(folder: Path, random: Random) -> None:
    world = random.choice(list(WORLDS))
    (folder / f"{world}.yml").write_text(_SHORT[world])
    beside = {
        CURVE_FILE: b"steps,seconds,reward\n64,0.1,0.5\n128,0.2,0.6\n",
        CHECKPOINT_FILE: Journal(states=_STATES).content(),
    }
    _policy(world).save(folder / "run", beside)


def damage(folder: Path, random: Random) -> None:
    run, draw = folder / "run", random.random()
    if draw < 0.6:
        damage_file(run / DESCRIPTION_FILE, random, _NAMES)
    elif draw < 0.7:
        damage_file(random.choice(sorted(run.glob("*.json"))), random)
    elif draw < 0.8:
        _damage_weights(run, random)
    else:
        damage_bytes(random.choice(sorted(run.iterdir())), random)


def use(folder: Path, random: Random) -> None:
    run, (config,) = folder / "run", folder.glob("*.yml")
    meter = read_states(run / CHECKPOINT_FILE)["meter"]
    np.testing.assert_equal(meter, _STATES["meter"], "damage to the checkpoint went unseen")
    if config.stem == "iot":
        with suppress(InputError):
            EnhancedAttackPredictor(run)
    report = ["--out", folder / "report"] if random.random() < 0.1 else ["--no-report"]
    options = ["--config", config, "--episodes=2", "--baselines=none", *report]
    run_command("eval", config.stem, "--policy", run, *options)


@cache
def _policy(world: str) -> Policy:
    if world in _SAVED:
        return load_policy(_SAVED[world])
    with closing(gym.make(WORLDS[world])) as env:
        layout = layout_of(env.observation_space, env.action_space, "mlp", team=False)
    weights = initial_weights(layout, np.random.default_rng(0))
    if world != "iot":
        return Policy(layout, weights, WORLDS[world])
    arguments = {"observation": "dict", "state_history_length": 10}
    return Policy(layout, weights, WORLDS[world], arguments, attachments=read_files(BUILT_IN))


def _damage_weights(run: Path, random: Random) -> None:
    """Under a checksum that fits, as if they had been saved so."""
    weights = safetensors.numpy.load((run / WEIGHTS_FILE).read_bytes())
    name = random.choice(sorted(weights))
    old = weights.pop(name)
    new = [old[:-1], old[None], old.astype(int), old.astype(float), old + np.nan, old + np.inf]
    weights |= random.choice(
        [{}, {name: old, "actor.3.weight": old}, *({name: one} for one in new)]
    )
    (run / WEIGHTS_FILE).write_bytes(content := safetensors.numpy.save(weights))
    description = json.loads((run / DESCRIPTION_FILE).read_bytes())
    description["weights_sha256"] = hashlib.sha256(content).hexdigest()
    (run / DESCRIPTION_FILE).write_text(json.dumps(description))
