"""What the SUMO files say, as plain data. Lengths are in metres and times in seconds."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, Literal, TypeVar

Item = TypeVar("Item")


@dataclass(frozen=True, slots=True)
class Lane:
    id: str
    edge: str
    index: int  # 0 is the kerb side
    length: float
    speed: float
    width: float
    shape: tuple[tuple[float, float], ...]  # at least two points
    allowed: frozenset[str]  # vehicle classes
    # The classes that may not change from it away from the kerb, and towards the kerb.
    no_inward_change: frozenset[str] = frozenset()
    no_outward_change: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class Edge:
    id: str
    lanes: tuple[Lane, ...]  # by index
    internal: bool
    roundabout: bool


@dataclass(frozen=True, slots=True, eq=False)
class Connection:
    """A way from the end of one lane, normal or internal, to the start of a normal lane."""

    from_lane: str
    to_lane: str
    via: str | None  # the internal lane that is driven next
    state: str  # SUMO's right-of-way letter
    direction: str  # SUMO's letter: s, l, r, t, L or R
    signal: str | None
    signal_index: int  # the place in the signal's state string, or -1
    keep_clear: bool
    visibility: float  # how near a yielding driver must be to see the foes


@dataclass(frozen=True, slots=True)
class Request:
    """The right of way of one connection that enters a junction."""

    connection: Connection
    yields_to: tuple[int, ...]  # indices into the junction's requests
    foes: tuple[int, ...]
    waits_inside: bool  # SUMO's `cont`: it drives on to a waiting point and yields there


@dataclass(frozen=True, slots=True)
class Junction:
    id: str
    kind: str  # SUMO's `type`
    position: tuple[float, float]
    requests: tuple[Request, ...]  # in SUMO's order, without those of pedestrian crossings


@dataclass(frozen=True, slots=True)
class WaitingPoint:
    """An internal junction."""

    lane: str  # the internal lane that ends at it
    foe_incoming_lanes: tuple[str, ...]
    foe_internal_lanes: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Phase:
    duration: float
    state: str
    limits: tuple[float, float] | None = None  # of the duration, if an actuated program varies it
    next: int | None = None  # the phase that runs after it, if not the following one


@dataclass(frozen=True, slots=True)
class Actuation:
    """The parameters of an actuated program, in seconds."""

    max_gap: float = 3.0  # between vehicles at a detector, for the green to go on
    detector_gap: float = 2.0  # from a detector to the stop line, at the speed limit
    passing_time: float = 1.9  # that a queued vehicle needs
    jam_threshold: float = math.inf  # of standing on a detector, after which it is ignored


@dataclass(frozen=True, slots=True)
class Program:
    signal: str
    kind: str  # SUMO's `type`, such as static or actuated
    offset: float
    phases: tuple[Phase, ...]
    place: str  # "file:line", for messages
    actuation: Actuation = Actuation()
    refusal: str | None = None  # why the fast back end cannot run it; an agent may still replace it


@dataclass(frozen=True, slots=True)
class SignalLink:
    """What one letter of a signal's state controls."""

    index: int
    from_lane: str
    to_lane: str
    via: str  # or empty
    is_footway: bool


@dataclass(frozen=True, slots=True)
class Network:
    """The roads. Of crossings and walking areas, only what signals tell about them is kept."""

    path: Path
    edges: dict[str, Edge]  # in the file's order
    lanes: dict[str, Lane]
    connections: tuple[Connection, ...]  # in the file's order
    junctions: dict[str, Junction]
    waiting_points: tuple[WaitingPoint, ...]
    programs: dict[str, Program]  # by signal: the one that SUMO would run
    signal_links: dict[str, list[SignalLink]]  # by index, and then in the file's order
    footways: dict[str, float]  # the length of each lane
    refusals: dict[str, str] = field(default_factory=dict)  # why a vehicle class cannot run on it


@dataclass(frozen=True, slots=True)
class SpeedFactor:
    """A normal distribution, redrawn until it lies within the bounds."""

    mean: float
    deviation: float
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class VehicleType:
    id: str
    vehicle_class: str
    length: float
    min_gap: float
    accel: float
    decel: float
    emergency_decel: float
    sigma: float
    tau: float
    max_speed: float
    desired_max_speed: float  # unlike `max_speed`, scaled by the speed factor
    speed_factor: SpeedFactor
    cooperates: bool = True  # whether it slows down to let others change into its lane


@dataclass(frozen=True, slots=True)
class Stop:
    """A halt on the road, during which the vehicle blocks its lane."""

    edge: int  # an index into the route's edges
    lane: str
    start: float  # the stretch of the lane in which the vehicle's front must stand
    end: float
    duration: float
    until: float  # the earliest that it leaves, in seconds after the vehicle was due


@dataclass(frozen=True, slots=True)
class Route:
    edges: tuple[str, ...]  # normal edges that exist
    complete: bool  # if false, the edges are from, via and to, and the rest needs routing
    stops: tuple[Stop, ...] = ()  # in the order in which they are served


@dataclass(frozen=True, slots=True)
class Choice(Generic[Item]):
    """A distribution. A single item is a choice of one."""

    items: tuple[Item, ...]
    weights: tuple[float, ...]  # positive, summing to 1


DepartLane = int | Literal["best_prob", "best", "free", "allowed", "random", "first"]
DepartPosition = float | Literal["base", "random", "free", "random_free"]
DepartSpeed = float | Literal["avg", "max", "desired", "speedLimit", "random", "last"]


@dataclass(frozen=True, slots=True)
class Journey:
    """What a vehicle, a trip or each vehicle of a flow does. SUMO's defaults are filled in."""

    types: Choice[VehicleType]
    routes: Choice[Route]
    depart_lane: DepartLane
    depart_position: DepartPosition  # a negative one counts from the lane's end
    depart_speed: DepartSpeed
    arrival_position: float | None  # None is the lane's end; a negative one counts from there


@dataclass(frozen=True, slots=True)
class Departures:
    """A vehicle, a trip or a flow whose times are known. Only those in the episode are listed."""

    id: str
    journey: Journey
    times: tuple[float, ...]  # not empty
    is_flow: bool  # SUMO names a flow's vehicles `id.0`, `id.1` and so on
    place: str


@dataclass(frozen=True, slots=True)
class RandomFlow:
    """A flow whose times are drawn, from `begin` up to but not including `end`."""

    id: str
    journey: Journey
    begin: float
    end: float
    rate: float  # vehicles a second
    poisson: bool  # exponential gaps, or else one trial each second
    limit: int | None  # SUMO's `number`
    place: str


@dataclass(frozen=True, slots=True)
class Scenario:
    """A network and the demand of one episode."""

    network: Network
    departures: tuple[Departures, ...]  # in the files' order
    random_flows: tuple[RandomFlow, ...]
    begin: int
    seconds: int
    ends_when_served: bool = False  # if so, `seconds` is the cap
    travel_time_memory: int = 180  # seconds over which routing averages speeds; 0 ignores traffic
    skips_unroutable: bool = False  # whether a trip with no route is discarded, and not an error
    teleports_tailgaters: bool = True  # whether SUMO lifts a driver who gets below the minimum gap
    run_options: Mapping[str, int] = field(default_factory=dict)  # as in `Config`
