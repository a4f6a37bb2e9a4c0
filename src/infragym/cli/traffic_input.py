"""The options that say which traffic to simulate."""

from typing import Annotated, Any

from typer import Option

from infragym.core.errors import InputError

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


def traffic_arguments(
    scenario: str | None,
    sumocfg: str | None,
    net: str | None,
    routes: str | None,
    begin: int | None,
    duration: int | None,
    yellow_time: int | None,
) -> dict[str, Any]:
    """The options as the environment's arguments."""
    if (net is None) != (routes is None):
        raise InputError("--net and --routes must be given together")
    if sum(source is not None for source in (scenario, sumocfg, net)) > 1:
        raise InputError("give only one of --scenario, --sumocfg, and --net with --routes")
    arguments = {
        "scenario": scenario,
        "sumocfg": sumocfg,
        "net_file": net,
        "route_file": routes,
        "begin_time": begin,
        "num_seconds": duration,
        "yellow_time": "network" if yellow_time is None else yellow_time,
    }
    return {name: value for name, value in arguments.items() if value is not None}
