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
from infragym.envs.traffic.build.nodes import Nodes
from infragym.envs.traffic.build.routing import Router
from infragym.envs.traffic.build.table import Rows
from infragym.envs.traffic.files.model import Choice, Journey, Scenario, VehicleType

MOST_LANES = 63  # a set of an edge's lanes is the bits of one signed integer
_BEST_LANE_RANGE = 3000.0  # metres: SUMO finds any lane that lasts so long good enough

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
    def __init__(self, graph: Graph, nodes: Nodes, scenario: Scenario) -> None:
        self.types: dict[VehicleType, int] = {}
        self.sources: dict[tuple[str, tuple[int, ...]], int] = {}
        self._graph = graph
        self._nodes = nodes
        self._type_options, self._starts = Rows(roads.TypeOption), Rows(roads.Start)
        self._journeys: dict[int, tuple[int, float]] = {}
        self._start_ranges: dict[tuple[int, str, float], tuple[int, int]] = {}
        self._router = cache(lambda *vehicle: Router(graph, *vehicle))
        self._fastest_lane = max(lane.speed for lane in graph.network.lanes.values())

        self._departures = np.zeros(
            sum(len(d.times) for d in scenario.departures), roads.Departure.dtype
        )
        listed = [self._add_journey(d.journey, f"{d.place}: {d.id!r}") for d in scenario.departures]
        counts = [len(one.times) for one in scenario.departures]
        self._departures["time"] = [
            t - scenario.begin for d in scenario.departures for t in d.times
        ]
        self._departures["first_type_option"] = np.repeat([option for option, _ in listed], counts)
        self._departures["axis"] = np.repeat([axis for _, axis in listed], counts)
        self._departures["origin"] = np.repeat(range(len(counts)), counts)
        self._departures["number"] = [number for count in counts for number in range(count)]
        self.origins = Origins(
            [one.id for one in scenario.departures], [one.is_flow for one in scenario.departures]
        )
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

    def _add_journey(self, journey: Journey, place: str) -> tuple[int, float]:
        """The journey's first type option, and the axis along which it starts."""
        if id(journey) not in self._journeys:
            first = len(self._type_options)
            for kind, share in zip(journey.types.items, _cumulative(journey.types), strict=True):
                first_start, end_start = self._add_starts(journey, kind, place)
                self._type_options.add(
                    cumulative_share=share,
                    type=self.types.setdefault(kind, len(self.types)),
                    first_start=first_start,
                    end_start=end_start,
                )
            routes = zip(journey.routes.items, journey.routes.weights, strict=True)
            axis = sum(weight * self._axis(route.edges[0]) for route, weight in routes)
            self._journeys[id(journey)] = first, axis
        return self._journeys[id(journey)]

    def _axis(self, edge: str) -> float:
        shape = self._graph.network.edges[edge].lanes[0].shape
        return math.cos(2 * math.atan2(shape[-1][1] - shape[0][1], shape[-1][0] - shape[0][0]))

    def _add_starts(self, journey: Journey, kind: VehicleType, place: str) -> tuple[int, int]:
        max_speed = min(kind.max_speed, kind.desired_max_speed, self._fastest_lane)
        key = (id(journey), kind.vehicle_class, max_speed)
        if key not in self._start_ranges:
            first = len(self._starts)
            router = self._router(kind.vehicle_class, max_speed)
            for route, share in zip(journey.routes.items, _cumulative(journey.routes), strict=True):
                edges = router.complete(route, place)
                self._add_start(journey, edges, kind.vehicle_class, share, place)
            self._start_ranges[key] = first, len(self._starts)
        return self._start_ranges[key]

    def _add_start(
        self, journey: Journey, edges: tuple[str, ...], vehicle_class: str, share: float, place: str
    ) -> None:
        network = self._graph.network
        lanes = self._nodes.lanes(edges[0], vehicle_class)
        if not lanes:
            raise InputError(f"{place}: edge {edges[0]!r} is closed to class {vehicle_class!r}")
        for edge in map(network.edges.__getitem__, edges):
            if len(edge.lanes) > MOST_LANES:
                raise NotModelledError(f"{place}: edge {edge.id!r} has over {MOST_LANES} lanes")
            if edge.roundabout and len(self._nodes.lanes(edge.id, vehicle_class)) > 1:
                raise NotModelledError(
                    f"{place}: edge {edge.id!r} is on a roundabout with several lanes, "
                    "which is not modelled"
                )
        first_node = self._nodes.first_node(edges, vehicle_class)
        rows = self._nodes.rows[first_node : first_node + len(lanes)]
        wanted = journey.depart_lane
        if wanted in ("best", "best_prob"):
            enough = min(max(row.run for row in rows), _BEST_LANE_RANGE)
            suits = [row.run >= enough for row in rows]
        elif wanted == "allowed":
            suits = [row.next != roads.DEAD_END for row in rows]
        elif wanted in ("free", "random"):
            suits = [True] * len(lanes)
        else:
            suits = [
                lane.index == (lanes[0].index if wanted == "first" else wanted) for lane in lanes
            ]
        if not any(suits):
            raise InputError(
                f"{place}: departLane {wanted} is no lane of edge {edges[0]!r} "
                f"that class {vehicle_class!r} may use"
            )

        source = (edges[0], tuple(lane.index for lane, ok in zip(lanes, suits, strict=True) if ok))
        position, speed = journey.depart_position, journey.depart_speed
        given_speed = 0.0 if isinstance(speed, str) else speed
        last_length = network.edges[edges[-1]].lanes[0].length
        arrival = journey.arrival_position
        self._starts.add(
            cumulative_share=share,
            first_node=first_node,
            candidates=sum(ok << index for index, ok in enumerate(suits)),
            source=self.sources.setdefault(source, len(self.sources)),
            lane_rule=_LANE_RULES.get(str(wanted), roads.ROOMIEST_LANE),
            position_rule=_POSITION_RULES.get(str(position), roads.GIVEN_POSITION),
            speed_rule=_SPEED_RULES.get(str(speed), roads.GIVEN_SPEED),
            position=0.0 if isinstance(position, str) else _on_lane(position, lanes[0].length),
            speed=given_speed,
            least_factor=given_speed / max(lane.speed for lane in lanes),
            arrival_position=math.inf if arrival is None else _on_lane(arrival, last_length),
        )
