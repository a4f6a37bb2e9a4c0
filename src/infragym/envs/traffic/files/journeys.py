"""Reads what a vehicle, a trip or a flow does: its type, its route, and how it starts and ends."""

from collections.abc import Hashable
from dataclasses import replace
from typing import TypeVar

from infragym.core.errors import NotModelledError
from infragym.envs.traffic.files import limits, unmodelled
from infragym.envs.traffic.files.choices import Choices
from infragym.envs.traffic.files.config import Config
from infragym.envs.traffic.files.element import Element
from infragym.envs.traffic.files.itineraries import Itinerary, as_trip
from infragym.envs.traffic.files.model import (
    Choice,
    DepartLane,
    DepartPosition,
    DepartSpeed,
    Journey,
    Network,
    Route,
    VehicleType,
)
from infragym.envs.traffic.files.rerouting import ignores_route_errors, reroutes_all
from infragym.envs.traffic.files.routes import ROUTE_TAGS, Routes, WrittenRoute
from infragym.envs.traffic.files.stops import Stops, WrittenStop
from infragym.envs.traffic.files.vehicle_types import VehicleTypes

Word = TypeVar("Word")

_LANES: tuple[DepartLane, ...] = ("best_prob", "best", "free", "allowed", "random", "first")
_POSITIONS: tuple[DepartPosition, ...] = ("base", "random", "free", "random_free")
_SPEEDS: tuple[DepartSpeed, ...] = ("avg", "max", "desired", "speedLimit", "random", "last")
_UNMODELLED_WORDS = ("last", "stop", "splitFront", "random_location", "center", "random")
_CHILDREN = (*ROUTE_TAGS, "stop", "param")


class Journeys:
    """Equal journeys are one object."""

    def __init__(self, config: Config, network: Network) -> None:
        self.types = VehicleTypes(config)
        self._forgiving = ignores_route_errors(config.options)
        self._reroutes_all = reroutes_all(config.options)
        self.stops = Stops(network, forgiving=self._forgiving)
        self.routes = Routes(network, self.stops)
        self._network = network
        self._fitted: Choices[Route] = Choices("route")
        self._known: dict[Hashable, Journey] = {}
        self._alternatives = 0
        lane, speed = (config.options.get(f"default.depart{name}") for name in ("lane", "speed"))
        self._default_lane = _lane(lane, "value") if lane else _LANES[0]
        self._default_speed = _speed(speed, "value") if speed else _SPEEDS[0]

    def of(self, vehicle: Element, due: float | None) -> Journey:
        """`due` is the time of the vehicle, or of a flow's first if the others follow evenly."""
        stops: tuple[WrittenStop, ...] = ()
        vehicle.require_defaults(unmodelled.VEHICLE)
        if vehicle.children:
            vehicle.allow_children(_CHILDREN)
            unmodelled.check_parameters(vehicle)
            stops = tuple(_from_due(vehicle, stop, due) for stop in self.stops.within(vehicle))
        given = vehicle.attributes
        types, routes = self.types.of(vehicle), self.routes.of(vehicle, stops)
        ends = (
            _lane(vehicle, "departLane") if "departLane" in given else self._default_lane,
            _position(vehicle, "departPos") if "departPos" in given else _POSITIONS[0],
            _speed(vehicle, "departSpeed") if "departSpeed" in given else self._default_speed,
            None if given.get("arrivalPos", "max") == "max" else _number(vehicle, "arrivalPos"),
        )
        via = given.get("via") if self._reroutes_all else None
        key = (id(types), id(routes), stops, via, ends)  # choices are interned, and slow to hash
        if (journey := self._known.get(key)) is None:
            self._count_alternatives(vehicle, len(types.items) + len(routes.items))
            fitted = self._fit(vehicle, types, routes, stops, ends[1])
            journey = self._known[key] = Journey(types, fitted, *ends)
            self._check_start(vehicle, journey)
        return journey

    def _count_alternatives(self, vehicle: Element, count: int) -> None:
        self._alternatives += count
        if self._alternatives > limits.MAX_ALTERNATIVES:
            raise vehicle.error(
                f"the vehicles draw from more than {limits.MAX_ALTERNATIVES:,} types and routes in"
                " all; use smaller distributions, or let duarouter draw from them"
            )

    def _fit(
        self,
        vehicle: Element,
        types: Choice[VehicleType],
        routes: Choice[WrittenRoute],
        stops: tuple[WrittenStop, ...],
        position: DepartPosition,
    ) -> Choice[Route]:
        classes = [item.vehicle_class for item in types.items]
        for name in classes:
            if name in self._network.refusals:
                raise NotModelledError(self._network.refusals[name])
        itinerary = Itinerary(vehicle, classes, position, self._network, self._forgiving)
        fitted = [itinerary.route(route, stops) for route in routes.items]
        if self._reroutes_all:
            fitted = [as_trip(vehicle, route) for route in fitted]
        shares = zip(map(self._fitted.single, fitted), routes.weights, strict=True)
        return self._fitted.mix(vehicle, shares)

    def _check_start(self, vehicle: Element, journey: Journey) -> None:
        if isinstance(journey.depart_lane, int):
            edges = self._network.edges
            lanes = min(len(edges[route.edges[0]].lanes) for route in journey.routes.items)
            if journey.depart_lane >= lanes:
                raise vehicle.error(f"departLane must be below {lanes}, its first edge's lanes")
        if isinstance(journey.depart_speed, float):
            top_speed = min(item.max_speed for item in journey.types.items)
            if not 0 <= journey.depart_speed <= top_speed:
                raise vehicle.error(f"departSpeed must be from 0 to its maxSpeed, {top_speed:g}")


def _from_due(vehicle: Element, stop: WrittenStop, due: float | None) -> WrittenStop:
    """A vehicle's own `until` is a time of day, which SUMO shifts along with an even flow."""
    if stop.until is None:
        return stop
    if due is None:
        raise vehicle.refusal("a stop with until in a flow with random departures")
    return replace(stop, until=max(stop.until - due, 0.0))


def _lane(element: Element, name: str) -> DepartLane:
    return _word(element, name, _LANES) or element.integer(name)


def _position(element: Element, name: str) -> DepartPosition:
    return _word(element, name, _POSITIONS) or _number(element, name)


def _speed(element: Element, name: str) -> DepartSpeed:
    return _word(element, name, _SPEEDS) or _number(element, name)


def _word(element: Element, name: str, words: tuple[Word, ...]) -> Word | None:
    text = element.text(name)
    return next((word for word in words if word == text), None)


def _number(element: Element, name: str) -> float:
    if element.text(name) in _UNMODELLED_WORDS:
        raise element.refusal_of(name)
    return element.number(name)
