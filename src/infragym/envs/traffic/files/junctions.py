"""Reads a network's junctions: who yields to whom, and where vehicles wait inside."""

from collections import defaultdict
from collections.abc import Mapping

from infragym.envs.traffic.files.element import Element
from infragym.envs.traffic.files.model import Connection, Junction, Request, WaitingPoint
from infragym.envs.traffic.files.roads import Roads

_KINDS_WITHOUT_RULES = ("unregulated", "traffic_light_unregulated", "dead_end")


def read_junctions(
    elements: list[Element], roads: Roads, connections: Mapping[Connection, Element]
) -> tuple[dict[str, Junction], tuple[WaitingPoint, ...]]:
    unclaimed: defaultdict[str, list[Connection]] = defaultdict(list)
    for connection in connections:
        if not roads.is_internal(connection.from_lane):
            unclaimed[connection.from_lane].append(connection)
    junctions: dict[str, Junction] = {}
    waiting_points = []
    for element in elements:
        element.allow_children(("request", "param"))
        incoming = roads.lanes_among(element, "incLanes")
        kind = element.text("type")
        if kind == "internal":
            waiting_points.append(_waiting_point(element, incoming, roads))
            continue
        name = element.new_id(junctions)
        entering = [connection for lane in incoming for connection in unclaimed.pop(lane, ())]
        position = (element.number("x"), element.number("y"))
        junctions[name] = Junction(name, kind, position, _requests(element, entering, roads))
    for stray, *_ in unclaimed.values():
        raise connections[stray].error("no junction has its lane among its incLanes")
    return junctions, tuple(waiting_points)


def _waiting_point(element: Element, incoming: tuple[str, ...], roads: Roads) -> WaitingPoint:
    if not incoming or not roads.is_internal(incoming[0]):
        raise element.error("incLanes must start with an internal lane")
    return WaitingPoint(incoming[0], incoming[1:], roads.lanes_among(element, "intLanes"))


def _requests(junction: Element, entering: list[Connection], roads: Roads) -> tuple[Request, ...]:
    """SUMO numbers the connections lane by lane, and the pedestrian crossings after them."""
    rows = junction.children_named("request")
    if not entering or (not rows and junction.text("type") in _KINDS_WITHOUT_RULES):
        return tuple(Request(connection, (), (), False) for connection in entering)
    crossings = len(roads.footway_lanes.keys() & junction.words("intLanes"))
    if not len(entering) <= len(rows) <= len(entering) + crossings:
        raise junction.error(f"it has {len(rows)} requests for {len(entering)} connections")
    requests = []
    for index, (connection, row) in enumerate(zip(entering, rows, strict=False)):
        if row.integer("index") != index:
            raise row.invalid("index", str(index))
        yields_to, foes = (
            _marked(row, name, len(rows), len(entering)) for name in ("response", "foes")
        )
        requests.append(Request(connection, yields_to, foes, row.flag("cont", False)))
    return tuple(requests)


def _marked(request: Element, name: str, size: int, below: int) -> tuple[int, ...]:
    """The indices that a bit string marks. Its last letter is index 0."""
    bits = request.text(name)
    if len(bits) != size or bits.strip("01"):
        raise request.invalid(name, f"{size} zeros and ones")
    return tuple(index for index, bit in enumerate(bits[::-1][:below]) if bit == "1")
