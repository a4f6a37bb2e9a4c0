"""TraCI's domains `vehicle` and `simulation`."""

from typing import Any

from infragym.envs.traffic.build.geometry import point_on
from infragym.envs.traffic.files.model import Lane, VehicleType
from infragym.envs.traffic.queries.domain import Domain
from infragym.envs.traffic.queries.signals import TrafficLightDomain
from infragym.envs.traffic.queries.snapshot import Snapshot
from infragym.envs.traffic.roads import ARRIVAL, DEAD_END, STOP


class VehicleDomain(Domain):
    def __init__(self, snapshot: Snapshot, lights: TrafficLightDomain) -> None:
        super().__init__("vehicle")
        self._snapshot = snapshot
        self._columns: Any = snapshot.columns
        self._lights = lights
        self._blueprint = snapshot.world.blueprint
        self._lanes = list(self._blueprint.network.lanes.values())
        self._signals_ahead: dict[int, list[tuple[str, int, float]]] = {}  # by shared node

    def getIDList(self) -> tuple[str, ...]:
        return tuple(sorted(self._snapshot.ids))

    def getIDCount(self) -> int:
        return len(self._snapshot.vehicles)

    def getSpeed(self, name: str, /) -> Any:
        return self._columns["speed"][name]

    def getAllowedSpeed(self, name: str, /) -> Any:
        return self._columns["top_speed"][name]

    def getAcceleration(self, name: str, /) -> Any:
        return self._columns["acceleration"][name]

    def getWaitingTime(self, name: str, /) -> Any:
        return self._columns["standing"][name]

    def getAccumulatedWaitingTime(self, name: str, /) -> Any:
        return self._columns["accumulated_wait"][name]

    def getTimeLoss(self, name: str, /) -> Any:
        return self._columns["time_loss"][name]

    def getLanePosition(self, name: str, /) -> Any:
        return self._columns["position"][name]

    def getPosition(self, name: str, /) -> tuple[float, float]:
        return point_on(self._lane(name), self.getLanePosition(name))

    def getLaneID(self, name: str, /) -> str:
        return self._lane(name).id

    def getLaneIndex(self, name: str, /) -> int:
        return self._lane(name).index

    def getRoadID(self, name: str, /) -> str:
        return self._lane(name).edge

    def getTypeID(self, name: str, /) -> str:
        return self._type(name).id

    def getVehicleClass(self, name: str, /) -> str:
        return self._type(name).vehicle_class

    def getLength(self, name: str, /) -> float:
        return self._type(name).length

    def getMinGap(self, name: str, /) -> float:
        return self._type(name).min_gap

    def getMaxSpeed(self, name: str, /) -> float:
        return self._type(name).max_speed

    def getNextTLS(self, name: str, /) -> tuple[tuple[str, int, float, str], ...]:
        node, position = self._columns["node"][name], self.getLanePosition(name)
        ahead = self._signals_ahead.get(node)
        if ahead is None:
            ahead = self._find_signals(node)
            if node < self._blueprint.roads["settings"]["usual_nodes"].item():
                self._signals_ahead[node] = ahead
        state = self._lights.getRedYellowGreenState
        return tuple(
            (signal, index, distance - position, state(signal)[index])
            for signal, index, distance in ahead
        )

    def _lane(self, name: str) -> Lane:
        lane: Lane = self._lanes[self._columns["lane"][name]]
        return lane

    def _type(self, name: str) -> VehicleType:
        kind: VehicleType = self._blueprint.types[self._columns["type"][name]]
        return kind

    def _find_signals(self, index: int) -> list[tuple[str, int, float]]:
        nodes, stops = self._blueprint.roads["nodes"][0], self._blueprint.roads["stops"][0]
        found: list[tuple[str, int, float]] = []
        distance = 0.0
        while True:
            node = nodes[index]
            if node["next"] == ARRIVAL:
                return found
            if node["next"] == DEAD_END:  # it will have changed lanes by then
                index += 1 if node["offset"] > 0 else -1
                continue
            if node["next"] == STOP:
                index = stops[node["link"]]["following"] + stops[node["link"]]["place"]
                continue
            distance += self._lanes[node["lane"]].length
            link = self._blueprint.links[node["link"]]
            if link.signal is not None:
                found.append((link.signal, link.signal_index, distance))
            index = node["next"]


class SimulationDomain(Domain):
    """Arrivals and departures are those of the last second, as in SUMO."""

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__("simulation")
        self._snapshot = snapshot

    def getTime(self) -> float:
        return self._snapshot.time

    def getDeltaT(self) -> float:
        return 1.0

    def getArrivedIDList(self) -> tuple[str, ...]:
        keys = self._snapshot.world.state["just_arrived"][0, : self.getArrivedNumber()]
        return tuple(self._snapshot.names[key] for key in keys.tolist())

    def getArrivedNumber(self) -> int:
        return int(self._snapshot.world.state["tally"]["just_arrived"].item())

    def getDepartedIDList(self) -> tuple[str, ...]:
        vehicles = self._snapshot.vehicles
        keys = vehicles["name"][vehicles["age"] == 1]
        return tuple(self._snapshot.names[key] for key in keys.tolist())

    def getDepartedNumber(self) -> int:
        return len(self.getDepartedIDList())
