"""A program's green phases, and the yellow and all-red between any two of them."""

import math
from typing import NamedTuple

from infragym.envs.traffic.files.model import Phase, Program

GREENS = "Gg"
_YELLOWS = "yY"


class Clearance(NamedTuple):
    """Whole seconds."""

    yellow: int
    all_red: int


def is_green(phase: Phase) -> bool:
    letters = set(phase.state)
    return letters.isdisjoint(_YELLOWS) and not letters.isdisjoint(GREENS)


def green_indices(program: Program) -> list[int]:
    return [index for index, phase in enumerate(program.phases) if is_green(phase)]


def losing_green(state: str, next_state: str) -> list[int]:
    return [
        index
        for index, (now, then) in enumerate(zip(state, next_state, strict=True))
        if now in GREENS and then in "rs"
    ]


def own_clearance(program: Program, leaving: int, entering: int) -> Clearance:
    """The program's times for a change between two of its phases, which need not be adjacent.

    It is the longest of what follows the phase that ends and what any link that loses green gets.
    """
    losing = losing_green(program.phases[leaving].state, program.phases[entering].state)
    found = [_clearance_after(program, leaving, link) for link in [None, *losing]]
    return Clearance(*(math.ceil(max(times) - 1e-9) for times in zip(*found, strict=True)))


def _clearance_after(program: Program, leaving: int, link: int | None) -> tuple[float, float]:
    """The yellow and all-red when this link next loses green, or with None, when the phase ends."""
    later = [*program.phases[leaving + 1 :], *program.phases[: leaving + 1]]
    while link is not None and later and later[0].state[link] in GREENS:
        later.pop(0)
    yellow = rest = 0.0
    for phase in later:
        if is_green(phase):
            break
        if any(
            letter in _YELLOWS for letter in (phase.state if link is None else phase.state[link])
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
    yellow = "".join("y" if index in losing else now for index, now in enumerate(state))
    red = "".join("r" if index in losing else now for index, now in enumerate(state))
    phases = [Phase(clearance.yellow, yellow), Phase(clearance.all_red, red)]
    return [phase for phase in phases if phase.duration > 0]
