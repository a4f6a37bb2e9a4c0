"""The network as routes see it. A way is an edge as one kind of vehicle may drive it."""

from infragym.core.records import F32, I32, I64, Bool, Record

MOST_LANES = 63  # a set of an edge's lanes is the bits of one signed integer


class Way(Record):
    length: F32
    seconds: F32  # on an empty network
    stretch: I32
    first_lane: I32
    end_lane: I32
    first_turn: I32
    end_turn: I32
    on_ring: Bool  # of a roundabout
    most_nodes: I32  # of its lanes and the junction after them
    estimates: I64  # of a goal: add a way to find its least time to here in `Roads.estimates`


class WayLane(Record):
    lane: I32
    first_exit: I32
    end_exit: I32
    has_outer: Bool  # whether a driver may change to the way's lane before it
    has_inner: Bool


class Exit(Record):
    link: I32
    way: I32
    place: I32  # among that way's lanes
    priority: Bool


class Turn(Record):
    way: I32
    seconds: F32  # to cross the junction on an empty network
    stretch: I32  # the edges inside the junction, before and after its waiting point
    second_stretch: I32


class Hop(Record):
    """A way together with the rest of a usual route, which comes earlier in the table."""

    way: I32
    next: I32
    turn: I32  # to the next
    goal: I32  # the way to which traffic may find it another route, or NONE
    stop: I32  # if it has one, the next hop is the same way after the stop
    node: I32  # of its outermost lane


class Stop(Record):
    place: I32  # of its lane among the way's
    following: I32  # the first node of the same way, once the stop is served
    start: F32
    end: F32
    duration: F32
    until: F32  # in seconds after the vehicle was due


class Stretch(Record):
    """An edge whose speed is averaged for routing."""

    length: F32
    lanes: F32
    speed_limit: F32  # the mean of its lanes'


class StretchState(Record):
    followers: F32  # vehicles that are not the first of their lane, while a sample is taken
    speed_change: F32  # and by how much they all change the sum of the lanes' speeds
    slowdown: F32  # the sum of the remembered samples
    seconds: F32  # to drive it now, or 0 before the first sample


class Sample(Record):
    slowdown: F32  # of a stretch's mean speed from its limit


class Visit(Record):
    """What the search for a route knows of a way."""

    search: I64  # the rest counts only if this is the present one
    seconds: F32
    before: I32
    is_settled: Bool


class Lead(Record):
    """A way that the search has yet to go on from."""

    bound: F32  # on the seconds to the goal through it
    way: I32


class Search(Record):
    number: I64
    leads: I32


class LaneChoice(Record):
    exit: I32
    run: F32
    offset: I32
    changes: I32  # that the route needs on the next way
    is_best: Bool
    is_trapped: Bool  # whether it is forbidden to change to the best lane
