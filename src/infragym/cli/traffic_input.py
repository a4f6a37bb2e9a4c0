"""The options that say which traffic to simulate."""

from dataclasses import dataclass
from typing import Annotated, Any

from typer import Option

from infragym.core.errors import InputError

_HOUR = 3600

Scenario = Annotated[
    str | None, Option(metavar="NAME", help="Built in: junction (the default), corridor or grid.")
]
Sumocfg = Annotated[str | None, Option(metavar="FILE", help="A SUMO configuration.")]
Net = Annotated[str | None, Option(metavar="FILE", help="A SUMO network; needs --routes.")]
Routes = Annotated[str | None, Option(metavar="FILES", help="SUMO route files, comma-separated.")]
Begin = Annotated[int | None, Option(min=0, metavar="S", help="The second to start at.")]
Duration = Annotated[int | None, Option(min=1, metavar="S", help="An episode's length.")]
YellowTime = Annotated[
    int | None,
    Option(min=0, metavar="S", help="This yellow and no all-red. Default: the network's times."),
]


@dataclass(frozen=True)
class TrafficInput:
    scenario: Scenario = None
    sumocfg: Sumocfg = None
    net: Net = None
    routes: Routes = None
    begin: Begin = None
    duration: Duration = None
    yellow_time: YellowTime = None

    def arguments(self, configured: dict[str, Any]) -> dict[str, Any]:
        """The environment's arguments: the options, over those of the configuration file."""
        if sum(source is not None for source in (self.scenario, self.sumocfg, self.net)) > 1:
            raise InputError("give only one of --scenario, --sumocfg, and --net with --routes")
        options = {
            "scenario": self.scenario,
            "sumocfg": self.sumocfg,
            "net_file": self.net,
            "route_file": self.routes,
            "begin_time": self.begin,
            "num_seconds": self.duration,
            "yellow_time": self.yellow_time,
        }
        given = configured | {name: value for name, value in options.items() if value is not None}
        if "net_file" in given and "sumocfg" not in given:
            if not given.keys() & {"route_file", "additional_file"}:
                raise InputError("--net needs --routes")
            given.setdefault("num_seconds", _HOUR)
        elif "route_file" in given and not given.keys() & {"sumocfg", "scenario"}:
            raise InputError("--routes needs --net, --sumocfg or --scenario")
        return {"yellow_time": "network"} | given
