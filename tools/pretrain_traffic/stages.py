"""PPO teaches each signal to serve its own traffic, and evolution then to keep a town moving."""

from collections.abc import Mapping
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np

from infragym.envs.traffic.jobs.training import episode_cost
from infragym.learn.evaluation import Env
from infragym.learn.evolution import Evolution, EvolutionSettings
from infragym.learn.policy import Policy
from infragym.learn.settings import Budget, PPOSettings
from infragym.learn.training import Trainer
from pretrain_traffic.country import write_country
from pretrain_traffic.demand import SECONDS

_WORLD = "infragym/Traffic-v0"
_PPO = PPOSettings(
    network="scorer",
    decisions=32768,
    epochs=2,
    minibatch=512,
    discount=0.95,
    trace_decay=0.85,
    learning_rate=0.01,
    balance=0.75,
    stagger_steps=SECONDS // 5,
)
_PPO_TASKS = {"ranges": {"demand_scale": [0.5, 1.0]}}  # in a jam, a signal's own reward misleads
_EVOLUTION = EvolutionSettings(spread=(0.25, 0.15), pace=(0.3, 0.02))
_EVOLUTION_TASK = {"demand_scale": 1.2}
_POPULATION = 12
_FIRST_TOWN_SEED = 1000
_SOFTNESS = 0.2


def make_env(rows: int, arguments: Mapping[str, Any]) -> Env:
    figures = {"reward_fn": "time-loss", "add_system_info": False, "add_per_agent_info": False}
    return gymnasium.make_vec(_WORLD, rows, threads=None, **figures, **arguments)


class _RootOfLoss(gymnasium.vector.VectorWrapper):
    """Brings the values of quiet and of jammed junctions within one critic's range."""

    def step(self, actions: Any) -> Any:
        *outcome, info = self.env.step(actions)
        loss = np.maximum(-info["agent_rewards"], 0)
        return *outcome, info | {"agent_rewards": -np.sqrt(loss + 0.1)}


def by_ppo(country: Mapping[str, Any], steps: int, start: Policy | None) -> Policy:
    with closing(_RootOfLoss(make_env(2, {**country, "tasks": _PPO_TASKS}))) as env:
        return Trainer(env, _PPO, start=start).train(Budget(steps=steps)).policy


def by_evolution(policy: Policy, folder: Path, seen: Mapping[str, Any], generations: int) -> Policy:
    """Each generation plays a new town."""
    evolution = Evolution(policy, episode_cost, _EVOLUTION, np.random.default_rng(0))
    for generation in range(generations):
        town = write_country(folder, towns=1, seed=_FIRST_TOWN_SEED + generation)
        with closing(make_env(_POPULATION, {**town, **seen, "tasks": _EVOLUTION_TASK})) as env:
            evolution.iterate(env, generation / generations)
    return replace(evolution.policy, training={**policy.training, "generations": generations})


def for_shipping(policy: Policy, seen: Mapping[str, Any]) -> Policy:
    """The same choices from smaller scores, so that training from it still explores."""
    layers = dict.fromkeys(("actor.0.weight", "actor.0.bias", "actor.1.weight"), _SOFTNESS**0.5)
    factors = layers | {"actor.linear": _SOFTNESS}
    weights = {name: own * factors.get(name, 1.0) for name, own in policy.weights.items()}
    # A scorer fits any number of signals, so its description need not list the country's.
    layout = replace(policy.layout, action_shape=(1,), low=(0.0,), high=(max(policy.layout.high),))
    return replace(policy, layout=layout, weights=weights, world=_WORLD, environment=seen)
