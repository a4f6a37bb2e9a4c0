"""Reads a whole scenario: the configuration, the network and the demand."""

from dataclasses import replace

from infragym.envs.traffic.files import rerouting
from infragym.envs.traffic.files.config import FileName, FileNames, settle_config
from infragym.envs.traffic.files.demand import Demand
from infragym.envs.traffic.files.horizon import episode_cap
from infragym.envs.traffic.files.model import Scenario
from infragym.envs.traffic.files.network import read_network
from infragym.envs.traffic.files.options import teleports_tailgaters
from infragym.envs.traffic.files.stream import read_elements


def read_scenario(
    *,
    scenario: str | None = None,
    sumocfg: FileName | None = None,
    net_file: FileName | None = None,
    route_file: FileNames | None = None,
    additional_file: FileNames | None = None,
    begin_time: float | None = None,
    num_seconds: float | None = None,
) -> Scenario:
    """Read a built-in `scenario`, a `sumocfg`, or a `net_file` with its `route_file`.

    With no files, this reads the built-in junction. Arguments override the configuration. Without
    either, the episode begins at 0 and lasts an hour, but a configuration with no end lasts until
    its demand is served. Several files are a sequence or a comma-separated string.

    Raises `InputError` for a wrong argument or file, and its subclass `NotModelledError` for
    anything that would change the result and is not modelled.
    """
    config = settle_config(
        scenario=scenario,
        sumocfg=sumocfg,
        net_file=net_file,
        route_file=route_file,
        additional_file=additional_file,
        begin_time=begin_time,
        num_seconds=num_seconds,
    )
    config = replace(config, seconds=episode_cap(config))
    additions = [
        element
        for path in config.additional_files
        for element in read_elements(path, "route or additional")
    ]
    programs = [element for element in additions if element.tag == "tlLogic"]
    network = read_network(config.net_file, programs, config.begin, config.options)
    demand = Demand(config, network)
    demand.add_file((item for item in additions if item.tag != "tlLogic"), must_be_sorted=False)
    # SUMO needs a route file sorted because it reads ahead only this far, unless told to read all.
    read_ahead = config.options.get("route-steps")
    must_be_sorted = read_ahead is None or read_ahead.number("value") > 0
    for path in config.route_files:
        demand.add_file(read_elements(path, "route or additional"), must_be_sorted=must_be_sorted)
    demand.require_vehicles()
    return Scenario(
        network,
        tuple(demand.departures),
        tuple(demand.random_flows),
        config.begin,
        config.seconds,
        ends_when_served=config.ends_when_served,
        travel_time_memory=rerouting.travel_time_memory(config.options),
        skips_unroutable=rerouting.ignores_route_errors(config.options),
        teleports_tailgaters=teleports_tailgaters(config.options),
        run_options=config.run_options,
    )
