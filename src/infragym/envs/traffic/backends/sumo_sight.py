"""Filling the sightings, the backlog by movement and each signal's lost time from SUMO."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.core.tables import Packed
from infragym.envs.traffic.build.signals import Signals
from infragym.envs.traffic.build.views import Passage, lane_views
from infragym.envs.traffic.roads import NONE
from infragym.envs.traffic.rules.sensing import SIGHT, enters_catchment
from infragym.envs.traffic.state import FAR

Views = dict[str, tuple[Any, ...]]  # the fields of each lane's `View`


def read_views(
    sumo: Any, signals: Signals, lengths: Mapping[str, float], movements: NDArray[Any]
) -> Views:
    passages = [
        Passage(lane, to_lane, via, direction)
        for lane in lengths
        for to_lane, _, _, _, via, _, direction, _ in sumo.lane.getLinks(lane)
        if not to_lane.startswith(":")  # a walking area
    ]
    views = lane_views(lengths, lengths, passages, signals, movements)
    return dict(zip(lengths, views.tolist(), strict=True))


class SightReader:
    """For one episode. With `views`, it sights vehicles by their lanes and not by their routes."""

    def __init__(
        self, sumo: Any, signals: Signals, roads: Packed, state: Packed, views: Views | None
    ) -> None:
        self._sumo, self._state, self._views = sumo, state, views
        self._greens = roads["movements"][0][["green", "permissive"]].tolist()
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
            if self._views:
                seen += self._sight_by_lane(self._views, name, standing)
            elif distance <= SIGHT:
                lane, speed = vehicle.getLaneID(name), vehicle.getSpeed(name)
                greens = self._greens[movement]
                seen.append((lane, distance, movement, greens, speed, standing, *later))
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

    def _sight_by_lane(self, views: Views, name: str, standing: float) -> list[tuple[Any, ...]]:
        vehicle = self._sumo.vehicle
        if not (lane := vehicle.getLaneID(name)):  # it is parked or teleporting
            return []
        *greens, movement, distance, later_movement, between = views[lane]
        distance -= vehicle.getLanePosition(name)
        speed, later = vehicle.getSpeed(name), (later_movement, distance + between)
        return [(lane, distance, movement, greens, speed, standing, *later)] * (distance <= SIGHT)

    def _write_sightings(self, seen: list[tuple[Any, ...]]) -> None:
        table = self._state["sightings"][0]
        rows, lane_before = [], None
        for lane, distance, movement, greens, speed, standing, *later in seen[: len(table)]:
            rows.append((movement, *greens, distance, speed, standing, lane == lane_before, *later))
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
