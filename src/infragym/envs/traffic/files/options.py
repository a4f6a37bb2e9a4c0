"""Reads the options of a .sumocfg, refusing those that would change the result."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from infragym.envs.traffic.files.element import Defaults, Element, is_default, to_number
from infragym.envs.traffic.files.limits import MAX_SECONDS
from infragym.envs.traffic.files.stream import TEXT, read_elements
from infragym.envs.traffic.files.unmodelled import changes_behaviour

_SYNONYMS = {
    **dict.fromkeys(("n", "net"), "net-file"),
    **dict.fromkeys(("r", "routes"), "route-files"),
    **dict.fromkeys(("a", "additional"), "additional-files"),
    "b": "begin",
    "e": "end",
    "carfollow.model": "default.carfollowmodel",
}
_READ = re.compile(
    r"net-file|(route|additional)-files|begin|end|route-steps"
    r"|default\.(departlane|departspeed|speeddev|emergencydecel)"
    r"|time-to-teleport|max-depart-delay|waiting-time-memory|ignore-route-errors"
    r"|device\.rerouting\.(probability|deterministic|adaptation-(interval|steps))"
    r"|tls\.actuated\.(jam-threshold|detector-length)|collision\.(action|mingap-factor)"
)
_HARMLESS = re.compile(
    "|".join(
        (
            # Outputs and reports
            r".*(output|dump|log)([.-].*)?|(save|write|print|xml)-.*|precision.*|.*warnings?\b.*",
            r"summary|tripinfo|personinfo|vehroutes.*|person-fcd|human-readable-time|language",
            r"verbose|help|version|configuration-file|startup-wait-threshold|keep-after-arrival",
            r"(emissions|phemlight)\b.*|slope-centered",
            # The graphical interface
            r"gui-.*|game.*|window-.*|quit-on-end|start|delay|breakpoints|demo|tracker-interval",
            r"(edgedata|alternative-net|selection)-files?|disable-textures|registry-viewport",
            # How SUMO is run
            r"seed|random|threads?(-rngs)?|remote-port|num-clients|max-num-teleports",
            r"ignore-accidents|routing-algorithm|astar\..*",
            # Settings of things that are refused where they are used
            r"(person|pedestrian|ride|intermodal|rail|overhead|parking|mapmatch).*",
            r"meso-.*|load-state\..*|max-num-persons|junction-taz|scale-suffix|weight-attribute",
            r"tls\.(actuated\.show-detectors|delay_based\..*)",
            r"time-to-teleport\.(ride|bidi|rail.*|.*speed|remove-constraint)",
            r"device\..*|weights\.(reversal-penalty|random-factor\.dynamic)",
        )
    )
)
_DEFAULTS: Defaults = {
    "collision.check-junctions": "false",
    "collision.check-junctions.mingap": "0",
    "collision.stoptime": "0",
    "default.action-step-length": "0|1",
    "default.carfollowmodel": "Krauss",
    "eager-insert": "false",
    "emergency-insert": "false",
    "extrapolate-departpos": "false",
    "insertion-checks": "all",
    "lanechange.duration": "0",
    "lanechange.overtake-right": "false",
    "mesosim": "false",
    "no-internal-links": "false",
    "random-depart-offset": "0",
    "replay-rerouting": "false",
    "scale": "1",
    "sloppy-insert": "false",
    "step-length": "1",
    "step-method.ballistic": "false",
    "time-to-impatience": "180",
    "time-to-teleport.highways": "0",
    "time-to-teleport.remove": "false",
    "tls.all-off": "false",
    "tls.yellow.min-decel": "3",
    "use-stop-ended": "false",
    "use-stop-started": "false",
    "weights.minor-penalty": "1.5",
    "weights.priority-factor": "0",
    "weights.random-factor": "1",
    "weights.separate-turns": "0",
    "weights.tls-penalty": "0",
    "weights.turnaround-penalty": "5",
}
# The least value of each.
_RUN_OPTIONS = {
    "time-to-teleport": -MAX_SECONDS,
    "max-depart-delay": -MAX_SECONDS,
    "waiting-time-memory": 0,
}
_OFF_WHEN_NEGATIVE = re.compile(
    r"time-to-teleport\..*|max-num-vehicles|lateral-resolution|ignore-junction-blocker"
)


def read_options(path: Path, refuse_unmodelled: bool = True) -> dict[str, Element]:
    """The options that the readers use, by name, each with its text under `value`."""
    options: dict[str, Element] = {}
    for option in _options_within(read_elements(path, "configuration")):
        name = _SYNONYMS.get(option.tag, option.tag).replace("device.routing.", "device.rerouting.")
        if _READ.fullmatch(name):
            if name in options:
                raise option.error("the option is set twice")
            options[name] = option
        elif refuse_unmodelled and not _is_harmless(name, option.text("value")):
            raise option.refusal_of("value")
    return options


def read_run_options(options: Mapping[str, Element]) -> dict[str, int]:
    """Whole seconds, rounded down: a wait exceeds 2.5 s in the step in which it exceeds 2 s."""
    found = {}
    for name, low in _RUN_OPTIONS.items():
        if name in options:
            milliseconds = options[name].milliseconds("value", low=low)
            seconds = max(milliseconds // 1000, -1)
            if name == "time-to-teleport" and milliseconds > 0:
                seconds = max(seconds, 1)  # as 0 would mean never
            found[name.replace("-", "_")] = seconds
    return found


def _options_within(elements: Iterable[Element]) -> Iterator[Element]:
    for element in elements:
        given = element.attributes
        value = given.get("value", given.get("v"))
        if not value and TEXT in given and not element.children:
            value = given[TEXT].strip()
        if value:
            yield replace(element, attributes={"value": value})
        elif value is None and (_READ.fullmatch(element.tag) or element.tag in _DEFAULTS):
            raise element.error("value is missing")
        yield from _options_within(element.children)


def _is_harmless(name: str, value: str) -> bool:
    if _HARMLESS.fullmatch(name):
        return not changes_behaviour(name, value)
    if _OFF_WHEN_NEGATIVE.fullmatch(name) and to_number(value) < 0:
        return True
    return is_default(value, _DEFAULTS.get(name, ""))


def teleports_tailgaters(options: Mapping[str, Element]) -> bool:
    """Whether SUMO takes a gap below the minimum for a collision, and teleports the follower."""
    action, factor = (options.get(f"collision.{name}") for name in ("action", "mingap-factor"))
    if action:
        action.require_defaults({"value": "teleport|none|warn"})
    if factor:
        factor.require_defaults({"value": "-1|1|0"})
    is_counted = factor is None or factor.number("value") != 0
    return is_counted and (action is None or action.text("value") == "teleport")
