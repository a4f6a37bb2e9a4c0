"""What all rows share: roads, routes, demand and signal plans.

Lengths are in metres and times in seconds from the episode's start. A `first_x` and `end_x` pair is
a range in the table of x.
"""

from infragym.core.blocks import Blocks
from infragym.core.records import F32, F64, I8, I32, I64, Bool, Record
from infragym.core.tables import Table, opener
from infragym.envs.traffic.loops import Actuator, Extension, Loop
from infragym.envs.traffic.ways import Exit, Hop, Stop, Stretch, Turn, Way, WayLane

NONE = -1

# What a link shows. From PERMISSIVE to STOP_SIGN the driver must yield.
MAJOR, ZIPPER, GREEN, PERMISSIVE, MINOR, EQUAL, ALL_WAY, STOP_SIGN, YELLOW, RED = range(10)
LIGHTS = {
    **dict.fromkeys("MO", MAJOR),
    **dict.fromkeys("mo", MINOR),
    **dict.fromkeys("yY", YELLOW),
    **dict.fromkeys("ru", RED),
    "G": GREEN,
    "g": PERMISSIVE,
    "=": EQUAL,
    "s": STOP_SIGN,
    "w": ALL_WAY,
    "Z": ZIPPER,
}

# `Node.next` where there is no next node. At a STOP, `Node.link` is the stop's index.
ARRIVAL, DEAD_END, STOP = -1, -2, -3

# How two lanes in a junction meet. WAITING: the foe's lane leads to its waiting point.
CROSSING, MERGING, DIVERGING, WAITING = range(4)

# A new vehicle's candidates for a lane, and how it picks its lane, its position and its speed.
GIVEN_LANES, CONNECTED_LANES, BEST_LANES = range(3)
ROOMIEST_LANE, PROBABLE_LANE, RANDOM_LANE = range(3)
GIVEN_POSITION, BASE_POSITION, RANDOM_POSITION, FREE_POSITION, RANDOM_FREE_POSITION = range(5)
GIVEN_SPEED, MEAN_SPEED, MAX_SPEED, DESIRED_SPEED, LIMIT_SPEED, RANDOM_SPEED, LAST_SPEED = range(7)


class Lane(Record):
    length: F32
    speed_limit: F32
    internal: Bool
    before_waiting_point: Bool
    before_zipper: Bool
    leads_on: Bool  # whether any vehicle can leave it by a link
    on_ring: Bool  # of a roundabout
    entry_link: I32  # of an internal lane: the link by which its junction is entered
    first_conflict_set: I32
    end_conflict_set: I32
    first_feeder: I32
    end_feeder: I32
    detector: I32  # 0 where no signal watches the lane


class Feeder(Record):
    """A lane upstream of another, nearest first."""

    lane: I32
    distance: F32  # from its end to the other's start


class Link(Record):
    """The end of a lane, towards one next lane. A signal's links are numbered consecutively."""

    lane: I32
    light: I8  # where no signal sets it
    keep_clear: Bool
    waits_inside: Bool  # the driver yields at a waiting point further on, and not here
    visibility: F32
    length: F32  # of the internal lane behind it
    speed_limit: F32  # of the lane behind it
    onward: I32  # the link at the end of the internal lane behind it, or NONE
    first_rival: I32
    end_rival: I32


class Rival(Record):
    """A link whose traffic goes first."""

    link: I32
    merges: Bool


class ConflictSet(Record):
    """The conflicts of an internal lane with up to 64 consecutive lanes."""

    lanes: I64  # a bit for each, as in `Traffic.busy[word]`
    word: I32
    first_conflict: I32


class Conflict(Record):
    kind: I8
    position: F32  # where it starts on the own lane
    foe_position: F32
    foe_width: F32  # how far it reaches on the foe's lane


class Node(Record):
    """A lane together with the rest of a route. Nodes of one edge lie side by side, kerb first."""

    lane: I32
    next: I32
    link: I32
    run: F32  # how far the route can be driven from the lane's start without changing lanes
    offset: I8  # lanes to the best one; positive is away from the kerb
    has_outer: Bool  # whether the node before it is a lane that a driver might change to
    has_inner: Bool
    ring_edges: I8  # of a roundabout close ahead, that the route has yet to use
    signal_node: I32  # the next node that ends at an agent's signal, or NONE
    signal_distance: F32  # from the lane's start to that stop line


class VehicleType(Record):
    length: F32
    min_gap: F32
    accel: F32
    decel: F32
    emergency_decel: F32
    sigma: F32
    tau: F32
    max_speed: F32
    desired_max_speed: F32
    cooperates: Bool
    factor_mean: F32
    factor_deviation: F32
    factor_low: F32
    factor_high: F32


