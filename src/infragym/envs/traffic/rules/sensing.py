"""Reading the simulation into detectors and sightings, from which all observations are made."""

from infragym.core.compile import inlined_rule, rule, shared_rule
from infragym.envs.traffic.roads import NONE, Roads
from infragym.envs.traffic.rules.observations import DEFAULT, ROADSIDE
from infragym.envs.traffic.rules.rewards import TIME_LOSS
from infragym.envs.traffic.rules.slots import list_all
from infragym.envs.traffic.rules.waiting import credit_waits
from infragym.envs.traffic.state import FAR, HALTING_SPEED, NOBODY, Car, Sighting, Traffic

SIGHT = 160.0  # metres before a stop line, along each vehicle's route


@shared_rule
def enters_catchment(signal_so_far: int, standing: float, distance: float) -> bool:
    """Whether a vehicle's time loss counts against its next signal from now on."""
    return signal_so_far == NONE or standing > 0 or distance < SIGHT


@inlined_rule
def _read_detectors(sim: Traffic) -> None:
    for index in range(len(sim.detectors)):
        detector = sim.detectors[index]
        detector.vehicles = detector.halted = 0
        detector.length = detector.relative_speed = detector.waiting = 0.0
    for order in range(sim.tally.driving):
        car = sim.cars[sim.listed[order]]
        detector = sim.detectors[car.detector]
        detector.vehicles += 1
        detector.halted += car.speed < HALTING_SPEED
        detector.length += car.length
        detector.relative_speed += car.speed / car.top_speed
        detector.waiting += car.credited


@inlined_rule
def _take_census(sim: Traffic) -> None:
    tally, census = sim.tally, sim.census
    halted = standing = longest_standing = 0
    speed = time_loss = longest_wait = 0.0
    if tally.busy_sources > 0:
        longest_wait = tally.time - sim.pending[sim.sources[sim.busy_sources[0]].first].due_at
    for order in range(tally.driving):
        car = sim.cars[sim.listed[order]]
        halted += car.speed < HALTING_SPEED
        speed += car.speed
        standing += car.standing
        time_loss += car.time_loss
        longest_standing = max(longest_standing, car.standing)
        longest_wait = max(longest_wait, car.waited + car.entry_wait)
    census.vehicles, census.halted, census.speed = tally.driving, halted, speed
    census.standing, census.time_loss = standing, time_loss
    census.longest_standing, census.longest_wait = longest_standing, longest_wait


@inlined_rule
def _sight_by_route(roads: Roads, car: Car, sighting: Sighting) -> bool:
    """Whether it is in sight of a signal; if so, fill in where it is going."""
    node = roads.nodes[car.node]
    distance = node.signal_distance - car.position
    if node.signal_node == NONE or distance > SIGHT:
        return False
    at_signal = roads.nodes[node.signal_node]
    movement, beyond = roads.movements[at_signal.link], roads.nodes[at_signal.next]
    sighting.movement, sighting.distance = at_signal.link, distance
    sighting.green, sighting.permissive = movement.green, movement.permissive
    sighting.later_movement, sighting.later_distance = NONE, FAR
    if beyond.signal_node != NONE:
        sighting.later_movement = roads.nodes[beyond.signal_node].link
        sighting.later_distance = distance + beyond.signal_distance
    return True


@inlined_rule
def _sight_by_lane(roads: Roads, car: Car, sighting: Sighting) -> bool:
    view = roads.views[car.lane]
    distance = view.distance - car.position
    sighting.movement, sighting.distance = view.movement, distance
    sighting.green, sighting.permissive = view.green, view.permissive
    sighting.later_movement, sighting.later_distance = view.later_movement, distance + view.between
    return distance <= SIGHT


@inlined_rule
def _read_sightings(roads: Roads, sim: Traffic) -> None:
    count = 0
    for order in range(sim.tally.driving):
        slot = sim.listed[order]
        if sim.cars[slot].ahead != NOBODY:
            continue
        follows = False
        while slot != NOBODY:
            car, sighting = sim.cars[slot], sim.sightings[count]
            slot = car.behind
            if roads.settings.observation == ROADSIDE:
                is_seen = _sight_by_lane(roads, car, sighting)
            else:
                is_seen = _sight_by_route(roads, car, sighting)
            if is_seen:
                sighting.speed, sighting.standing = car.speed, car.standing
                sighting.follows, follows = follows, True
                count += 1
    sim.tally.sightings = count


@inlined_rule
def _read_lost_time(roads: Roads, sim: Traffic, seconds: int) -> None:
    """Charge new time loss to the signal that a vehicle is nearing, or else to its last one."""
    for order in range(sim.tally.driving):
        car = sim.cars[sim.listed[order]]
        node = roads.nodes[car.node]
        signal = car.charged_signal
        distance = node.signal_distance - car.position
        if node.signal_node != NONE and enters_catchment(signal, car.standing, distance):
            signal = roads.movements[roads.nodes[node.signal_node].link].signal
        charged = signal if car.charged_signal == NONE else car.charged_signal
        if charged != NONE:
            sim.signals[charged].lost_time += car.time_loss - car.charged_loss
        car.charged_signal = signal
        car.charged_loss = car.time_loss
    if sim.tally.backlog > 0:
        for index in range(len(roads.movements)):
            waiting = sim.movement_backlog[index]
            sim.signals[roads.movements[index].signal].lost_time += waiting * seconds


@rule
def sense(roads: Roads, sim: Traffic, seconds: int) -> None:
    """Read what the observation, the reward and the metrics need."""
    settings = roads.settings
    list_all(sim)
    if settings.reads_waiting:
        credit_waits(roads, sim)
    _read_detectors(sim)
    _take_census(sim)
    if settings.reward == TIME_LOSS:
        _read_lost_time(roads, sim, seconds)
    if settings.observation != DEFAULT or settings.counts_approaching:
        _read_sightings(roads, sim)
