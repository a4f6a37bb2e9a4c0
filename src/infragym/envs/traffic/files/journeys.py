"""Reads what a vehicle, a trip or a flow does: its type, its route, and how it starts and ends."""

from collections.abc import Hashable
from typing import TypeVar

from infragym.envs.traffic.files import unmodelled
from infragym.envs.traffic.files.config import Config
from infragym.envs.traffic.files.element import Element
from infragym.envs.traffic.files.model import (
    DepartLane,
    DepartPosition,
    DepartSpeed,
    Journey,
    Network,
)
from infragym.envs.traffic.files.routes import ROUTE_TAGS, Routes
from infragym.envs.traffic.files.vehicle_types import VehicleTypes

Word = TypeVar("Word")

_LANES: tuple[DepartLane, ...] = ("best_prob", "best", "free", "allowed", "random", "first")
_POSITIONS: tuple[DepartPosition, ...] = ("base", "random", "free", "random_free")
_SPEEDS: tuple[DepartSpeed, ...] = ("avg", "max", "desired", "speedLimit", "random")
_UNMODELLED_WORDS = ("last", "stop", "splitFront", "random_location", "center", "random")
_CHILDREN = (*ROUTE_TAGS, "param")


class Journeys:
    """Equal journeys are one object."""

    def __init__(self, config: Config, network: Network) -> None:
        self.types = VehicleTypes(config)
        self.routes = Routes(network)
        self._edges = network.edges
        self._known: dict[Hashable, Journey] = {}
        lane, speed = (config.options.get(f"default.depart{name}") for name in ("lane", "speed"))
        self._default_lane = _lane(lane, "value") if lane else _LANES[0]
        self._default_speed = _speed(speed, "value") if speed else _SPEEDS[0]

    def of(self, vehicle: Element) -> Journey:
        vehicle.require_defaults(unmodelled.VEHICLE)
        if vehicle.children:
            vehicle.allow_children(_CHILDREN)
            unmodelled.check_parameters(vehicle)
        given = vehicle.attributes
        types, routes = self.types.of(vehicle), self.routes.of(vehicle)
        ends = (
            _lane(vehicle, "departLane") if "departLane" in given else self._default_lane,
            _position(vehicle, "departPos") if "departPos" in given else _POSITIONS[0],
            _speed(vehicle, "departSpeed") if "departSpeed" in given else self._default_speed,
            None if given.get("arrivalPos", "max") == "max" else _number(vehicle, "arrivalPos"),
        )
        key = (id(types), id(routes), ends)  # choices are interned, and slow to hash
        if (journey := self._known.get(key)) is None:
            journey = self._known[key] = Journey(types, routes, *ends)
            self._check_start(vehicle, journey)
        return journey

    def _check_start(self, vehicle: Element, journey: Journey) -> None:
        if isinstance(journey.depart_lane, int):
            lanes = min(len(self._edges[route.edges[0]].lanes) for route in journey.routes.items)
            if journey.depart_lane >= lanes:
                raise vehicle.error(f"departLane must be below {lanes}, its first edge's lanes")
        if isinstance(journey.depart_speed, float):
            top_speed = min(item.max_speed for item in journey.types.items)
            if not 0 <= journey.depart_speed <= top_speed:
                raise vehicle.error(f"departSpeed must be from 0 to its maxSpeed, {top_speed:g}")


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
