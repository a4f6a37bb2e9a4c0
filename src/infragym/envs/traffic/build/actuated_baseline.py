"""Making a static program actuated, as `netconvert --tls.default-type actuated` builds them."""

from collections.abc import Sequence
from dataclasses import replace

from infragym.envs.traffic.build.cycle import Cycle
from infragym.envs.traffic.build.phases import YELLOWS, is_pause
from infragym.envs.traffic.files.model import Program, SignalLink

_LEAST, _MOST = 5.0, 50.0  # netconvert's --tls.min-dur and --tls.max-dur


def as_actuated(program: Program, links: Sequence[SignalLink], keeps_walks: bool) -> Program:
    """Yellows, all-reds and pedestrian clearances keep their times. So do other kinds."""
    if program.kind != "static":
        return program
    cycle, phases = Cycle(program, links, keeps_walks=True), list(program.phases)
    for green in cycle.greens:
        first, held = green.indices[0], phases[green.held]
        follows_yellow = not set(phases[first - 1].state).isdisjoint(YELLOWS)
        if len(green.indices) == 1 and follows_yellow and is_pause(cycle.vehicle_program, first):
            continue
        least = held.duration if keeps_walks and green.walk else min(held.duration, _LEAST)
        phases[green.held] = replace(held, limits=(least, max(held.duration, _MOST)))
    return replace(program, kind="actuated", phases=tuple(phases))
