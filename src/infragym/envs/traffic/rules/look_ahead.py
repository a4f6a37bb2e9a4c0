"""The look-ahead observation: for each phase of each signal, what choosing it would serve.

Its columns mean the same at every junction, so one scorer fits them all.
"""

import numpy as np
from numpy.typing import NDArray

from infragym.core.bits import lowest_bit
from infragym.core.compile import inlined_rule, rule
from infragym.envs.traffic.roads import NONE, Roads
from infragym.envs.traffic.rules.observations import ROADSIDE, count_approaching
from infragym.envs.traffic.state import Sighting, Traffic

FEATURES = 48
HIGHEST_VALUE = 4.0

_AVAILABLE, _CURRENT, _TIME_IN_PHASE, _CLEARANCE = range(4)
# Two groups of twelve: slow and then moving vehicles in five bins, their speed and their waiting.
_SERVED, _ALREADY_GREEN = 4, 16
SENSED = slice(_SERVED, FEATURES)  # the columns that come from sensors
_BINS = 5
_SPEED, _WAITING = 2 * _BINS, 2 * _BINS + 1
_BLOCKED, _PERMISSIVE, _JAM_AHEAD, _RED_AHEAD, _PLATOON, _BACKLOG, _LONGEST_WAIT = range(28, 35)
# What matters once queues reach from one junction to the next.
_NO_ROOM, _STALLED, _READY, _LEAVING, _CROWD_AHEAD, _FULLEST, _UPSTREAM, _HELD_UP = range(35, 43)
# The same in every phase's row.
_ALL_SLOW, _ALL_MOVING, _ALL_WAITING, _GREEN_SLOW, _GREEN_MOVING = range(43, FEATURES)

_SLOW = 3.0  # m/s
_VEHICLE = 0.1  # what one vehicle adds to a count
_PER_SPEED = 0.01
_PER_WAITING = 0.002
_PER_MINUTE = 1.0 / 60.0
_NEXT_SIGNAL_RANGE = 100.0  # metres between two signals within which a red one holds traffic up
_PLATOON_RANGE = 250.0
_AT_THE_LINE, _NEAR = 15.0, 35.0  # metres
_STALL = 3.0  # seconds of standing on green
_QUEUED_LENGTH = 7.5  # metres that a car takes up in a queue
_PER_CROWD = 1.0 / 15.0  # so many vehicles fill the approach to a link


@inlined_rule
def _add_vehicle(out: NDArray[np.float32], agent: int, group: int, sighting: Sighting) -> None:
    distance = sighting.distance
    distance_bin = (distance > 15.0) + (distance > 35.0) + (distance > 65.0) + (distance > 105.0)
    out[agent, group + _BINS * (sighting.speed >= _SLOW) + distance_bin] += _VEHICLE
    out[agent, group + _SPEED] += _PER_SPEED * sighting.speed
    out[agent, group + _WAITING] += _PER_WAITING * sighting.standing


@inlined_rule
def _add(out: NDArray[np.float32], agent: int, phases: int, column: int, amount: float) -> None:
    while phases != 0:
        out[agent, lowest_bit(phases) * FEATURES + column] += amount
        phases &= phases - 1


@inlined_rule
def _has_green(roads: Roads, sim: Traffic, movement_index: int) -> bool:
    movement = roads.movements[movement_index]
    return (movement.green >> sim.signals[movement.signal].phase) & 1 != 0


@inlined_rule
def _has_room(roads: Roads, sim: Traffic, outgoing: int, vehicles: int) -> bool:
    detector = sim.detectors[outgoing]
    free = (1.0 - detector.density) * roads.detector_lengths[outgoing]
    return detector.halted == 0 or free >= vehicles * _QUEUED_LENGTH


@inlined_rule
def _tell_next_signal(
    roads: Roads, out: NDArray[np.float32], sighting: Sighting, flowing: bool, has_room: bool
) -> None:
    later = roads.movements[sighting.later_movement]
    if sighting.later_distance < _PLATOON_RANGE:
        _add(out, int(later.signal), later.green, _PLATOON if flowing else _UPSTREAM, _VEHICLE)
    if not has_room:
        _add(out, int(later.signal), later.green, _HELD_UP, _VEHICLE)


