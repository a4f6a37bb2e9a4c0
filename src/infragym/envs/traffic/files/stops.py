"""Reads stops as they are written, and the places that they name."""

from dataclasses import dataclass

from infragym.envs.traffic.files import unmodelled
from infragym.envs.traffic.files.element import Element
from infragym.envs.traffic.files.model import Network

# The kind of place that each tag defines, and that the attribute of the same name refers to.
PLACE_KINDS = {"busStop": "busStop", "trainStop": "busStop", "containerStop": "containerStop"}
_SHORTEST_PLACE = 0.1
_DEFAULT_STRETCH = 0.2


@dataclass(frozen=True, slots=True)
class WrittenStop:
    """A stop that is not yet fitted to a vehicle and its route."""

    edge: str
    lane: str | None  # None is the first that the vehicle may use
    start: float
    end: float
    duration: float
    until: float | None
    is_repeat: bool = False  # if so, it is not served in the same halt as the one before


class Stops:
    def __init__(self, network: Network, *, forgiving: bool) -> None:
        self._network = network
        self._forgiving = forgiving
        self._places: dict[str, dict[str, Element]] = {kind: {} for kind in PLACE_KINDS.values()}

    def define_place(self, element: Element) -> None:
        places = self._places[PLACE_KINDS[element.tag]]
        places[element.new_id(places)] = element

    def within(self, element: Element) -> tuple[WrittenStop, ...]:
        """The stops at any depth. Those of a vehicle's embedded route are its own, as in SUMO."""
        found: list[WrittenStop] = []
        for child in element.children:
            found += [self._read(child)] if child.tag == "stop" else self.within(child)
        return tuple(found)

    def _read(self, stop: Element) -> WrittenStop:
        stop.require_defaults(unmodelled.STOP)
        stop.allow_children(("param",))
        duration, until = (stop.milliseconds(name, -1, low=-1) for name in ("duration", "until"))
        if duration < 0 and until < 0:
            raise stop.refusal("a stop with neither duration nor until, which waits for a person,")
        edge, lane, start, end = self._where(stop)
        if self._network.edges[edge].internal:
            raise stop.refusal("a stop inside a junction")
        return WrittenStop(
            edge, lane, start, end, max(duration, 0) / 1000, until / 1000 if until >= 0 else None
        )

    def _where(self, stop: Element) -> tuple[str, str | None, float, float]:
        for name, kind in PLACE_KINDS.items():
            if name in stop.attributes:
                return self._at_place(stop, stop.look_up(name, stop.text(name), self._places[kind]))
        if "edge" in stop.attributes:
            lane, lane_id = (
                stop.look_up("edge", stop.text("edge"), self._network.edges).lanes[0],
                None,
            )
        elif "lane" in stop.attributes:
            lane_id = stop.text("lane")
            lane = stop.look_up("lane", lane_id, self._network.lanes)
        else:
            raise stop.error("it needs a busStop, a lane or an edge")
        end = stop.number("pos", stop.number("endPos", lane.length))
        start = stop.number("startPos", max(_from_start(end, lane.length) - _DEFAULT_STRETCH, 0.0))
        unplaced = stop.attributes.keys().isdisjoint(("startPos", "endPos"))
        friendly = stop.flag("friendlyPos", unplaced) or self._forgiving
        return lane.edge, lane_id, *_stretch(stop, start, end, lane.length, 0.0, friendly=friendly)

    def _at_place(self, stop: Element, place: Element) -> tuple[str, str, float, float]:
        lane = place.look_up("lane", place.text("lane"), self._network.lanes)
        start, end = place.number("startPos", 0.0), place.number("endPos", lane.length)
        friendly = place.flag("friendlyPos", False)
        start, end = _stretch(place, start, end, lane.length, _SHORTEST_PLACE, friendly=friendly)
        end = stop.number("endPos", end, low=start, high=lane.length)
        return lane.edge, lane.id, start, end


def _from_start(position: float, length: float) -> float:
    return position + length if position < 0 else position


def _stretch(
    element: Element, start: float, end: float, length: float, least: float, *, friendly: bool
) -> tuple[float, float]:
    """Friendly positions are moved onto the lane, and others must lie on it."""
    start, end = _from_start(start, length), _from_start(end, length)
    fitted_end = min(max(end, least), length)
    fitted = (max(min(start, fitted_end - least), 0.0), fitted_end)
    if fitted != (start, end) and not friendly:
        raise element.error(
            f"the stretch from {start:g} to {end:g} m does not fit its lane of {length:g} m;"
            " correct startPos and endPos, or set friendlyPos"
        )
    return fitted
