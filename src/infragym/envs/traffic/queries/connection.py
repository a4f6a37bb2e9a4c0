"""What `env.sumo` and `ts.sumo` are on the fast back end."""

from typing import Any

from infragym.envs.traffic.queries.domain import Domain
from infragym.envs.traffic.queries.roads import EdgeDomain, JunctionDomain, LaneDomain
from infragym.envs.traffic.queries.signals import TrafficLightDomain
from infragym.envs.traffic.queries.snapshot import Snapshot
from infragym.envs.traffic.queries.vehicles import SimulationDomain, VehicleDomain
from infragym.envs.traffic.world import TrafficWorld


class _Unanswered(Domain):
    """A domain that is not modelled, or a function such as `simulationStep`."""

    def __call__(self, *_: object, **__: object) -> Any:
        Domain("traci").__getattr__(self._name)()


class Connection:
    def __init__(self, world: TrafficWorld) -> None:
        self.snapshot = snapshot = Snapshot(world)
        self.lane = LaneDomain(snapshot)
        self.edge = EdgeDomain(snapshot, self.lane)
        self.junction = JunctionDomain(snapshot)
        self.trafficlight = TrafficLightDomain(snapshot)
        self.vehicle = VehicleDomain(snapshot, self.trafficlight)
        self.simulation = SimulationDomain(snapshot)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return _Unanswered(name)
