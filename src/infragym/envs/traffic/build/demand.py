"""The tables of demand: when vehicles fall due, what they are and how they start."""

import math
from functools import cache
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from infragym.core.errors import InputError, NotModelledError
from infragym.envs.traffic import roads
from infragym.envs.traffic.build.graph import Graph
from infragym.envs.traffic.build.routes import NoRouteError, Routes
from infragym.envs.traffic.build.table import Rows
from infragym.envs.traffic.files.model import Choice, Journey, Lane, Route, Scenario, VehicleType

_LANE_SETS = {
    "best": roads.BEST_LANES,
    "best_prob": roads.BEST_LANES,
    "allowed": roads.CONNECTED_LANES,
}
_LANE_RULES = {"best_prob": roads.PROBABLE_LANE, "random": roads.RANDOM_LANE}
_POSITION_RULES = {
    "base": roads.BASE_POSITION,
    "random": roads.RANDOM_POSITION,
    "free": roads.FREE_POSITION,
    "random_free": roads.RANDOM_FREE_POSITION,
}
_SPEED_RULES = {
    "avg": roads.MEAN_SPEED,
    "max": roads.MAX_SPEED,
    "desired": roads.DESIRED_SPEED,
    "speedLimit": roads.LIMIT_SPEED,
    "random": roads.RANDOM_SPEED,
    "last": roads.LAST_SPEED,
}


def _cumulative(choice: Choice[Any]) -> list[float]:
    return [*accumulate(choice.weights[:-1]), 1.0]


def _on_lane(position: float, length: float) -> float:
    """SUMO counts negative positions from the end, and moves those off the lane to its end."""
    position += length * (position < 0.0)
    return position if position >= 0.0 else length


class Origins(NamedTuple):
    """The elements of the files that vehicles come from."""

    ids: list[str]
    is_flow: list[bool]


