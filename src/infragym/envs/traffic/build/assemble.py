"""Putting the fast simulator's tables together, and sizing each row's state to fit them."""

from dataclasses import dataclass

import numpy as np

from infragym.core.tables import Packed
from infragym.core.vectors import WIDTH
from infragym.envs.traffic.build.control import control_sizes, control_tables
from infragym.envs.traffic.build.demand import Demand, Origins
from infragym.envs.traffic.build.graph import Graph
from infragym.envs.traffic.build.lanes import lane_tables
from infragym.envs.traffic.build.nodes import Nodes
from infragym.envs.traffic.build.signals import Signals, choose_agents
from infragym.envs.traffic.files.model import Connection, Network, Scenario, VehicleType
from infragym.envs.traffic.options import Options
from infragym.envs.traffic.roads import Node, Roads
from infragym.envs.traffic.rules.slots import SLOTS_IN_WORD
from infragym.envs.traffic.task import MOST_COPIES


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


def assemble(scenario: Scenario, options: Options) -> Blueprint:
    network = scenario.network
    programs = {name: network.programs[name] for name in network.signal_links}
    agents = choose_agents(programs, options.ts_ids, network.path)
    order = agents + sorted(programs.keys() - set(agents))
    links = {name: network.signal_links[name] for name in order}
    signals = Signals(programs, links, agents, options, scenario.begin)
    graph = Graph(network, order)
    nodes = Nodes(graph, set(agents))
    demand = Demand(graph, nodes, scenario)

    lane_lengths = {name: lane.length for name, lane in network.lanes.items()} | network.footways
    tables = {
        "nodes": np.array(nodes.rows, Node.dtype),
        **lane_tables(graph, nodes.used_links, signals.detectors),
        **demand.tables(),
        **control_tables(signals, lane_lengths, options, scenario.begin, scenario.seconds),
    }
    lengths = [kind.length for kind in demand.types] or [1.0]
    tables["settings"]["longest_vehicle"] = max(lengths)
    tables["settings"]["ends_when_served"] = scenario.ends_when_served

    pending = 1 + demand.most_vehicles  # slot 0 is nobody's
    driven = tables["lanes"]["length"][np.unique(tables["nodes"]["lane"])]
    cars = min(MOST_COPIES * pending, 2 + int(np.sum(driven // min(lengths) + 2)))
    slots = WIDTH * (cars // WIDTH + 2)
    state_sizes = {
        **control_sizes(tables),
        "flows": len(tables["flows"]),
        "lights": len(tables["links"]),
        "busy": len(tables["lanes"]) // 64 + 1,
        "lanes": len(tables["lanes"]),
        "past_waits": slots * tables["settings"]["history_pages"].item(),
        "pending": pending,
        **dict.fromkeys(["sources", "busy_sources"], len(demand.sources)),
        **dict.fromkeys(["taken", "marked", "tailgaters"], slots // SLOTS_IN_WORD + 1),
        **dict.fromkeys(["listed", "sightings", "just_arrived"], slots),
        "cars": slots // WIDTH,
    }
    return Blueprint(
        Packed.of(Roads, tables),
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
