"""Having the usual routes compiled into nodes."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.core.tables import Packed
from infragym.envs.traffic.build.graph import Graph
from infragym.envs.traffic.build.lanes import lane_graph
from infragym.envs.traffic.files.model import Connection
from infragym.envs.traffic.roads import Node, Roads
from infragym.envs.traffic.rules.lane_choice import LONGEST_VIEW
from infragym.envs.traffic.rules.usual_routes import compile_routes
from infragym.envs.traffic.state import Traffic
from infragym.envs.traffic.ways import MOST_LANES

CHOICES = 2 * MOST_LANES


def with_nodes(graph: Graph, tables: dict[str, NDArray[Any]]) -> dict[str, NDArray[Any]]:
    """The tables that compiling adds or completes, from those of routes, demand and signals."""
    room = np.zeros(tables["ways"]["most_nodes"][tables["hops"]["way"]].sum(), Node.dtype)
    needed = ("ways", "way_lanes", "exits", "hops", "stops", "starts", "movements")
    known = {name: tables[name] for name in needed}
    roads = Packed.of(Roads, known | lane_graph(graph) | {"nodes": room})
    scratch = Packed(Traffic, {"path": LONGEST_VIEW, "choices": CHOICES}, rows=1)
    count = compile_routes(roads.buffer, scratch.buffer)
    filled = {name: roads[name][0] for name in ("hops", "stops", "starts")}
    return filled | {"nodes": roads["nodes"][0, :count]}


def used_links(graph: Graph, nodes: NDArray[np.void], detours: list[Connection]) -> set[Connection]:
    usual = (graph.links[index] for index in np.unique(nodes["link"][nodes["next"] >= 0]))
    return {*usual, *(link for entry in detours for link in graph.through_junction(entry))}
