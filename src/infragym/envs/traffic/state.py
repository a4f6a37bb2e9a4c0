"""What changes during a run: one copy a row. All zeros is an empty network."""

from infragym.core.blocks import Blocks, Slots
from infragym.core.random import Stream
from infragym.core.records import F32, F64, I8, I32, I64, U8, Bool, Record
from infragym.core.tables import Table, opener
from infragym.envs.traffic.loops import LoopState
from infragym.envs.traffic.ways import LaneChoice, Lead, Sample, Search, StretchState, Visit

NOBODY = 0  # the slot of a vehicle that is always out of reach, and ends every list
FAR = 1e9
HALTING_SPEED = 0.1
SAME_PLACE = 0.05  # metres

# What others may expect of a driver at the next junction.
GOING, YIELDING, HELD = range(3)


class Car(Record):
    """The fields that every second uses come first."""

    position: F32  # of its front, on its lane
    speed: F32
    length: F32
    min_gap: F32
    decel: F32
    inverse_decel: F32
    accel: F32
    tau: F32
    ahead: I32  # on the same lane
    behind: I32
    plan: F32  # the highest safe speed for this second
    top_speed: F32  # on this lane
    lane_end: F32  # the position past which it leaves the lane, or arrives
    watch: F32  # the distance from there within which it always looks ahead; negative for never
    reach: F32  # beyond which nothing can make it drive slower than it plans
    braking: F32  # its distance to a standstill
    red_link: I32  # its lane's link, once the road up to it is known to be clear, or NONE
    intent: I32
    sigma: F32
    noise: I32  # the state of its own generator for dawdling
    advice: F32  # a speed limit for one second that helps a lane change
    least_speed: F32  # for one second: a driver who takes a gap does not dawdle
    acceleration: F32  # in the last second
    time_loss: F32
    recent_waits: I32  # a bit for each of the last 32 seconds in which it stood
    standing: I32  # seconds since it last moved
    waited: I32  # seconds that it stood in all
    reconsider_at: I32  # when it next thinks of changing lanes

    lane: I32
    node: I32
    inside: I32  # whether it is in a junction
    stint: I32  # counts up when it changes lanes or arrives, and so lifts its rear off other lanes
    odometer: F32  # at the lane's start
    speed_factor: F32
    type: I32
    barred_at: F32  # on its odometer, where an intent other than going applies
    blocker: I32  # the last vehicle that it had to yield to
    claim: F32  # when it passed its last point of yielding in this junction
    slot: I32

    wanted_side: I32  # where it urgently needs to change, or 0
    considered_at: I32
    recent_speed: F32  # a fading maximum, which sets how far it plans lane changes
    inner_urge: F32  # the speed gain seen so far on the lane away from the kerb
    outer_urge: F32
    keep_right_urge: F32
    beside: I32  # the last neighbour that it found, where the next search starts

    leaves_at: I32  # the stop at which it stands, or 0
    pace: F32  # the most that its stops allow it to drive, or negative if its route has none
    blocks_box: I32  # whether it enters a junction that it cannot leave
    cooperates: I32  # whether it makes room when asked
    chunk: I32  # the first of those that hold its detour
    was_teleported: I32
    origin: I32
    number: I32  # in its flow, times `MOST_COPIES`, plus which of a task's copies it is
    start: I32
    entered_at: I32
    entry_wait: F32
    charged_loss: F32  # the time loss that rewards have already counted
    charged_signal: I32
    detector: I32  # of its lane
    remembered_wait: I32  # as of the last decision, as is the next
    credited: I32  # of that, to its lane
    credit_detector: I32  # waiting time is credited to the watched lane where it was first seen
    credit: I32
    earlier_detector: I32
    earlier_credit: I32
    other_credit: I32


class PastWaits(Record):
    """Two fields of a car as they were at the end of a page of its history."""

    recent_waits: I32
    waited: I32


class LaneState(Record):
    first: I32
    last: I32
    leaver: I32  # the last vehicle to drive off its end, whose rear may still be on it
    leaver_stint: I32
    left_at: F32  # the leaver's odometer at the lane's end
    load: F32  # the summed length and minimum gap of its vehicles
    refused_at: I32  # one more than the last second in which a vehicle could not enter


class Pending(Record):
    """A vehicle of the files that is due and has not entered."""

    due_at: F64
    copies: I32  # a task's demand scale turns it into several
    origin: I32
    number: I32
    next: I32
    type: I32
    start: I32
    speed_factor: F32


