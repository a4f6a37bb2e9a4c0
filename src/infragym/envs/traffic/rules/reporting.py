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
    PHASE_COUNTS,
    count_approaching,
    observe_counts,
    observe_default,
    rate_lanes,
)
from infragym.envs.traffic.rules.rewards import signal_reward
from infragym.envs.traffic.rules.signals import resulting_phase
from infragym.envs.traffic.state import Traffic, open_traffic


@inlined_rule
def _observe(
    roads: Roads, sim: Traffic, seen: Traffic, masks: NDArray[np.bool_], out: NDArray[np.float32]
) -> None:
    for agent in range(out.shape[0]):
        for column in range(out.shape[1]):
            out[agent, column] = 0.0
    if roads.settings.observation == DEFAULT:
        observe_default(roads, sim, seen, out)
    elif roads.settings.observation == PHASE_COUNTS:
        observe_counts(roads, sim, seen, masks, out)
    else:
        observe_look_ahead(roads, sim, masks, out)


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

    rate_lanes(roads, sim)
    if settings.counts_approaching:
        count_approaching(sim)
    _observe(roads, sim, sim, masks, observation)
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


@kernel
def observe_rows(
    roads_buffer: NDArray[np.uint8],
    traffic_buffer: NDArray[np.uint8],
    seen_buffer: NDArray[np.uint8],
    chosen: NDArray[np.bool_],
    start: int,
    stop: int,
    observations: NDArray[np.float32],
    masks: NDArray[np.bool_],
) -> None:
    """Write the observations again, from the readings that an engine has let through."""
    roads = open_roads(roads_buffer, 0)
    for row in range(start, stop):
        if chosen[row]:
            sim, seen = open_traffic(traffic_buffer, row), open_traffic(seen_buffer, row)
            _observe(roads, sim, seen, masks[row], observations[row])
