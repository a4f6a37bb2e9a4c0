"""Filling the detectors from SUMO."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.envs.traffic.build.signals import Signals


class LaneReader:
    """For one episode. `read_incoming` comes first after every step."""

    def __init__(self, sumo: Any, signals: Signals, detectors: NDArray[np.void]) -> None:
        self._lane, self._vehicle = sumo.lane, sumo.vehicle
        lanes, count = list(signals.detectors), signals.incoming_detectors
        self._incoming, self._outgoing = lanes[:count], lanes[count:]
        names = detectors.dtype.names or ()
        self._in = {name: detectors[name][1 : count + 1] for name in names}
        self._out = {name: detectors[name][count + 1 :] for name in names}
        self._vehicles: list[tuple[str, ...]] = []  # by incoming lane
        self._credits: dict[str, dict[str, float]] = {}  # by vehicle and lane

    def read_incoming(self) -> None:
        self._vehicles = list(map(self._lane.getLastStepVehicleIDs, self._incoming))
        self._read_lanes(self._incoming, list(map(len, self._vehicles)), self._in)

    def read_outgoing(self) -> None:
        counts = list(map(self._lane.getLastStepVehicleNumber, self._outgoing))
        self._read_lanes(self._outgoing, counts, self._out)

    def read_waiting(self) -> None:
        waited, totals = self._vehicle.getAccumulatedWaitingTime, self._in["waiting"]
        for index, vehicles in enumerate(self._vehicles):
            lane, total = self._incoming[index], 0.0
            for vehicle in vehicles:
                credit = waited(vehicle)
                # A wait is credited to the lane on which it was first seen.
                if credits_ := self._credits.get(vehicle):
                    credits_[lane] = 0.0
                    credits_[lane] = credit = credit - sum(credits_.values())
                elif credit:
                    self._credits[vehicle] = {lane: credit}
                total += credit
            totals[index] = total

    def read_speeds(self) -> None:
        speed, allowed = self._vehicle.getSpeed, self._vehicle.getAllowedSpeed
        totals = self._in["relative_speed"]
        for index, vehicles in enumerate(self._vehicles):
            total = 0.0
            for vehicle in vehicles:
                if now := speed(vehicle):
                    total += now / allowed(vehicle)
            totals[index] = total

    def _read_lanes(
        self, lanes: list[str], counts: list[int], fields: dict[str, NDArray[Any]]
    ) -> None:
        halting, mean_length = self._lane.getLastStepHaltingNumber, self._lane.getLastStepLength
        vehicles, halted, length = fields["vehicles"], fields["halted"], fields["length"]
        for index, count in enumerate(counts):
            vehicles[index] = count
            halted[index] = count and halting(lanes[index])
            length[index] = count and count * mean_length(lanes[index])
