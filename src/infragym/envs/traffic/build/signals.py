"""The tables of signals: their stages, and the lanes and links that agents watch."""

import math
from collections.abc import Iterable, Sequence
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.core.errors import NotModelledError
from infragym.envs.traffic.build.graph import Graph
from infragym.envs.traffic.build.phases import (
    GREENS,
    Clearance,
    clearance_phases,
    green_indices,
    own_clearance,
)
from infragym.envs.traffic.build.table import Rows
from infragym.envs.traffic.files.model import Connection, Network, Phase, Program
from infragym.envs.traffic.options import Options
from infragym.envs.traffic.roads import LIGHTS, Change, Movement, Signal, Stage, Watch

MOST_PHASES = 63  # a set of phases is the bits of one signed integer


def agents_and_others(network: Network) -> tuple[list[str], list[str]]:
    """The signals that have a choice of greens, and the rest, each sorted by id like SUMO's."""
    linked = sorted({link.signal for link in network.connections if link.signal is not None})
    agents = [signal for signal in linked if len(green_indices(network.programs[signal])) > 1]
    return agents, sorted(set(linked) - set(agents))


class Signals:
    def __init__(self, graph: Graph, agents: Sequence[str], options: Options, begin: int) -> None:
        self.clearances: dict[str, list[Clearance]] = {}
        self._graph = graph
        self._options = options
        self._signals, self._stages, self._changes = Rows(Signal), Rows(Stage), Rows(Change)
        self._movements, self._watches = Rows(Movement), Rows(Watch)
        self._lights: list[int] = []

        links = [link for agent in agents for link in graph.signal_links[agent]]
        incoming = dict.fromkeys(link.from_lane for link in links)
        watched = incoming | dict.fromkeys(link.to_lane for link in links)
        self.detectors = {lane: index for index, lane in enumerate(watched, start=1)}
        self.incoming_detectors = len(incoming)

        first_link = 0
        for signal, own_links in graph.signal_links.items():
            program = graph.network.programs[signal]
            is_agent = len(self._signals) < len(agents)
            fields = self._add_agent(program) if is_agent else {}
            if options.fixed_ts or not is_agent:
                fields |= self._add_program(program, begin)
            self._signals.add(first_link=first_link, end_link=first_link + len(own_links), **fields)
            first_link += len(own_links)

    def tables(self) -> dict[str, NDArray[Any]]:
        lanes = self._graph.network.lanes
        return {
            "signals": self._signals.array(),
            "stages": self._stages.array(),
            "lights": np.array(self._lights, np.int8),
            "changes": self._changes.array(),
            "movements": self._movements.array(),
            "watches": self._watches.array(),
            "detector_lengths": np.array([1.0, *(lanes[lane].length for lane in self.detectors)]),
        }

    def _add_stage(self, program: Program, shown: Phase, phase: int, next_stage: int) -> int:
        first_light = len(self._lights)
        links = self._graph.signal_links[program.signal]
        self._lights += [LIGHTS[shown.state[link.signal_index]] for link in links]
        return self._stages.add(
            duration=shown.duration, next=next_stage, first_light=first_light, phase=phase
        )

    def _add_program(self, program: Program, begin: int) -> dict[str, Any]:
        if program.kind != "static":
            raise NotModelledError(
                f"{program.place}: the program of signal {program.signal!r} is of type "
                f"{program.kind!r}, and only static programs can run without an agent"
            )
        first = len(self._stages)
        greens = green_indices(program)
        for index, phase in enumerate(program.phases):
            last_green = (sum(green <= index for green in greens) - 1) % max(len(greens), 1)
            self._add_stage(program, phase, last_green, first + (index + 1) % len(program.phases))
        ends = np.cumsum([phase.duration for phase in program.phases])
        elapsed = (begin - program.offset) % ends[-1]
        current = min(int(np.searchsorted(ends, elapsed, side="right")), len(ends) - 1)
        return {"first_stage": first + current, "first_duration": ends[current] - elapsed}

    def _add_agent(self, program: Program) -> dict[str, Any]:
        greens = green_indices(program)
        if len(greens) > MOST_PHASES:
            raise NotModelledError(
                f"{program.place}: signal {program.signal!r} has {len(greens)} green phases; "
                f"at most {MOST_PHASES} are modelled"
            )
        states = [program.phases[index].state for index in greens]
        first_stage, first_change = len(self._stages), len(self._changes)
        for phase, state in enumerate(states):
            self._add_stage(program, Phase(math.inf, state), phase, first_stage + phase)

        yellow_time = self._options.yellow_time
        clearances = self.clearances[program.signal] = []
        for old, new in product(range(len(greens)), repeat=2):
            stage, clearance = first_stage + new, Clearance(0, 0)
            if old != new:
                if yellow_time == "network":
                    clearance = own_clearance(program, greens[old], greens[new])
                else:
                    clearance = Clearance(yellow_time, 0)
                clearances.append(clearance)
            for shown in reversed(clearance_phases(states[old], states[new], clearance)):
                stage = self._add_stage(program, shown, new, stage)
            self._changes.add(stage=stage, clearance=sum(clearance))
        # sumo-rl holds the first green as if a yellow had come before it.
        first_lock = self._options.min_green + (0 if yellow_time == "network" else yellow_time)
        return {
            "first_stage": first_stage,
            "first_duration": math.inf,
            "first_lock": first_lock,
            "phases": len(greens),
            "first_change": first_change,
            **self._add_watches(self._graph.signal_links[program.signal], states),
        }

    def _add_watches(self, links: list[Connection], states: list[str]) -> dict[str, int]:
        def phases_showing(letters: str, some: Iterable[Connection]) -> int:
            indices = [link.signal_index for link in some]
            shown = (any(state[index] in letters for index in indices) for state in states)
            return sum(shows << phase for phase, shows in enumerate(shown))

        for link in links:
            self._movements.add(
                green=phases_showing(GREENS, [link]),
                permissive=phases_showing("g", [link]),
                signal=len(self._signals),
                incoming=self.detectors[link.from_lane],
                outgoing=self.detectors[link.to_lane],
            )
        first = len(self._watches)
        for lane in dict.fromkeys(link.from_lane for link in links):
            green = phases_showing(GREENS, (link for link in links if link.from_lane == lane))
            self._watches.add(detector=self.detectors[lane], green=green)
        middle = len(self._watches)
        for lane in dict.fromkeys(link.to_lane for link in links):
            self._watches.add(detector=self.detectors[lane])
        return {
            "first_incoming": first,
            "end_incoming": middle,
            "first_outgoing": middle,
            "end_outgoing": len(self._watches),
        }
