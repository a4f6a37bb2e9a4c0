"""sumo-rl's `TrafficSignal`: a view of one signal, whose state the kernels keep."""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import permutations
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np
from gymnasium.spaces import Box, Discrete
from numpy.typing import NDArray

from infragym.core.errors import InputError
from infragym.envs.traffic.backends.base import COUNTS, OUTGOING, SPEEDS, WAITING
from infragym.envs.traffic.build.phases import Clearance, clearance_phases
from infragym.envs.traffic.files.model import Phase
from infragym.envs.traffic.rules.metrics import SignalMetrics
from infragym.envs.traffic.rules.observations import SPACING
from infragym.envs.traffic.rules.rewards import SECONDS_PER_POINT
from infragym.envs.traffic.rules.signals import ADVANCE

if TYPE_CHECKING:
    from infragym.envs.traffic.api.environment import SumoEnvironment

RewardFunction = Callable[["TrafficSignal"], Any]
Reward = str | RewardFunction | Sequence[str | RewardFunction]

_FIELDS = SignalMetrics.dtype.names or ()
_STOPPED, _WAITING, _SPEED, _PRESSURE, _LOST_TIME = map(
    _FIELDS.index, ("stopped", "accumulated_waiting_time", "average_speed", "pressure", "lost_time")
)
_INTEGERS = (int, np.integer)
_GREEN_SECONDS = 60.0  # sumo-rl's nominal duration of a green phase


