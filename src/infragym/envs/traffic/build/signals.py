"""The tables of signals: their stages, and the lanes and links that agents watch."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.core.errors import InputError, NotModelledError
from infragym.envs.traffic.build.actuated_baseline import as_actuated
from infragym.envs.traffic.build.cycle import Cycle
from infragym.envs.traffic.build.phases import GREENS, Clearance, next_index
from infragym.envs.traffic.build.table import Rows
from infragym.envs.traffic.files.model import Phase, Program, SignalLink
from infragym.envs.traffic.options import Options
from infragym.envs.traffic.roads import LIGHTS, Change, Movement, Signal, Stage, Watch

MOST_PHASES = 63  # a set of phases is the bits of one signed integer


@dataclass(frozen=True)
class Agent:
    greens: list[str]
    incoming: list[str]
    outgoing: list[str]
    clearances: dict[tuple[int, int], Clearance]


def choose_agents(
    programs: Mapping[str, Program],
    links: Mapping[str, Sequence[SignalLink]],
    options: Options,
    net: object,
) -> list[str]:
    """The signals that were asked for, or else all with a choice of greens, sorted like SUMO's."""
    wanted = options.ts_ids
    able = sorted(
        name
        for name, own in links.items()
        if own and Cycle(programs[name], own, options.keep_walk_times).has_choice
    )
    if not able:
        raise InputError(f"{net}: no traffic signal has two green phases to choose from")
    if wanted is None:
        return able
    for name in wanted:
        if name not in able:
            known = ", ".join(able[:20]) + ", ..." * (len(able) > 20)
            raise InputError(
                f"{net}: {name!r} is no signal with a choice of greens; those are {known}"
            )
    return list(wanted)


