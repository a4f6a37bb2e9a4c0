"""Each lane keeps its vehicles in a linked list, front first. These rules edit and search it."""

from infragym.core.single_precision import inlined_rule, rule
from infragym.envs.traffic.roads import ARRIVAL, GREEN, NONE, PERMISSIVE, STOP, Node, Roads
from infragym.envs.traffic.rules.krauss import secure_gap
from infragym.envs.traffic.state import FAR, HELD, NOBODY, Car, LaneState, Traffic

NEVER = 2**31 - 1
ARRIVAL_TOLERANCE = 0.1  # metres
PATIENCE = 90  # seconds on a wrong lane, after which a driver does as if it were the right one
ZIPPER_RANGE = 100.0  # metres
_FOLLOWER_RANGE = 60.0  # metres upstream of a vehicle's rear in which followers can matter


@inlined_rule
def name_of(car: Car) -> int:
    return (car.origin << 32) + car.number


@inlined_rule
def top_speed(roads: Roads, car: Car, speed_limit: float) -> float:
    kind = roads.types[car.type]
    return min(min(speed_limit, kind.desired_max_speed) * car.speed_factor, kind.max_speed)


@inlined_rule
def place(roads: Roads, sim: Traffic, car: Car, node_index: int) -> None:
    """Give the car all that follows from its node."""
    node = roads.nodes[node_index]
    lane = roads.lanes[node.lane]
    car.node = node_index
    car.lane = node.lane
    car.top_speed = top_speed(roads, car, lane.speed_limit)
    car.inside = lane.internal
    car.detector = lane.detector
    car.watch = FAR if lane.internal else ZIPPER_RANGE * lane.before_zipper
    car.lane_end = lane.length
    if node.next == ARRIVAL:
        car.lane_end = min(roads.starts[car.start].arrival_position, lane.length)
        car.lane_end -= ARRIVAL_TOLERANCE
        car.watch = car.watch if lane.leads_on else -1.0
    elif node.next == STOP:
        car.lane_end = roads.stops[node.link].end
    car.red_link = NONE
    car.blocker = car.wanted_side = 0
    car.considered_at = sim.tally.time - 1
    has_choice = node.has_outer | node.has_inner | (node.offset != 0)
    car.reconsider_at = 0 if has_choice else NEVER


@inlined_rule
def join(sim: Traffic, slot: int, ahead: int, behind: int) -> None:
    """Put a placed car between two neighbours of its lane."""
    car = sim.cars[slot]
    lane = sim.lanes[car.lane]
    car.ahead = ahead
    car.behind = behind
    sim.cars[ahead].behind = slot
    sim.cars[behind].ahead = slot
    lane.first = slot if ahead == NOBODY else lane.first
    lane.last = slot if behind == NOBODY else lane.last
    lane.load += car.length + car.min_gap


@inlined_rule
def leave(sim: Traffic, car: Car) -> None:
    lane = sim.lanes[car.lane]
    sim.cars[car.ahead].behind = car.behind
    sim.cars[car.behind].ahead = car.ahead
    lane.first = car.behind if car.ahead == NOBODY else lane.first
    lane.last = car.ahead if car.behind == NOBODY else lane.last
    lane.load = 0.0 if lane.first == NOBODY else lane.load - car.length - car.min_gap


@inlined_rule
def forget_overhangs(car: Car) -> None:
    """Let no lane behind the car hold its rear any longer."""
    car.stint += 1
    car.odometer = 0.0


@inlined_rule
def overhang(sim: Traffic, lane: LaneState) -> float:
    """How much of the leaver is still on the lane; negative once it is clear."""
    leaver = sim.cars[lane.leaver]
    hanging = leaver.length - (leaver.odometer - lane.left_at + leaver.position)
    return hanging - FAR * float(abs(leaver.stint - lane.leaver_stint))  # quicker than a branch


