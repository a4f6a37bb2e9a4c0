"""Reads routes, their distributions, and the ends of trips."""

from dataclasses import dataclass, replace
from itertools import groupby

from infragym.envs.traffic.files.choices import Choices, listed_shares
from infragym.envs.traffic.files.element import Element, quoted
from infragym.envs.traffic.files.limits import MAX_REPEATED_EDGES
from infragym.envs.traffic.files.model import Choice, Network
from infragym.envs.traffic.files.stops import Stops, WrittenStop

ROUTE_TAGS = ("route", "routeDistribution")


@dataclass(frozen=True, slots=True)
class WrittenRoute:
    """A `Route` whose stops are not yet fitted to a vehicle."""

    edges: tuple[str, ...]
    complete: bool
    stops: tuple[WrittenStop, ...] = ()  # with `until` in seconds after the vehicle was due


class Routes:
    def __init__(self, network: Network, stops: Stops) -> None:
        self._stops = stops
        self._edges = {name: name for name, edge in network.edges.items() if not edge.internal}
        self._choices: Choices[WrittenRoute] = Choices("route")
        self._repeated_edges = 0

    def define(self, element: Element) -> None:
        self._choices.define(element, self._read)

    def of(self, vehicle: Element, own_stops: tuple[WrittenStop, ...]) -> Choice[WrittenRoute]:
        if "route" in vehicle.attributes:
            return self._choices.get(vehicle, vehicle.text("route"))
        for child in vehicle.children:
            if child.tag in ROUTE_TAGS:
                return self._read(child, embedded=True)
        return self._choices.single(self._trip(vehicle, own_stops))

    def _trip(self, trip: Element, stops: tuple[WrittenStop, ...]) -> WrittenRoute:
        given = trip.attributes
        for end in ("from", "to"):
            if end not in given and end + "Taz" in given:
                raise trip.refusal_of(end + "Taz")
        if stops:  # they stand in for any of from, via and to that it lacks
            via = trip.words("via") or [stop.edge for stop in stops]
            names = [name for name, _ in groupby([*trip.words("from"), *via, *trip.words("to")])]
        elif "from" in given:
            names = [trip.text("from"), *trip.words("via"), trip.text("to")]
        else:
            raise trip.error("it needs a route, or from and to")
        return WrittenRoute(self._known_edges(trip, names), complete=False)

    def _read(self, element: Element, *, embedded: bool = False) -> Choice[WrittenRoute]:
        if element.tag == "routeDistribution":
            return self._read_distribution(element, embedded=embedded)
        element.allow_children(("param", "stop"))
        if "edges" not in element.attributes and "refId" in element.attributes:
            return self._choices.get(element, element.text("refId"))
        edges = self._known_edges(element, element.words("edges"))
        if not edges:
            raise element.error("it has no edges")
        stops = () if embedded else self._stops.within(element)
        repeats = element.integer("repeat", 0)
        self._repeated_edges += repeats * (len(edges) + len(stops))
        if self._repeated_edges > MAX_REPEATED_EDGES:
            raise element.error(f"repeat adds more than {MAX_REPEATED_EDGES:,} edges to the routes")
        if stops and repeats:
            stops += _repeated(element, stops, repeats)
        return self._choices.single(WrittenRoute(edges * (1 + repeats), True, stops))

    def _read_distribution(self, element: Element, *, embedded: bool) -> Choice[WrittenRoute]:
        element.allow_children(("route", "param"))
        names = element.words("routes")
        listed = zip(names, listed_shares(element, [1.0] * len(names)), strict=True)
        parts = [(self._choices.get(element, name), share) for name, share in listed if share]
        for member in element.children_named("route"):
            if share := member.number("probability", 1.0, low=0):
                parts.append((self._read(member, embedded=embedded), share))
        return self._choices.mix(element, parts)

    def _known_edges(self, element: Element, names: list[str]) -> tuple[str, ...]:
        try:
            return tuple([self._edges[name] for name in names])
        except KeyError as error:
            raise element.error(f"the edge {quoted(error.args[0])} is not in the network") from None


def _repeated(
    route: Element, stops: tuple[WrittenStop, ...], repeats: int
) -> tuple[WrittenStop, ...]:
    cycle = route.milliseconds("cycleTime", 0) / 1000
    if not cycle and any(stop.until for stop in stops):
        raise route.error("it needs a cycleTime to repeat stops that have until")
    return tuple(
        replace(stop, until=stop.until and stop.until + cycle * turn, is_repeat=True)
        for turn in range(1, repeats + 1)
        for stop in stops
    )
