"""Filling the sightings, the backlog by movement and each signal's lost time from SUMO."""

from itertools import pairwise
from typing import Any

import numpy as np

from infragym.core.tables import Packed
from infragym.envs.traffic.build.signals import Signals
from infragym.envs.traffic.roads import NONE
from infragym.envs.traffic.rules.sensing import SIGHT, enters_catchment
from infragym.envs.traffic.state import FAR


class SightReader:
    """For one episode."""

    def __init__(self, sumo: Any, signals: Signals, state: Packed) -> None:
        self._sumo = sumo
        self._state = state
        self._signal_of: list[int] = []  # by movement
        self._by_link: dict[tuple[str, int], int] = {}
        self._by_edges: dict[tuple[str, str], int] = {}
        for agent, name in enumerate(signals.agents):
            for link in signals.driven_links(name):
                edges = (sumo.lane.getEdgeID(link.from_lane), sumo.lane.getEdgeID(link.to_lane))
                self._by_link.setdefault((name, link.index), len(self._signal_of))
                self._by_edges.setdefault(edges, len(self._signal_of))
                self._signal_of.append(agent)
        self._first_movements: dict[str, int] = {}  # of the vehicles that wait to enter
        self._charges: dict[str, tuple[int, float]] = {}  # each vehicle's signal, and loss so far

    def read(self, seconds: float, with_lost_time: bool) -> None:
        vehicle = self._sumo.vehicle
        lost = np.zeros(len(self._state["signals"][0]))
        charges, seen = {}, []
        for name in vehicle.getIDList():
            ahead = [
                (self._by_link[signal, index], distance)
                for signal, index, distance, _ in vehicle.getNextTLS(name)
                if (signal, index) in self._by_link
            ]
            (movement, distance), later, *_ = *ahead, (NONE, FAR), (NONE, FAR)
            standing = vehicle.getWaitingTime(name)
            if distance <= SIGHT:
                lane, speed = vehicle.getLaneID(name), vehicle.getSpeed(name)
                seen.append((lane, distance, movement, speed, standing, *later))
            if with_lost_time:
                before, charged_loss = self._charges.get(name, (NONE, 0.0))
                enters = movement != NONE and enters_catchment(before, standing, distance)
                charges[name] = signal, loss = (
                    self._signal_of[movement] if enters else before,
                    vehicle.getTimeLoss(name),
                )
                if signal != NONE:
                    lost[signal if before == NONE else before] += loss - charged_loss
        self._charges = charges
        self._write_sightings(sorted(seen))
        np.add.at(lost, self._signal_of, self._read_backlog() * seconds)
        self._state["signals"]["lost_time"] = lost

    def _write_sightings(self, seen: list[tuple[Any, ...]]) -> None:
        table = self._state["sightings"][0]
        rows, lane_before = [], None
        for lane, distance, movement, speed, standing, *later in seen[: len(table)]:
            rows.append((movement, distance, speed, standing, lane == lane_before, *later))
            lane_before = lane
        table[: len(rows)] = rows
        self._state["tally"]["sightings"] = len(rows)

    def _read_backlog(self) -> Any:
        known = self._first_movements
        self._first_movements = {
            name: known[name] if name in known else self._first_movement(name)
            for name in self._sumo.simulation.getPendingVehicles()
        }
        movements = [movement for movement in self._first_movements.values() if movement != NONE]
        backlog = np.bincount(np.array(movements, np.intp), minlength=len(self._signal_of))
        self._state["movement_backlog"][0] = backlog
        self._state["tally"]["backlog"] = len(self._first_movements)
        return backlog

    def _first_movement(self, name: str) -> int:
        steps = pairwise(self._sumo.vehicle.getRoute(name))
        return next((self._by_edges[edges] for edges in steps if edges in self._by_edges), NONE)
