"""sumo-rl's observation, and the counts on which the classical rules decide.

Each writes one row's observation, zeroed beforehand and shaped (agents, width). It takes the
signals from `sim` and the sensors' readings from `seen`, which without an engine is the same row.
"""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from infragym.core.bits import lowest_bit
from infragym.core.compile import inlined_rule, rule
from infragym.envs.traffic.roads import Roads
from infragym.envs.traffic.state import Traffic

OBSERVATIONS = ("default", "look-ahead", "phase-counts", "roadside")
DEFAULT, LOOK_AHEAD, PHASE_COUNTS, ROADSIDE = range(len(OBSERVATIONS))
LOOKING_AHEAD = ("look-ahead", "roadside")  # the same columns, from other sensors

SPACING = 2.5  # metres between vehicles in sumo-rl's lane capacity
_APPROACH_RANGE = 100.0


class Count(IntEnum):
    """The columns of `phase-counts`, which has a row for each phase."""

    AVAILABLE = 0
    CURRENT = 1
    HALTED = 2
    VEHICLES = 3
    PRESSURE = 4
    APPROACHING = 5


COUNTS = len(Count)


@inlined_rule
def rate_lanes(roads: Roads, sim: Traffic) -> None:
    for index in range(len(sim.detectors)):
        detector = sim.detectors[index]
        room = detector.length + roads.settings.spacing * detector.vehicles
        density = room / roads.detector_lengths[index]
        detector.density = min(density, 1.0)
        detector.queue = min(density * detector.halted / max(detector.vehicles, 1), 1.0)


@inlined_rule
def count_approaching(sim: Traffic) -> None:
    for index in range(len(sim.approaching)):
        sim.approaching[index] = 0
    for index in range(sim.tally.sightings):
        sighting = sim.sightings[index]
        sim.approaching[sighting.movement] += sighting.distance <= _APPROACH_RANGE


@rule
def observe_default(roads: Roads, sim: Traffic, seen: Traffic, out: NDArray[np.float32]) -> None:
    for agent in range(roads.settings.agents):
        signal = roads.signals[agent]
        state = sim.signals[agent]
        out[agent, state.phase] = 1.0
        out[agent, signal.phases] = state.lock == 0
        lanes = signal.end_incoming - signal.first_incoming
        for lane in range(lanes):
            detector = seen.detectors[roads.watches[signal.first_incoming + lane].detector]
            out[agent, signal.phases + 1 + lane] = detector.density
            out[agent, signal.phases + 1 + lanes + lane] = detector.queue


@inlined_rule
def _add(out: NDArray[np.float32], agent: int, phases: int, column: int, amount: int) -> None:
    while phases != 0:
        out[agent, lowest_bit(phases) * COUNTS + column] += amount
        phases &= phases - 1


@rule
def observe_counts(
    roads: Roads, sim: Traffic, seen: Traffic, masks: NDArray[np.bool_], out: NDArray[np.float32]
) -> None:
    for agent in range(roads.settings.agents):
        signal = roads.signals[agent]
        for phase in range(signal.phases):
            out[agent, phase * COUNTS + Count.AVAILABLE.value] = masks[agent, phase]
        out[agent, sim.signals[agent].phase * COUNTS + Count.CURRENT.value] = 1.0
        for index in range(signal.first_incoming, signal.end_incoming):
            watch = roads.watches[index]
            detector = seen.detectors[watch.detector]
            _add(out, agent, watch.green, Count.HALTED.value, int(detector.halted))
            _add(out, agent, watch.green, Count.VEHICLES.value, int(detector.vehicles))
    for index in range(len(roads.movements)):
        movement = roads.movements[index]
        pressure = seen.detectors[movement.incoming].vehicles
        pressure -= seen.detectors[movement.outgoing].vehicles
        _add(out, int(movement.signal), movement.green, Count.PRESSURE.value, pressure)
        near = int(seen.approaching[index])
        _add(out, int(movement.signal), movement.green, Count.APPROACHING.value, near)
