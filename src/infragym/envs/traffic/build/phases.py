"""A program's green phases, and the yellow and all-red between any two of them."""

import math
from collections.abc import Container
from typing import NamedTuple

from infragym.envs.traffic.files.model import Phase, Program

GREENS = "Gg"
YELLOWS = "yY"
_LONGEST_ALL_RED = 8.0  # seconds


class Clearance(NamedTuple):
    """Whole seconds."""

    yellow: int
    all_red: int


def is_green(phase: Phase) -> bool:
    letters = set(phase.state)
    return letters.isdisjoint(YELLOWS) and not letters.isdisjoint(GREENS)


def green_indices(program: Program) -> list[int]:
    return [index for index, phase in enumerate(program.phases) if is_green(phase)]


def next_index(program: Program, index: int) -> int:
    following = program.phases[index].next
    return (index + 1) % len(program.phases) if following is None else following


def showing(letter: str, links: Container[int], state: str) -> str:
    """The state with this letter on those links."""
    return "".join(letter if index in links else now for index, now in enumerate(state))


def losing_green(state: str, next_state: str) -> list[int]:
    return [
        index
        for index, (now, then) in enumerate(zip(state, next_state, strict=True))
        if now in GREENS and then in "rsu"
    ]


def own_clearance(program: Program, leaving: int, next_state: str) -> Clearance:
    """The program's times for a change from one of its phases to any other lights.

    It is the longest of what follows the phase that ends and what any link that loses green gets.
    """
    losing = losing_green(program.phases[leaving].state, next_state)
    found = [_clearance_after(program, leaving, link) for link in [None, *losing]]
    return Clearance(*(math.ceil(max(times) - 1e-9) for times in zip(*found, strict=True)))


def is_pause(program: Program, index: int) -> bool:
    """Whether a phase is an all-red but for links that keep their green, as free turns do."""
    phases = program.phases
    phase, following = phases[index], phases[next_index(program, index)]
    changes = zip(phases[index - 1].state, phase.state, strict=True)
    starts_nothing = all(now == before or now not in GREENS for before, now in changes)
    ends_nothing = set(following.state).isdisjoint(YELLOWS)
    return starts_nothing and ends_nothing and phase.duration <= _LONGEST_ALL_RED


def _clearance_after(program: Program, leaving: int, link: int | None) -> tuple[float, float]:
    """The yellow and all-red when this link next loses green, or with None, when the phase ends."""
    later = [next_index(program, leaving)]
    while (following := next_index(program, later[-1])) not in later:
        later.append(following)
    while link is not None and later and program.phases[later[0]].state[link] in GREENS:
        later.pop(0)
    yellow = rest = 0.0
    for index in later:
        phase = program.phases[index]
        if is_green(phase) and not (yellow and is_pause(program, index)):
            break
        if any(
            letter in YELLOWS for letter in (phase.state if link is None else phase.state[link])
        ):
            yellow += phase.duration
        else:
            rest += phase.duration
    if link is not None and later and not yellow:
        # The program cuts this link off unwarned; an agent's change still shows its usual yellow.
        yellow = max(_clearance_after(program, index, None)[0] for index in green_indices(program))
    return yellow, rest


def clearance_phases(state: str, next_state: str, clearance: Clearance) -> list[Phase]:
    """What the signal shows between two greens. Links that gain green wait to the end."""
    losing = set(losing_green(state, next_state))
    yellow, red = showing("y", losing, state), showing("r", losing, state)
    phases = [Phase(clearance.yellow, yellow), Phase(clearance.all_red, red)]
    return [phase for phase in phases if phase.duration > 0]
