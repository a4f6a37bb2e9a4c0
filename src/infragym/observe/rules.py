"""Rules, which say what is visible, and the engine that applies one."""

import re
from collections.abc import Mapping
from typing import Any, TypeAlias

from infragym.core.errors import InputError
from infragym.observe.engine import ObservationEngine
from infragym.observe.sight import Sight
from infragym.observe.state import GROUPS, Key, listing, parse_index

Rule: TypeAlias = Mapping[str, Any]


def _seeing(*groups: str) -> Rule:
    return {group: "all" if group in ("b_state", *groups) else None for group in GROUPS}


OracleObservationRule = _seeing("task_state", "user_state", "assistant_state")
BaseBlindRule = _seeing()
TaskObservationRule = _seeing("task_state")
BaseUserObservationRule = _seeing("task_state", "user_state")
BaseAssistantObservationRule = _seeing("task_state", "assistant_state")

_FIELDS = re.compile(r"all|-?\d*:-?\d*")
_NAMED = {
    "oracle": OracleObservationRule,
    "blind": BaseBlindRule,
    "task": TaskObservationRule,
    "user": BaseUserObservationRule,
    "assistant": BaseAssistantObservationRule,
    "OracleObservationRule": OracleObservationRule,
    "BaseBlindRule": BaseBlindRule,
    "TaskObservationRule": TaskObservationRule,
    "BaseUserObservationRule": BaseUserObservationRule,
    "BaseAssistantObservationRule": BaseAssistantObservationRule,
}


class RuleObservationEngine(ObservationEngine):
    """Shows what a rule names, in the rule's order, and hides the rest.

    A rule maps each group to "all", None, a slice of its fields, or a mapping from each field to
    "all", None or an index. With None for the rule, nothing is hidden.
    """

    type = "rule"

    def __init__(self, rule: Rule | str | None) -> None:
        if isinstance(rule, str) and rule in _NAMED:
            rule = _NAMED[rule]
        if not (rule is None or isinstance(rule, Mapping)):
            raise InputError(
                f"a rule must be a mapping of groups or one of {', '.join(_NAMED)}, not {rule!r}"
            )
        self.rule = None if rule is None else dict(rule)

    def install(self, sight: Sight) -> None:
        if self.rule is None:
            return
        known = dict.fromkeys([*GROUPS, *sight.groups, *(group for group, _ in sight.existing)])
        indices: dict[Key, Any] = {}
        for group, part in self.rule.items():
            if group not in known:
                raise InputError(f"there is no group {group!r}; the groups are {', '.join(known)}")
            indices |= _indices_in(group, part, sight)
        sight.keep(indices)
        sight.groups = [
            group for group, part in self.rule.items() if part is not None and group in sight.groups
        ]


def _indices_in(group: str, part: Any, sight: Sight) -> dict[Key, Any]:
    """The fields of one group that stay visible, each with its index, or None for all of it."""
    if part is None:
        return {}
    if isinstance(part, Mapping):
        for name in part:
            if (group, name) not in sight.existing:
                sight.read((group, name))  # refuses it, even where the rule only hides it
        return {
            (group, name): None if isinstance(index, str) and index == "all" else index
            for name, index in part.items()
            if index is not None
        }
    if isinstance(part, slice) or (isinstance(part, str) and _FIELDS.fullmatch(part)):
        fields = [key for key in sight.spaces if key[0] == group]
        picked = fields[parse_index(part)]
        if fields and not picked:
            raise InputError(f"the rule {part!r} picks none of the fields {listing(fields)}")
        return dict.fromkeys(picked)
    raise InputError(
        f'the rule for {group} must be "all", None, a slice or a mapping of fields, not {part!r}'
    )
