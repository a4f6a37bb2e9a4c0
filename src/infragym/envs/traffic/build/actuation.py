"""Where the loops of actuated programs lie, and which of them extend each green, as in SUMO."""

from collections import defaultdict
from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.envs.traffic.build.graph import Graph
from infragym.envs.traffic.build.phases import GREENS, is_green
from infragym.envs.traffic.build.table import Rows
from infragym.envs.traffic.files.model import Connection, Phase, Program
from infragym.envs.traffic.loops import Actuator, Extension, Loop

_QUEUED_CAR = 7.5  # metres
_UNMOTORISED = frozenset(("pedestrian", "bicycle"))
_VULNERABLE = _UNMOTORISED | {"wheelchair", "scooter"}


def actuate(
    graph: Graph, programs: list[Program], signals: NDArray[np.void], stages: NDArray[np.void]
) -> dict[str, NDArray[Any]]:
    """The tables for these signals' programs. Stages that loops extend get their least duration."""
    actuators, loops = Rows(Actuator), Rows(Loop)
    extensions, extending = np.zeros(len(stages), Extension.dtype), list[int]()
    links = defaultdict(list)
    for link in graph.links:
        links[link.signal].append(link)
    foes = {
        request.connection: [junction.requests[index].connection for index in request.foes]
        for junction in graph.network.junctions.values()
        for request in junction.requests
        if request.connection.signal
    }
    for index, (program, signal) in enumerate(zip(programs, signals, strict=True)):
        if program.kind != "actuated" or signal["controlled"]:
            continue
        site, first_loop = _Site(graph, program, links[program.signal], foes), len(loops)
        loop_of = {}
        for lane in site.lanes:
            on_lane, position = site.place_loop(lane)
            loop_of[lane] = loops.add(lane=graph.lane_index[on_lane], position=position)
        for stage, phase in enumerate(program.phases, start=signal["program_stage"]):
            if phase.limits:
                # A stage must be shown for its loops to be read.
                least, most = (max(limit, 1.0) for limit in phase.limits)
                stages["duration"][stage], first = least, len(extending)
                extending += [loop_of[lane] for lane in site.lanes if site.extends(lane, phase)]
                extensions[stage] = (most - least, first, len(extending))
        signal["first_duration"] = stages["duration"][signal["first_stage"]]
        actuation = program.actuation
        actuators.add(
            signal=index,
            first_loop=first_loop,
            end_loop=len(loops),
            max_gap=actuation.max_gap,
            detector_gap=actuation.detector_gap,
            jam_threshold=actuation.jam_threshold,
        )
    return {
        "actuators": actuators.array(),
        "loops": loops.array(),
        "extensions": extensions,
        "extending_loops": np.array(extending, np.int32),
    }


class _Site:
    """One signal's program and links."""

    def __init__(
        self,
        graph: Graph,
        program: Program,
        links: list[Connection],
        foes: dict[Connection, list[Connection]],
    ) -> None:
        self._graph, self._program, self._foes = graph, program, foes
        self._network = graph.network
        self.lanes: dict[str, list[Connection]] = {}  # those with a loop, and their links
        for link in links:
            self.lanes.setdefault(link.from_lane, []).append(link)
        self.lanes = {lane: own for lane, own in self.lanes.items() if self._least_greens(own)}

    def place_loop(self, name: str) -> tuple[str, float]:
        """No further upstream than the queue that the shortest green can clear."""
        actuation, lane = self._program.actuation, self._network.lanes[name]
        cleared = min(self._least_greens(self.lanes[name])) / actuation.passing_time + 0.5
        position = lane.length - min(actuation.detector_gap * lane.speed, cleared * _QUEUED_CAR)
        while position < 0.0 and len(entries := self._graph.entries[lane.id]) == 1:
            if self._graph.entry_link(entries[0]).signal is not None:
                break
            lane = self._network.lanes[entries[0].from_lane]
            position += lane.length
        return lane.id, max(position, 0.0)

    def extends(self, lane: str, phase: Phase) -> bool:
        """Not if a vehicle that cannot go might stand on the loop, unless jams are detected."""
        links = self.lanes[lane]
        if not is_green(phase):
            return False
        if np.isfinite(self._program.actuation.jam_threshold):
            return any(phase.state[link.signal_index] in GREENS for link in links)
        next_lanes = (link.to_lane for link in links if link.direction != "t")
        later = [link for name in next_lanes for link in self.lanes.get(name, ())]
        return all(self._flows(link, phase) for link in links + later)

    def _least_greens(self, links: list[Connection]) -> list[float]:
        return [
            phase.limits[0]
            for phase in self._program.phases
            if phase.limits and any(phase.state[link.signal_index] in GREENS for link in links)
        ]

    def _flows(self, link: Connection, phase: Phase) -> bool:
        if phase.state[link.signal_index] != "g":
            return phase.state[link.signal_index] == "G"
        lanes = self._network.lanes
        edge = self._network.edges[lanes[link.from_lane].edge]
        is_side_issue = link.direction == "t" or all(
            other.state[link.signal_index] != "G" for other in self._program.phases
        )
        shares_with_major = any(
            phase.state[other.signal_index] == "G" for other in self.lanes[link.from_lane]
        )
        is_only_lane = sum(bool(lane.allowed - _UNMOTORISED) for lane in edge.lanes) == 1
        is_opposed = any(
            foe.signal == link.signal
            and phase.state[foe.signal_index] in GREENS
            and lanes[foe.from_lane].edge != edge.id
            and lanes[foe.via or foe.to_lane].allowed - _VULNERABLE
            for foe in self._foes.get(link, ())
        )
        return (is_side_issue and shares_with_major) or is_only_lane or not is_opposed