@inlined_rule
def neighbours(sim: Traffic, car: Car, lane: int) -> tuple[int, int]:
    """A lane's nearest vehicles with their fronts ahead of the car's, and not ahead of it."""
    cars = sim.cars
    ahead = car.beside if cars[car.beside].lane == lane else sim.lanes[lane].last
    behind = cars[ahead].behind if ahead != NOBODY else NOBODY
    while behind != NOBODY and cars[behind].position > car.position:
        ahead, behind = behind, cars[behind].behind
    while cars[ahead].position <= car.position:
        ahead, behind = cars[ahead].ahead, ahead
    car.beside = ahead if ahead != NOBODY else behind
    return ahead, behind


@rule
def leader_beyond(
    roads: Roads, sim: Traffic, node_index: int, position: float, reach: float
) -> tuple[int, float]:
    """The first vehicle on the route whose front is past this lane, and how far its rear is."""
    node = roads.nodes[node_index]
    distance = -position
    while True:
        distance += roads.lanes[node.lane].length
        lane = sim.lanes[node.lane]
        hanging = overhang(sim, lane)
        if hanging > 0.0:
            return lane.leaver, distance - hanging
        if node.next < 0 or distance > reach:
            return NOBODY, FAR
        node = roads.nodes[node.next]
        slot = sim.lanes[node.lane].last
        if slot != NOBODY:
            return slot, distance + sim.cars[slot].position - sim.cars[slot].length


@inlined_rule
def _may_roll_on(roads: Roads, sim: Traffic, car: Car, node: Node) -> bool:
    """Whether others must reckon with the car driving through a waiting point on its way."""
    lane = roads.lanes[node.lane]
    if not lane.internal:
        return False
    in_sight = car.lane_end - car.position <= roads.links[node.link].visibility
    is_arriving = node.lane == car.lane and in_sight and car.standing == 0
    return is_arriving or sim.lights[lane.entry_link] == GREEN


@rule
def node_on(roads: Roads, sim: Traffic, car: Car, lane: int, distance: float) -> int:
    """The car's node on a lane that starts so far ahead, if it gets there without giving way."""
    index = car.node
    node = roads.nodes[index]
    distance += car.position + 1.0
    while node.lane != lane:
        distance -= roads.lanes[node.lane].length
        if node.next < 0 or distance < 0.0:
            return NONE
        if sim.lights[node.link] > PERMISSIVE and not _may_roll_on(roads, sim, car, node):
            return NONE
        index = node.next
        node = roads.nodes[index]
    return index


@inlined_rule
def node_at_link(roads: Roads, sim: Traffic, car: Car, link: int, distance: float) -> int:
    """The car's node that ends at a link so far ahead, if it gets there without giving way."""
    lane = roads.links[link].lane
    index = node_on(roads, sim, car, lane, distance - roads.lanes[lane].length)
    node = roads.nodes[max(index, 0)]
    return index if node.next >= 0 and node.link == link else NONE


@rule
def follower_before(roads: Roads, sim: Traffic, car: Car, lane_index: int) -> tuple[int, float]:
    """The upstream vehicle that would most lack room behind the car on that lane, and its gap."""
    lane = roads.lanes[lane_index]
    rear = car.position - car.length
    follower, follower_gap, least_spare = NOBODY, FAR, FAR
    for index in range(lane.first_feeder, lane.end_feeder):
        feeder = roads.feeders[index]
        if feeder.distance + rear > _FOLLOWER_RANGE:
            break
        slot = sim.lanes[feeder.lane].first
        other = sim.cars[slot]
        if slot == NOBODY or (other.intent == HELD and feeder.distance + rear > 0.0):
            continue
        distance = feeder.distance + roads.lanes[feeder.lane].length - other.position
        gap = distance + rear - other.min_gap
        spare = gap - secure_gap(other, other.speed, car, car.speed)
        if spare < least_spare and node_on(roads, sim, other, lane_index, distance) != NONE:
            follower, follower_gap, least_spare = slot, gap, spare
    return follower, follower_gap
