"""The network as a graph of lanes, numbered as the compiled tables number them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from infragym.envs.traffic.files.model import Connection, Lane, Network


class Graph:
    def __init__(self, network: Network, signals: Sequence[str]) -> None:
        self.network = network
        self.lane_index = {lane: index for index, lane in enumerate(network.lanes)}
        rank = {signal: index for index, signal in enumerate(signals)}
        self.links = sorted(
            network.connections,
            key=lambda link: (rank.get(link.signal or "", len(rank)), link.signal_index),
        )
        self.link_index = {link: index for index, link in enumerate(self.links)}
        self.exits: dict[str, list[Connection]] = defaultdict(list)
        self.entries: dict[str, list[Connection]] = defaultdict(list)
        for link in network.connections:
            self.exits[link.from_lane].append(link)
            self.entries[link.via or link.to_lane].append(link)

    def is_internal(self, lane: str) -> bool:
        return self.network.edges[self.network.lanes[lane].edge].internal

    def through_junction(self, link: Connection) -> Iterator[Connection]:
        """The link, and those at the ends of the internal lanes that follow it."""
        yield link
        while link.via is not None:
            link = self.exits[link.via][0]
            yield link

    def entry_link(self, link: Connection) -> Connection:
        """The link by which the junction of this one is entered."""
        while self.is_internal(link.from_lane) and self.entries[link.from_lane]:
            link = self.entries[link.from_lane][0]
        return link

    def open_exits(self, lane: str, vehicle_class: str) -> list[Connection]:
        lanes = self.network.lanes
        return [
            link
            for link in self.exits[lane]
            if all(
                vehicle_class in lanes[one].allowed
                for one in (lane, link.via or link.to_lane, link.to_lane)
            )
        ]

    def open_lanes(self, edge: str, vehicle_class: str) -> list[Lane]:
        return [lane for lane in self.network.edges[edge].lanes if vehicle_class in lane.allowed]
