"""Reads a network's connections."""

from collections import defaultdict
from collections.abc import Container, Mapping

from infragym.envs.traffic.files.element import Element, quoted
from infragym.envs.traffic.files.model import Connection, Lane, Program, SignalLink
from infragym.envs.traffic.files.roads import Roads

_STATES = frozenset("MmOo=swZ-GgrYyu")
_DIRECTIONS = {letter: letter for letter in "slrtLR"} | {"T": "t", "invalid": "s"}
_VISIBILITY = 4.5
_ZIPPER_VISIBILITY = 100.0


def read_connections(
    elements: list[Element],
    roads: Roads,
    programs: Mapping[str, Program],
    rail_signals: Container[str],
) -> dict[Connection, Element]:
    """The connections between road lanes, in order, each with the element that it came from."""
    connections = {
        _read_connection(element, roads, programs, rail_signals): element
        for element in elements
        if roads.footway_edges.isdisjoint((element.text("from"), element.text("to")))
    }
    _check_ways_across(connections, roads)
    return connections


def crossing_indices(elements: list[Element], roads: Roads) -> defaultdict[str, set[int]]:
    """For each signal, the places in its state that are for pedestrians alone."""
    walked, driven = defaultdict[str, set[int]](set), defaultdict[str, set[int]](set)
    for element in elements:
        if signal := element.attributes.get("tl"):
            used = walked if element.text("to") in roads.footway_edges else driven
            used[signal].add(element.integer("linkIndex", -1, low=-1))
    return defaultdict(set, {signal: own - driven[signal] for signal, own in walked.items()})


def read_signal_links(
    elements: list[Element], roads: Roads, programs: Mapping[str, Program]
) -> dict[str, list[SignalLink]]:
    """Crossings are listed too, since sumo-rl's observation has entries for their lanes."""
    links: dict[str, list[SignalLink]] = {}
    lanes = roads.lanes.keys() | roads.footway_lanes.keys()
    for element in elements:
        signal = element.attributes.get("tl", "")
        if signal in programs and (index := _signal_index(element, programs[signal])) >= 0:
            is_footway = not roads.footway_edges.isdisjoint(
                (element.text("from"), element.text("to"))
            )
            ends = [
                f"{element.text(end)}_{element.integer(end + 'Lane')}"
                if element.text(end) in roads.footway_edges
                else _lane(element, end, roads).id
                for end in ("from", "to")
            ]
            if not lanes.issuperset(ends):
                raise element.error("it names a lane that does not exist")
            via = element.attributes.get("via", "")
            links.setdefault(signal, []).append(
                SignalLink(index, ends[0], ends[1], via, is_footway)
            )
    return {signal: sorted(own, key=lambda link: link.index) for signal, own in links.items()}


def _read_connection(
    element: Element, roads: Roads, programs: Mapping[str, Program], rail_signals: Container[str]
) -> Connection:
    source, target = _lane(element, "from", roads), _lane(element, "to", roads)
    if roads.is_internal(target.id):
        raise element.invalid("to", "a normal edge")
    via = element.attributes.get("via") or None
    if via is None and not roads.is_internal(source.id):
        raise element.refusal("a junction without internal lanes (netconvert --no-internal-links)")
    if via and not roads.is_internal(element.look_up("lane", via, roads.lanes).id):
        raise element.invalid("via", "an internal lane")
    state = element.text("state")
    if state not in _STATES:
        raise element.invalid("state", "a right-of-way letter")
    signal, signal_index = element.attributes.get("tl") or None, -1
    if signal in rail_signals:
        signal, state = None, "M"  # with no trains, a level crossing stays open
    elif signal:
        signal_index = _signal_index(element, element.look_up("signal", signal, programs))
    return Connection(
        from_lane=source.id,
        to_lane=target.id,
        via=via,
        state=state,
        direction=element.look_up("direction", element.text("dir"), _DIRECTIONS),
        signal=signal if signal_index >= 0 else None,
        signal_index=signal_index,
        keep_clear=element.flag("keepClear", True),
        visibility=element.number(
            "visibility", _ZIPPER_VISIBILITY if state == "Z" else _VISIBILITY, low=0
        ),
    )


def _lane(connection: Element, end: str, roads: Roads) -> Lane:
    lanes = connection.look_up("edge", connection.text(end), roads.edges).lanes
    index = connection.integer(end + "Lane")
    if index >= len(lanes):
        raise connection.invalid(end + "Lane", f"below {len(lanes)}")
    return lanes[index]


def _signal_index(connection: Element, program: Program) -> int:
    index = connection.integer("linkIndex", low=-1)
    letters = len(program.phases[0].state)
    if index >= letters:
        raise connection.error(
            f"linkIndex is {index}, but the states of signal {quoted(program.signal)} at"
            f" {program.place} have only {letters} letters"
        )
    return index


def _check_ways_across(connections: Mapping[Connection, Element], roads: Roads) -> None:
    """Each internal lane lies on one way across a junction, and that way ends where it says."""
    onward: dict[str, Connection] = {}
    entering = []
    for connection, element in connections.items():
        if not roads.is_internal(connection.from_lane):
            entering.append(connection)
        elif onward.setdefault(connection.from_lane, connection) is not connection:
            raise element.error("a second connection leaves this internal lane")
    for connection in entering:
        via = connection.via
        while via:
            step = onward.pop(via, None)
            if step is None or step.to_lane != connection.to_lane:
                raise connections[connection].error(
                    f"the internal lane {quoted(via)} does not lead on to"
                    f" {quoted(connection.to_lane)}, or is used twice"
                )
            via = step.via
    for stray in onward.values():
        raise connections[stray].error("no connection leads to this internal lane")
