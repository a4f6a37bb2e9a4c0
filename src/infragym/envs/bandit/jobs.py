"""What `infragym train bandit` and `infragym eval bandit` do."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, cast

import numpy as np
from gymnasium.spaces import Discrete

from infragym.envs.bandit.task import BanditTask
from infragym.learn.evaluation import Controller, Env
from infragym.learn.experiment import Plan
from infragym.learn.problem import Contender, Problem, Reads, scaled
from infragym.learn.settings import PPOSettings
from infragym.learn.sweeps.posed import Posed
from infragym.report.jobs import summarise_evaluation, summarise_training
from infragym.report.measures import RETURN
from infragym.report.scope import SCORE_ONLY, Scope
from infragym.report.summary import Summary


def _random(env: Env, seed: int) -> Controller:
    streams = [np.random.default_rng(seed + row) for row in range(env.num_envs)]
    arms = cast("Discrete[Any]", env.single_action_space).n
    return lambda observation, info: np.array([stream.integers(arms) for stream in streams])


def _greedy(observation: Any, info: dict[str, Any]) -> Any:
    """Try each arm once, then always pull the one that has paid best."""
    pulled, mean_reward = np.split(observation, 2, axis=-1)
    return np.where(pulled > 0, mean_reward, np.inf).argmax(-1)


def _vary(task: BanditTask) -> dict[str, BanditTask]:
    payoffs, mean = task.payoffs, float(np.mean(task.payoffs))
    return {
        "closer pay-offs": BanditTask(tuple((payoff + mean) / 2 for payoff in payoffs)),
        "halved pay-offs": scaled(task, payoffs=0.5),
        "arms moved by one": BanditTask((*payoffs[1:], payoffs[0])),
    }


_PROBLEM = Problem(
    world="infragym/Bandit-v0",
    name="bandit",
    baselines={
        "random": Contender(_random, reads=Reads.NOTHING),
        "greedy": Contender(lambda env, seed: _greedy),
    },
    settings=PPOSettings(discount=0.9, trace_decay=0.5),
    threads=1,  # a step costs less than handing it to another thread
    vary=_vary,
)


def pose(arguments: Mapping[str, Any]) -> Posed:
    return Posed(replace(_PROBLEM, arguments=arguments), [RETURN])


def train(arguments: Mapping[str, Any], plan: Plan) -> Summary:
    return summarise_training(replace(_PROBLEM, arguments=arguments), plan, [RETURN])


def evaluate(
    arguments: Mapping[str, Any], policy: str, episodes: int, seed: int, scope: Scope = SCORE_ONLY
) -> Summary:
    problem = replace(_PROBLEM, arguments=arguments)
    return summarise_evaluation(problem, policy, episodes, seed, [RETURN], scope=scope)
