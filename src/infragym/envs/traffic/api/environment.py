"""sumo-rl's `SumoEnvironment`."""

import atexit
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from typing import Any, Literal
from weakref import WeakValueDictionary

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete, Space

from infragym.core.arguments import whole_number
from infragym.core.errors import InputError, NotModelledError
from infragym.core.task import Tasks
from infragym.envs.traffic.api.building import Recipe, own_stepping_methods, refuse_on_fast
from infragym.envs.traffic.api.logs import save_rows
from infragym.envs.traffic.api.observations import DefaultObservationFunction, ObservationFunction
from infragym.envs.traffic.api.signal import Reward, TrafficSignal
from infragym.envs.traffic.backends.base import COUNTS, SPEEDS, SYSTEM, WAITING, Backend
from infragym.envs.traffic.backends.sumo import SumoBackend
from infragym.envs.traffic.files.config import FileName, FileNames
from infragym.envs.traffic.layout import SIGNAL_KEYS, SYSTEM_KEYS, TOTAL_KEYS
from infragym.envs.traffic.options import (
    MAX_GREEN,
    NEVER,
    SECONDS_WITHOUT_CONFIG,
    WAITING_TIME_MEMORY,
    warn_of_idle_max_green,
)
from infragym.envs.traffic.rules.metrics import Metrics, SignalMetrics

_NAMES = Metrics.dtype.names or ()
_SYSTEM = [(key, _NAMES.index(key)) for key in SYSTEM_KEYS]
_TOTALS = [(key, _NAMES.index(key)) for key in TOTAL_KEYS]
_IGNORED = (SignalMetrics.dtype.names or ()).index("action_ignored")
_DENSITY_LEVELS = 10
_ALIVE: WeakValueDictionary[int, "SumoEnvironment"] = WeakValueDictionary()

# Defaults under which a configuration or a built-in scenario gives the files and the period.
LEFT_TO_THE_SCENARIO: dict[str, Any] = dict.fromkeys(
    ("net_file", "route_file", "begin_time", "num_seconds")
)


