"""Copying the vehicles of a single row out, for code that asks about them one by one."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.core.compile import kernel
from infragym.core.records import F64, I64, Record
from infragym.envs.traffic.roads import open_roads
from infragym.envs.traffic.rules.lanes import name_of, overhang
from infragym.envs.traffic.rules.slots import list_all
from infragym.envs.traffic.rules.waiting import accumulated_wait
from infragym.envs.traffic.state import NOBODY, open_traffic


class Vehicle(Record):
    name: I64
    lane: I64
    node: I64
    type: I64
    age: I64
    position: F64
    speed: F64
    top_speed: F64
    acceleration: F64
    length: F64
    standing: F64
    accumulated_wait: F64
    time_loss: F64


@kernel
def list_vehicles(
    roads_buffer: NDArray[np.uint8], traffic_buffer: NDArray[np.uint8], vehicles: Any
) -> int:
    """List them lane by lane, each from the back as SUMO does, and return how many there are."""
    roads, sim = open_roads(roads_buffer, 0), open_traffic(traffic_buffer, 0)
    count = 0
    for index in range(list_all(sim)):
        slot = sim.listed[index] if sim.cars[sim.listed[index]].behind == NOBODY else NOBODY
        while slot != NOBODY:
            car, vehicle = sim.cars[slot], vehicles[count]
            vehicle.name = name_of(car)
            vehicle.lane = car.lane
            vehicle.node = car.node
            vehicle.type = car.type
            vehicle.age = sim.tally.time - car.entered_at
            vehicle.position = car.position
            vehicle.speed = car.speed
            vehicle.top_speed = car.top_speed
            vehicle.acceleration = car.acceleration
            vehicle.length = car.length
            vehicle.standing = car.standing
            vehicle.accumulated_wait = accumulated_wait(roads, sim, car)
            vehicle.time_loss = car.time_loss
            slot = car.ahead
            count += 1
    return count


@kernel
def occupancy(
    roads_buffer: NDArray[np.uint8], traffic_buffer: NDArray[np.uint8], lane: int
) -> float:
    """The share of a lane that is covered by vehicles or by parts of them."""
    roads, sim = open_roads(roads_buffer, 0), open_traffic(traffic_buffer, 0)
    covered = max(overhang(sim, sim.lanes[lane]), 0.0)
    slot = sim.lanes[lane].first
    while slot != NOBODY:
        covered += min(sim.cars[slot].length, max(sim.cars[slot].position, 0.0))
        slot = sim.cars[slot].behind
    return min(covered / roads.lanes[lane].length, 1.0)
