"""Finds the unmodelled parts of a network. Each matters only to the classes that can meet it."""

from collections.abc import Iterable, Iterator, Mapping

from infragym.core.errors import NotModelledError
from infragym.envs.traffic.files import unmodelled
from infragym.envs.traffic.files.element import Element, is_default
from infragym.envs.traffic.files.model import Connection, Lane
from infragym.envs.traffic.files.vehicle_classes import listed_classes

_Obstacles = Iterator[tuple[frozenset[str], NotModelledError]]


def refusals_by_class(
    types: Iterable[Element],
    edges: Iterable[Element],
    connections: Mapping[Connection, Element],
    lanes: Mapping[str, Lane],
) -> dict[str, str]:
    """For each vehicle class, the message about the first such part that is open to it."""
    edge_types = {edge_type.text("id"): edge_type for edge_type in types}
    refusals: dict[str, str] = {}
    found = (*_on_edges(edges, edge_types, lanes), *_on_connections(connections, lanes))
    for classes, refusal in found:
        for name in classes - refusals.keys():
            refusals[name] = f"{refusal}, and vehicle class {name!r} can meet it"
    return refusals


def _on_edges(
    edges: Iterable[Element], types: Mapping[str, Element], lanes: Mapping[str, Lane]
) -> _Obstacles:
    for edge in edges:
        edge_type = types.get(edge.attributes.get("type", ""))
        shared = [*edge.children, *(edge_type.children if edge_type else ())]
        shared = [part for part in shared if part.tag not in ("lane", "meso", "laneType")]
        for lane in edge.children_named("lane"):
            if lane.text("id") not in lanes:
                continue  # a crossing or a walking area
            allowed = lanes[lane.text("id")].allowed
            if edge.attributes.get("bidi"):
                yield allowed, edge.refusal("a road that both directions share (bidi)")
            yield from _among((*shared, *lane.children), allowed)


def _on_connections(
    connections: Mapping[Connection, Element], lanes: Mapping[str, Lane]
) -> _Obstacles:
    for link, element in connections.items():
        changed = [
            name
            for name, default in unmodelled.CONNECTION.items()
            if name in element.attributes and not is_default(element.attributes[name], default)
        ]
        if changed or element.children:
            way = (link.from_lane, link.via or link.to_lane, link.to_lane)
            allowed = frozenset.intersection(*(lanes[lane].allowed for lane in way))
            yield from ((allowed, element.refusal_of(name)) for name in changed)
            yield from _among(element.children, allowed)


def _among(parts: Iterable[Element], allowed: frozenset[str]) -> _Obstacles:
    for part in parts:
        if part.tag == "stopOffset":
            if part.number("value"):
                held = listed_classes(part, "vClasses", "exceptions")
                yield allowed & held, part.refusal("a stop line that is set back")
        elif part.tag == "restriction":
            limited = listed_classes(part, "vClass")
            yield allowed & limited, part.refusal("a speed limit for one vehicle class")
        elif part.tag == "neigh":
            yield allowed, part.refusal("overtaking in the opposite lane")
        elif part.tag != "param":
            yield allowed, part.refusal()
