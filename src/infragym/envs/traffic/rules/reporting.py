"""From what either back end has sensed to a row's observation, masks, rewards and metrics."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.core.compile import inlined_rule, kernel
from infragym.envs.traffic.roads import Roads, open_roads
from infragym.envs.traffic.rules.look_ahead import observe_look_ahead
from infragym.envs.traffic.rules.metrics import Metrics, measure, measure_signal
from infragym.envs.traffic.rules.observations import (
    DEFAULT,
    LOOK_AHEAD,
    observe_counts,
    observe_default,
    rate_lanes,
)
from infragym.envs.traffic.rules.rewards import signal_reward
from infragym.envs.traffic.rules.signals import resulting_phase
from infragym.envs.traffic.state import Traffic, open_traffic


@inlined_rule
def report(
    roads: Roads,
    sim: Traffic,
    observation: NDArray[np.float32],
    masks: NDArray[np.bool_],
    signal_metrics: Any,
    metrics: Metrics,
) -> float:
    """Fill arrays whose first axis is the agent, and return the sum of the rewards."""
    settings = roads.settings
    measure(roads, sim, metrics)
    metrics.agents_total_stopped = 0
    metrics.agents_total_accumulated_waiting_time = total = 0.0
    for agent in range(settings.agents):
        own = signal_metrics[agent]
        measure_signal(roads, sim, agent, own)
        own.reward = signal_reward(settings.reward, sim.signals[agent], own) * (sim.tally.time > 0)
        total += own.reward
        metrics.agents_total_stopped += own.stopped
        metrics.agents_total_accumulated_waiting_time += own.accumulated_waiting_time
        for phase in range(masks.shape[1]):
            exists = phase < roads.signals[agent].phases
            masks[agent, phase] = exists & (resulting_phase(roads, sim, agent, phase) == phase)
        for column in range(observation.shape[1]):
            observation[agent, column] = 0.0

    rate_lanes(roads, sim)
    if settings.observation == DEFAULT:
        observe_default(roads, sim, observation)
    elif settings.observation == LOOK_AHEAD:
        observe_look_ahead(roads, sim, masks, observation)
    else:
        observe_counts(roads, sim, masks, observation)
    return total


@kernel
def report_row(
    roads_buffer: NDArray[np.uint8],
    traffic_buffer: NDArray[np.uint8],
    observations: NDArray[np.float32],
    masks: NDArray[np.bool_],
    signal_metrics: Any,
    metrics: Any,
) -> None:
    """For a back end that fills the detectors of a single row itself."""
    roads, sim = open_roads(roads_buffer, 0), open_traffic(traffic_buffer, 0)
    report(roads, sim, observations[0], masks[0], signal_metrics[0], metrics[0])
