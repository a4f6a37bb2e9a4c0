"""Running the lights: programs, and changes of phase with their clearances and minimum greens."""

import numpy as np
from numpy.typing import NDArray

from infragym.core.compile import inlined_rule, kernel, rule
from infragym.envs.traffic.roads import RED, Roads, open_roads
from infragym.envs.traffic.state import Traffic, open_traffic


@rule
def show_stage(roads: Roads, sim: Traffic, signal_index: int, stage_index: int) -> None:
    signal = roads.signals[signal_index]
    stage = roads.stages[stage_index]
    state = sim.signals[signal_index]
    state.stage = stage_index
    if stage.phase != state.phase:
        state.phase = stage.phase
        state.since_change = 0
    red_ended = sim.tally.red_ended
    for offset in range(signal.end_link - signal.first_link):
        light = roads.lights[stage.first_light + offset]
        red_ended |= (sim.lights[signal.first_link + offset] == RED) & (light != RED)
        sim.lights[signal.first_link + offset] = light
    sim.tally.red_ended = red_ended


@inlined_rule
def begin_signals(roads: Roads, sim: Traffic) -> None:
    for index in range(len(roads.signals)):
        signal = roads.signals[index]
        sim.signals[index].remaining = signal.first_duration
        sim.signals[index].last_stage = signal.first_stage
        sim.signals[index].lock = signal.first_lock
        show_stage(roads, sim, index, signal.first_stage)


@inlined_rule
def resulting_phase(roads: Roads, sim: Traffic, signal_index: int, wanted: int) -> int:
    """The phase that a signal would be in, or on its way to, if it were asked for this one now."""
    signal = roads.signals[signal_index]
    state = sim.signals[signal_index]
    if state.lock > 0 or not signal.controlled:
        return state.phase
    if wanted == state.phase and state.since_change >= roads.settings.max_green:
        return (wanted + 1) % signal.phases
    return wanted


@inlined_rule
def request_phase(roads: Roads, sim: Traffic, signal_index: int, wanted: int) -> None:
    signal = roads.signals[signal_index]
    state = sim.signals[signal_index]
    phase = resulting_phase(roads, sim, signal_index, wanted)
    state.ignored = phase != wanted
    if phase != state.phase:
        change = roads.changes[signal.first_change + state.phase * signal.phases + phase]
        state.lock = change.clearance + roads.settings.min_green
        state.remaining = roads.stages[change.stage].duration
        show_stage(roads, sim, signal_index, change.stage)


@inlined_rule
def advance_signal(roads: Roads, sim: Traffic, signal_index: int) -> None:
    """Let one second pass, and show the lights of the next."""
    state = sim.signals[signal_index]
    state.last_stage = state.stage
    state.lock = max(state.lock - 1, 0)
    state.since_change += 1
    state.remaining -= 1.0
    while state.remaining < 1.0:  # like SUMO, switch at the start of the second it falls in
        stage = roads.stages[state.stage].next
        state.remaining += roads.stages[stage].duration
        show_stage(roads, sim, signal_index, stage)


BEGIN, ADVANCE = -2, -1


@kernel
def command_signal(
    roads_buffer: NDArray[np.uint8],
    traffic_buffer: NDArray[np.uint8],
    signal_index: int,
    order: int,
) -> int:
    """Give a single row's signal a phase, `ADVANCE` or `BEGIN`, and return the stage it shows."""
    roads, sim = open_roads(roads_buffer, 0), open_traffic(traffic_buffer, 0)
    if order == BEGIN:
        begin_signals(roads, sim)
    elif order == ADVANCE:
        advance_signal(roads, sim, signal_index)
    else:
        request_phase(roads, sim, signal_index, order)
    return sim.signals[signal_index].stage
