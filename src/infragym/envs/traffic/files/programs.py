"""Reads signal programs, and picks the one that SUMO would run for each signal."""

from collections.abc import Container, Mapping
from dataclasses import replace

from infragym.core.errors import NotModelledError
from infragym.envs.traffic.files import actuation
from infragym.envs.traffic.files.element import Element, quoted, to_number
from infragym.envs.traffic.files.limits import MAX_SECONDS
from infragym.envs.traffic.files.model import Phase, Program

_STATE_LETTERS = "GgyYrusoO"


def read_programs(
    built: list[Element],
    added: list[Element],
    begin: int,
    options: Mapping[str, Element],
    lanes: Container[str],
    crossings: Mapping[str, Container[int]],
) -> dict[str, Program]:
    """The program loaded last runs, whether it is the network's own or an additional one.

    `crossings` has the places in each signal's state that are for pedestrians alone.
    """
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
        else:  # without phases, it only sets the offset and parameters of the earlier program
            _offset(element, begin)
            shift = {"offset": element.text("offset")} if "offset" in element.attributes else {}
            loaded[signal, program] = replace(
                earlier,
                attributes=earlier.attributes | shift,
                children=earlier.children + element.children,
            )
    running = {signal: element for (signal, _), element in loaded.items()}
    return {
        signal: _read_program(element, begin, options, lanes, crossings[signal])
        for signal, element in running.items()
    }


def _read_program(
    element: Element,
    begin: int,
    options: Mapping[str, Element],
    lanes: Container[str],
    crossings: Container[int],
) -> Program:
    if element.attributes.get("programID") == "off":
        raise element.refusal_of("programID")
    element.allow_children(("phase", "param", "condition", "assignment", "function"))
    phases = element.children_named("phase")
    if not phases:
        raise element.error("it has no phases")
    links = len(phases[0].text("state"))
    for phase in phases:
        state = phase.text("state")
        if len(state) != links or state.strip(_STATE_LETTERS):
            raise phase.invalid("state", f"{links} of the letters {_STATE_LETTERS}")
    kind = element.attributes.get("type", "static")
    settings = actuation.read_settings(element, options)
    return Program(
        signal=element.text("id"),
        kind=kind,
        offset=_offset(element, begin),
        phases=tuple(
            _read_phase(phase, index, len(phases), kind) for index, phase in enumerate(phases)
        ),
        place=element.place,
        actuation=actuation.read_actuation(settings),
        refusal=None if kind == "static" else _refusal(element, settings, lanes, crossings),
    )


def _read_phase(phase: Element, index: int, count: int, kind: str) -> Phase:
    duration = phase.milliseconds("duration", low=0.001)
    limits = None
    if kind == "actuated":
        least, most = actuation.duration_limits(phase, duration)
        # SUMO runs a phase whose limits are equal for that long, whatever its duration.
        if not least == most == duration:
            limits = (least / 1000, most / 1000)
    named = [to_number(word) for word in phase.words("next")]
    if not all(number in range(count) for number in named):
        raise phase.invalid("next", f"the index of one of the {count} phases")
    following = int(named[0]) if named and named[0] != (index + 1) % count else None
    return Phase(duration / 1000, phase.text("state"), limits, following)


def _refusal(
    program: Element,
    settings: Mapping[str, Element],
    lanes: Container[str],
    crossings: Container[int],
) -> str | None:
    try:
        program.require_defaults({"type": "actuated"})
        actuation.require_gap_control(program, settings, lanes)
        actuation.require_one_order(program, crossings)
    except NotModelledError as refusal:
        return str(refusal)
    return None


def _offset(element: Element, begin: int) -> float:
    if element.attributes.get("offset") == "begin":
        return float(begin)
    return element.milliseconds("offset", 0, low=-MAX_SECONDS) / 1000
