"""A program as an agent sees it: the greens to choose from, and what is shown between them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from infragym.envs.traffic.build.phases import (
    GREENS,
    YELLOWS,
    Clearance,
    clearance_phases,
    is_green,
    own_clearance,
    showing,
)
from infragym.envs.traffic.files.model import Phase, Program, SignalLink


@dataclass
class Green:
    """One action. It spans several of the program's phases where only crossings change."""

    indices: list[int]  # of those phases, in their order
    held: int  # the one that is shown until the agent asks for another green
    walk: int  # the least seconds for which that is shown, for the sake of its crossings
    lead_in: list[Phase]
    lead_out: list[Phase]
    exclusive: list[Phase] = field(default_factory=list)  # pedestrians' own, before the next green


class Cycle:
    """Without `keeps_walks`, a crossing is a link like any other, and each green phase a green."""

    def __init__(self, program: Program, links: Sequence[SignalLink], keeps_walks: bool) -> None:
        self.program = program
        self._keeps_walks = keeps_walks
        footways = {link.index for link in links if link.is_footway and keeps_walks}
        self._crossings = footways - {link.index for link in links if not link.is_footway}
        self._for_vehicles = [
            replace(phase, state=showing("r", self._crossings, phase.state))
            for phase in program.phases
        ]
        self.greens = [self._green(run) for run in self._runs()]
        for green, following in zip(self.greens, self.greens[1:] + self.greens[:1], strict=True):
            self._add_pedestrian_phases(green, following)
        self.states = [program.phases[green.held].state for green in self.greens]
        self.vehicle_program = replace(program, phases=tuple(self._for_vehicles))

    @property
    def has_choice(self) -> bool:
        return len({self._for_vehicles[green.held].state for green in self.greens}) > 1

    def last_green(self, index: int) -> int:
        """Which green the program shows in this phase, or showed before it."""
        count = len(self.program.phases)
        ages = [(index - green.indices[0]) % count for green in self.greens]
        return ages.index(min(ages)) if ages else 0

    def change(self, old: int, new: int, yellow: int | None) -> tuple[list[Phase], Clearance]:
        """What is shown between two greens, with this yellow or else the program's own times."""
        leaving, count = self.greens[old], len(self.greens)
        # A change that passes an exclusive phase shows it, so no choice of greens avoids it.
        passed = [self.greens[(old + step) % count] for step in range((new - old) % count)]
        later = [phase for green in passed for phase in green.exclusive] + self.greens[new].lead_in
        target = later[0].state if later else self.states[new]

        state = self.program.phases[leaving.indices[-1]].state
        ending = self._walking(state) - self._walking(target)
        state = showing("r", ending, state)
        clearing = max(map(self._crossing_clearance, ending), default=0)
        if yellow is None:
            clearance = own_clearance(self.vehicle_program, leaving.indices[-1], target)
        else:
            clearance = Clearance(yellow, 0)
        shown = [
            *leaving.lead_out,
            Phase(clearing, state),
            *clearance_phases(state, target, clearance),
            *later,
        ]
        return [phase for phase in shown if phase.duration > 0], clearance

    def _walking(self, state: str) -> set[int]:
        return {index for index in self._crossings if state[index] in GREENS}

    def _walkers(self, index: int) -> set[int]:
        return self._walking(self.program.phases[index].state)

    def _continues(self, index: int) -> bool:
        """Whether vehicles keep the lights of the phase before, or only cease to yield."""
        before, now = self._for_vehicles[index - 1].state, self._for_vehicles[index].state
        if self._walkers(index - 1) - self._walkers(index):
            before, now = before.replace("g", "G"), now.replace("g", "G")
        return self._keeps_walks and before == now and self.program.phases[index - 1].next is None

    def _following(self, index: int) -> list[int]:
        """The other phases, in the order in which they come after this one."""
        count = len(self.program.phases)
        return [(index + step) % count for step in range(1, count)]

    def _run_from(self, first: int) -> list[int]:
        run = [first]
        for index in self._following(first):
            if not self._continues(index):
                break
            run.append(index)
        return run

    def _runs(self) -> list[list[int]]:
        greens = [index for index, phase in enumerate(self._for_vehicles) if is_green(phase)]
        firsts = [index for index in greens if not self._continues(index)] or greens[:1]
        return sorted(map(self._run_from, firsts), key=min)  # one may span the program's end

    def _shown(self, indices: Sequence[int]) -> Phase:
        """Phases of the same lights as one, as short as the program allows."""
        phases = [self.program.phases[index] for index in indices]
        seconds = sum(phase.limits[0] if phase.limits else phase.duration for phase in phases)
        return Phase(math.ceil(seconds), phases[0].state)

    def _green(self, run: list[int]) -> Green:
        phases = self.program.phases
        steps = [list(same) for _, same in groupby(run, lambda index: phases[index].state)]
        walks = [bool(self._walkers(step[0])) for step in steps]
        # What follows a walk is its clearance, however long that is.
        holdable = [place for place in range(len(steps)) if walks[place] or not any(walks[:place])]
        place = max(holdable, key=lambda one: sum(phases[index].duration for index in steps[one]))
        shown = [self._shown(step) for step in steps]
        held = max(steps[place], key=lambda index: phases[index].duration)
        walk = int(shown[place].duration) * walks[place]
        return Green(run, held, walk, shown[:place], shown[place + 1 :])

    def _add_pedestrian_phases(self, green: Green, following: Green) -> None:
        """Find the walks between two greens that all vehicles wait for, with their clearances."""
        walks: list[list[int]] = []
        for index in self._following(green.indices[-1]):
            if index == following.indices[0]:
                break
            if not set(self._for_vehicles[index].state).isdisjoint(GREENS + YELLOWS):
                continue
            is_apart = not walks or not self._walkers(index - 1)
            if is_apart and self._walkers(index) - self._walkers(index - 1):
                walks.append([])
            if walks:
                walks[-1].append(index)
                # It is no part of the vehicles' all-red.
                self._for_vehicles[index] = replace(self._for_vehicles[index], duration=0.0)
        if walks and self._walkers(walks[-1][-1]) & self._walkers(following.indices[0]):
            # Pedestrians get a head start on that green.
            following.lead_in[:0] = [self._shown([index]) for index in walks.pop()]
        green.exclusive = [self._shown([index]) for walk in walks for index in walk]

    def _crossing_clearance(self, crossing: int) -> int:
        """The longest that vehicles keep their lights after the crossing has turned red."""
        ends = [
            index
            for index in range(len(self.program.phases))
            if crossing in self._walkers(index - 1) - self._walkers(index)
            and self._continues(index)
        ]
        return max((int(self._shown(self._run_from(end)).duration) for end in ends), default=0)
