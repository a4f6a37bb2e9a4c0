"""The travel times on which trips are routed: a moving average of each edge's mean speed."""

from infragym.core.blocks import block
from infragym.core.compile import inlined_rule, rule
from infragym.envs.traffic.roads import Roads
from infragym.envs.traffic.rules.slots import list_all
from infragym.envs.traffic.state import NOBODY, Traffic
from infragym.envs.traffic.ways import Turn

SAMPLE_INTERVAL = 10  # seconds
_SLOWEST = 1e-3  # m/s


@rule
def sample_speeds(roads: Roads, sim: Traffic) -> None:
    """As in SUMO, an empty lane counts as one vehicle at the speed limit."""
    for index in range(list_all(sim)):
        car = sim.cars[sim.listed[index]]
        stretch = roads.lane_stretches[car.lane]
        if car.leaves_at == 0 or roads.stretches[stretch].lanes == 1.0:  # or it can be passed
            state = sim.stretches[stretch]
            is_first = car.ahead == NOBODY
            state.followers += not is_first
            state.speed_change += car.speed - roads.lanes[car.lane].speed_limit * is_first

    blocks, samples = len(roads.stretches), roads.settings.speed_samples
    page = sim.tally.time // SAMPLE_INTERVAL % samples * blocks
    for index in range(blocks):
        road, eight = block(roads.stretches, index), block(sim.stretches, index)
        oldest = block(sim.samples, page + index)
        lacking = road.speed_limit * eight.followers - eight.speed_change
        slowdown = lacking / (road.lanes + eight.followers)
        eight.slowdown += slowdown - oldest.slowdown
        oldest.slowdown = slowdown
        speed = road.speed_limit - eight.slowdown * (1.0 / samples)
        eight.seconds = road.length / max(speed, _SLOWEST)
        eight.followers = eight.speed_change = 0.0 * slowdown


@inlined_rule
def turn_seconds(roads: Roads, sim: Traffic, turn: Turn) -> float:
    """Across the junction and to the end of the way after it."""
    way = roads.ways[turn.way]
    inside = sim.stretches[turn.stretch].seconds + sim.stretches[turn.second_stretch].seconds
    return max(turn.seconds, inside) + max(way.seconds, sim.stretches[way.stretch].seconds)
