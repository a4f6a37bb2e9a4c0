"""Many unconnected towns in one network, so that one environment holds them all."""

from pathlib import Path
from random import Random
from typing import Any
from xml.etree import ElementTree as ET

import sumolib
from make_scenarios.writing import netconvert, write

from pretrain_traffic.demand import SECONDS, add_demand
from pretrain_traffic.programs import redraw_programs
from pretrain_traffic.streets import add_streets, town_of

_APART = 5000.0  # m


def write_country(folder: Path, towns: int, seed: int) -> dict[str, Any]:
    """Returns the environment's arguments."""
    random, names = Random(seed), [f"t{index:03}" for index in range(towns)]
    net_file, route_file = (folder / f"country{seed}.{kind}.xml" for kind in ("net", "rou"))
    nodes, edges, routes = ET.Element("nodes"), ET.Element("edges"), ET.Element("routes")
    for index, name in enumerate(names):
        add_streets(name, nodes, edges, random, index * _APART)
    network = ET.fromstring(netconvert({"node-files": nodes, "edge-files": edges}))
    redraw_programs(network, random)
    write(network, net_file)

    net = sumolib.net.readNet(str(net_file))
    for name in names:
        own = [edge for edge in net.getEdges() if town_of(edge.getID()) == name]
        add_demand(name, net, own, routes, random)
    routes[:] = sorted(routes, key=lambda element: int(element.get("begin", -1)))  # as SUMO needs
    write(routes, route_file)
    files = {"net_file": str(net_file), "route_file": str(route_file)}
    return files | {"num_seconds": SECONDS, "yellow_time": "network"}