class TypeOption(Record):
    """One of the types that a departure may draw. The options end at a cumulative share of 1."""

    cumulative_share: F32
    type: I32
    first_start: I32
    end_start: I32


class Start(Record):
    """One of the routes that a departure may draw, and how to enter it."""

    cumulative_share: F32
    first_hop: I32  # of the usual route, as are the next two
    first_node: I32
    candidates: I64  # a bit for each node from the first that the vehicle may start on
    source: I32  # the queue in which it waits to enter
    is_trip: Bool  # whether it takes the fastest route of the moment
    has_stops: Bool
    lane_set: I8
    lane_rule: I8
    position_rule: I8
    speed_rule: I8
    position: F32
    speed: F32
    least_factor: F32  # the speed factor that makes a given speed legal
    arrival_position: F32


class Departure(Record):
    time: F64
    first_type_option: I32  # NONE if it has no route
    axis: F32  # 1 if it starts along the x axis, -1 along the y axis, and between otherwise
    origin: I32  # the element of the files, and the vehicle's number in it if it is a flow
    number: I32


class Flow(Record):
    """Departures at random times."""

    begin: F64
    end: F64
    rate: F64
    limit: I64
    poisson: Bool
    first_type_option: I32
    axis: F32
    origin: I32


class Stage(Record):
    """A set of lights. Programs and clearances alike are chains of stages."""

    duration: F64  # infinite for a green that an agent holds
    next: I32
    first_light: I32
    phase: I32  # the green phase that it shows, leads to or (in a program) follows


class Signal(Record):
    """The agents' signals come first."""

    first_link: I32
    end_link: I32
    controlled: Bool
    program_stage: I32  # the first of its program, if that runs
    first_stage: I32
    first_duration: F64
    first_lock: I32
    phases: I32
    first_change: I32  # the change from phase i to j is i * phases + j further on
    first_incoming: I32
    end_incoming: I32
    first_outgoing: I32
    end_outgoing: I32


class Change(Record):
    stage: I32
    clearance: I32


class Movement(Record):
    """A link of an agent's signal, under the same index."""

    green: I64  # a bit for each phase in which it has green
    permissive: I64
    signal: I32
    incoming: I32  # detectors
    outgoing: I32


class View(Record):
    """What a roadside sensor expects of a vehicle on one lane."""

    green: I64  # a bit for each phase that gives green to some link that it may take
    permissive: I64  # and for those of them in which it may still have to wait
    movement: I32  # the likeliest, or NONE
    distance: F32  # from the lane's start to that stop line
    later_movement: I32
    between: F32  # the two stop lines


class Watch(Record):
    """A detector as one signal uses it."""

    detector: I32
    green: I64  # a bit for each phase that serves its lane


class Settings(Record):
    begin: F64  # on SUMO's clock
    seconds: I32
    delta_time: I32
    min_green: I32
    max_green: F64
    waiting_memory: I32
    history_pages: I32
    max_depart_delay: F64
    time_to_teleport: I32  # or 0 for never
    ends_when_served: Bool
    has_collisions: Bool
    longest_vehicle: F64
    speed_samples: I32  # that travel times are averaged over, or 0 if no trip is routed
    usual_nodes: I32
    chunk_nodes: I32
    spacing: F64  # between vehicles, in a lane's capacity
    agents: I32
    incoming_detectors: I32  # they come first, from 1
    observation: I8
    reward: I8
    reads_waiting: Bool
    counts_approaching: Bool


class Roads:
    settings: Settings
    lanes: Table[Lane]
    feeders: Table[Feeder]
    links: Table[Link]
    rivals: Table[Rival]
    conflict_sets: Table[ConflictSet]
    conflicts: Table[Conflict]
    nodes: Table[Node]  # of the usual routes, and then a part for each row to write its detours in
    types: Table[VehicleType]
    type_options: Table[TypeOption]
    starts: Table[Start]
    departures: Table[Departure]  # by time
    flows: Table[Flow]
    signals: Table[Signal]
    stages: Table[Stage]
    lights: Table[I8]
    changes: Table[Change]
    movements: Table[Movement]
    views: Table[View]  # by lane, and only for the roadside observation
    watches: Table[Watch]
    detector_lengths: Table[F64]
    actuators: Table[Actuator]
    loops: Table[Loop]
    extensions: Table[Extension]
    extending_loops: Table[I32]
    ways: Table[Way]
    way_lanes: Table[WayLane]
    exits: Table[Exit]
    turns: Table[Turn]
    hops: Table[Hop]
    stops: Table[Stop]
    estimates: Table[F32]
    stretches: Blocks[Stretch]
    lane_stretches: Table[I32]


open_roads = opener(Roads)
