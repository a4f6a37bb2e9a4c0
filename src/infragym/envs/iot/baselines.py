"""Rules to compare a defender with, and their tuning by simulation."""

from collections.abc import Callable, Mapping
from itertools import combinations_with_replacement, product
from typing import Any

import numpy as np

from infragym.envs.iot.env import make_vector_env
from infragym.envs.iot.predictor.lstm import RISK
from infragym.envs.iot.rules.state import BLOCK, MONITOR, RATE_LIMIT, SHUT_DOWN
from infragym.envs.iot.stages import STAGES
from infragym.observe.state import Rows

# A rule gives each row's action from that row's parameters, the observation and the environment.
Rule = Callable[[Rows, Any, Any], Rows]

_RISKS = (0.03, 0.1, 0.3, 0.5, 0.7, 0.9, 0.97, 0.99, 0.997, 0.999, np.inf)
_TUNING_SEED = 2**60  # apart from the seeds of training and of evaluations
_LONGEST_TRIAL = 1000
_THINNING = 4  # each round keeps one candidate in so many, for that many times the episodes


def by_threshold(thresholds: Rows, observation: Any, env: Any) -> Rows:
    """One action harsher for each of three thresholds that the risk reaches."""
    risk = observation["attack_prediction"][:, RISK, None]
    return np.asarray((risk >= thresholds).sum(-1))


def by_stage(tables: Rows, observation: Any, env: Any) -> Rows:
    """The oracle: an action for each true stage, and another once a block has been evaded."""
    networks = env.unwrapped.world.networks
    tables = np.broadcast_to(tables, (len(networks), len(STAGES), 2))
    rows, has_evaded = np.arange(len(networks)), networks["has_evaded"].astype(int)
    return np.asarray(tables[rows, networks["stage"], has_evaded])


def tune_threshold(arguments: Mapping[str, Any]) -> Rows:
    candidates = np.array(list(combinations_with_replacement(_RISKS, SHUT_DOWN)))
    return _best(by_threshold, candidates, arguments)


def tune_oracle(arguments: Mapping[str, Any]) -> Rows:
    """It needs no sensors, and the predictor's reward hardly depends on what it does."""
    others = (MONITOR, RATE_LIMIT, SHUT_DOWN)
    plans = [(action, action) for action in others] + [(BLOCK, action) for action in others]
    candidates = np.array(list(product([(MONITOR, MONITOR)], *[plans] * (len(STAGES) - 1))))
    blind = {"predictor": False, "observation_engine": None, "state_history_length": 1}
    return _best(by_stage, candidates, {**arguments, **blind})


def trial_returns(
    rule: Rule, candidates: Rows, episodes: int, seed: int, arguments: Mapping[str, Any]
) -> Rows:
    """Each candidate's mean return, all on the same seeds."""
    env = make_vector_env(num_envs=len(candidates) * episodes, **arguments)
    observation, _ = env.reset(seed=list(range(seed, seed + episodes)) * len(candidates))
    parameters = candidates.repeat(episodes, axis=0)
    returns, is_running = np.zeros(env.num_envs), np.ones(env.num_envs, bool)
    while is_running.any():
        observation, reward, terminated, truncated, _ = env.step(rule(parameters, observation, env))
        returns += reward * is_running
        is_running &= ~(terminated | truncated)
    return np.asarray(returns.reshape(-1, episodes).mean(-1))


def _best(rule: Rule, candidates: Rows, arguments: Mapping[str, Any]) -> Rows:
    """Successive halving (Jamieson and Talwalkar, 2016), on fresh seeds each round."""
    trial: dict[str, Any] = {**arguments, "observation": "dict", "task_obs": None}
    trial["max_steps"] = min(trial.get("max_steps", _LONGEST_TRIAL), _LONGEST_TRIAL)
    if trial.get("tasks") is not None:
        trial["episodes_per_task"] = 1  # so that the seed, and not the row, picks from a list
    episodes = 2
    while len(candidates) > 1:
        returns = trial_returns(rule, candidates, episodes, _TUNING_SEED + episodes, trial)
        kept = max(len(candidates) // _THINNING, 1)
        candidates = candidates[np.argsort(-returns, kind="stable")[:kept]]
        episodes *= _THINNING
    return np.asarray(candidates[0])
