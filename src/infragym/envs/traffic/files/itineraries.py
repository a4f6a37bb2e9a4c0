"""Fits stops to the route of a vehicle, by SUMO's rules."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from infragym.envs.traffic.files.element import Element, quoted
from infragym.envs.traffic.files.model import DepartPosition, Network, Route, Stop
from infragym.envs.traffic.files.routes import WrittenRoute
from infragym.envs.traffic.files.stops import WrittenStop


@dataclass(frozen=True, slots=True)
class Itinerary:
    """What decides where one vehicle stops."""

    vehicle: Element
    classes: Collection[str]
    depart_position: DepartPosition
    network: Network
    forgiving: bool  # whether a stop that it cannot reach is left out, and not an error

    def route(self, written: WrittenRoute, own_stops: Sequence[WrittenStop]) -> Route:
        stops: list[Stop] = []
        for stop in (*written.stops, *own_stops):
            lane = self._lane(stop)
            index = self._index(written, stop, stops[-1] if stops else None) if lane else None
            if lane and index is not None:
                stops.append(
                    Stop(index, lane, stop.start, stop.end, stop.duration, stop.until or 0)
                )
            elif not self.forgiving:
                fault = "is not ahead on its route" if lane else "is closed to its vehicle class"
                raise self.vehicle.error(f"its stop on {quoted(stop.lane or stop.edge)} {fault}")
        return Route(written.edges, written.complete, tuple(stops))

    def _lane(self, stop: WrittenStop) -> str | None:
        lanes = self.network.edges[stop.edge].lanes
        offered = [self.network.lanes[stop.lane]] if stop.lane else lanes
        chosen = {
            next((lane.id for lane in offered if name in lane.allowed), None)
            for name in self.classes
        }
        if len(chosen) > 1:
            raise self.vehicle.refusal(
                f"a stop on {quoted(stop.edge)} whose lane depends on the type that is drawn"
            )
        return chosen.pop()

    def _index(self, route: WrittenRoute, stop: WrittenStop, last: Stop | None) -> int | None:
        """The first visit to the stop's edge in which the stop lies ahead."""
        first = last.edge if last else 0
        passed = last.end if last else self._start(route.edges[0])
        if route.edges[first] == stop.edge:
            if passed < stop.end or (passed == stop.end and not stop.is_repeat):
                return first
            if not route.complete and set(route.edges[first + 1 : first + 2]) <= {stop.edge}:
                raise self.vehicle.refusal(
                    "a trip that must circle back to a stop on the same edge"
                )
        try:
            return route.edges.index(stop.edge, first + 1)
        except ValueError:
            if route.complete:
                return None
            raise self.vehicle.refusal(
                f"a stop on {quoted(stop.edge)}, which is not next among the via edges,"
            ) from None

    def _start(self, edge: str) -> float:
        position = self.depart_position
        if isinstance(position, str):
            return 0.0
        return position + self.network.edges[edge].lanes[0].length if position < 0 else position


def as_trip(vehicle: Element, route: Route) -> Route:
    """What SUMO keeps of a route when it routes it anew: the ends, the stops and the via edges."""
    via = vehicle.words("via")
    if not route.complete:
        return route
    marks = {0, len(route.edges) - 1, *(stop.edge for stop in route.stops)}
    index = 0
    for edge in via:
        if edge not in route.edges[index:]:
            raise vehicle.error(f"its via edge {quoted(edge)} is not ahead on its route")
        index = route.edges.index(edge, index)
        marks.add(index)
    kept = sorted(marks)
    edges = tuple(route.edges[mark] for mark in kept)
    if any(edge == following for edge, following in pairwise(edges)):
        raise vehicle.refusal("rerouting a route that circles back to the same edge")
    stops = tuple(replace(stop, edge=kept.index(stop.edge)) for stop in route.stops)
    return Route(edges, complete=False, stops=stops)
