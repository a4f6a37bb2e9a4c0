"""TraCI's domain `trafficlight`."""

from typing import NamedTuple

from infragym.envs.traffic.files.model import Phase
from infragym.envs.traffic.queries.domain import Domain
from infragym.envs.traffic.queries.snapshot import ById, Snapshot


class Logic(NamedTuple):
    phases: tuple[Phase, ...]

    def getPhases(self) -> tuple[Phase, ...]:
        return self.phases


class TrafficLightDomain(Domain):
    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__("trafficlight")
        self._world = world = snapshot.world
        self._signals = world.blueprint.signals
        self._indices = ById("signal", {name: i for i, name in enumerate(self._signals.links)})
        table = world.blueprint.roads["signals"][0]
        self._controlled = table["controlled"].tolist()
        self._program_stages = table["program_stage"].tolist()

    def getIDList(self) -> tuple[str, ...]:
        return tuple(sorted(self._indices))

    def getIDCount(self) -> int:
        return len(self._indices)

    def getRedYellowGreenState(self, name: str, /) -> str:
        index = self._indices[name]
        if not self._controlled[index]:
            return self._signals.programs[name].phases[self.getPhase(name)].state
        stage: int = self._world.state["signals"]["stage"].item(index)
        return self._signals.stage_states[stage]

    def getPhase(self, name: str, /) -> int:
        """As in SUMO, the lights that an agent sets are a program of one phase."""
        index = self._indices[name]
        if self._controlled[index]:
            return 0
        # SUMO switches only once the next second starts.
        stage: int = self._world.state["signals"]["last_stage"].item(index)
        return stage - int(self._program_stages[index])

    def getControlledLanes(self, name: str, /) -> tuple[str, ...]:
        self._indices[name]
        return tuple(link.from_lane for link in self._signals.links[name])

    def getControlledLinks(self, name: str, /) -> tuple[tuple[tuple[str, str, str], ...], ...]:
        self._indices[name]
        links = self._signals.links[name]
        return tuple(
            tuple((link.from_lane, link.to_lane, link.via) for link in links if link.index == index)
            for index in range(links[-1].index + 1)
        )

    def getAllProgramLogics(self, name: str, /) -> tuple[Logic]:
        """The program of the files that would run without an agent."""
        self._indices[name]
        return (Logic(self._signals.programs[name].phases),)
