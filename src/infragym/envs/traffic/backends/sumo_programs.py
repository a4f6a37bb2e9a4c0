"""The signals that SUMO runs by a program: following them, and handing it programs of our own."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ElementTree, SubElement

from infragym.envs.traffic.build.cycle import Cycle
from infragym.envs.traffic.build.phases import next_index
from infragym.envs.traffic.files.model import Program


def follow_program(sumo: Any, cycle: Cycle, now: float) -> tuple[int, float]:
    """The green that it shows or showed last, and the seconds since that began."""
    lights, program = sumo.trafficlight, cycle.program
    shown, seconds = lights.getPhase(program.signal), lights.getSpentDuration(program.signal)
    count = len(program.phases)
    # SUMO switches only once the next second starts, and agents see that second's lights.
    if program.kind == "static" and lights.getNextSwitch(program.signal) < now + 1.0:
        shown, seconds = next_index(program, shown), 0.0
    green = cycle.last_green(shown)
    while shown != cycle.greens[green].indices[0]:
        shown = (shown - 1) % count
        seconds += program.phases[shown].duration
    return green, seconds


def write_programs(programs: Iterable[Program], path: Path) -> None:
    """As an additional file. SUMO runs the program of a signal that it loads last."""
    root = Element("additional")
    for program in programs:
        names = {"id": program.signal, "type": program.kind, "programID": "infragym"}
        logic = SubElement(root, "tlLogic", names, offset=str(program.offset))
        for phase in program.phases:
            element = SubElement(logic, "phase", duration=str(phase.duration), state=phase.state)
            if phase.next is not None:
                element.set("next", str(phase.next))
            if phase.limits:
                element.attrib |= {"minDur": str(phase.limits[0]), "maxDur": str(phase.limits[1])}
    ElementTree(root).write(path, encoding="utf-8")
