"""The one kernel: it starts or advances rows, and reports on them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.core.compile import inlined_rule, kernel, rule
from infragym.core.random import random_bits
from infragym.envs.traffic.roads import NONE, Roads, open_roads
from infragym.envs.traffic.rules.actuation import extend_greens
from infragym.envs.traffic.rules.changing import change_lanes
from infragym.envs.traffic.rules.demand import is_served, next_flow_time, release_due_vehicles
from infragym.envs.traffic.rules.fetching import Ahead, fetch_part
from infragym.envs.traffic.rules.inserting import insert_vehicles
from infragym.envs.traffic.rules.moving import move
from infragym.envs.traffic.rules.planning import plan_speeds
from infragym.envs.traffic.rules.reporting import report
from infragym.envs.traffic.rules.sensing import sense
from infragym.envs.traffic.rules.signals import advance_signal, begin_signals, request_phase
from infragym.envs.traffic.rules.stops import serve_stops
from infragym.envs.traffic.rules.teleporting import teleport_collided, teleport_stuck
from infragym.envs.traffic.rules.travel_times import SAMPLE_INTERVAL, sample_speeds
from infragym.envs.traffic.rules.waiting import store_waits
from infragym.envs.traffic.state import FAR, GOING, NOBODY, Traffic, open_traffic

TO_NEXT_DECISION = -1  # as the number of seconds; it stops at the episode's end
_ROWS_IN_CACHE = 32


@rule
def _begin(roads: Roads, sim: Traffic, row: int) -> None:
    """Finish the reset of a row whose tables were zeroed."""
    settings = roads.settings
    sim.tally.first_own_node = settings.usual_nodes + row * len(sim.chunks) * settings.chunk_nodes
    sim.demand.state = random_bits(sim.stream)
    nobody = sim.cars[NOBODY]
    nobody.intent = GOING
    nobody.position = FAR
    nobody.lane = NONE
    nobody.decel = nobody.inverse_decel = nobody.tau = 1.0
    nobody.min_gap = -2.0 * FAR  # so that it is out of reach as a follower too
    for index in range(len(roads.links)):
        sim.lights[index] = roads.links[index].light
    begin_signals(roads, sim)
    for index in range(len(roads.flows)):
        flow = roads.flows[index]
        before = flow.begin if flow.poisson else flow.begin - 1.0
        sim.flows[index].next_at = next_flow_time(sim, flow, before)


@rule
def _run_second(roads: Roads, sim: Traffic, ahead: Ahead, second: int) -> None:
    fetch_part(ahead, second, 0)
    tailgaters = plan_speeds(roads, sim)
    fetch_part(ahead, second, 1)
    move(roads, sim, tailgaters)
    if len(roads.stops) > 0:
        serve_stops(roads, sim)
    if roads.settings.has_collisions:
        teleport_collided(roads, sim)
    if roads.settings.time_to_teleport > 0:
        teleport_stuck(roads, sim)
    fetch_part(ahead, second, 2)
    change_lanes(roads, sim)
    fetch_part(ahead, second, 3)
    release_due_vehicles(roads, sim)
    insert_vehicles(roads, sim)
    sim.tally.time += 1
    store_waits(roads, sim)
    if roads.settings.speed_samples > 0 and sim.tally.time % SAMPLE_INTERVAL == 0:
        sample_speeds(roads, sim)
    if len(roads.actuators) > 0:
        extend_greens(roads, sim)
    for signal in range(len(sim.signals)):
        advance_signal(roads, sim, signal)


@kernel
def run_rows(
    roads_buffer: NDArray[np.uint8],
    traffic_buffer: NDArray[np.uint8],
    streams: Any,
    tasks: Any,
    chosen: NDArray[np.bool_],
    actions: NDArray[np.int64],
    seconds: int,
    start: int,
    stop: int,
    rewards: NDArray[np.float64],
    terminated: NDArray[np.bool_],
    truncated: NDArray[np.bool_],
    observations: NDArray[np.float32],
    masks: NDArray[np.bool_],
    signal_metrics: Any,
    metrics: Any,
) -> None:
    """With no seconds, the rows begin. The first agents take as many actions as there are."""
    roads = open_roads(roads_buffer, 0)
    settings = roads.settings
    for row in range(start, stop):
        if not chosen[row]:
            continue
        sim = open_traffic(traffic_buffer, row)
        # Rows of different threads must not share a cache line while they draw.
        sim.stream.state = streams[row].state
        _take_task(sim, tasks[row])
        if seconds == 0:
            _begin(roads, sim, row)
        for agent in range(settings.agents):
            sim.signals[agent].lost_time = 0.0
        for agent in range(actions.shape[1]):
            request_phase(roads, sim, agent, actions[row, agent])

        length = seconds
        if seconds == TO_NEXT_DECISION:
            length = min(settings.delta_time, settings.seconds - sim.tally.time)
        coming = open_traffic(traffic_buffer, min(row + 1, stop - 1))
        is_far = row + 1 < stop and len(chosen) > _ROWS_IN_CACHE
        ahead = Ahead(coming, sim.tally.last_block + 2, length * is_far)
        for second in range(length):
            _run_second(roads, sim, ahead, second)
        streams[row].state = sim.stream.state

        sense(roads, sim, length)
        rewards[row] = report(
            roads, sim, observations[row], masks[row], signal_metrics[row], metrics[row]
        )
        terminated[row] = False  # only the clock ends an episode
        truncated[row] = sim.tally.time >= settings.seconds or (
            settings.ends_when_served and is_served(roads, sim)
        )


@inlined_rule
def _take_task(sim: Traffic, task: Any) -> None:
    sim.conditions.demand_scale = task.demand_scale
    sim.conditions.imbalance = task.imbalance
    sim.conditions.headway_scale = task.headway_scale
    sim.conditions.dawdling_scale = task.dawdling_scale
    sim.conditions.speed_scale = task.speed_scale
    sim.conditions.box_blocking = task.box_blocking