class Source(Record):
    """A queue of pending vehicles that want the same lanes, and the route of its head."""

    first: I32
    last: I32
    node: I32
    chunk: I32
    candidates: I64
    routed_until: I32


class FlowState(Record):
    next_at: F64
    count: I64


class SignalState(Record):
    remaining: F64  # of the stage
    extended: F64  # by actuation
    stage: I32
    last_stage: I32  # that it showed in the second that has passed
    phase: I32
    lock: I32  # seconds until the phase may change
    since_change: I32
    ignored: Bool  # whether the last request was not followed
    last_waiting: F64
    lost_time: F64  # in this step


class Detector(Record):
    """What is on one watched lane."""

    vehicles: I32
    halted: I32
    length: F64  # summed over the vehicles, as are the next two
    relative_speed: F64
    waiting: F64
    density: F64  # its vehicles, and its halted ones, as shares of its capacity
    queue: F64


class Sighting(Record):
    """A vehicle near a signal. Those of one lane are listed together, front first."""

    movement: I32
    green: I64  # as in its movement, or in its lane's view
    permissive: I64
    distance: F32
    speed: F32
    standing: F32
    follows: Bool  # whether the sighting before it is the vehicle ahead
    later_movement: I32  # at the signal after that, or NONE
    later_distance: F32


class Census(Record):
    """Sums and maxima over the vehicles that are driving now."""

    vehicles: I64
    halted: I64
    speed: F64
    standing: F64
    time_loss: F64
    longest_standing: F64
    longest_wait: F64  # among the backlog too


class Conditions(Record):
    """The row's task."""

    demand_scale: F64
    imbalance: F64
    headway_scale: F64
    dawdling_scale: F64
    speed_scale: F64
    box_blocking: F64


class Tally(Record):
    time: I32
    first_own_node: I32  # of the part of `Roads.nodes` that holds this row's detours
    driving: I32
    last_block: I32  # of those that hold a vehicle
    full_blocks: I32  # so many from the first have no free slot
    spare_pending: I32  # the head of a list of freed entries
    used_pending: I32
    spare_chunk: I32  # likewise
    used_chunks: I32
    busy_sources: I32
    next_departure: I32
    next_flow_at: F64
    red_ended: Bool  # at any link, since the drivers last planned
    sightings: I32
    just_arrived: I32
    due: I64
    backlog: I64
    arrived: I64
    discarded: I64
    teleported: I64
    collisions: I64
    entry_wait: F64  # of every vehicle that has entered or was discarded
    backlog_due_at: F64  # summed over the backlog
    arrived_duration: F64
    arrived_time_loss: F64
    longest_wait: F64  # among vehicles that are gone


class Traffic:
    stream: Stream
    demand: Stream  # apart, so that a seed brings the same vehicles under every controller
    conditions: Conditions
    tally: Tally
    census: Census
    signals: Table[SignalState]
    detectors: Table[Detector]
    approaching: Table[I32]  # by movement, as is the next
    movement_backlog: Table[I32]
    flows: Table[FlowState]
    sources: Table[Source]
    busy_sources: Table[I32]  # those with a queue, the longest wait first
    lights: Table[I8]  # by link
    busy: Table[I64]  # a bit for each internal lane that may hold a vehicle
    lanes: Table[LaneState]
    loops: Table[LoopState]
    stretches: Blocks[StretchState]
    samples: Blocks[Sample]  # a ring of pages, each with all stretches
    taken: Table[U8]  # for each block, a bit for each slot with a vehicle. Block 0 is nobody's.
    # A reset clears the tables above. Of those below, only what the tally counts is ever read.
    listed: Table[I32]  # scratch
    tailgaters: Table[I32]  # those that would hit a leader that stopped dead
    cars: Slots[Car]
    past_waits: Table[PastWaits]  # a ring for each slot
    sightings: Table[Sighting]
    just_arrived: Table[I64]  # the names of those that arrived in the last second
    pending: Table[Pending]
    search: Search  # scratch, as are the next five
    visits: Table[Visit]  # by way
    leads: Table[Lead]
    path: Table[I32]
    usual: Table[I32]
    choices: Table[LaneChoice]
    chunks: Table[I32]  # the next of each


open_traffic = opener(Traffic)
