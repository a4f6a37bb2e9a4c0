"""Reads signal programs, and picks the one that SUMO would run for each signal."""

from dataclasses import replace

from infragym.envs.traffic.files.element import Element, quoted
from infragym.envs.traffic.files.limits import MAX_SECONDS
from infragym.envs.traffic.files.model import Phase, Program

_STATE_LETTERS = "GgyYrusoO"


def read_programs(built: list[Element], added: list[Element], begin: int) -> dict[str, Program]:
    """The program loaded last runs, whether it is the network's own or an additional one."""
    signals = {element.text("id"): element for element in built}
    loaded: dict[tuple[str, str], Element] = {}
    for element in built + added:
        signal, program = element.text("id"), element.attributes.get("programID", "")
        element.look_up("signal", signal, signals)
        earlier = loaded.get((signal, program))
        if earlier is None:
            loaded[signal, program] = element
        elif element.children_named("phase"):
            raise element.error(f"the programID {quoted(program)} is already in use")
        elif "offset" in element.attributes:  # without phases, it only shifts the earlier program
            _offset(element, begin)
            shifted = earlier.attributes | {"offset": element.text("offset")}
            loaded[signal, program] = replace(earlier, attributes=shifted)
    running = {signal: element for (signal, _), element in loaded.items()}
    return {signal: _read_program(element, begin) for signal, element in running.items()}


def _read_program(element: Element, begin: int) -> Program:
    if element.attributes.get("programID") == "off":
        raise element.refusal_of("programID")
    element.allow_children(("phase", "param", "condition", "assignment", "function"))
    phases = element.children_named("phase")
    if not phases:
        raise element.error("it has no phases")
    links = len(phases[0].text("state"))
    for index, phase in enumerate(phases):
        phase.require_defaults({"next": f"{(index + 1) % len(phases)}|-1|"})
        state = phase.text("state")
        if len(state) != links or state.strip(_STATE_LETTERS):
            raise phase.invalid("state", f"{links} of the letters {_STATE_LETTERS}")
    kind = element.attributes.get("type", "static")
    return Program(
        signal=element.text("id"),
        kind=kind,
        offset=_offset(element, begin),
        phases=tuple(
            Phase(phase.milliseconds("duration", low=0.001) / 1000, phase.text("state"))
            for phase in phases
        ),
        place=element.place,
        refusal=None if kind == "static" else str(element.refusal_of("type")),
    )


def _offset(element: Element, begin: int) -> float:
    if element.attributes.get("offset") == "begin":
        return float(begin)
    return element.milliseconds("offset", 0, low=-MAX_SECONDS) / 1000
