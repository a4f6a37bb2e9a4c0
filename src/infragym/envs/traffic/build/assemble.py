"""Putting the tables together, and sizing each row's state to fit them."""

import math
from dataclasses import dataclass

import numpy as np

from infragym.core.errors import InputError
from infragym.core.tables import Packed
from infragym.core.vectors import WIDTH
from infragym.envs.traffic.build.demand import Demand
from infragym.envs.traffic.build.graph import Graph
from infragym.envs.traffic.build.lanes import lane_tables
from infragym.envs.traffic.build.nodes import Nodes
from infragym.envs.traffic.build.phases import Clearance
from infragym.envs.traffic.build.signals import Signals, agents_and_others
from infragym.envs.traffic.build.table import Rows
from infragym.envs.traffic.files.model import Scenario
from infragym.envs.traffic.options import Options
from infragym.envs.traffic.roads import Node, Roads, Settings
from infragym.envs.traffic.rules.observations import OBSERVATIONS
from infragym.envs.traffic.rules.rewards import REWARDS
from infragym.envs.traffic.rules.slots import SLOTS_IN_WORD
from infragym.envs.traffic.rules.waiting import history_pages
from infragym.envs.traffic.task import MOST_COPIES


@dataclass(frozen=True)
class Blueprint:
    roads: Packed
    state_sizes: dict[str, int]  # of the tables of `Traffic`
    agents: tuple[str, ...]
    lanes: tuple[str, ...]
    clearances: dict[str, list[Clearance]]


def assemble(scenario: Scenario, options: Options) -> Blueprint:
    network = scenario.network
    agents, others = agents_and_others(network)
    if not agents:
        raise InputError(f"{network.path}: no traffic signal has two green phases to choose from")
    graph = Graph(network, agents + others)
    signals = Signals(graph, agents, options, scenario.begin)
    nodes = Nodes(graph, set(agents))
    demand = Demand(graph, nodes, scenario)
    lengths = [kind.length for kind in demand.types] or [1.0]

    pages = history_pages(options.waiting_time_memory, scenario.seconds)
    settings = Rows(Settings)
    settings.add(
        seconds=scenario.seconds,
        delta_time=options.delta_time,
        min_green=options.min_green,
        waiting_memory=options.waiting_time_memory,
        history_pages=pages,
        max_depart_delay=options.max_depart_delay if options.max_depart_delay >= 0 else math.inf,
        longest_vehicle=max(lengths),
        agents=len(agents),
        incoming_detectors=signals.incoming_detectors,
        controlled=not options.fixed_ts,
        observation=OBSERVATIONS.index(options.observation),
        reward=REWARDS.index(options.reward_fn),
    )
    tables = {
        "settings": settings.array(),
        "nodes": np.array(nodes.rows, Node.dtype),
        **lane_tables(graph, nodes.used_links, signals.detectors),
        **demand.tables(),
        **signals.tables(),
    }

    pending = 1 + demand.most_vehicles  # slot 0 is nobody's
    driven = tables["lanes"]["length"][np.unique(tables["nodes"]["lane"])]
    cars = min(MOST_COPIES * pending, 2 + int(np.sum(driven // min(lengths) + 2)))
    slots = WIDTH * (cars // WIDTH + 2)
    state_sizes = {
        "signals": len(tables["signals"]),
        "detectors": len(tables["detector_lengths"]),
        "movement_backlog": len(tables["movements"]),
        "flows": len(tables["flows"]),
        "lights": len(tables["links"]),
        "busy": len(tables["lanes"]) // 64 + 1,
        "lanes": len(tables["lanes"]),
        "past_waits": slots * pages,
        "pending": pending,
        **dict.fromkeys(["sources", "busy_sources"], len(demand.sources)),
        **dict.fromkeys(["taken", "marked", "tailgaters"], slots // SLOTS_IN_WORD + 1),
        **dict.fromkeys(["listed", "sightings"], slots),
        "cars": slots // WIDTH,
    }
    return Blueprint(
        Packed.of(Roads, tables),
        state_sizes,
        tuple(agents),
        tuple(network.lanes),
        signals.clearances,
    )
