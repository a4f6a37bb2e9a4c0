"""A lattice of signalled junctions: its streets, the movements across it and its traffic."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

Node = tuple[int, int]  # column and row; those just outside the lattice are its entrances
Heading = tuple[int, int]

EAST, NORTH, WEST, SOUTH = HEADINGS = ((1, 0), (0, 1), (-1, 0), (0, -1))
_SIDES = {EAST: "west", NORTH: "south", WEST: "east", SOUTH: "north"}  # that traffic enters from
_MAX_TURNS = 2  # on one route


@dataclass(frozen=True)
class Street:
    lanes: tuple[str, ...]  # the turns (r, s, l) that each lane serves, from the kerb
    speed: float  # m/s
    yellow: int  # s
    protected_left: bool
    turn_shares: dict[str, float]
    traffic: dict[Heading, tuple[int, ...]]  # vehicles an hour that enter, in equal periods


@dataclass(frozen=True)
class Road:
    """One direction of a street between two nodes."""

    start: Node
    heading: Heading

    @property
    def end(self) -> Node:
        return self.start[0] + self.heading[0], self.start[1] + self.heading[1]

    def after(self, turn: str) -> "Road":
        x, y = self.heading
        return Road(self.end, {"r": (y, -x), "s": (x, y), "l": (-y, x)}[turn])


@dataclass(frozen=True)
class Town:
    name: str
    columns: tuple[Street, ...]  # from the west
    rows: tuple[Street, ...]  # from the south
    block: float  # m between nodes
    cycle: int  # s
    corner_radius: float = 4.0  # m
    missing: tuple[Node, ...] = ()  # entrances that are left out, to make T-junctions

    @cached_property
    def signals(self) -> list[Node]:
        return [(x, y) for x in range(len(self.columns)) for y in range(len(self.rows))]

    @cached_property
    def roads(self) -> list[Road]:
        leaving = [Road(node, heading) for node in self.signals for heading in HEADINGS]
        leaving = [road for road in leaving if road.end not in self.missing]
        exits = [road for road in leaving if road.end not in self.signals]
        return leaving + [Road(road.end, (-road.heading[0], -road.heading[1])) for road in exits]

    @property
    def entrances(self) -> list[Road]:
        return [road for road in self.roads if road.start not in self.signals]

    def approaches(self, signal: Node) -> list[Road]:
        return [road for road in self.roads if road.end == signal]

    def street(self, road: Road) -> Street:
        column, row = road.start
        return self.rows[row] if road.heading in (EAST, WEST) else self.columns[column]

    def turns(self, road: Road) -> list[str]:
        return [turn for turn in "rsl" if road.after(turn) in self.roads]

    def lanes(self, road: Road) -> list[str]:
        """The turns of each lane. A road out of town keeps only the through lanes."""
        possible = self.turns(road) if road.end in self.signals else ["s"]
        lanes = ("".join(t for t in lane if t in possible) for lane in self.street(road).lanes)
        return [lane for lane in lanes if lane]

    def routes(self, entrance: Road) -> dict[tuple[Road, ...], float]:
        """Each way out of town, with the share of the entrance's traffic that takes it."""
        weights = dict(self._continuations((entrance,), _MAX_TURNS))
        return {route: weight / sum(weights.values()) for route, weight in weights.items()}

    def _continuations(
        self, route: tuple[Road, ...], turns_left: int
    ) -> Iterator[tuple[tuple[Road, ...], float]]:
        road = route[-1]
        if road.end not in self.signals:
            yield route, 1.0
            return
        shares = {turn: self.street(road).turn_shares[turn] for turn in self.turns(road)}
        for turn, share in shares.items():
            if turn == "s" or turns_left:
                longer = (*route, road.after(turn))
                for whole, weight in self._continuations(longer, turns_left - (turn != "s")):
                    yield whole, weight * share / sum(shares.values())

    def node_id(self, node: Node) -> str:
        if node in self.signals:
            return f"{chr(ord('A') + node[0])}{node[1] + 1}"
        entrance = next(road for road in self.entrances if road.start == node)
        place = node[1] + 1 if entrance.heading in (EAST, WEST) else chr(ord("A") + node[0])
        return f"{_SIDES[entrance.heading]}{place}"

    def road_id(self, road: Road) -> str:
        return f"{self.node_id(road.start)}-{self.node_id(road.end)}"
