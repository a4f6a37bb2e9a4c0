"""TraCI's domains `lane`, `edge` and `junction`."""

from abc import ABC, abstractmethod

from infragym.envs.traffic.files.model import Lane
from infragym.envs.traffic.queries.domain import Domain
from infragym.envs.traffic.queries.footways import footway_edges, read_footways
from infragym.envs.traffic.queries.snapshot import ById, Snapshot
from infragym.envs.traffic.rules.listing import occupancy
from infragym.envs.traffic.state import HALTING_SPEED


class _Stretch(Domain, ABC):
    """What lanes and edges answer alike."""

    def __init__(self, name: str, snapshot: Snapshot, items: ById) -> None:
        super().__init__(name)
        self._snapshot = snapshot
        self._columns = snapshot.columns
        self._items = items

    @abstractmethod
    def getLastStepVehicleIDs(self, name: str, /) -> tuple[str, ...]: ...

    def getIDList(self) -> tuple[str, ...]:
        return tuple(sorted(self._items))

    def getIDCount(self) -> int:
        return len(self._items)

    def getLastStepVehicleNumber(self, name: str, /) -> int:
        return len(self.getLastStepVehicleIDs(name))

    def getLastStepHaltingNumber(self, name: str, /) -> int:
        return sum([speed < HALTING_SPEED for speed in self._each("speed", name)])

    def getLastStepLength(self, name: str, /) -> float:
        lengths = self._each("length", name)
        return sum(lengths) / max(len(lengths), 1)

    def getWaitingTime(self, name: str, /) -> float:
        return float(sum(self._each("standing", name)))

    def _each(self, field: str, name: str) -> list[float]:
        return list(map(self._columns[field].__getitem__, self.getLastStepVehicleIDs(name)))


class LaneDomain(_Stretch):
    def __init__(self, snapshot: Snapshot) -> None:
        blueprint = snapshot.world.blueprint
        super().__init__("lane", snapshot, ById("lane", blueprint.lane_lengths))
        self._lanes = ById("lane", blueprint.network.lanes)
        self._indices = {name: index for index, name in enumerate(blueprint.lanes)}

    def getLastStepVehicleIDs(self, name: str, /) -> tuple[str, ...]:
        self._items[name]
        return self._snapshot.on_lane.get(name, ())

    def getLastStepMeanSpeed(self, name: str, /) -> float:
        speeds = self._each("speed", name)
        return sum(speeds) / len(speeds) if speeds else self.getMaxSpeed(name)

    def getLastStepOccupancy(self, name: str, /) -> float:
        self._items[name]
        if name not in self._indices:  # a crossing
            return 0.0
        world = self._snapshot.world
        return occupancy(world.blueprint.roads.buffer, world.state.buffer, self._indices[name])

    def getLength(self, name: str, /) -> float:
        return float(self._items[name])

    def getMaxSpeed(self, name: str, /) -> float:
        return float(self._lane(name).speed)

    def getWidth(self, name: str, /) -> float:
        return float(self._lane(name).width)

    def getEdgeID(self, name: str, /) -> str:
        return str(self._lane(name).edge)

    def getShape(self, name: str, /) -> tuple[tuple[float, float], ...]:
        return tuple(self._lane(name).shape)

    def _lane(self, name: str) -> Lane:
        network = self._snapshot.world.blueprint.network
        if name in network.footways and name not in self._lanes:
            self._lanes.update(read_footways(network))
        lane: Lane = self._lanes[name]
        return lane


class EdgeDomain(_Stretch):
    def __init__(self, snapshot: Snapshot, lane: LaneDomain) -> None:
        network = snapshot.world.blueprint.network
        lanes = {name: [one.id for one in edge.lanes] for name, edge in network.edges.items()}
        super().__init__("edge", snapshot, ById("edge", lanes | footway_edges(network)))
        self._lane = lane

    def getLastStepVehicleIDs(self, name: str, /) -> tuple[str, ...]:
        return sum(map(self._lane.getLastStepVehicleIDs, self._items[name]), ())

    def getLastStepMeanSpeed(self, name: str, /) -> float:
        """As in SUMO, an empty lane counts as one vehicle at its speed limit."""
        lanes = self._items[name]
        counts = [max(self._lane.getLastStepVehicleNumber(lane), 1) for lane in lanes]
        speeds = map(self._lane.getLastStepMeanSpeed, lanes)
        return sum(count * speed for count, speed in zip(counts, speeds, strict=True)) / sum(counts)

    def getLastStepOccupancy(self, name: str, /) -> float:
        lanes = self._items[name]
        return sum(map(self._lane.getLastStepOccupancy, lanes)) / len(lanes)

    def getLaneNumber(self, name: str, /) -> int:
        return len(self._items[name])


class JunctionDomain(Domain):
    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__("junction")
        self._junctions = ById("junction", snapshot.world.blueprint.network.junctions)

    def getIDList(self) -> tuple[str, ...]:
        return tuple(sorted(self._junctions))

    def getPosition(self, name: str, /) -> tuple[float, float]:
        x, y = self._junctions[name].position
        return x, y
