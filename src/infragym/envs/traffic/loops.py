"""The induction loops of actuated signals, and the greens that they extend."""

from infragym.core.records import F32, F64, I32, Record


class Actuator(Record):
    """A signal that runs an actuated program. The times are those of `Actuation`."""

    signal: I32
    first_loop: I32
    end_loop: I32
    max_gap: F32
    detector_gap: F32
    jam_threshold: F32


class Loop(Record):
    lane: I32
    position: F32


class Extension(Record):
    """How a stage, under the same index, may outlast its duration."""

    most: F64
    first_loop: I32  # in `Roads.extending_loops`
    end_loop: I32


class LoopState(Record):
    quiet_at: F64  # when the gap since its last vehicle reaches the maximum
    occupant: I32
    occupied_for: I32
