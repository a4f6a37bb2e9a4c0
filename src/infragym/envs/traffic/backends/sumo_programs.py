"""Following a signal that SUMO runs by its own program."""

from typing import Any

from infragym.envs.traffic.build.phases import is_green, last_green
from infragym.envs.traffic.files.model import Program


def follow_program(sumo: Any, program: Program, now: float) -> tuple[int, float]:
    """The green that it shows or showed last, and the seconds since that began."""
    lights, phases = sumo.trafficlight, program.phases
    shown, seconds = lights.getPhase(program.signal), lights.getSpentDuration(program.signal)
    # SUMO switches only once the next second starts, and agents see that second's lights.
    if program.kind == "static" and lights.getNextSwitch(program.signal) < now + 1.0:
        shown, seconds = shown + 1, 0.0
    shown %= len(phases)
    while not is_green(phases[shown]):
        shown -= 1
        seconds += phases[shown].duration
    return last_green(program, shown % len(phases)), seconds
