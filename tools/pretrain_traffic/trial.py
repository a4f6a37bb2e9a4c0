"""A policy against the rule `approaching`, town by town."""

from collections.abc import Callable, Mapping
from contextlib import closing
from functools import partial
from statistics import geometric_mean
from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.envs.traffic.baselines import highest_count
from infragym.envs.traffic.rules.observations import Count
from infragym.envs.traffic.rules.rewards import SECONDS_PER_POINT
from infragym.learn.policy import Policy
from pretrain_traffic.demand import SECONDS
from pretrain_traffic.stages import make_env
from pretrain_traffic.streets import town_of

Figures = NDArray[np.float64]

_EPISODES = 6
_KINDS = {"light": (0, 5), "busy": (5, 30), "jammed": (30, np.inf)}  # by the rule's queue


def delay_ratios(policy: Policy, country: Mapping[str, Any]) -> tuple[Figures, Figures]:
    """Each town's delay as a share of the rule's, and its mean queue under the rule."""
    approaching = partial(highest_count, column=Count.APPROACHING)
    by_rule = queues({**country, "observation": "phase-counts"}, approaching)
    return queues({**country, **policy.environment}, policy) / by_rule, by_rule


def queues(country: Mapping[str, Any], control: Callable[[Any], Any]) -> Figures:
    """The seconds that each town loses a second and a signal."""
    with closing(make_env(_EPISODES, country)) as env:
        agents = env.unwrapped.world.agents  # type: ignore[attr-defined]
        observation, _ = env.reset(seed=0)
        lost, truncated = np.zeros(len(agents)), np.zeros(1, bool)
        while not truncated.any():
            observation, _, _, truncated, info = env.step(control(observation))
            lost -= info["agent_rewards"].mean(0) * SECONDS_PER_POINT / SECONDS
    _, towns, signals = np.unique(list(map(town_of, agents)), False, True, True)
    return np.asarray(np.bincount(towns, lost) / signals)


def describe(ratios: Figures, by_rule: Figures) -> str:
    kinds = {
        name: ratios[(by_rule >= low) & (by_rule < high)] for name, (low, high) in _KINDS.items()
    }
    means = [
        f"{geometric_mean(own):.3f} in {len(own)} {name}" for name, own in kinds.items() if own.size
    ]
    return (
        f"less delay than approaching in {np.sum(ratios < 1)} of {len(ratios)} held-out towns; "
        f"as a share of its delay, {', '.join(means)}, and {ratios.max():.2f} at worst"
    )
