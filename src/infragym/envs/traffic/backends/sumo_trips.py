"""Filling the tally and the census from SUMO."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.core.tables import Packed
from infragym.envs.traffic.rules.metrics import GRIDLOCK_SECONDS
from infragym.envs.traffic.state import HALTING_SPEED


def read_system(sumo: Any, census: NDArray[np.void]) -> None:
    vehicle = sumo.vehicle
    names = vehicle.getIDList()
    speeds = list(map(vehicle.getSpeed, names))
    halted = [name for name, speed in zip(names, speeds, strict=True) if speed < HALTING_SPEED]
    census["vehicles"], census["speed"] = len(names), sum(speeds)
    census["halted"], census["standing"] = len(halted), sum(map(vehicle.getWaitingTime, halted))


class TripReader:
    """For one episode, with `follow` after every second. SUMO must keep trip records."""

    def __init__(
        self, sumo: Any, begin: int, seconds: int, errors: tuple[type[Exception], ...]
    ) -> None:
        self._sumo = sumo
        self._errors = errors
        self._begin, self._end = begin, begin + seconds
        self._due_at: dict[str, float] = {}  # of the vehicles that SUMO has read and not inserted
        self._entered: dict[str, tuple[float, float]] = {}  # when each fell due, and its wait
        self._entry_wait = self._longest_wait = 0.0
        self._discarded = 0
        self._thins_demand = float(sumo.simulation.getOption("scale")) < 1
        self._teleports = "0"  # SUMO's count of them
        self._teleported: set[str] = set()
        self.follow()

    def follow(self) -> None:
        simulation, delay_of = self._sumo.simulation, self._sumo.vehicle.getDepartDelay
        if (teleports := simulation.getParameter("", "stats.teleports.total")) != self._teleports:
            self._teleports = teleports
            self._charge_teleports()
        loaded, departed = simulation.getLoadedIDList(), simulation.getDepartedIDList()
        if not loaded and not departed:
            return
        now = simulation.getTime()
        for name in loaded:
            try:
                self._due_at[name] = now - delay_of(name)
            except self._errors:  # it was discarded in the second in which it was read
                if not self._thins_demand:  # or else it was never due
                    self._due_at[name] = now - 1.0
        for name in departed:
            self._due_at.pop(name, None)
            wait = delay_of(name)
            self._entered[name] = (now - 1.0 - wait, wait)
            self._entry_wait += wait

    def read(self, state: Packed) -> None:
        simulation, vehicle = self._sumo.simulation, self._sumo.vehicle
        now = simulation.getTime()
        pending = simulation.getPendingVehicles()
        self._count_discarded(set(pending), now)
        backlog = [self._due_at.get(name, now) - self._begin for name in pending]
        longest_wait = max(self._longest_wait, now - self._begin - min(backlog, default=now))

        names = vehicle.getIDList()
        longest_standing = 0.0
        for name in names:
            due_at, entry_wait = self._entered.get(name, (now, 0.0))
            # Most vehicles are too young to set a record, and need no call.
            if now - due_at > longest_wait:
                waited = float(vehicle.getParameter(name, "device.tripinfo.waitingTime"))
                longest_wait = max(longest_wait, waited + entry_wait)
            if now - due_at >= GRIDLOCK_SECONDS:
                longest_standing = max(longest_standing, vehicle.getWaitingTime(name))
        self._longest_wait = longest_wait

        def statistic(name: str) -> float:
            return float(simulation.getParameter("", name))

        tally, census = state["tally"][0, 0], state["census"][0, 0]
        # SUMO keeps the records of bicycles apart.
        kinds = [f"device.tripinfo.{kind}TripStatistics." for kind in ("vehicle", "bike")]
        counts = [statistic(kind + "count") for kind in kinds]
        arrived, driving = sum(counts), statistic("stats.vehicles.running")
        tally["arrived"], tally["driving"] = arrived, driving
        tally["backlog"], tally["discarded"] = len(backlog), self._discarded
        tally["teleported"] = len(self._teleported)
        tally["collisions"] = statistic("stats.safety.collisions")
        tally["due"] = arrived + driving + len(backlog) + self._discarded
        tally["backlog_due_at"] = sum(backlog)
        tally["entry_wait"] = self._entry_wait
        tally["arrived_duration"] = sum(statistic(kind + "totalTravelTime") for kind in kinds)
        tally["arrived_time_loss"] = np.dot(
            counts, [statistic(kind + "timeLoss") for kind in kinds]
        )
        census["time_loss"] = sum(
            map(vehicle.getTimeLoss, (*names, *vehicle.getTeleportingIDList()))
        )
        census["longest_wait"], census["longest_standing"] = longest_wait, longest_standing

    def _charge_teleports(self) -> None:
        """Each is charged as if it had stood to the end, so losing it never improves a score."""
        simulation, vehicle = self._sumo.simulation, self._sumo.vehicle
        removed = [  # one that is lifted past its goal, or removed, arrives while standing
            name
            for name in simulation.getArrivedIDList()
            if float(vehicle.getParameter(name, "device.tripinfo.arrivalSpeed")) < HALTING_SPEED
        ]
        # With a `tau` of a second or more, a collision is a rare slip of SUMO's model.
        slips = [
            name for name in simulation.getCollidingVehiclesIDList() if vehicle.getTau(name) >= 1
        ]
        for name in (*simulation.getStartingTeleportIDList(), *removed):
            if name not in self._teleported and name not in slips and name in self._entered:
                self._teleported.add(name)
                entered_at, lost = sum(self._entered[name]), vehicle.getTimeLoss(name)
                self._entry_wait += max(self._end - entered_at - lost, 0.0)

    def _count_discarded(self, pending: set[str], now: float) -> None:
        due = [name for name, time in self._due_at.items() if time <= now - 1.0]
        for name in due:
            if name not in pending:
                self._discarded += 1
                self._entry_wait += max(self._end - self._due_at.pop(name), 0.0)