class TrafficSignal:
    """The environment builds one for each signal at the start of each episode."""

    MIN_GAP = SPACING

    def __init__(
        self,
        env: "SumoEnvironment",
        ts_id: str,
        delta_time: int,
        yellow_time: int | str,
        min_green: int,
        max_green: int,
        begin_time: int,
        reward_fn: Reward,
        sumo: Any,
        reward_weights: Sequence[float] | None = None,
    ) -> None:
        self.id = ts_id
        self.env = env
        self.sumo = sumo
        self._backend = backend = env._backend
        self._index = backend.layout.signal_ids.index(ts_id)
        self._agent = backend.signals.agents[ts_id]
        self._timing = (delta_time, yellow_time, min_green, max_green)
        if self._timing != (env.delta_time, env.yellow_time, env.min_green, env.max_green):
            raise InputError("a signal's timing must be that of its environment")

        self.last_measure = 0.0
        self.last_reward: Any = None
        self.reward_weights = reward_weights
        self.reward_fn: Any = self._find_reward(reward_fn)
        rewards = len(self.reward_fn) if isinstance(self.reward_fn, list) else 1
        if reward_weights is not None and np.shape(reward_weights) != (rewards,):
            raise InputError(f"reward_weights needs {rewards} numbers, not {reward_weights!r}")
        self.reward_dim = rewards if reward_weights is None else 1

        self.num_green_phases = len(self._agent.greens)
        self.lanes = list(self._agent.incoming)
        self.out_lanes = list(self._agent.outgoing)
        self.lanes_length = {
            lane: backend.lane_lengths[lane] for lane in self.lanes + self.out_lanes
        }
        detectors = backend.signals.detectors
        self._incoming = np.array([detectors[lane] for lane in self.lanes])
        self._outgoing = np.array([detectors[lane] for lane in self.out_lanes])
        self.action_space: Discrete[Any] = env._phase_spaces[ts_id]
        self.default_observation_space = backend.layout.spaces[self._index]
        self.observation_fn = env.observation_class(self)
        self.observation_space = self.observation_fn.observation_space()

    # The kernels hold the timing, so it is read-only here.
    delta_time = property(lambda self: self._timing[0])
    yellow_time = property(lambda self: self._timing[1])
    min_green = property(lambda self: self._timing[2])
    max_green = property(lambda self: self._timing[3])

    @property
    def enforce_max_green(self) -> bool:
        return self._backend.layout.options.enforce_max_green

    @property
    def green_phase(self) -> int:
        """The green that shows, or that a change is on its way to."""
        return int(self._state("phase"))

    @property
    def time_since_last_phase_change(self) -> int:
        return int(self._state("since_change"))

    @property
    def is_yellow(self) -> bool:
        if self.id not in self.env._acting:
            return "y" in self.sumo.trafficlight.getRedYellowGreenState(self.id)
        return bool(np.isfinite(self._state("remaining")))

    @property
    def action_ignored(self) -> bool:
        """Whether the phase that it was last asked for was not taken."""
        return bool(self._backend.signal_state["ignored"].item(self._index))

    @property
    def next_action_time(self) -> float:
        return float(self.env._decided_at + (0 if self.time_to_act else self.delta_time))

    @property
    def time_to_act(self) -> bool:
        """All signals decide together, between any two steps."""
        return self.env._is_deciding

    @cached_property
    def reward_space(self) -> Box:
        return Box(-np.inf, np.inf, (self.reward_dim,), np.float32)

    @cached_property
    def green_phases(self) -> list[Phase]:
        return [Phase(_GREEN_SECONDS, state) for state in self._agent.greens]

    @cached_property
    def yellow_dict(self) -> dict[tuple[int, int], int]:
        """For each change, the place of its yellow in `all_phases`."""
        changes = permutations(range(self.num_green_phases), 2)
        return {change: place for place, change in enumerate(changes, self.num_green_phases)}

    @cached_property
    def all_phases(self) -> list[Phase]:
        greens, yellows = self._agent.greens, []
        for old, new in self.yellow_dict:
            (shown,) = clearance_phases(greens[old], greens[new], Clearance(1, 0))
            yellows.append(Phase(self._agent.clearances[old, new].yellow, shown.state))
        return self.green_phases + yellows

    def set_next_phase(self, new_phase: Any) -> None:
        """Start the change to a green phase, unless a clearance or the minimum green forbids it."""
        if type(new_phase) is not int or not 0 <= new_phase < self.num_green_phases:
            new_phase = self.check_action(new_phase)
        self._backend.command(self._index, new_phase)

    def check_action(self, action: Any) -> int:
        """The action as a Python int. Like sumo-rl, this takes any single whole number."""
        try:
            number = int(action) if isinstance(action, _INTEGERS) else np.asarray(action).item()
            if 0 <= number < self.num_green_phases and number % 1 == 0:
                return int(number)
        except (TypeError, ValueError):
            pass
        raise InputError(
            f"the action of signal {self.id!r} must be a whole number from 0 to "
            f"{self.num_green_phases - 1}, not {action!r}"
        )

    def update(self) -> None:
        """Let one second pass for the lights. The fast back end does that in its kernel."""
        if self.env.backend == "sumo":
            self._backend.command(self._index, ADVANCE)

    def compute_observation(self) -> Any:
        return self.observation_fn()

    def compute_reward(self) -> Any:
        """A number, or for a list of rewards without weights an array."""
        if callable(self.reward_fn):
            reward = self.reward_fn(self)
        else:
            reward = np.array([function(self) for function in self.reward_fn], np.float32)
        if self.reward_weights is not None:
            reward = np.dot(np.atleast_1d(reward), self.reward_weights)
        self.last_reward = reward
        return reward

    def get_accumulated_waiting_time_per_lane(self) -> list[float]:
        return self._lane_values("waiting", self._incoming, WAITING)

    def get_lanes_density(self) -> list[float]:
        return self._lane_values("density", self._incoming)

    def get_out_lanes_density(self) -> list[float]:
        return self._lane_values("density", self._outgoing, OUTGOING)

    def get_lanes_queue(self) -> list[float]:
        return self._lane_values("queue", self._incoming)

    def get_average_speed(self) -> Any:
        """As a share of the allowed speed, and 1 if the incoming lanes are empty."""
        return self._backend.figures(SPEEDS)[self._index][_SPEED]

    def get_pressure(self) -> Any:
        """Vehicles on the outgoing lanes less those on the incoming lanes."""
        return self._backend.figures(OUTGOING)[self._index][_PRESSURE]

    def get_total_queued(self) -> Any:
        return self._backend.figures(COUNTS)[self._index][_STOPPED]

    def _get_veh_list(self) -> list[str]:
        on_lane = self.sumo.lane.getLastStepVehicleIDs
        return [vehicle for lane in self.lanes for vehicle in on_lane(lane)]

    def _observation_fn_default(self) -> NDArray[np.float32]:
        self._backend.figures(COUNTS)
        return self._backend.observations[self._index].copy()

    def _diff_waiting_time_reward(self) -> Any:
        before = self.last_measure
        self.last_measure = (
            self._backend.figures(WAITING)[self._index][_WAITING] / SECONDS_PER_POINT
        )
        return before - self.last_measure

    def _average_speed_reward(self) -> Any:
        return self.get_average_speed()

    def _queue_reward(self) -> Any:
        return -self.get_total_queued()

    def _pressure_reward(self) -> Any:
        return self.get_pressure()

    def _time_loss_reward(self) -> Any:
        return -self._backend.figures(COUNTS)[self._index][_LOST_TIME] / SECONDS_PER_POINT

    reward_fns: ClassVar[dict[str, RewardFunction]] = {
        "diff-waiting-time": _diff_waiting_time_reward,
        "average-speed": _average_speed_reward,
        "queue": _queue_reward,
        "pressure": _pressure_reward,
        "time-loss": _time_loss_reward,
    }

    @classmethod
    def register_reward_fn(cls, fn: RewardFunction) -> RewardFunction:
        """Let `reward_fn` name the function by its `__name__`."""
        if fn.__name__ in cls.reward_fns:
            raise KeyError(f"there is already a reward function named {fn.__name__!r}")
        cls.reward_fns[fn.__name__] = fn
        return fn

    @classmethod
    def _find_reward(cls, reward: Reward) -> Any:
        if callable(reward):
            return reward
        if isinstance(reward, list | tuple) and reward:
            return [cls._find_reward(one) for one in reward]
        if not isinstance(reward, str) or reward not in cls.reward_fns:
            known = ", ".join(cls.reward_fns)
            raise UnknownRewardError(
                f"reward_fn must be a function or one of {known}, not {reward!r}"
            )
        return cls.reward_fns[reward]

    def _state(self, field: str) -> Any:
        backend = self._backend
        if not backend.known and backend.sumo and self.id not in self.env._acting:
            backend.figures(COUNTS)  # SUMO runs its program, and must be asked
        return backend.signal_state[field].item(self._index)

    def _lane_values(self, field: str, lanes: NDArray[Any], needs: int = COUNTS) -> list[float]:
        values: list[float] = self._backend.detectors(needs)[field][lanes].tolist()
        return values


class UnknownRewardError(InputError, NotImplementedError):
    """sumo-rl raises `NotImplementedError`."""