class Demand:
    def __init__(self, graph: Graph, routes: Routes, scenario: Scenario) -> None:
        self.types: dict[VehicleType, int] = {}
        self._graph = graph
        self._routes = routes
        self._skips_unroutable = scenario.skips_unroutable
        self._start_lanes: list[list[Lane]] = []
        self._type_options, self._starts = Rows(roads.TypeOption), Rows(roads.Start)
        self._journeys: dict[int, tuple[int, float]] = {}
        self._start_ranges: dict[tuple[int, str, float], tuple[int, int]] = {}
        self._open_lanes = cache(graph.open_lanes)
        self._fastest_lane = max(lane.speed for lane in graph.network.lanes.values())

        departures = scenario.departures
        listed = [self._add_journey(d.journey, f"{d.place}: {d.id!r}") for d in departures]
        counts = [len(one.times) for one in departures]
        self._departures = np.zeros(sum(counts), roads.Departure.dtype)
        self._departures["time"] = [t - scenario.begin for d in departures for t in d.times]
        self._departures["first_type_option"] = np.repeat([option for option, _ in listed], counts)
        self._departures["axis"] = np.repeat([axis for _, axis in listed], counts)
        self._departures["origin"] = np.repeat(range(len(counts)), counts)
        self._departures["number"] = [number for count in counts for number in range(count)]
        self.origins = Origins([one.id for one in departures], [one.is_flow for one in departures])
        self._departures = self._departures[np.argsort(self._departures["time"], kind="stable")]

        self._flows = Rows(roads.Flow)
        expected = 0.0
        for flow in scenario.random_flows:
            begin = max(flow.begin - scenario.begin, 0.0)
            end = min(flow.end - scenario.begin, scenario.seconds)
            if begin < end and flow.rate > 0.0 and flow.limit != 0:
                option, axis = self._add_journey(flow.journey, f"{flow.place}: {flow.id!r}")
                limit = flow.limit or 2**62
                expected += min(flow.rate * (end - begin), limit)
                self._flows.add(
                    begin=begin if flow.poisson else math.ceil(begin),
                    end=end,
                    rate=flow.rate,
                    limit=limit,
                    poisson=flow.poisson,
                    first_type_option=option,
                    axis=axis,
                    origin=len(self.origins.ids),
                )
                self.origins.ids.append(flow.id)
                self.origins.is_flow.append(True)
        if not self._type_options:
            raise InputError(f"{graph.network.path}: none of the trips that are due has a route")
        # Random flows exceed ten standard deviations less than once in 10^20 episodes.
        self.most_vehicles = len(self._departures) + math.ceil(expected + 10 * expected**0.5 + 100)

    def tables(self) -> dict[str, NDArray[Any]]:
        types = Rows(roads.VehicleType)
        for kind in self.types:
            factor = kind.speed_factor
            shared = (name for name in roads.VehicleType.dtype.names or () if hasattr(kind, name))
            types.add(
                **{name: getattr(kind, name) for name in shared},
                factor_mean=factor.mean,
                factor_deviation=factor.deviation,
                factor_low=factor.low,
                factor_high=factor.high,
            )
        return {
            "types": types.array(),
            "type_options": self._type_options.array(),
            "starts": self._starts.array(),
            "departures": self._departures,
            "flows": self._flows.array(),
        }

    def assign_sources(self, starts: NDArray[np.void]) -> int:
        """Give a queue to each set of lanes that compiled starts use, and count the queues."""
        sources: dict[tuple[str, ...], int] = {}
        for index, (lanes, bits) in enumerate(
            zip(self._start_lanes, starts["candidates"].tolist(), strict=True)
        ):
            used = tuple(lane.id for place, lane in enumerate(lanes) if bits >> place & 1)
            starts["source"][index] = sources.setdefault(used, len(sources))
        return len(sources)

    def _add_journey(self, journey: Journey, place: str) -> tuple[int, float]:
        """The journey's first type option and the axis along which it starts."""
        if id(journey) not in self._journeys:
            try:
                self._journeys[id(journey)] = self._add_options(journey)
            except InputError as error:
                is_one_class = len({kind.vehicle_class for kind in journey.types.items}) == 1
                may_skip = self._skips_unroutable and is_one_class
                if not (may_skip and isinstance(error, NoRouteError)):
                    raise type(error)(f"{place}: {error}") from None
                self._journeys[id(journey)] = roads.NONE, 0.0
        return self._journeys[id(journey)]

    def _add_options(self, journey: Journey) -> tuple[int, float]:
        first = len(self._type_options)
        for kind, share in zip(journey.types.items, _cumulative(journey.types), strict=True):
            first_start, end_start = self._add_starts(journey, kind)
            self._type_options.add(
                cumulative_share=share,
                type=self.types.setdefault(kind, len(self.types)),
                first_start=first_start,
                end_start=end_start,
            )
        routes = zip(journey.routes.items, journey.routes.weights, strict=True)
        return first, sum(weight * self._axis(route.edges[0]) for route, weight in routes)

    def _axis(self, edge: str) -> float:
        shape = self._graph.network.edges[edge].lanes[0].shape
        return math.cos(2 * math.atan2(shape[-1][1] - shape[0][1], shape[-1][0] - shape[0][0]))

    def _add_starts(self, journey: Journey, kind: VehicleType) -> tuple[int, int]:
        # Whole metres a second, so that a thousand drawn types do not need a thousand routers.
        max_speed: float = math.ceil(min(kind.max_speed, kind.desired_max_speed))
        max_speed = max_speed if max_speed < self._fastest_lane else math.inf
        key = (id(journey), kind.vehicle_class, max_speed)
        if key not in self._start_ranges:
            first = len(self._starts)
            for route, share in zip(journey.routes.items, _cumulative(journey.routes), strict=True):
                self._add_start(journey, route, kind.vehicle_class, max_speed, share)
            self._start_ranges[key] = first, len(self._starts)
        return self._start_ranges[key]

    def _add_start(
        self, journey: Journey, route: Route, vehicle_class: str, max_speed: float, share: float
    ) -> None:
        network, edges = self._graph.network, route.edges
        lanes = self._open_lanes(edges[0], vehicle_class)
        if not lanes:
            raise NoRouteError(f"edge {edges[0]!r} is closed to class {vehicle_class!r}")
        first_hop, is_trip = self._routes.add(route, vehicle_class, max_speed)
        wanted = lanes[0].index if journey.depart_lane == "first" else journey.depart_lane
        suits = [isinstance(wanted, str) or lane.index == wanted for lane in lanes]
        if not any(suits):
            raise InputError(
                f"departLane {wanted} is no lane of edge {edges[0]!r} "
                f"that class {vehicle_class!r} may use"
            )

        self._start_lanes.append(lanes)
        position, speed = journey.depart_position, journey.depart_speed
        given_speed = 0.0 if isinstance(speed, str) else speed
        last_length = network.edges[edges[-1]].lanes[0].length
        arrival = journey.arrival_position
        arrival = math.inf if arrival is None else _on_lane(arrival, last_length)
        position = 0.0 if isinstance(position, str) else _on_lane(position, lanes[0].length)
        passed = [stop.end for stop in route.stops if stop.edge == len(edges) - 1]
        passed += [position] * (len(set(edges)) == 1)
        if not route.complete and max(passed, default=0.0) > arrival:
            raise NotModelledError("a trip that must circle back to its arrivalPos is not modelled")
        self._starts.add(
            cumulative_share=share,
            first_hop=first_hop,
            candidates=sum(ok << index for index, ok in enumerate(suits)),
            is_trip=is_trip,
            has_stops=bool(route.stops),
            lane_set=_LANE_SETS.get(str(wanted), roads.GIVEN_LANES),
            lane_rule=_LANE_RULES.get(str(wanted), roads.ROOMIEST_LANE),
            position_rule=_POSITION_RULES.get(str(journey.depart_position), roads.GIVEN_POSITION),
            speed_rule=_SPEED_RULES.get(str(speed), roads.GIVEN_SPEED),
            position=position,
            speed=given_speed,
            least_factor=given_speed / max(lane.speed for lane in lanes),
            arrival_position=arrival,
        )
