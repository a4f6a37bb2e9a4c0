"""Who yields to whom at each link, and which lanes meet inside each junction."""

from collections import defaultdict
from collections.abc import Set as AbstractSet
from typing import NamedTuple

from infragym.core.errors import NotModelledError
from infragym.envs.traffic.build.geometry import crossing, shared_length
from infragym.envs.traffic.build.graph import Graph
from infragym.envs.traffic.files.model import Connection, Junction, Request, WaitingPoint
from infragym.envs.traffic.roads import CROSSING, DIVERGING, LIGHTS, MERGING, WAITING


class Meeting(NamedTuple):
    """In the order of the record `Conflict`."""

    kind: int
    position: float = 0.0
    foe_position: float = 0.0
    foe_width: float = 0.0


class RightOfWay:
    """Worked out only for the links that some route uses."""

    def __init__(self, graph: Graph, used: AbstractSet[Connection]) -> None:
        self.rivals: dict[Connection, list[Connection]] = defaultdict(list)
        self.meetings: dict[str, dict[str, Meeting]] = defaultdict(dict)
        self.keep_clear: set[Connection] = set()
        self.waits_inside: set[Connection] = set()
        self._graph = graph
        self._used = used
        waiting_points = {point.lane: point for point in graph.network.waiting_points}
        for junction in graph.network.junctions.values():
            for request in junction.requests:
                if request.connection in used:
                    self._add(junction, request, waiting_points.get(request.connection.via or ""))

    def _add(self, junction: Junction, request: Request, point: WaitingPoint | None) -> None:
        graph = self._graph
        entry = request.connection
        if entry.state not in LIGHTS:
            raise NotModelledError(
                f"{graph.network.path}: junction {junction.id!r} is of type {junction.kind!r}, "
                "which is not modelled"
            )
        on_roundabout = graph.network.edges[graph.network.lanes[entry.from_lane].edge].roundabout
        if entry.keep_clear and request.foes and not on_roundabout:
            self.keep_clear.add(entry)
        superior = [junction.requests[index].connection for index in request.yields_to]
        superior = [link for link in superior if link in self._used]
        self.rivals[entry] = [link for foe in superior for link in self._yield_points(foe)]
        if entry.via is None:
            return

        links = list(graph.through_junction(entry))
        if point is not None and len(links) > 2:
            self.waits_inside.add(entry)
            for link in superior:
                if link.from_lane in point.foe_incoming_lanes:
                    self.rivals[links[1]] += self._yield_points(link)
            candidates = [
                graph.entry_link(graph.exits[lane][0]) for lane in point.foe_internal_lanes
            ]
        else:
            candidates = [junction.requests[index].connection for index in request.foes]
        self._add_meetings(links, candidates, superior)

    def _add_meetings(
        self, links: list[Connection], candidates: list[Connection], superior: list[Connection]
    ) -> None:
        graph, entry = self._graph, links[0]
        foe_lanes = []
        for foe in candidates:
            inside = [link.from_lane for link in graph.through_junction(foe)][1:]
            if foe in self._used and foe.from_lane != entry.from_lane:
                foe_lanes += inside if foe in superior else inside[-1:]

        for link in links[1:]:
            for foe_lane in foe_lanes:
                if meeting := self._meet(link, graph.exits[foe_lane][0], entry):
                    self.meetings[link.from_lane][foe_lane] = meeting
        lanes = graph.network.lanes
        for sibling in graph.exits[entry.from_lane]:
            if sibling is not entry and sibling in self._used and entry.via and sibling.via:
                shared = shared_length(lanes[entry.via], lanes[sibling.via], at_end=False)
                self.meetings[entry.via][sibling.via] = Meeting(DIVERGING, shared, shared)

    def _yield_points(self, entry: Connection) -> list[Connection]:
        """The link, and the one at its waiting point if it has any."""
        return list(self._graph.through_junction(entry))[:-1] or [entry]

    def _meet(self, own: Connection, foe: Connection, entry: Connection) -> Meeting | None:
        """How the internal lanes that end at these two links meet."""
        lanes = self._graph.network.lanes
        lane, foe_lane = lanes[own.from_lane], lanes[foe.from_lane]
        if own.via is None and foe.via is None and own.to_lane == foe.to_lane:
            shared = shared_length(lane, foe_lane, at_end=True)
            return Meeting(MERGING, lane.length - shared, foe_lane.length - shared)
        found = crossing(lane, foe_lane)
        if found is None:
            return None
        if foe.via is not None and entry not in self.waits_inside:
            return Meeting(WAITING)
        position, foe_position, foe_width = found
        # Who has a waiting point stays there, and does not roll up to the crossing.
        return Meeting(CROSSING, position if lane.id == entry.via else 0.0, foe_position, foe_width)