class Signals:
    """`links` has each signal's, by index, with the agents' first. `begin` is None where SUMO runs
    the programs itself."""

    def __init__(
        self,
        programs: Mapping[str, Program],
        links: Mapping[str, Sequence[SignalLink]],
        agents: Sequence[str],
        options: Options,
        begin: int | None,
    ) -> None:
        keeps_walks = options.keep_walk_times
        self.programs = dict(programs)
        for name in agents if options.actuated else ():
            self.programs[name] = as_actuated(programs[name], links[name], keeps_walks)
        self.made_actuated = [name for name in agents if self.programs[name] != programs[name]]
        self.cycles = {name: Cycle(self.programs[name], links[name], keeps_walks) for name in links}
        self.links = links
        self.agents: dict[str, Agent] = {}
        self.stage_states: list[str] = []
        self._options = options
        self._signals, self._stages, self._changes = Rows(Signal), Rows(Stage), Rows(Change)
        self._movements, self._watches = Rows(Movement), Rows(Watch)
        self._lights: list[int] = []

        watched = [link for agent in agents for link in links[agent]]
        incoming = dict.fromkeys(link.from_lane for link in watched)
        lanes = incoming | dict.fromkeys(link.to_lane for link in watched)
        self.detectors = {lane: index for index, lane in enumerate(lanes, start=1)}
        self.incoming_detectors = len(incoming)

        acting = 0 if options.fixed_ts else 1 if options.single_agent else len(agents)
        first_link = 0
        for index, signal in enumerate(links):
            fields = self._add_agent(self.cycles[signal]) if index < len(agents) else {}
            if index >= acting and begin is not None:
                fields |= self._add_program(self.programs[signal], begin)
            end_link = first_link + len(self.driven_links(signal))
            self._signals.add(
                first_link=first_link, end_link=end_link, controlled=index < acting, **fields
            )
            first_link = end_link

    def tables(self, lane_lengths: Mapping[str, float]) -> dict[str, NDArray[Any]]:
        lengths = [1.0, *(lane_lengths[lane] for lane in self.detectors)]
        return {
            "signals": self._signals.array(),
            "stages": self._stages.array(),
            "lights": np.array(self._lights, np.int8),
            "changes": self._changes.array(),
            "movements": self._movements.array(),
            "watches": self._watches.array(),
            "detector_lengths": np.array(lengths),
        }

    def clearance_summary(self) -> dict[str, dict[str, list[int]]]:
        """For each agent, the least and most seconds of yellow and of all-red in its changes."""
        return {
            name: {
                kind: [min(times), max(times)]
                for kind, *times in zip(Clearance._fields, *agent.clearances.values(), strict=True)
            }
            for name, agent in self.agents.items()
        }

    def walk_summary(self) -> dict[str, list[int]]:
        """For each agent that keeps walk times, the seconds of those that its greens hold."""
        walks = {
            name: [green.walk for green in self.cycles[name].greens if green.walk]
            for name in self.agents
        }
        return {name: seconds for name, seconds in walks.items() if seconds}

    def driven_links(self, signal: str) -> list[SignalLink]:
        return [link for link in self.links[signal] if not link.is_footway]

    def _add_stage(self, program: Program, shown: Phase, phase: int, next_stage: int) -> int:
        first_light = len(self._lights)
        self._lights += [
            LIGHTS[shown.state[link.index]] for link in self.driven_links(program.signal)
        ]
        self.stage_states.append(shown.state)
        return self._stages.add(
            duration=shown.duration, next=next_stage, first_light=first_light, phase=phase
        )

    def _add_program(self, program: Program, begin: int) -> dict[str, Any]:
        if program.refusal:
            raise NotModelledError(program.refusal)
        first, cycle = len(self._stages), self.cycles[program.signal]
        for index, phase in enumerate(program.phases):
            next_stage = first + next_index(program, index)
            self._add_stage(program, phase, cycle.last_green(index), next_stage)
        ends = np.cumsum([phase.duration for phase in program.phases])
        elapsed = (begin - program.offset) % ends[-1]
        current = min(int(np.searchsorted(ends, elapsed, side="right")), len(ends) - 1)
        # SUMO counts in milliseconds, so fractions that add up to a second must not fall short.
        slack = 1e-6 * any(phase.duration % 1 for phase in program.phases)
        return {
            "first_stage": first + current,
            "first_duration": ends[current] - elapsed + slack,
            "program_stage": first,
        }

    def _add_agent(self, cycle: Cycle) -> dict[str, Any]:
        program, greens = cycle.program, cycle.greens
        if len(greens) > MOST_PHASES:
            raise InputError(
                f"{program.place}: signal {program.signal!r} has {len(greens)} green phases, "
                f"and an agent can have at most {MOST_PHASES}"
            )
        links = self.links[program.signal]
        agent = self.agents[program.signal] = Agent(
            cycle.states,
            list(dict.fromkeys(link.from_lane for link in links)),
            list(dict.fromkeys(link.to_lane for link in links)),
            {},
        )
        first_stage, first_change = len(self._stages), len(self._changes)
        for phase, state in enumerate(agent.greens):
            self._add_stage(program, Phase(math.inf, state), phase, first_stage + phase)

        min_green, yellow_time = self._options.min_green, self._options.yellow_time
        yellow = None if yellow_time == "network" else yellow_time
        for old, new in product(range(len(greens)), repeat=2):
            stage, seconds = first_stage + new, 0.0
            if old != new:
                between, agent.clearances[old, new] = cycle.change(old, new, yellow)
                for shown in reversed(between):
                    stage = self._add_stage(program, shown, new, stage)
                # The kernel locks a signal for the clearance and the minimum green.
                seconds = sum(shown.duration for shown in between)
                seconds += max(greens[new].walk - min_green, 0)
            self._changes.add(stage=stage, clearance=seconds)
        # sumo-rl holds the first green as if a yellow had come before it.
        first_lock = max(min_green + (yellow or 0), greens[0].walk)
        return {
            "first_stage": first_stage,
            "first_duration": math.inf,
            "first_lock": first_lock,
            "phases": len(greens),
            "first_change": first_change,
            **self._add_watches(program.signal, agent),
        }

    def _add_watches(self, signal: str, agent: Agent) -> dict[str, int]:
        def phases_showing(letters: str, some: Iterable[SignalLink]) -> int:
            indices = [link.index for link in some]
            shown = (any(state[index] in letters for index in indices) for state in agent.greens)
            return sum(shows << phase for phase, shows in enumerate(shown))

        links = self.driven_links(signal)
        for link in links:
            self._movements.add(
                green=phases_showing(GREENS, [link]),
                permissive=phases_showing("g", [link]),
                signal=len(self._signals),
                incoming=self.detectors[link.from_lane],
                outgoing=self.detectors[link.to_lane],
            )
        first = len(self._watches)
        for lane in agent.incoming:
            green = phases_showing(GREENS, (link for link in links if link.from_lane == lane))
            self._watches.add(detector=self.detectors[lane], green=green)
        middle = len(self._watches)
        for lane in agent.outgoing:
            self._watches.add(detector=self.detectors[lane])
        return {
            "first_incoming": first,
            "end_incoming": middle,
            "first_outgoing": middle,
            "end_outgoing": len(self._watches),
        }
