"""Reads a .net.xml."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from infragym.core.errors import InputError
from infragym.envs.traffic.files.connections import (
    crossing_indices,
    read_connections,
    read_signal_links,
)
from infragym.envs.traffic.files.element import Element
from infragym.envs.traffic.files.junctions import read_junctions
from infragym.envs.traffic.files.model import Connection, Network
from infragym.envs.traffic.files.obstacles import refusals_by_class
from infragym.envs.traffic.files.programs import read_programs
from infragym.envs.traffic.files.roads import Roads
from infragym.envs.traffic.files.stream import read_elements, read_root

_READ = ("type", "edge", "tlLogic", "junction", "connection", "roundabout")
# A prohibition is already part of its junction's requests.
_HARMLESS = ("location", "prohibition", "taz", "param", "metadata")
_RAIL_KINDS = ("rail_signal", "rail_crossing")


def read_network(
    path: Path,
    added_programs: list[Element],
    begin: int,
    options: Mapping[str, Element] | None = None,
) -> Network:
    """`options` are the configuration's."""
    found: dict[str, list[Element]] = {tag: [] for tag in _READ}
    for element in read_elements(path, "network"):
        if element.tag in found:
            found[element.tag].append(element)
        elif element.tag not in _HARMLESS:
            raise element.refusal()
    left_hand = read_root(path, "network").flag("lefthand", False)
    roads = Roads(found["edge"], found["roundabout"], left_hand=left_hand)
    if not roads.edges:
        raise InputError(f"{path}: the network has no edges")
    rail_signals = {
        junction.text("id")
        for junction in found["junction"]
        if junction.text("type") in _RAIL_KINDS
    }
    built_programs = [logic for logic in found["tlLogic"] if logic.text("id") not in rail_signals]
    crossings = crossing_indices(found["connection"], roads)
    programs = read_programs(
        built_programs, added_programs, begin, options or {}, roads.lanes, crossings
    )
    connections = read_connections(found["connection"], roads, programs, rail_signals)
    _require_ways_out(found["edge"], roads, connections)
    junctions, waiting_points = read_junctions(found["junction"], roads, connections)
    return Network(
        path,
        roads.edges,
        roads.lanes,
        tuple(connections),
        junctions,
        waiting_points,
        programs,
        read_signal_links(found["connection"], roads, programs),
        roads.footway_lanes,
        refusals_by_class(found["type"], found["edge"], connections, roads.lanes),
    )


def _require_ways_out(
    edges: list[Element], roads: Roads, connections: Iterable[Connection]
) -> None:
    left = {connection.from_lane for connection in connections}
    for edge in edges:
        for lane in edge.children_named("lane"):
            name = lane.text("id")
            if name in roads.lanes and roads.is_internal(name) and name not in left:
                raise lane.error("no connection leaves this internal lane")
