"""Putting the fast simulator's tables together, and sizing each row's state to fit them."""

import logging
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.core.errors import InputError
from infragym.core.tables import Packed
from infragym.core.vectors import WIDTH
from infragym.envs.traffic.build.actuation import actuate
from infragym.envs.traffic.build.control import control_sizes, control_tables
from infragym.envs.traffic.build.demand import Demand, Origins
from infragym.envs.traffic.build.graph import Graph
from infragym.envs.traffic.build.lanes import lane_tables, lanes_beside
from infragym.envs.traffic.build.nodes import CHOICES, used_links, with_nodes
from infragym.envs.traffic.build.routes import Routes
from infragym.envs.traffic.build.signals import Signals, choose_agents
from infragym.envs.traffic.build.views import Passage, lane_views
from infragym.envs.traffic.files.model import Connection, Network, Scenario, VehicleType
from infragym.envs.traffic.options import Options
from infragym.envs.traffic.roads import Roads
from infragym.envs.traffic.rules.travel_times import SAMPLE_INTERVAL
from infragym.envs.traffic.task import MOST_COPIES

_LEAST_CHUNK = 32  # nodes
_SLOTS_FOR_A_CHUNK = 4  # only a jam on much of the network fills so many


@dataclass(frozen=True)
class Blueprint:
    """The tables, and what their indices stand for."""

    roads: Packed
    state_sizes: dict[str, int]  # of the tables of `Traffic`
    signals: Signals
    network: Network
    begin: int
    seconds: int
    lane_lengths: dict[str, float]  # of crossings too
    lanes: tuple[str, ...]
    links: tuple[Connection, ...]
    types: tuple[VehicleType, ...]
    origins: Origins


def assemble(scenario: Scenario, options: Options, rows: int) -> Blueprint:
    network = scenario.network
    programs = {name: network.programs[name] for name in network.signal_links}
    agents = choose_agents(programs, network.signal_links, options, network.path)
    order = agents + sorted(programs.keys() - set(agents))
    links = {name: network.signal_links[name] for name in order}
    signals = Signals(programs, links, agents, options, scenario.begin)
    graph = Graph(network, order)
    routes = Routes(graph, scenario)
    demand = Demand(graph, routes, scenario)

    lane_lengths = {name: lane.length for name, lane in network.lanes.items()} | network.footways
    tables = {
        **routes.tables(),
        **demand.tables(),
        **control_tables(signals, lane_lengths, options, scenario.begin, scenario.seconds),
    }
    tables |= with_nodes(graph, tables)
    sources = demand.assign_sources(tables["starts"])
    used = used_links(graph, tables["nodes"], routes.detour_links())
    tables |= lane_tables(graph, used, signals.detectors)
    if options.observation == "roadside":
        passages = (Passage(c.from_lane, c.to_lane, c.via, c.direction) for c in graph.links)
        movements = tables["movements"]
        tables["views"] = lane_views(network.lanes, lane_lengths, passages, signals, movements)
    running = [signals.programs[name] for name in order]
    tables |= actuate(graph, running, tables["signals"], tables["stages"])
    settings, lengths = tables["settings"], tables["types"]["length"]
    settings["longest_vehicle"] = lengths.max()
    settings["has_collisions"] = scenario.teleports_tailgaters and tables["types"]["tau"].min() < 1
    if settings["has_collisions"]:
        _warn_of_collisions(network.path)
    settings["ends_when_served"] = scenario.ends_when_served

    pending = 1 + demand.most_vehicles  # slot 0 is nobody's
    driven = [graph.lane_index[lane] for lane in lanes_beside(graph, used)]
    room = tables["lanes"]["length"][np.union1d(tables["nodes"]["lane"], driven).astype(int)]
    cars = min(MOST_COPIES * pending, 2 + int(np.sum(room // lengths.min() + 2)))
    slots = WIDTH * (cars // WIDTH + 2)
    state_sizes = {
        **control_sizes(tables),
        "flows": len(tables["flows"]),
        "lights": len(tables["links"]),
        "busy": len(tables["lanes"]) // 64 + 1,
        "lanes": len(tables["lanes"]),
        "loops": len(tables["loops"]),
        "past_waits": slots * settings["history_pages"].item(),
        "pending": pending,
        **dict.fromkeys(["sources", "busy_sources"], sources),
        **dict.fromkeys(["listed", "tailgaters", "sightings", "just_arrived"], slots),
        **dict.fromkeys(["cars", "taken"], slots // WIDTH),
    }
    if tables["starts"]["is_trip"].any():
        state_sizes |= _prepare_routing(tables, scenario, routes, slots + sources, rows)
    settings["usual_nodes"] = len(tables["nodes"])
    detour_nodes = rows * state_sizes.get("chunks", 0) * settings["chunk_nodes"].item()
    return Blueprint(
        Packed.of(Roads, tables, nodes=detour_nodes),
        state_sizes,
        signals,
        network,
        scenario.begin,
        scenario.seconds,
        lane_lengths,
        tuple(network.lanes),
        tuple(graph.links),
        tuple(demand.types),
        demand.origins,
    )


@cache  # a command builds the same world many times
def _warn_of_collisions(network: Path) -> None:
    logging.getLogger(__name__).warning(
        "%s: drivers with a tau below 1 s collide and are teleported, as in SUMO, and the delay is "
        "charged for each. To keep them on the road, set collision.action to none in the .sumocfg.",
        network,
    )


def _prepare_routing(
    tables: dict[str, NDArray[Any]], scenario: Scenario, routes: Routes, vehicles: int, rows: int
) -> dict[str, int]:
    """Complete the settings, and size the tables that a row needs for routing trips."""
    samples = -(-scenario.travel_time_memory // SAMPLE_INTERVAL)
    chunk_nodes = max(_LEAST_CHUNK, tables["ways"]["most_nodes"].max())
    tables["settings"]["speed_samples"], tables["settings"]["chunk_nodes"] = samples, chunk_nodes
    chunks = len(tables["ways"]) + vehicles // _SLOTS_FOR_A_CHUNK
    if len(tables["nodes"]) + rows * chunks * int(chunk_nodes) >= 2**31:
        raise InputError(f"{rows:,} rows are too many for routing trips on a network of this size")
    return {
        "stretches": len(tables["stretches"]),
        "samples": samples * len(tables["stretches"]),
        "visits": len(tables["ways"]),
        "leads": len(tables["turns"]) + 3,
        **dict.fromkeys(["path", "usual"], routes.longest_detour),
        "choices": CHOICES,
        "chunks": chunks,
    }
