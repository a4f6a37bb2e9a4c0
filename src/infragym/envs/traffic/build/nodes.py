"""Routes as nodes, which tell a driver the next lane and which lanes lead furthest.

Routes that end alike share the nodes of that ending.
"""

from collections.abc import Container
from functools import cache
from typing import NamedTuple

from infragym.envs.traffic.build.graph import Graph
from infragym.envs.traffic.files.model import Connection, Lane
from infragym.envs.traffic.roads import ARRIVAL, DEAD_END, NONE

# SUMO's drivers choose lanes for the next 5 edges and 3 km, or about 10 edges and 200 m.
_VIEWS = ((5, 3000.0), (10, 200.0))
_TURNING_LANE = 200.0  # metres: nobody leaves a best lane for one that ends sooner


class LaneChoice(NamedTuple):
    lane: Lane
    link: Connection | None
    run: float
    offset: int


class NodeRow(NamedTuple):
    """In the order of the record `Node`."""

    lane: int
    next: int
    link: int
    run: float
    offset: int
    has_outer: bool
    has_inner: bool
    signal_node: int
    signal_distance: float


def _is_option(own: LaneChoice, adjacent: LaneChoice | None) -> bool:
    if adjacent is None:
        return False
    return own.offset != 0 or adjacent.offset == 0 or adjacent.run >= _TURNING_LANE


class Nodes:
    """The nodes of all vehicle classes, added route by route."""

    def __init__(self, graph: Graph, agents: Container[str]) -> None:
        self.rows: list[NodeRow] = []
        self.used_links: set[Connection] = set()
        self._graph = graph
        self._agents = agents
        self._known: dict[tuple[str, str, int], int] = {}
        self.lanes = cache(self._lanes)
        self._choices = cache(self._choose_lanes)
        self._links = cache(self._links_towards)

    def first_node(self, edges: tuple[str, ...], vehicle_class: str) -> int:
        """The node of the outermost lane that the class may use on the route's first edge."""
        following = NONE
        for index in reversed(range(len(edges))):
            key = (vehicle_class, edges[index], following)
            if key not in self._known:
                self._known[key] = self._add_edge(edges[index:], vehicle_class, following)
            following = self._known[key]
        return following

    def _lanes(self, edge: str, vehicle_class: str) -> list[Lane]:
        lanes = self._graph.network.edges[edge].lanes
        return [lane for lane in lanes if vehicle_class in lane.allowed]

    def _links_towards(self, lane: str, edge: str, vehicle_class: str) -> list[Connection]:
        graph = self._graph
        return [
            link
            for link in graph.exits[lane]
            if graph.network.lanes[link.to_lane].edge == edge and graph.permits(link, vehicle_class)
        ]

    def _in_view(self, edges: tuple[str, ...]) -> tuple[str, ...]:
        metres = 0.0
        for seen, edge in enumerate(edges, start=1):
            metres += self._graph.network.edges[edge].lanes[0].length
            if any(seen >= least_edges and metres >= least for least_edges, least in _VIEWS):
                return edges[:seen]
        return edges

    def _choose_lanes(self, edges: tuple[str, ...], vehicle_class: str) -> dict[str, LaneChoice]:
        lanes = self.lanes(edges[0], vehicle_class)
        if len(edges) == 1:
            return {lane.id: LaneChoice(lane, None, lane.length, 0) for lane in lanes}
        after = self._choices(edges[1:], vehicle_class)
        longest = max(choice.run for choice in after.values())
        links: list[Connection | None] = []
        merits = []  # the run, then fewer changes after it, then priority
        for lane in lanes:
            link = max(
                self._links(lane.id, edges[1], vehicle_class),
                key=lambda link: (after[link.to_lane].run, -abs(after[link.to_lane].offset)),
                default=None,
            )
            links.append(link)
            if link is None:
                merits.append((lane.length, 0, False))
            else:
                then = after[link.to_lane]
                priority = link.signal is not None or link.state.isupper()
                merits.append((lanes[0].length + then.run, -abs(then.offset), priority))
        # As in SUMO, a lane that gets furthest counts as going on, if one more change is enough.
        reached = max(run for run, _, _ in merits)
        best_merit = max(merit for merit, link in zip(merits, links, strict=True) if link)
        best = [index for index, merit in enumerate(merits) if merit == best_merit and links[index]]
        choices = {}
        for index, (lane, link) in enumerate(zip(lanes, links, strict=True)):
            run, changes, _ = merits[index]
            if link and run == reached and changes > -2:
                run = lanes[0].length + longest
            offset = min((other - index for other in best), key=abs)
            choices[lane.id] = LaneChoice(lane, link, run, offset)
        return choices

    def _add_edge(self, edges: tuple[str, ...], vehicle_class: str, following: int) -> int:
        choices = list(self._choices(self._in_view(edges), vehicle_class).values())
        next_nodes = []
        for choice in choices:
            if choice.link is None:
                next_nodes.append(ARRIVAL if following == NONE else DEAD_END)
            else:
                ids = [lane.id for lane in self.lanes(edges[1], vehicle_class)]
                next_nodes.append(
                    self._add_junction(choice.link, following + ids.index(choice.link.to_lane))
                )

        first = len(self.rows)
        by_index = {choice.lane.index: choice for choice in choices}
        for index, (choice, next_node) in enumerate(zip(choices, next_nodes, strict=True)):
            # A lane that does not lead on faces the signal of the nearest one that does.
            leading = index
            while choices[leading].link is None and choices[leading].offset:
                leading += 1 if choices[leading].offset > 0 else -1
            self.rows.append(
                NodeRow(
                    self._graph.lane_index[choice.lane.id],
                    next_node,
                    NONE if choice.link is None else self._graph.link_index[choice.link],
                    choice.run,
                    choice.offset,
                    _is_option(choice, by_index.get(choice.lane.index - 1)),
                    _is_option(choice, by_index.get(choice.lane.index + 1)),
                    *self._next_signal(choices[leading].link, first + leading, next_nodes[leading]),
                )
            )
        return first

    def _add_junction(self, entry: Connection, next_node: int) -> int:
        """Add the internal lanes behind a link, and return the first node after the link."""
        graph = self._graph
        links = list(graph.through_junction(entry))
        self.used_links.update(links)
        for link in reversed(links[1:]):
            signal = self._next_signal(link, len(self.rows), next_node)
            lane, index = graph.lane_index[link.from_lane], graph.link_index[link]
            self.rows.append(NodeRow(lane, next_node, index, 0.0, 0, False, False, *signal))
            next_node = len(self.rows) - 1
        return next_node

    def _next_signal(self, link: Connection | None, node: int, next_node: int) -> tuple[int, float]:
        if link is None:
            return NONE, 0.0
        length = self._graph.network.lanes[link.from_lane].length
        if link.signal in self._agents:
            return node, length
        after = self.rows[next_node]
        return after.signal_node, length + after.signal_distance
