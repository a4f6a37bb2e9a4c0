"""Describes a town as the XML documents that netconvert and SUMO read."""

from xml.etree.ElementTree import Element

from make_scenarios import plans
from make_scenarios.town import Town
from make_scenarios.writing import add

_SECONDS = 3600
_FLEET = {
    "car": ("passenger", 0.89),
    "van": ("delivery", 0.06),
    "lorry": ("truck", 0.03),
    "bus": ("bus", 0.02),
}


def nodes(town: Town) -> Element:
    root = Element("nodes")
    for node in dict.fromkeys(road.start for road in town.roads):
        kind = "traffic_light" if node in town.signals else "dead_end"
        x, y = (town.block * place for place in node)
        add(root, "node", id=town.node_id(node), x=x, y=y, type=kind, radius=town.corner_radius)
    return root


def edges(town: Town) -> Element:
    root = Element("edges")
    for road in town.roads:
        add(
            root,
            "edge",
            id=town.road_id(road),
            from_=town.node_id(road.start),
            to=town.node_id(road.end),
            numLanes=len(town.lanes(road)),
            speed=town.street(road).speed,
        )
    return root


def connections(town: Town) -> Element:
    root = Element("connections")
    for signal in town.signals:
        for link in plans.links(town, signal):
            _add_connection(root, town, link)
    return root


def programs(town: Town) -> Element:
    root = Element("tlLogics")
    for signal in town.signals:
        name, offset = town.node_id(signal), plans.offset(town, signal)
        logic = add(root, "tlLogic", id=name, type="static", programID=0, offset=offset)
        for duration, state in plans.phases(town, signal):
            add(logic, "phase", duration=duration, state=state)
        for index, link in enumerate(plans.links(town, signal)):
            _add_connection(root, town, link, tl=name, linkIndex=index)
    return root


def _add_connection(root: Element, town: Town, link: plans.Link, **extra: object) -> None:
    target = link.road.after(link.turn)
    through_lanes = sum("s" in turns for turns in town.street(target).lanes)
    to_lane = {"r": 0, "s": link.lane, "l": through_lanes - 1}[link.turn]
    ends = {"from_": town.road_id(link.road), "to": town.road_id(target)}
    add(root, "connection", **ends, fromLane=link.lane, toLane=to_lane, **extra)


def demand(town: Town) -> Element:
    root = Element("routes")
    fleet = add(root, "vTypeDistribution", id="fleet")
    for name, (vehicle_class, share) in _FLEET.items():
        add(fleet, "vType", id=name, vClass=vehicle_class, probability=share)
    traffic = {}
    for entrance in town.entrances:
        name = town.node_id(entrance.start)
        traffic[name] = town.street(entrance).traffic[entrance.heading]
        ways = add(root, "routeDistribution", id=name)
        for route, share in town.routes(entrance).items():
            add(ways, "route", edges=" ".join(map(town.road_id, route)), probability=f"{share:.4f}")
    periods = list(zip(*traffic.values(), strict=True))
    length = _SECONDS // len(periods)
    for index, hourly_rates in enumerate(periods):
        for name, hourly in zip(traffic, hourly_rates, strict=True):
            add(
                root,
                "flow",
                id=f"{name}_{index}",
                type="fleet",
                route=name,
                begin=index * length,
                end=(index + 1) * length,
                period=f"exp({hourly / 3600:.4f})",
                departLane="best",
                departSpeed="max",
            )
    return root


def configuration(town: Town) -> Element:
    root = Element("configuration")
    files, time = add(root, "input"), add(root, "time")
    add(files, "net-file", value=f"{town.name}.net.xml")
    add(files, "route-files", value=f"{town.name}.rou.xml")
    add(time, "begin", value=0)
    add(time, "end", value=_SECONDS)
    return root
