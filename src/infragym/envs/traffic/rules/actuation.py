"""Gap control: a green goes on while vehicles keep passing its induction loops."""

import math

from infragym.core.compile import inlined_rule, rule
from infragym.envs.traffic.loops import Actuator
from infragym.envs.traffic.roads import Roads
from infragym.envs.traffic.rules.lanes import overhang
from infragym.envs.traffic.state import FAR, NOBODY, Traffic


@inlined_rule
def _read_loop(roads: Roads, sim: Traffic, index: int, max_gap: float) -> None:
    loop, state = roads.loops[index], sim.loops[index]
    lane = sim.lanes[loop.lane]
    # Of the vehicles whose front has passed the loop, only the last can matter.
    passer, rear = lane.leaver, roads.lanes[loop.lane].length - overhang(sim, lane)
    slot = lane.first
    while slot != NOBODY and sim.cars[slot].position >= loop.position:
        passer, rear = slot, sim.cars[slot].position - sim.cars[slot].length
        slot = sim.cars[slot].behind
    beyond, speed = rear - loop.position, sim.cars[passer].speed
    if passer == NOBODY:
        beyond = FAR
    if beyond <= 0.0:
        state.occupied_for = (state.occupied_for + 1) * (state.occupant == passer)
        state.occupant = passer
        state.quiet_at = sim.tally.time + max_gap
        return
    state.occupant = state.occupied_for = 0
    if beyond < speed and sim.cars[passer].entered_at + 1 < sim.tally.time:
        state.quiet_at = sim.tally.time - beyond / speed + max_gap


@inlined_rule
def _extension(roads: Roads, sim: Traffic, actuator: Actuator, stage: int, so_far: float) -> float:
    """The seconds to add to a stage that is about to end."""
    extension = roads.extensions[stage]
    gap = FAR
    for index in range(extension.first_loop, extension.end_loop):
        loop = sim.loops[roads.extending_loops[index]]
        if loop.quiet_at > sim.tally.time and loop.occupied_for < actuator.jam_threshold:
            gap = min(gap, sim.tally.time - loop.quiet_at + actuator.max_gap)
    if gap == FAR:
        return 0.0
    return min(max(math.ceil(actuator.detector_gap - gap - 1e-6), 1.0), extension.most - so_far)


@rule
def extend_greens(roads: Roads, sim: Traffic) -> None:
    """Call after each second, before the signals advance."""
    for index in range(len(roads.actuators)):
        actuator = roads.actuators[index]
        for loop in range(actuator.first_loop, actuator.end_loop):
            _read_loop(roads, sim, loop, actuator.max_gap)
        signal = sim.signals[actuator.signal]
        if signal.remaining < 2.0:
            more = _extension(roads, sim, actuator, signal.stage, signal.extended)
            signal.remaining += more
            signal.extended = signal.extended + more if signal.remaining >= 2.0 else 0.0
