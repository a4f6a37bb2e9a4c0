"""Reads what steers an actuated program, and refuses all but SUMO's gap-based control."""

import math
import re
from collections.abc import Container, Mapping
from dataclasses import replace

from infragym.envs.traffic.files import unmodelled
from infragym.envs.traffic.files.element import Element, is_default, quoted
from infragym.envs.traffic.files.model import Actuation

_NO_LONGEST_MS = 2**31 - 1  # SUMO's maxDur for a phase that has only a minDur
_FOR_ONE_LANE_OR_LINK = re.compile(r"(max-gap|jam-threshold|detector-length|link(Min|Max)Dur):.*")
_DEFAULTS = {"detector-length": "0", "vTypes": ""}


def read_settings(program: Element, options: Mapping[str, Element]) -> dict[str, Element]:
    """The program's parameters by key, over the options that give their defaults."""
    prefix = "tls.actuated."
    return {
        name.removeprefix(prefix): option
        for name, option in options.items()
        if name.startswith(prefix)
    } | {
        parameter.text("key"): replace(parameter, attributes={"value": ""} | parameter.attributes)
        for parameter in program.children_named("param")
    }


def read_actuation(settings: Mapping[str, Element]) -> Actuation:
    def seconds(key: str, default: float, low: float) -> float:
        return settings[key].number("value", low=low) if key in settings else default

    default = Actuation()
    jam_threshold = seconds("jam-threshold", -1, low=-1e9)
    return Actuation(
        max_gap=seconds("max-gap", default.max_gap, low=0),
        detector_gap=seconds("detector-gap", default.detector_gap, low=0),
        passing_time=seconds("passing-time", default.passing_time, low=0.001),
        jam_threshold=jam_threshold if jam_threshold > 0 else math.inf,
    )


def duration_limits(phase: Element, duration: int) -> tuple[int, int]:
    """The least and the most milliseconds, with SUMO's defaults and its repair of a low maxDur."""
    least = phase.milliseconds("minDur", duration, low=-1)
    most = phase.milliseconds(
        "maxDur", _NO_LONGEST_MS if "minDur" in phase.attributes else duration, low=-1
    )
    if least < 0:  # a condition stands in for it, and the program is refused
        return duration, duration
    return least, most if most >= least else max(least, duration)


def require_gap_control(
    program: Element, settings: Mapping[str, Element], lanes: Container[str]
) -> None:
    program.allow_children(("phase", "param"))
    for phase in program.children_named("phase"):
        phase.require_defaults(unmodelled.ACTUATED_PHASE)
        for name in ("minDur", "maxDur"):
            if phase.milliseconds(name, 0, low=-1) < 0:
                raise phase.refusal_of(name)
    for key, setting in settings.items():
        value = setting.attributes["value"]
        if key in lanes:
            raise setting.refusal(f"a custom detector for lane {quoted(key)}")
        if _FOR_ONE_LANE_OR_LINK.fullmatch(key) or (
            key in _DEFAULTS and not is_default(value, _DEFAULTS[key])
        ):
            raise setting.refusal(f"{quoted(key)} set to {quoted(value)}")


def require_one_order(program: Element, crossings: Container[int]) -> None:
    """A phase may choose its next only as at a push button, which without pedestrians stays."""
    phases = program.children_named("phase")
    for_vehicles = [
        index
        for index, phase in enumerate(phases)
        if any(
            letter in "Gg" and link not in crossings
            for link, letter in enumerate(phase.text("state"))
        )
    ]
    for index, phase in enumerate(phases):
        first, *others = phase.words("next") or [""]
        if others and not (for_vehicles == [index] and first == str(index)):
            raise phase.refusal("a choice between several next phases")
