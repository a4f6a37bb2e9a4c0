"""From one row's detectors and sightings to its observation, rewards and action masks."""

import numpy as np
from numpy.typing import NDArray

from infragym.core.compile import inlined_rule
from infragym.envs.traffic.roads import Roads
from infragym.envs.traffic.rules.look_ahead import observe_look_ahead
from infragym.envs.traffic.rules.observations import (
    DEFAULT,
    LOOK_AHEAD,
    is_available,
    observe_counts,
    observe_default,
)
from infragym.envs.traffic.rules.rewards import signal_reward
from infragym.envs.traffic.state import Traffic


@inlined_rule
def report(
    roads: Roads,
    sim: Traffic,
    observation: NDArray[np.float32],
    masks: NDArray[np.bool_],
    rewards: NDArray[np.float64],
) -> float:
    """Fill arrays whose first axis is the agent, and return the sum of the rewards."""
    settings = roads.settings
    total = 0.0
    for agent in range(settings.agents):
        rewards[agent] = signal_reward(roads, sim, agent) if sim.tally.time > 0 else 0.0
        total += rewards[agent]
        for phase in range(masks.shape[1]):
            exists = phase < roads.signals[agent].phases
            masks[agent, phase] = exists & is_available(sim, agent, phase)
        for column in range(observation.shape[1]):
            observation[agent, column] = 0.0
    if settings.observation == DEFAULT:
        observe_default(roads, sim, observation)
    elif settings.observation == LOOK_AHEAD:
        observe_look_ahead(roads, sim, observation)
    else:
        observe_counts(roads, sim, observation)
    return total