@inlined_rule
def _add_sightings(roads: Roads, sim: Traffic, out: NDArray[np.float32]) -> None:
    # These describe a vehicle together with all that are ahead of it on its lane.
    unblocked = place = 0
    has_room = stalled = False
    last_agent = NONE
    for index in range(sim.tally.sightings):
        sighting = sim.sightings[index]
        movement = roads.movements[sighting.movement]
        agent = int(movement.signal)
        state = sim.signals[agent]
        if not sighting.follows or agent != last_agent:
            unblocked, place, has_room, stalled = -1, 0, True, False
        last_agent = agent
        place += 1
        unblocked &= sighting.green
        flowing = (unblocked >> state.phase) & 1 != 0
        has_room &= _has_room(roads, sim, movement.outgoing, place)
        if place == 1 and flowing and state.lock == 0:
            stalled = sighting.distance <= _AT_THE_LINE and sighting.standing >= _STALL
        ready = has_room and not stalled and sighting.distance <= _NEAR
        moving = sighting.speed >= _SLOW
        out[agent, _ALL_SLOW + moving] += 0.5 * _VEHICLE
        out[agent, _ALL_WAITING] += 0.5 * _PER_WAITING * sighting.standing
        out[agent, _GREEN_SLOW + moving] += _VEHICLE * flowing
        _add(out, agent, sighting.green & ~unblocked, _BLOCKED, _VEHICLE)

        jam = sim.detectors[movement.outgoing].queue
        density = sim.detectors[movement.incoming].density
        leaving = sighting.later_movement == NONE
        red_ahead, crowd = False, 0.0
        if not leaving:
            is_close = sighting.later_distance - sighting.distance < _NEXT_SIGNAL_RANGE
            red_ahead = is_close and not _has_green(roads, sim, sighting.later_movement)
            crowd = min(_PER_CROWD * sim.approaching[sighting.later_movement], 1.0)
            _tell_next_signal(roads, out, sighting, flowing, has_room)

        phases = unblocked
        while phases != 0:
            phase = lowest_bit(phases)
            phases &= phases - 1
            row = phase * FEATURES
            _add_vehicle(out, agent, row + _SERVED, sighting)
            if flowing:
                _add_vehicle(out, agent, row + _ALREADY_GREEN, sighting)
            out[agent, row + _PERMISSIVE] += _VEHICLE * ((sighting.permissive >> phase) & 1)
            out[agent, row + _JAM_AHEAD] += _VEHICLE * jam
            out[agent, row + _RED_AHEAD] += _VEHICLE * red_ahead
            out[agent, row + _NO_ROOM] += _VEHICLE * (not has_room)
            out[agent, row + _STALLED] += _VEHICLE * stalled
            out[agent, row + _READY] += _VEHICLE * ready
            out[agent, row + _LEAVING] += _VEHICLE * leaving
            out[agent, row + _CROWD_AHEAD] += _VEHICLE * crowd
            out[agent, row + _FULLEST] = max(out[agent, row + _FULLEST], density)
            longest = max(out[agent, row + _LONGEST_WAIT], 0.5 * _PER_MINUTE * sighting.standing)
            out[agent, row + _LONGEST_WAIT] = longest


@rule
def observe_look_ahead(
    roads: Roads, sim: Traffic, masks: NDArray[np.bool_], out: NDArray[np.float32]
) -> None:
    count_approaching(sim)
    _add_sightings(roads, sim, out)
    if sim.tally.backlog > 0 and roads.settings.observation != ROADSIDE:
        for index in range(len(roads.movements)):
            movement = roads.movements[index]
            waiting = 0.2 * _VEHICLE * sim.movement_backlog[index]
            _add(out, int(movement.signal), movement.green, _BACKLOG, waiting)

    for agent in range(roads.settings.agents):
        signal = roads.signals[agent]
        state = sim.signals[agent]
        for phase in range(signal.phases):
            row = phase * FEATURES
            change = roads.changes[signal.first_change + state.phase * signal.phases + phase]
            out[agent, row + _AVAILABLE] = masks[agent, phase]
            out[agent, row + _CLEARANCE] = 0.1 * change.clearance
            for column in range(_ALL_SLOW, FEATURES):
                out[agent, row + column] = out[agent, column]
        out[agent, state.phase * FEATURES + _CURRENT] = 1.0
        out[agent, state.phase * FEATURES + _TIME_IN_PHASE] = _PER_MINUTE * state.since_change
        for column in range(signal.phases * FEATURES):
            out[agent, column] = min(out[agent, column], HIGHEST_VALUE)
