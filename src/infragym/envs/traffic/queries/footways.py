"""The lanes of crossings and walking areas, which signals list and the simulator leaves out."""

from dataclasses import replace

from infragym.envs.traffic.files.model import Lane, Network
from infragym.envs.traffic.files.roads import Roads
from infragym.envs.traffic.files.stream import read_elements


def footway_edges(network: Network) -> dict[str, list[str]]:
    """The lane of each, which SUMO names after its edge."""
    return {lane.rpartition("_")[0]: [lane] for lane in network.footways}


def read_footways(network: Network) -> dict[str, Lane]:
    names = footway_edges(network)
    edges = [
        replace(element, attributes={"id": element.text("id")})  # read as if they were roads
        for element in read_elements(network.path, "network")
        if element.tag == "edge" and element.text("id") in names
    ]
    return Roads(edges, roundabouts=[]).lanes
