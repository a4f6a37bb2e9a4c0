"""Engines from plain data, as JSON and YAML give it."""

from collections.abc import Callable, Mapping
from typing import Any

from infragym.core.arguments import refuse_unknown
from infragym.core.errors import InputError
from infragym.observe.engine import ChainedObservationEngine, ObservationEngine
from infragym.observe.noisy import NoisyRuleObservationEngine, SensorFaults
from infragym.observe.rewarding import CostlyLookEngine, NoveltyEngine
from infragym.observe.rules import RuleObservationEngine
from infragym.observe.state import GROUPS

_WITH_ARGUMENTS: dict[str, Callable[..., ObservationEngine]] = {
    "faults": SensorFaults,
    "costly": CostlyLookEngine,
    "novelty": NoveltyEngine,
}
_KEYS = ("rule", "noiserules", *_WITH_ARGUMENTS)  # in the order in which they apply


def make_engine(description: Any) -> ObservationEngine:
    """An engine from an engine, a rule or its name, a mapping of `_KEYS`, or a list to chain."""
    if isinstance(description, ObservationEngine):
        return description
    if isinstance(description, list | tuple):
        return ChainedObservationEngine(*map(make_engine, description))
    if isinstance(description, str):
        return RuleObservationEngine(description)
    if not isinstance(description, Mapping) or not description:
        raise InputError(
            "an observation engine must be an engine, a rule's name, a list, or a mapping of "
            f"{', '.join(_KEYS)}, not {description!r}"
        )
    if any(key in GROUPS for key in description):
        return RuleObservationEngine(description)
    for key in description:
        if key not in _KEYS:
            raise InputError(f"an observation engine has no key {key!r}; it has {', '.join(_KEYS)}")
    first = NoisyRuleObservationEngine(description.get("rule"), description.get("noiserules", []))
    later = [_build(key, description[key]) for key in _WITH_ARGUMENTS if key in description]
    return ChainedObservationEngine(first, *later)


def _build(key: str, arguments: Any) -> ObservationEngine:
    if not isinstance(arguments, Mapping):
        raise InputError(f"{key} must be a mapping of names to numbers, not {arguments!r}")
    arguments = {str(name): value for name, value in arguments.items()}
    if key != "faults":  # which lists its own names
        refuse_unknown(arguments, _WITH_ARGUMENTS[key])
    return _WITH_ARGUMENTS[key](**arguments)
