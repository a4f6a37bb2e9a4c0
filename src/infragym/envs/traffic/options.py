"""The arguments that set the decision problem, with sumo-rl's names and defaults."""

import warnings
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, Literal, TypeVar

from infragym.core.arguments import bounded_number, whole_number
from infragym.core.errors import InputError
from infragym.envs.traffic.rules.observations import OBSERVATIONS
from infragym.envs.traffic.rules.rewards import REWARDS

Group = TypeVar("Group")

_LONGEST = 10**6  # seconds


class Unset(int):
    """A default that can be told from the same number given by the caller."""


MAX_GREEN = Unset(50)
NEVER = Unset(-1)
WAITING_TIME_MEMORY = Unset(1000)
SECONDS_WITHOUT_CONFIG = 20000


def take(group: type[Group], arguments: dict[str, Any]) -> Group:
    """Build a dataclass from the arguments that it names, and remove those."""
    names = [field.name for field in fields(group) if field.name in arguments]  # type: ignore[arg-type]
    return group(**{name: arguments.pop(name) for name in names})


def with_default_length(files: dict[str, Any]) -> dict[str, Any]:
    """The arguments of `read_scenario`, with sumo-rl's episode where no configuration sets one."""
    if files.get("net_file") and not files.get("sumocfg") and files.get("num_seconds") is None:
        return files | {"num_seconds": SECONDS_WITHOUT_CONFIG}
    return files


def warn_of_idle_max_green(max_green: int, enforce_max_green: bool) -> None:
    if not enforce_max_green and not isinstance(max_green, Unset):
        warnings.warn("max_green has no effect without enforce_max_green=True", stacklevel=3)


def check_signal_ids(ids: Any) -> None:
    is_text = isinstance(ids, Collection) and all(isinstance(name, str) for name in ids)
    if isinstance(ids, str) or not is_text or not 0 < len(ids) == len(set(ids)):
        raise InputError(f"ts_ids must list one or more different signals, as text, not {ids!r}")


@dataclass(frozen=True)
class Options:
    delta_time: int = 5
    yellow_time: int | Literal["network"] = 2
    min_green: int = 5
    max_green: int = MAX_GREEN
    enforce_max_green: bool = False
    reward_fn: str = "diff-waiting-time"
    observation: str = "default"
    ts_ids: Sequence[str] | None = None
    single_agent: bool = False  # only the first of the signals acts
    fixed_ts: bool = False
    actuated: bool = False  # with `fixed_ts`, the agents' static programs are made actuated
    keep_walk_times: bool = False
    max_depart_delay: int = NEVER
    waiting_time_memory: int = WAITING_TIME_MEMORY
    time_to_teleport: float = NEVER  # so is 0, as in SUMO
    add_system_info: bool = True
    add_per_agent_info: bool = True

    def __post_init__(self) -> None:
        lowest = {"delta_time": 1, "min_green": 0, "max_green": 0, "waiting_time_memory": 0}
        for name, low in (lowest | {"max_depart_delay": -1}).items():
            whole_number(name, getattr(self, name), low=low, high=_LONGEST)
        bounded_number("time_to_teleport", self.time_to_teleport, -_LONGEST, _LONGEST)
        if self.yellow_time != "network":
            whole_number('yellow_time, unless "network",', self.yellow_time, low=0, high=_LONGEST)
        for name, known in (("reward_fn", REWARDS), ("observation", OBSERVATIONS)):
            if getattr(self, name) not in known:
                raise InputError(
                    f"{name} must be one of {', '.join(known)}, not {getattr(self, name)!r}"
                )
        for field in fields(self):
            if field.type is bool and getattr(self, field.name) not in (True, False):
                raise InputError(
                    f"{field.name} must be True or False, not {getattr(self, field.name)!r}"
                )
        if self.ts_ids is not None:
            check_signal_ids(self.ts_ids)
        if self.actuated and not self.fixed_ts:
            raise InputError("actuated=True needs fixed_ts=True, since agents replace the programs")
        if self.enforce_max_green and self.max_green < self.min_green:
            raise InputError(f"max_green is {self.max_green}, below min_green of {self.min_green}")

    def over(self, configured: Mapping[str, Any]) -> "Options":
        """With a configuration's values in place of those that the caller left unset."""
        unset = [name for name in configured if isinstance(getattr(self, name), Unset)]
        return replace(self, **{name: configured[name] for name in unset})
