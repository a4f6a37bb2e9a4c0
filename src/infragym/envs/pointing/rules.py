"""How the eye finds a target (Chen, Acharya, Oulasvirta and Howes, CHI 2021). Units are degrees."""

import math
from typing import Annotated, Any

import numpy as np

from infragym.core.compile import inlined_rule, kernel, rule
from infragym.core.random import Stream, normal, uniform
from infragym.core.records import F64, I32, Record
from infragym.observe.state import Rows

Point = Annotated[Any, np.dtype((np.float64, 2))]
Conditions = Any  # the record of a `ChenEyePointingTask`

FIELD = 90.0  # nothing lies further from the centre, on either axis
REACH = 1.5  # the furthest aim, and the largest observation, in target distances
SACCADE_MS, MS_A_DEGREE = 37.0, 2.7
_LEAST_VARIANCE = 1e-12  # keeps a noiseless sighting from having infinite precision


class Eye(Record):
    target: Point
    gaze: Point
    sighting: Point  # of the target, from this fixation
    sighting_precision: F64
    prior: Point  # the belief before this fixation
    prior_precision: F64
    belief: Point
    milliseconds: F64  # spent in saccades
    saccades: I32


@inlined_rule
def distance(one: Rows, other: Rows) -> float:
    return math.hypot(one[0] - other[0], one[1] - other[1])


@inlined_rule
def scatter(centre: float, spread: float, stream: Stream) -> float:
    return min(max(centre + spread * normal(stream), -FIELD), FIELD)


@inlined_rule
def believe(eye: Eye, sighting: Rows) -> None:
    """The precision-weighted mean. Called again, it replaces this fixation's sighting."""
    weight = eye.sighting_precision / (eye.prior_precision + eye.sighting_precision)
    for axis in range(2):
        eye.belief[axis] = eye.prior[axis] + weight * (sighting[axis] - eye.prior[axis])


@rule
def fixate(eye: Eye, task: Conditions, stream: Stream) -> None:
    spread = task.visual_noise * distance(eye.gaze, eye.target)
    eye.prior_precision += eye.sighting_precision
    eye.sighting_precision = 1.0 / max(spread * spread, _LEAST_VARIANCE)
    for axis in range(2):
        eye.prior[axis] = eye.belief[axis]
        eye.sighting[axis] = scatter(eye.target[axis], spread, stream)
    believe(eye, eye.sighting)


@rule
def saccade(eye: Eye, x: float, y: float, task: Conditions, stream: Stream) -> bool:
    """Aim at (x, y), land, and look. True if the gaze is then on the target."""
    from_x, from_y = eye.gaze[0], eye.gaze[1]
    spread = task.motor_noise * math.hypot(x - from_x, y - from_y)
    eye.gaze[0], eye.gaze[1] = scatter(x, spread, stream), scatter(y, spread, stream)
    amplitude = math.hypot(eye.gaze[0] - from_x, eye.gaze[1] - from_y)
    eye.milliseconds += SACCADE_MS + MS_A_DEGREE * amplitude
    eye.saccades += 1
    fixate(eye, task, stream)
    return bool(distance(eye.gaze, eye.target) <= task.width / 2)


@kernel
def begin_rows(
    eyes: Rows, tasks: Rows, streams: Rows, chosen: Rows, place: bool, start: int, stop: int
) -> None:
    """The first fixation of cleared eyes. With `place`, the target's direction is drawn first."""
    for row in range(start, stop):
        if chosen[row]:
            eye, task = eyes[row], tasks[row]
            if place:
                angle = 2.0 * math.pi * uniform(streams[row])
                eye.target[0] = eye.gaze[0] + task.distance * math.cos(angle)
                eye.target[1] = eye.gaze[1] + task.distance * math.sin(angle)
            fixate(eye, task, streams[row])


@kernel
def saccade_rows(
    eyes: Rows,
    tasks: Rows,
    streams: Rows,
    chosen: Rows,
    aims: Rows,
    hit: Rows,
    start: int,
    stop: int,
) -> None:
    for row in range(start, stop):
        if chosen[row]:
            hit[row] = saccade(eyes[row], aims[row, 0], aims[row, 1], tasks[row], streams[row])


@kernel
def encode_rows(
    eyes: Rows,
    tasks: Rows,
    sightings: Rows,
    gazes: Rows,
    chosen: Rows,
    out: Rows,
    start: int,
    stop: int,
) -> None:
    """The belief, the gaze, the belief's spread and the width, all in target distances."""
    for row in range(start, stop):
        if chosen[row]:
            eye, task = eyes[row], tasks[row]
            believe(eye, sightings[row])
            spread = (eye.prior_precision + eye.sighting_precision) ** -0.5
            x, y = np.float64(gazes[row, 0]), np.float64(gazes[row, 1])
            lengths = (eye.belief[0], eye.belief[1], x, y, spread, task.width)
            for index, length in enumerate(lengths):
                out[row, index] = min(max(length / task.distance, -REACH), REACH)
