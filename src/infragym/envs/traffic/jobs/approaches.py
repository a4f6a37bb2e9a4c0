"""The roads that lead to the agents' signals, and how long vehicles lose and wait on each."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from infragym.envs.traffic.build.assemble import Blueprint
from infragym.envs.traffic.drawing.vehicles import Vehicles
from infragym.envs.traffic.roads import NONE
from infragym.envs.traffic.world import TrafficWorld


class Approach(NamedTuple):
    signal: int
    edge: str


def approaches_of(blueprint: Blueprint) -> list[Approach]:
    """One for each movement."""
    signals, lanes = blueprint.roads["movements"][0]["signal"].tolist(), blueprint.network.lanes
    return [
        Approach(signal, lanes[link.from_lane].edge)
        for signal, link in zip(signals, blueprint.links, strict=False)
    ]


class ApproachTally:
    """Charges what a vehicle lost since the last look to the approach that it was heading for.

    The arrays follow `approaches`, and end with an entry for those with no signal ahead.
    """

    def __init__(self, world: TrafficWorld) -> None:
        by_movement = approaches_of(world.blueprint)
        places = {one: place for place, one in enumerate(dict.fromkeys(by_movement))}
        self.approaches = list(places)
        self.lost, self.longest_wait, self._entered = np.zeros((3, len(places) + 1))
        self._of_movement = np.array([*map(places.get, by_movement), len(places)])  # NONE is last
        self._vehicles, self._nodes = Vehicles(world, 0), world.blueprint.roads["nodes"][0]
        self._backlog = world.state["movement_backlog"][0, : len(by_movement)]
        slots = world.blueprint.state_sizes["listed"]
        self._goal = np.zeros(slots, int)
        self._loss, self._waited_before = np.zeros((2, slots))
        self._time = 0

    @property
    def vehicles(self) -> NDArray[Any]:
        """With those that still wait to enter."""
        return np.asarray(self._entered + self._sum(self._of_movement[:-1], self._backlog))

    def look(self, time: int) -> None:
        cars = self._vehicles.read("entered_at", "node", "time_loss", "waited", "entry_wait")
        slots, waited, is_new = cars["ordinal"], cars["waited"], cars["entered_at"] >= self._time
        at_signal = self._nodes["signal_node"][cars["node"]]
        goal = self._of_movement[np.where(at_signal == NONE, NONE, self._nodes["link"][at_signal])]
        fresh = slots[is_new]
        self._goal[fresh], self._loss[fresh] = goal[is_new], 0.0
        self._waited_before[fresh] = -cars["entry_wait"][is_new]

        before = self._goal[slots]
        self.lost += self._sum(before, cars["time_loss"] - self._loss[slots])
        self.lost += self._sum(self._of_movement[:-1], self._backlog * (time - self._time))
        np.maximum.at(self.longest_wait, before, waited - self._waited_before[slots])
        has_passed = goal != before
        self._entered += self._sum(goal, is_new | has_passed)
        self._waited_before[slots[has_passed]] = waited[has_passed]
        self._goal[slots], self._loss[slots], self._time = goal, cars["time_loss"], time

    def _sum(self, approaches: NDArray[Any], values: NDArray[Any]) -> NDArray[Any]:
        return np.bincount(approaches, values, len(self.lost))
