"""Collects the vehicles of one episode from route files and additional files."""

import math
from collections.abc import Iterable

from infragym.core.errors import InputError
from infragym.envs.traffic.files.config import Config
from infragym.envs.traffic.files.element import Element
from infragym.envs.traffic.files.journeys import Journeys
from infragym.envs.traffic.files.limits import MAX_VEHICLES
from infragym.envs.traffic.files.model import Departures, Network, RandomFlow
from infragym.envs.traffic.files.routes import ROUTE_TAGS
from infragym.envs.traffic.files.schedules import (
    FLOW_TAGS,
    SINGLE_TAGS,
    Random,
    Regular,
    read_departure,
    read_flow,
)
from infragym.envs.traffic.files.stops import PLACE_KINDS

_VEHICLES = ("vehicle", "trip", "flow")
_DETECTORS = ("e1Detector", "e2Detector", "e3Detector", "laneAreaDetector", "entryExitDetector")
_LOOPS = ("inductionLoop", "instantInductionLoop")
_OUTPUTS = ("edgeData", "laneData", "routeProbe", "vTypeProbe", "timedEvent")
_NOTES = ("poly", "poi", "location", "metadata", "param")
# These matter only to parking, districts and trains, which are refused where they are used.
_PLACES = ("chargingStation", "parkingArea", "taz")
_WIRES = ("overheadWire", "overheadWireSegment", "overheadWireClamp", "tractionSubstation")
_RAIL_RULES = ("railSignalConstraints", "deadlock")
_HARMLESS = {*_DETECTORS, *_LOOPS, *_OUTPUTS, *_NOTES, *_PLACES, *_WIRES, *_RAIL_RULES}


class Demand:
    def __init__(self, config: Config, network: Network) -> None:
        self.departures: list[Departures] = []
        self.random_flows: list[RandomFlow] = []
        self._config = config
        self._journeys = Journeys(config, network)
        self._begin = config.begin * 1000
        self._end = self._begin + config.seconds * 1000
        self._vehicle_ids: set[str] = set()
        self._flow_ids: set[str] = set()
        self._expected = 0.0
        self._first, self._last = math.inf, -math.inf  # of all demand, in the episode or not
        self._latest_start: int | None = None  # in this file, if it must be sorted

    def add_file(self, elements: Iterable[Element], *, must_be_sorted: bool) -> None:
        self._latest_start = 0 if must_be_sorted else None
        self._add_all(elements, self._begin, self._config.flow_end_ms)

    def require_vehicles(self) -> None:
        if self._expected:
            return
        files = ", ".join(map(str, self._config.route_files or self._config.additional_files))
        if self._first > self._last:
            raise InputError(f"{files}: there are no vehicles, trips or flows")
        raise InputError(
            f"{files}: no vehicle is due between {self._begin // 1000} s and {self._end // 1000} s;"
            f" the demand starts at {self._first / 1000:.10g} s and ends at"
            f" {self._last / 1000:.10g} s, so set the begin time or the duration to match"
        )

    def _add_all(self, elements: Iterable[Element], flow_begin: int, flow_end: int | None) -> None:
        for element in elements:
            if element.tag in SINGLE_TAGS:
                self._add(element, read_departure(element, self._begin))
            elif element.tag in FLOW_TAGS:
                self._add(element, read_flow(element, self._begin, flow_begin, flow_end))
            elif element.tag in ROUTE_TAGS:
                self._journeys.routes.define(element)
            elif element.tag in ("vType", "vTypeDistribution"):
                self._journeys.types.define(element)
            elif element.tag in PLACE_KINDS:
                self._journeys.stops.define_place(element)
            elif element.tag == "interval":
                begin, end = element.milliseconds("begin"), element.milliseconds("end")
                self._add_all(element.children, begin, end)
            elif element.tag not in _HARMLESS:
                raise element.refusal()

    def _add(self, element: Element, schedule: Regular | Random) -> None:
        last = schedule.last
        if isinstance(schedule, Regular) and schedule.count == 0:
            return
        self._first, self._last = min(self._first, schedule.begin), max(self._last, last)
        expected = schedule.expected(self._begin, self._end)
        if expected and element.tag not in _VEHICLES:
            raise element.refusal()
        if last >= self._begin or (isinstance(schedule, Random) and not schedule.poisson):
            self._check_order(element, schedule.begin, is_due=expected > 0)
        if not expected:
            return
        self._expected += expected
        if self._expected > MAX_VEHICLES:
            raise element.error(f"more than {MAX_VEHICLES:,} vehicles are due in the episode")
        self._keep(element, schedule)

    def _check_order(self, element: Element, start: int, *, is_due: bool) -> None:
        """SUMO drops what starts before an earlier entry, unless that one has a `line`."""
        if self._latest_start is None:
            return
        if start < self._latest_start and is_due:
            raise element.error(
                f"it starts at {start / 1000:.10g} s, below an entry that starts at"
                f" {self._latest_start / 1000:.10g} s, so SUMO would drop it;"
                " sort the file by departure time"
            )
        if not element.attributes.get("line"):
            self._latest_start = max(self._latest_start, start)

    def _keep(self, element: Element, schedule: Regular | Random) -> None:
        is_flow = element.tag == "flow"
        taken = self._flow_ids if is_flow else self._vehicle_ids
        name = element.new_id(taken)
        taken.add(name)
        due = schedule.begin / 1000 if isinstance(schedule, Regular) else None
        journey = self._journeys.of(element, due)
        if isinstance(schedule, Regular):
            times = schedule.seconds(self._begin, self._end)
            self.departures.append(Departures(name, journey, times, is_flow, element.place))
            return
        if schedule.poisson and schedule.limit is not None and schedule.begin < self._begin:
            raise element.refusal("a flow with exp(x) and number that begins before the episode")
        begin, end = schedule.span(self._begin, self._end)
        self.random_flows.append(
            RandomFlow(
                name,
                journey,
                begin,
                end,
                schedule.rate,
                schedule.poisson,
                schedule.limit,
                element.place,
            )
        )
