"""Reads a network's edges and lanes."""

from infragym.envs.traffic.files.element import Element, to_number
from infragym.envs.traffic.files.limits import MAX_MAGNITUDE
from infragym.envs.traffic.files.model import Edge, Lane
from infragym.envs.traffic.files.vehicle_classes import allowed_classes, barred_classes

_DEFAULT_LANE_WIDTH = 3.2
_CHANGES = ("changeLeft", "changeRight")
_FOOTWAY_FUNCTIONS = ("crossing", "walkingarea")


class Roads:
    """The edges and lanes, and the ids of the crossings and walking areas that are left out."""

    def __init__(
        self, edges: list[Element], roundabouts: list[Element], *, left_hand: bool = False
    ) -> None:
        self._inward, self._outward = _CHANGES[::-1] if left_hand else _CHANGES
        self.edges: dict[str, Edge] = {}
        self.lanes: dict[str, Lane] = {}
        self.footway_edges: set[str] = set()
        self.footway_lanes: dict[str, float] = {}  # their lengths
        circling = {name for roundabout in roundabouts for name in roundabout.words("edges")}
        for edge in edges:
            name = edge.new_id(self.edges)
            function = edge.attributes.get("function", "normal")
            if function in _FOOTWAY_FUNCTIONS:
                self.footway_edges.add(name)
                for lane in edge.children_named("lane"):
                    self.footway_lanes[lane.text("id")] = lane.number("length", 1.0, low=0) or 1.0
            elif function in ("normal", "internal"):
                lanes = self._add_lanes(edge, name)
                self.edges[name] = Edge(name, lanes, function == "internal", name in circling)
            else:
                raise edge.refusal_of("function")

    def lanes_among(self, element: Element, name: str) -> tuple[str, ...]:
        """The road lanes that an attribute lists."""
        return tuple(
            element.look_up("lane", lane, self.lanes).id
            for lane in element.words(name)
            if lane not in self.footway_lanes
        )

    def is_internal(self, lane: str) -> bool:
        return self.edges[self.lanes[lane].edge].internal

    def _add_lanes(self, edge: Element, edge_id: str) -> tuple[Lane, ...]:
        lanes = []
        # The order gives the index, as old networks write 0 for every internal lane.
        for index, element in enumerate(edge.children_named("lane")):
            lane = Lane(
                id=element.new_id(self.lanes),
                edge=edge_id,
                index=index,
                length=element.positive("length"),
                speed=element.positive("speed"),
                width=element.positive("width", _DEFAULT_LANE_WIDTH),
                shape=_shape(element),
                allowed=allowed_classes(element),
                no_inward_change=barred_classes(element, self._inward),
                no_outward_change=barred_classes(element, self._outward),
            )
            self.lanes[lane.id] = lane
            lanes.append(lane)
        if not lanes:
            raise edge.error("it has no lanes")
        return tuple(lanes)


def _shape(lane: Element) -> tuple[tuple[float, float], ...]:
    points = []
    for point in lane.words("shape"):
        x_text, _, rest = point.partition(",")
        x, y = to_number(x_text), to_number(rest.partition(",")[0])
        if not (abs(x) <= MAX_MAGNITUDE and abs(y) <= MAX_MAGNITUDE):
            raise lane.invalid("shape", "a list of x,y points")
        points.append((x, y))
    if len(points) < 2:
        raise lane.error("shape needs at least two points")
    return tuple(points)
