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
Additional = Annotated[
    str | None, Option(metavar="FILES", help="SUMO additional files, comma-separated.")
]
Begin = Annotated[int | None, Option(min=0, metavar="S", help="The second to start at.")]
Duration = Annotated[int | None, Option(min=1, metavar="S", help="An episode's length.")]
YellowTime = Annotated[
    int | None,
    Option(min=0, metavar="S", help="This yellow and no all-red. Default: the network's times."),
]
Signals = Annotated[
    str | None, Option(metavar="IDS", help="The signals to control, comma-separated. Default: all.")
]
MinGreen = Annotated[int | None, Option(min=0, metavar="S", help="The shortest green. Default: 5.")]
MaxGreen = Annotated[
    int | None, Option(min=1, metavar="S", help="Move on so long after a change. Default: never.")
]


@dataclass(frozen=True)
class TrafficInput:
    scenario: Scenario = None
    sumocfg: Sumocfg = None
    net: Net = None
    routes: Routes = None
    additional: Additional = None
    begin: Begin = None
    duration: Duration = None
    yellow_time: YellowTime = None
    signals: Signals = None
    min_green: MinGreen = None
    max_green: MaxGreen = None

    def arguments(self, configured: dict[str, Any]) -> dict[str, Any]:
        """The environment's arguments: the options, over those of the configuration file."""
        if sum(source is not None for source in (self.scenario, self.sumocfg, self.net)) > 1:
            raise InputError("give only one of --scenario, --sumocfg, and --net with --routes")
        options = {
            "scenario": self.scenario,
            "sumocfg": self.sumocfg,
            "net_file": self.net,
            "route_file": self.routes,
            "additional_file": self.additional,
            "begin_time": self.begin,
            "num_seconds": self.duration,
            "yellow_time": self.yellow_time,
            "ts_ids": self._signal_ids(),
            "min_green": self.min_green,
            "max_green": self.max_green,
            "enforce_max_green": None if self.max_green is None else True,
        }
        given = configured | {name: value for name, value in options.items() if value is not None}
        if isinstance(ids := given.get("ts_ids"), list):  # YAML takes an id of digits for a number
            given["ts_ids"] = [str(name) if type(name) is int else name for name in ids]
        if "net_file" in given and "sumocfg" not in given:
            if not given.keys() & {"route_file", "additional_file"}:
                raise InputError("--net needs --routes")
            given.setdefault("num_seconds", _HOUR)
        elif "route_file" in given and not given.keys() & {"sumocfg", "scenario"}:
            raise InputError("--routes needs --net, --sumocfg or --scenario")
        return {"yellow_time": "network", "keep_walk_times": True} | given

    def _signal_ids(self) -> list[str] | None:
        if self.signals is None:
            return None
        names = [name.strip() for name in self.signals.split(",")]
        if not all(names) or len(set(names)) < len(names):
            raise InputError(f"--signals must list different ids, not {self.signals!r}")
        return names
