"""Reads routes, their distributions, and the ends of trips."""

from infragym.envs.traffic.files.choices import Choices, listed_shares
from infragym.envs.traffic.files.element import Element, quoted
from infragym.envs.traffic.files.limits import MAX_REPEATED_EDGES
from infragym.envs.traffic.files.model import Choice, Network, Route

ROUTE_TAGS = ("route", "routeDistribution")


class Routes:
    def __init__(self, network: Network) -> None:
        self._edges = {name: name for name, edge in network.edges.items() if not edge.internal}
        self._choices: Choices[Route] = Choices("route")
        self._repeated_edges = 0

    def define(self, element: Element) -> None:
        self._choices.define(element, self._read)

    def of(self, vehicle: Element) -> Choice[Route]:
        if "route" in vehicle.attributes:
            return self._choices.get(vehicle, vehicle.text("route"))
        for child in vehicle.children:
            if child.tag in ROUTE_TAGS:
                return self._read(child)
        for end in ("from", "to"):
            if end not in vehicle.attributes and end + "Taz" in vehicle.attributes:
                raise vehicle.refusal_of(end + "Taz")
        if "from" not in vehicle.attributes:
            raise vehicle.error("it needs a route, or from and to")
        names = [vehicle.text("from"), *vehicle.words("via"), vehicle.text("to")]
        return self._choices.single(Route(self._known_edges(vehicle, names), complete=False))

    def _read(self, element: Element) -> Choice[Route]:
        if element.tag == "routeDistribution":
            return self._read_distribution(element)
        element.allow_children(("param",))
        if "edges" not in element.attributes and "refId" in element.attributes:
            return self._choices.get(element, element.text("refId"))
        edges = self._known_edges(element, element.words("edges"))
        if not edges:
            raise element.error("it has no edges")
        repeats = element.integer("repeat", 0)
        self._repeated_edges += repeats * len(edges)
        if self._repeated_edges > MAX_REPEATED_EDGES:
            raise element.error(f"repeat adds more than {MAX_REPEATED_EDGES:,} edges to the routes")
        return self._choices.single(Route(edges * (1 + repeats), complete=True))

    def _read_distribution(self, element: Element) -> Choice[Route]:
        element.allow_children(("route", "param"))
        names = element.words("routes")
        listed = zip(names, listed_shares(element, [1.0] * len(names)), strict=True)
        parts = [(self._choices.get(element, name), share) for name, share in listed if share]
        for member in element.children_named("route"):
            if share := member.number("probability", 1.0, low=0):
                parts.append((self._read(member), share))
        return self._choices.mix(element, parts)

    def _known_edges(self, element: Element, names: list[str]) -> tuple[str, ...]:
        try:
            return tuple([self._edges[name] for name in names])
        except KeyError as error:
            raise element.error(f"the edge {quoted(error.args[0])} is not in the network") from None
