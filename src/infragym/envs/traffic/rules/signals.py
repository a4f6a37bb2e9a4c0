"""Running the lights: programs, and changes of phase with their clearances and minimum greens."""

from infragym.core.compile import inlined_rule, rule
from infragym.envs.traffic.roads import Roads
from infragym.envs.traffic.state import Traffic


@rule
def show_stage(roads: Roads, sim: Traffic, signal_index: int, stage_index: int) -> None:
    signal = roads.signals[signal_index]
    stage = roads.stages[stage_index]
    state = sim.signals[signal_index]
    state.stage = stage_index
    if stage.phase != state.phase:
        state.phase = stage.phase
        state.since_change = 0
    for offset in range(signal.end_link - signal.first_link):
        sim.lights[signal.first_link + offset] = roads.lights[stage.first_light + offset]


@inlined_rule
def request_phase(roads: Roads, sim: Traffic, signal_index: int, phase: int) -> None:
    """Start the change to a green phase, unless a clearance or the minimum green forbids it."""
    signal = roads.signals[signal_index]
    state = sim.signals[signal_index]
    if phase == state.phase or state.lock > 0:
        return
    change = roads.changes[signal.first_change + state.phase * signal.phases + phase]
    state.lock = change.clearance + roads.settings.min_green
    state.remaining = roads.stages[change.stage].duration
    show_stage(roads, sim, signal_index, change.stage)


@rule
def advance_signals(roads: Roads, sim: Traffic) -> None:
    """Let one second pass, and show the lights of the next."""
    for index in range(len(sim.signals)):
        state = sim.signals[index]
        state.lock = max(state.lock - 1, 0)
        state.since_change += 1
        state.remaining -= 1.0
        while state.remaining < 1.0:  # like SUMO, switch at the start of the second it falls in
            stage = roads.stages[state.stage].next
            state.remaining += roads.stages[stage].duration
            show_stage(roads, sim, index, stage)