class SumoEnvironment(gymnasium.Env[Any, Any]):
    """Traffic-signal control with the interface of sumo-rl 1.4.5; see docs/sumo-rl.md.

    The arguments up to `render_mode` are sumo-rl's, in its order. `backend="sumo"` runs real SUMO.
    """

    metadata = {"render_modes": ["human", "rgb_array"], "render_fps": 10}  # noqa: RUF012
    CONNECTION_LABEL = 0  # numbers the environments of a process, for the names of CSV files
    _with_measures = False

    def __init__(
        self,
        net_file: FileName | None,
        route_file: FileNames | None,
        out_csv_name: str | None = None,
        use_gui: bool = False,
        virtual_display: tuple[int, int] = (3200, 1800),
        begin_time: int | None = 0,
        num_seconds: int | None = SECONDS_WITHOUT_CONFIG,
        max_depart_delay: int = NEVER,
        waiting_time_memory: int = WAITING_TIME_MEMORY,
        time_to_teleport: float = NEVER,
        delta_time: int = 5,
        yellow_time: int | Literal["network"] = 2,
        min_green: int = 5,
        max_green: int = MAX_GREEN,
        single_agent: bool = False,
        reward_fn: Reward | Mapping[str, Reward] = "diff-waiting-time",
        observation_class: type[ObservationFunction] = DefaultObservationFunction,
        add_system_info: bool = True,
        add_per_agent_info: bool = True,
        sumo_seed: str | int = "random",
        fixed_ts: bool = False,
        sumo_warnings: bool = True,
        additional_sumo_cmd: str | None = None,
        render_mode: str | None = None,
        *,
        enforce_max_green: bool = False,
        keep_walk_times: bool = False,
        actuated: bool = False,
        reward_weights: Sequence[float] | None = None,
        ts_ids: Sequence[str] | None = None,
        backend: str = "fast",
        observation: str = "default",
        scenario: str | None = None,
        sumocfg: FileName | None = None,
        additional_file: FileNames | None = None,
        tasks: Tasks = None,
        tripinfo_dir: FileName | None = None,
    ) -> None:
        self._net, self._route = net_file, route_file
        self.out_csv_name = out_csv_name
        self.use_gui = use_gui
        self.virtual_display = virtual_display
        self.max_depart_delay = max_depart_delay
        self.waiting_time_memory = waiting_time_memory
        self.time_to_teleport = time_to_teleport
        self.delta_time = delta_time
        self.yellow_time = yellow_time
        self.min_green = min_green
        self.max_green = max_green
        self.enforce_max_green = enforce_max_green
        self.keep_walk_times = keep_walk_times
        self.actuated = actuated
        self.single_agent = single_agent
        self.reward_fn = reward_fn
        self.reward_weights = reward_weights
        self.observation_class = observation_class
        self.observation = observation
        self.add_system_info = add_system_info
        self.add_per_agent_info = add_per_agent_info
        self.sumo_seed = sumo_seed
        self.fixed_ts = fixed_ts
        self.sumo_warnings = sumo_warnings
        self.additional_sumo_cmd = additional_sumo_cmd
        self.render_mode = render_mode
        self.tripinfo_dir = tripinfo_dir
        self.backend = backend
        if backend != "sumo":
            self.metadata = self.metadata | {"render_modes": ["rgb_array"]}
        self._more_files = {"scenario": scenario, "sumocfg": sumocfg}
        self._more_files["additional_file"] = additional_file  # type: ignore[assignment]
        self._wanted_ids = ts_ids

        self.label = _new_label()
        self.reward_range = (-np.inf, np.inf)
        self.episode = 0
        self.metrics: list[dict[str, Any]] = []
        self.vehicles: dict[str, Any] = {}  # for scripts to keep their own notes in
        self.sumo: Any = None
        self.traffic_signals: dict[str, TrafficSignal] = {}
        self._saved_rows = 0
        self._used_sumo_seed: str | int = "random"
        self._is_deciding, self._is_running = True, False

        warn_of_idle_max_green(max_green, enforce_max_green)
        self._build(Recipe.of(self, begin_time, num_seconds), tasks)
        try:
            self._make_signals()  # observation functions may ask the simulation for their sizes
            refuse_on_fast(self, own_stepping_methods(self))
        finally:
            self.close()
        _ALIVE[id(self)] = self

    def reset(self, seed: int | None = None, options: Any = None, **_: Any) -> Any:
        """Begin an episode. Without a seed it differs from the last. `options` has no effect."""
        if seed is None and self.sumo_seed not in ("random", self._used_sumo_seed):
            is_text = isinstance(self.sumo_seed, str) and self.sumo_seed.isdecimal()
            seed = whole_number(
                "sumo_seed", int(self.sumo_seed) if is_text else self.sumo_seed, low=0
            )
        self._used_sumo_seed = self.sumo_seed
        self._seed = None if seed is None else whole_number("seed", seed, low=0)
        super().reset(seed=self._seed)
        self.close()
        self.episode += 1
        self.metrics, self.vehicles, self._saved_rows = [], {}, 0

        # Scripts change attributes or write a new route file between episodes.
        recipe = self._current_recipe()
        if recipe != self._recipe:
            world = getattr(self._backend, "world", None)
            self._build(recipe, world and world.tasks[0])
            if self._seed is None:
                self._seed = int(self.np_random.integers(2**31))
        self._start_simulation()
        self._is_deciding = self._is_running = True
        self._own_methods: list[str] | None = None  # scripts may patch until the first step
        self._make_signals()
        return self._after_reset(self._compute_observations())

    def step(self, action: Any) -> Any:
        """With `single_agent`, Gymnasium's five values. Otherwise the actions are a dict by signal,
        and so are the observations, rewards and ends that come back with the info."""
        self._advance(action)
        observations = self._compute_observations()
        rewards = self._compute_rewards()
        ends = self._compute_dones()
        info = self._compute_info()
        figures = self._backend.figures(COUNTS)
        if self.single_agent:
            name = self.ts_ids[0]
            info["action_ignored"] = figures[0][_IGNORED]
            return observations[name], rewards[name], False, ends["__all__"], info
        info["action_ignored"] = ignored = {}
        for index, name in enumerate(self.ts_ids):
            ignored[name] = figures[index][_IGNORED]
        return observations, rewards, ends, info

    @property
    def sim_step(self) -> float:
        """The simulation's clock, in seconds."""
        return self._backend.time

    @property
    def ends_when_served(self) -> bool:
        """Whether `sim_max_time` is only a cap. A script that sets it gives the episode an end."""
        backend = self._backend
        return backend.ends_when_served and self.sim_max_time == backend.begin + backend.seconds

    @property
    def observation_space(self) -> Space[Any]:  # type: ignore[override]
        """Of the first signal."""
        return self.observation_spaces(self.ts_ids[0])

    @property
    def action_space(self) -> Space[Any]:  # type: ignore[override]
        return self.action_spaces(self.ts_ids[0])

    @property
    def reward_space(self) -> Space[Any]:
        return self.traffic_signals[self.ts_ids[0]].reward_space

    @property
    def reward_dim(self) -> int:
        return self.traffic_signals[self.ts_ids[0]].reward_dim

    def observation_spaces(self, ts_id: str) -> Space[Any]:
        return self.traffic_signals[ts_id].observation_space

    def action_spaces(self, ts_id: str) -> Space[Any]:
        return self.traffic_signals[ts_id].action_space

    def clearance_summary(self) -> dict[str, dict[str, list[int]]]:
        """For each signal, the least and most seconds of yellow and of all-red in its changes."""
        return self._backend.signals.clearance_summary()

    def walk_summary(self) -> dict[str, list[int]]:
        """With `keep_walk_times`, the least seconds of each green that has a walk, by signal."""
        return self._backend.signals.walk_summary()

    def render(self) -> Any:
        """With `render_mode="rgb_array"`, a map of the network, or else SUMO's window."""
        if self.render_mode != "rgb_array":
            return None
        if not self.episode:
            raise ResetNeeded("call reset() before render()")
        return self._backend.frame()

    def close(self) -> None:
        """End the episode, and save its CSV file if that is still to do."""
        self._is_running = False
        self._backend.close()
        self.sumo = self._backend.sumo
        for signal in self.traffic_signals.values():
            signal.sumo = self.sumo
        if len(self.metrics) > self._saved_rows:
            self.save_csv(self.out_csv_name, self.episode)

    def __del__(self) -> None:
        if getattr(self, "_is_running", False):
            self.close()

    def __getstate__(self) -> dict[str, Any]:
        if self._is_running and self.backend == "sumo":
            raise NotModelledError("the sumo back end cannot be copied in mid-episode")
        return vars(self)

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A copy must not overwrite the original's CSV files."""
        vars(self).update(state, label=_new_label())
        _ALIVE[id(self)] = self

    def save_csv(self, out_csv_name: str | None, episode: int) -> None:
        """Write this episode's infos so far to `{out_csv_name}_conn{label}_ep{episode}.csv`."""
        if out_csv_name is not None:
            save_rows(f"{out_csv_name}_conn{self.label}_ep{episode}.csv", self.metrics)
        if out_csv_name == self.out_csv_name:
            self._saved_rows = len(self.metrics)

    def encode(self, state: Any, ts_id: str) -> tuple[Any, ...]:
        """A default observation as a key: the phase, its flag, and each share in tenths."""
        phases = self.traffic_signals[ts_id].num_green_phases
        state = np.asarray(state)
        values = state[: phases + 1].tolist()
        if state.ndim != 1 or len(values) <= phases or 1 not in values[:phases]:
            raise InputError(f"encode needs an observation that starts with {ts_id!r}'s one-hot")
        levels = np.minimum(
            (state[phases + 1 :] * _DENSITY_LEVELS).astype(int), _DENSITY_LEVELS - 1
        )
        return (values.index(1), values[phases], *levels.tolist())

    def _build(self, recipe: Recipe, tasks: Tasks) -> None:
        self._backend: Backend = recipe.build(tasks, self._with_measures)
        self._backend.roads["settings"]["spacing"] = TrafficSignal.MIN_GAP
        self.sumo = self._backend.sumo
        self.begin_time = self._backend.begin
        self.sim_max_time = self.begin_time + self._backend.seconds
        self._recipe = self._current_recipe()
        layout = self._backend.layout
        self.ts_ids = list(layout.signal_ids)
        self._acting = [] if self.fixed_ts else self.ts_ids[: 1 if self.single_agent else None]
        self._signal_keys = [[f"{name}_{key}" for key in SIGNAL_KEYS] for name in self.ts_ids]
        self._phase_spaces = dict(zip(self.ts_ids, map(Discrete, layout.phases), strict=True))

    def _current_recipe(self) -> Recipe:
        seconds = None if self.ends_when_served else self.sim_max_time - self.begin_time
        return Recipe.of(self, self.begin_time, seconds)

    def _has_ended(self) -> bool:
        is_late = self._backend.time >= self.sim_max_time
        return is_late or (self.ends_when_served and self._backend.is_served())

    def _make_signals(self) -> None:
        timing = (
            self.delta_time,
            self.yellow_time,
            self.min_green,
            self.max_green,
            self.begin_time,
        )
        rewards = self.reward_fn
        self._decided_at = self.sim_step
        self.traffic_signals = {
            name: TrafficSignal(
                self,
                name,
                *timing,
                rewards[name] if isinstance(rewards, Mapping) else rewards,
                self.sumo,
                self.reward_weights,
            )
            for name in self.ts_ids
        }
        self.observations: dict[str, Any] = dict.fromkeys(self.ts_ids)
        self.rewards: dict[str, Any] = dict.fromkeys(self.ts_ids)

    def _start_simulation(self) -> None:
        self._backend.start(self._seed, self.np_random)
        self.sumo = self._backend.sumo

    def _after_reset(self, observations: dict[str, Any]) -> Any:
        if not self.single_agent:
            return observations
        return observations[self.ts_ids[0]], self._compute_info() | {"action_ignored": False}

    def _advance(self, action: Any) -> None:
        if not self._is_running:
            raise ResetNeeded("call reset() before step()")
        if self.backend == "fast" and self._has_ended():
            raise ResetNeeded("the episode has ended: call reset() before the next step()")
        if self._own_methods is None:
            own_methods = own_stepping_methods(self)
            refuse_on_fast(self, own_methods)
            self._own_methods = own_methods
        if self.fixed_ts and not self.single_agent and not isinstance(action, Mapping):
            action = None  # sumo-rl's scripts pass anything here
        self._apply_actions(action)
        self._run_steps()

    def _apply_actions(self, actions: Any) -> None:
        """A signal that gets no action keeps its phase."""
        if not isinstance(actions, dict):
            actions = self._by_signal(actions)
        signals, checked = self.traffic_signals, {}
        for name, action in actions.items():
            if name not in signals:
                raise InputError(f"there is an action for {name!r}, which is none of {self.ts_ids}")
            checked[name] = signals[name].check_action(action)
        for name, signal in signals.items():
            phase = checked.get(name)
            signal.set_next_phase(signal.green_phase if phase is None else phase)

    def _by_signal(self, actions: Any) -> Mapping[str, Any]:
        if actions is None:
            return {}
        if self.single_agent:
            return {self.ts_ids[0]: actions}
        if not isinstance(actions, Mapping):
            raise InputError(f"actions must be a dict by signal, not {actions!r}")
        return actions

    def _step_seconds(self) -> int:
        return self.delta_time

    def _run_steps(self) -> None:
        if not self._own_methods:
            self._backend.run(self._step_seconds())
        else:
            self._is_deciding = False
            for _ in range(self._step_seconds()):
                self._sumo_step()
                for signal in self.traffic_signals.values():
                    signal.update()
            self._is_deciding, self._backend.known = True, 0
        self._decided_at = self._backend.time

    def _sumo_step(self) -> None:
        if isinstance(self._backend, SumoBackend):
            self._backend.move(1)  # `TrafficSignal.update` moves the lights on
        else:
            self._backend.run(1)

    def _ignored(self) -> Any:
        return self._backend.signal_state["ignored"][: len(self.ts_ids)]

    # These run at every step, and plain loops are the fastest way to fill a small dict.

    def _compute_observations(self) -> dict[str, Any]:
        observations = {}
        # A function may reuse its array, and what was returned must never change.
        is_fresh = self.observation_class is DefaultObservationFunction
        for name, signal in self.traffic_signals.items():
            self.observations[name] = observation = signal.compute_observation()
            observations[name] = observation if is_fresh else _copy(observation)
        return observations

    def _compute_rewards(self) -> dict[str, Any]:
        for name, signal in self.traffic_signals.items():
            self.rewards[name] = signal.compute_reward()
        return self.rewards.copy()

    def _compute_dones(self) -> dict[str, bool]:
        ends = dict.fromkeys(self.ts_ids, False)
        ends["__all__"] = self._has_ended()
        return ends

    def _compute_info(self) -> dict[str, Any]:
        info = {"step": self._backend.time}
        if self.add_system_info:
            info.update(self._get_system_info())
        if self.add_per_agent_info:
            info.update(self._get_per_agent_info())
        self.metrics.append(info.copy())
        return info

    def _get_system_info(self) -> dict[str, Any]:
        self._backend.figures(SYSTEM)
        info, metrics = {}, self._backend.metrics
        for key, place in _SYSTEM:
            info[key] = metrics[place]
        return info

    def _get_per_agent_info(self) -> dict[str, Any]:
        figures = self._backend.figures(COUNTS | WAITING | SPEEDS)
        info, metrics = {}, self._backend.metrics
        for index, (stopped, waiting, speed) in enumerate(self._signal_keys):
            info[stopped], info[waiting], info[speed] = figures[index][:3]
        for key, place in _TOTALS:
            info[key] = metrics[place]
        return info


@atexit.register
def _close_running() -> None:
    """Now, since `__del__` would come when the modules that closing needs are gone."""
    with ExitStack() as stack:
        for env in _ALIVE.values():
            stack.callback(env.__del__)


def _new_label() -> str:
    SumoEnvironment.CONNECTION_LABEL += 1
    return str(SumoEnvironment.CONNECTION_LABEL - 1)


def _copy(observation: Any) -> Any:
    if type(observation) in (list, tuple):
        return type(observation)(map(_copy, observation))
    copied = observation.copy() if hasattr(observation, "copy") else observation
    if isinstance(copied, dict):
        copied.update({key: _copy(value) for key, value in copied.items()})
    return copied
