"""Rules to compare a defender with, and their tuning by simulation."""

import math
from collections.abc import Callable, Mapping
from itertools import combinations_with_replacement, product
from typing import Any

import numpy as np

from infragym.core.seeding import TUNING_SEED
from infragym.envs.iot.config import EnvironmentConfig
from infragym.envs.iot.env import make_vector_env
from infragym.envs.iot.predictor.lstm import RISK
from infragym.envs.iot.rules.state import BENIGN, BLOCK, MONITOR, RATE_LIMIT, SHUT_DOWN
from infragym.envs.iot.stages import STAGES
from infragym.observe.state import Rows

# A rule gives each row's action from that row's parameters, the observation and the environment.
Rule = Callable[[Rows, Any, Any], Rows]

_RISKS = (0.03, 0.1, 0.3, 0.5, 0.7, 0.9, 0.97, 0.99, 0.997, 0.999, 0.9999, np.inf)
_LONGEST_TRIAL = 1000
_ORACLE_EPISODES = 96
_FIRST_ATTACK_STEPS = 600  # that each candidate should meet before any is dropped
_THINNING = 4  # each round keeps one candidate in so many, for that many times the episodes


def by_threshold(thresholds: Rows, observation: Any, env: Any) -> Rows:
    """One action harsher for each of three thresholds that the risk reaches."""
    risk = observation["attack_prediction"][:, RISK, None]
    return np.asarray((risk >= thresholds).sum(-1))


def by_escalation(thresholds: Rows, observation: Any, env: Any) -> Rows:
    """Block at one risk, and shut down if another is still reached right after a block."""
    reached = observation["attack_prediction"][:, RISK, None] >= thresholds
    has_blocked = observation["action_history"][:, -1] == BLOCK
    return np.select([has_blocked & reached[:, 1], reached[:, 0]], [SHUT_DOWN, BLOCK], MONITOR)


def by_stage(tables: Rows, observation: Any, env: Any) -> Rows:
    """The oracle: an action for each true stage, and another once a block has been evaded."""
    networks = env.unwrapped.world.networks
    tables = np.broadcast_to(tables, (len(networks), len(STAGES), 2))
    rows, has_evaded = np.arange(len(networks)), networks["has_evaded"].astype(int)
    return np.asarray(tables[rows, networks["stage"], has_evaded])


def tune_threshold(arguments: Mapping[str, Any]) -> Rows:
    rising = combinations_with_replacement(_RISKS, SHUT_DOWN)
    return _best(by_threshold, np.array(list(rising)), arguments)


def tune_escalation(arguments: Mapping[str, Any]) -> Rows:
    return _best(by_escalation, np.array(list(product(_RISKS, repeat=2))), arguments)


def tune_oracle(arguments: Mapping[str, Any]) -> Rows:
    """One stage at a time from the last, which attacks still reach while the others are ignored.

    It needs no sensors, and the predictor's reward hardly depends on what it does.
    """
    blind = {"predictor": False, "observation_engine": None, "state_history_length": 1}
    trial = _for_trials(arguments) | blind
    others = (MONITOR, RATE_LIMIT, SHUT_DOWN)
    plans = [(action, action) for action in others] + [(BLOCK, action) for action in others]
    table = np.full((len(STAGES), 2), MONITOR)
    for stage in [*range(len(STAGES) - 1, BENIGN, -1)] * 2:
        candidates = np.stack([table] * (1 + len(plans)))  # a tie keeps the first, as it is
        candidates[1:, stage] = plans
        table = candidates[
            trial_returns(by_stage, candidates, _ORACLE_EPISODES, TUNING_SEED, trial).argmax()
        ]
    return table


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
    """Successive halving, on fresh seeds each round."""
    trial = _for_trials(arguments)
    share = trial.get("attack_probability", EnvironmentConfig.attack_probability)
    episodes = min(max(math.ceil(_FIRST_ATTACK_STEPS / (share * trial["max_steps"] + 1)), 2), 8)
    while len(candidates) > 1:
        returns = trial_returns(rule, candidates, episodes, TUNING_SEED + 4 * episodes, trial)
        kept = max(len(candidates) // _THINNING, 1)
        candidates = candidates[np.argsort(-returns, kind="stable")[:kept]]
        episodes *= _THINNING
    return np.asarray(candidates[0])


def _for_trials(arguments: Mapping[str, Any]) -> dict[str, Any]:
    trial: dict[str, Any] = {**arguments, "observation": "dict", "task_obs": None}
    trial["max_steps"] = min(trial.get("max_steps", _LONGEST_TRIAL), _LONGEST_TRIAL)
    if trial.get("tasks") is not None:
        trial["episodes_per_task"] = 1  # so that the seed, and not the row, picks from a list
    return trial
