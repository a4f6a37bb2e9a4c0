"""The one kernel: it starts or advances rows, and reports on them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.core.compile import inlined_rule, kernel, rule
from infragym.envs.traffic.roads import NONE, Roads, open_roads
from infragym.envs.traffic.rules.changing import change_lanes
from infragym.envs.traffic.rules.demand import next_flow_time, release_due_vehicles
from infragym.envs.traffic.rules.inserting import insert_vehicles
from infragym.envs.traffic.rules.metrics import measure
from infragym.envs.traffic.rules.moving import move
from infragym.envs.traffic.rules.planning import plan_speeds
from infragym.envs.traffic.rules.reporting import report
from infragym.envs.traffic.rules.sensing import sense
from infragym.envs.traffic.rules.signals import advance_signals, request_phase, show_stage
from infragym.envs.traffic.rules.waiting import store_waits
from infragym.envs.traffic.state import FAR, NOBODY, Traffic, open_traffic


@rule
def _begin(roads: Roads, sim: Traffic) -> None:
    """Finish the reset of a row whose tables were zeroed."""
    nobody = sim.cars[NOBODY]
    nobody.position = FAR
    nobody.lane = NONE
    nobody.decel = nobody.inverse_decel = nobody.tau = 1.0
    nobody.min_gap = -2.0 * FAR  # so that it is out of reach as a follower too
    for index in range(len(roads.links)):
        sim.lights[index] = roads.links[index].light
    for index in range(len(roads.signals)):
        signal = roads.signals[index]
        sim.signals[index].remaining = signal.first_duration
        sim.signals[index].lock = signal.first_lock
        show_stage(roads, sim, index, signal.first_stage)
    for index in range(len(roads.flows)):
        flow = roads.flows[index]
        before = flow.begin if flow.poisson else flow.begin - 1.0
        sim.flows[index].next_at = next_flow_time(sim, flow, before)


@kernel
def run_rows(
    roads_buffer: NDArray[np.uint8],
    traffic_buffer: NDArray[np.uint8],
    streams: Any,
    tasks: Any,
    chosen: NDArray[np.bool_],
    actions: NDArray[np.int64],
    starting: bool,
    start: int,
    stop: int,
    observations: NDArray[np.float32],
    masks: NDArray[np.bool_],
    agent_rewards: NDArray[np.float64],
    rewards: NDArray[np.float64],
    truncated: NDArray[np.bool_],
    metrics: Any,
) -> None:
    roads = open_roads(roads_buffer, 0)
    settings = roads.settings
    for row in range(start, stop):
        if not chosen[row]:
            continue
        sim = open_traffic(traffic_buffer, row)
        # Rows of different threads must not share a cache line while they draw.
        sim.stream.state = streams[row].state
        _take_task(sim, tasks[row])
        seconds = 0
        if starting:
            _begin(roads, sim)
        else:
            seconds = settings.delta_time
            if sim.tally.time < settings.seconds:
                seconds = min(seconds, settings.seconds - sim.tally.time)
            for agent in range(settings.agents * settings.controlled):
                request_phase(roads, sim, agent, actions[row, agent])

        for _ in range(seconds):
            plan_speeds(roads, sim)
            move(roads, sim)
            change_lanes(roads, sim)
            release_due_vehicles(roads, sim)
            insert_vehicles(roads, sim)
            sim.tally.time += 1
            store_waits(roads, sim)
            advance_signals(roads, sim)
        streams[row].state = sim.stream.state

        sense(roads, sim, seconds)
        rewards[row] = report(roads, sim, observations[row], masks[row], agent_rewards[row])
        truncated[row] = sim.tally.time >= settings.seconds
        measure(sim, metrics[row])


@inlined_rule
def _take_task(sim: Traffic, task: Any) -> None:
    sim.conditions.demand_scale = task.demand_scale
    sim.conditions.imbalance = task.imbalance
    sim.conditions.headway_scale = task.headway_scale
    sim.conditions.dawdling_scale = task.dawdling_scale
    sim.conditions.speed_scale = task.speed_scale
