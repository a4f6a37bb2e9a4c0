"""Filling the detectors from SUMO."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.envs.traffic.build.signals import Signals


class LaneReader:
    """For one episode. `read_counts` comes first after every step."""

    def __init__(self, sumo: Any, signals: Signals, detectors: NDArray[np.void]) -> None:
        self._sumo = sumo
        self._lanes = list(signals.detectors)
        self._incoming = self._lanes[: signals.incoming_detectors]
        self._fields = {name: detectors[name][1:] for name in detectors.dtype.names or ()}
        self._credits: dict[str, dict[str, float]] = {}  # by vehicle and lane

    def read_counts(self) -> None:
        vars(self).pop("_vehicles", None)
        lane = self._sumo.lane
        counts = self._counts = list(map(lane.getLastStepVehicleNumber, self._lanes))
        used = list(zip(self._lanes, counts, strict=True))
        self._fields["vehicles"][:] = counts
        self._fields["halted"][:] = [n and lane.getLastStepHaltingNumber(name) for name, n in used]
        self._fields["length"][:] = [n and n * lane.getLastStepLength(name) for name, n in used]

    def read_waiting(self) -> None:
        waited = self._sumo.vehicle.getAccumulatedWaitingTime
        totals = []
        for lane, vehicles in zip(self._incoming, self._vehicles, strict=True):
            total = 0.0
            for vehicle in vehicles:
                # A wait is credited to the lane on which it was first seen.
                credits_ = self._credits.setdefault(vehicle, {})
                credits_[lane] = 0.0
                credits_[lane] = credit = waited(vehicle) - sum(credits_.values())
                total += credit
            totals.append(total)
        self._fields["waiting"][: len(totals)] = totals

    def read_speeds(self) -> None:
        speed, allowed = self._sumo.vehicle.getSpeed, self._sumo.vehicle.getAllowedSpeed
        totals = [sum([speed(one) / allowed(one) for one in lane]) for lane in self._vehicles]
        self._fields["relative_speed"][: len(totals)] = totals

    @cached_property
    def _vehicles(self) -> list[tuple[str, ...]]:
        on_lane = self._sumo.lane.getLastStepVehicleIDs
        return [
            on_lane(lane) if n else ()
            for lane, n in zip(self._incoming, self._counts, strict=False)
        ]
