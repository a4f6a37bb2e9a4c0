"""The arguments that set the decision problem, with sumo-rl's names and defaults."""

from dataclasses import dataclass
from typing import Literal

from infragym.core.arguments import whole_number
from infragym.core.errors import InputError
from infragym.envs.traffic.rules.observations import OBSERVATIONS
from infragym.envs.traffic.rules.rewards import REWARDS

_LONGEST = 10**6  # seconds


@dataclass(frozen=True)
class Options:
    delta_time: int = 5
    yellow_time: int | Literal["network"] = 2
    min_green: int = 5
    reward_fn: str = "diff-waiting-time"
    observation: str = "default"
    fixed_ts: bool = False
    max_depart_delay: int = -1
    waiting_time_memory: int = 1000

    def __post_init__(self) -> None:
        whole_number("delta_time", self.delta_time, low=1, high=_LONGEST)
        whole_number("min_green", self.min_green, low=0, high=_LONGEST)
        whole_number("max_depart_delay", self.max_depart_delay, low=-1, high=_LONGEST)
        whole_number("waiting_time_memory", self.waiting_time_memory, low=0, high=_LONGEST)
        if self.yellow_time != "network":
            whole_number('yellow_time, unless "network",', self.yellow_time, low=0, high=_LONGEST)
        for name, known in (("reward_fn", REWARDS), ("observation", OBSERVATIONS)):
            if getattr(self, name) not in known:
                raise InputError(
                    f"{name} must be one of {', '.join(known)}, not {getattr(self, name)!r}"
                )
        if self.fixed_ts not in (True, False):
            raise InputError(f"fixed_ts must be True or False, not {self.fixed_ts!r}")
