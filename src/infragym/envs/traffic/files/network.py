"""Reads a .net.xml."""

from pathlib import Path

from infragym.core.errors import InputError
from infragym.envs.traffic.files.connections import read_connections, read_signal_links
from infragym.envs.traffic.files.element import Element
from infragym.envs.traffic.files.junctions import read_junctions
from infragym.envs.traffic.files.model import Network
from infragym.envs.traffic.files.programs import read_programs
from infragym.envs.traffic.files.roads import Roads
from infragym.envs.traffic.files.stream import read_elements

_READ = ("type", "edge", "tlLogic", "junction", "connection", "roundabout")
# A prohibition is already part of its junction's requests.
_HARMLESS = ("location", "prohibition", "taz", "param", "metadata")
_RAIL_KINDS = ("rail_signal", "rail_crossing")


def read_network(path: Path, added_programs: list[Element], begin: int) -> Network:
    found: dict[str, list[Element]] = {tag: [] for tag in _READ}
    for element in read_elements(path, "network"):
        if element.tag in found:
            found[element.tag].append(element)
        elif element.tag not in _HARMLESS:
            raise element.refusal()
    roads = Roads(found["edge"], found["roundabout"])
    if not roads.edges:
        raise InputError(f"{path}: the network has no edges")
    _check_edge_types(found["type"], found["edge"])
    rail_signals = {
        junction.text("id")
        for junction in found["junction"]
        if junction.text("type") in _RAIL_KINDS
    }
    built_programs = [logic for logic in found["tlLogic"] if logic.text("id") not in rail_signals]
    programs = read_programs(built_programs, added_programs, begin)
    connections = read_connections(found["connection"], roads, programs, rail_signals)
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
    )


def _check_edge_types(types: list[Element], edges: list[Element]) -> None:
    """An edge type can hold a speed limit for each vehicle class."""
    used = {edge.attributes.get("type") for edge in edges}
    for edge_type in types:
        if edge_type.text("id") in used:
            edge_type.allow_children(("meso", "param", "laneType"))
