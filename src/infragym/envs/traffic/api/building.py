"""From an environment's attributes to the back end that it runs on."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from infragym.core.errors import InputError, NotModelledError
from infragym.core.task import Tasks
from infragym.envs.traffic.api.observations import DefaultObservationFunction
from infragym.envs.traffic.api.signal import TrafficSignal
from infragym.envs.traffic.backends.base import Backend
from infragym.envs.traffic.backends.fast import FastBackend
from infragym.envs.traffic.backends.sumo import SumoBackend
from infragym.envs.traffic.files.config import settle_config
from infragym.envs.traffic.launch import USE_SUMO, Launch, check_backend
from infragym.envs.traffic.options import Options

_STEPPING_METHODS = ("_sumo_step", "_run_steps", "_start_simulation")


def own_stepping_methods(env: Any) -> list[str]:
    """The user's replacements for methods that running a whole step in one call would skip."""
    methods = [(env, name) for name in _STEPPING_METHODS]
    methods += [(signal, "update") for signal in env.traffic_signals.values()]
    return [
        f"{type(owner).__name__}.{name}"
        for owner, name in methods
        if getattr(getattr(owner, name), "__module__", "").rpartition(".")[0] != __package__
    ]


def refuse_on_fast(env: Any, own_methods: list[str]) -> None:
    if own_methods and env.backend == "fast":
        message = f"the fast back end cannot run your own {own_methods[0]}; {USE_SUMO}"
        raise NotModelledError(message)


@dataclass(frozen=True)
class Recipe:
    """All that a back end is built from. Where two are equal, one back end serves both."""

    backend: str
    options: Options
    launch: Launch
    period: tuple[int | None, int | None]
    file_versions: tuple[tuple[Path, int, int], ...]
    files: dict[str, Any] = field(compare=False)

    @classmethod
    def of(cls, env: Any, begin_time: int | None, num_seconds: int | None) -> "Recipe":
        check_backend(env.backend)
        if env.observation != "default" and env.observation_class is not DefaultObservationFunction:
            raise InputError("give either observation or observation_class, not both")
        rewards = env.reward_fn.values() if isinstance(env.reward_fn, Mapping) else [env.reward_fn]
        functions = [TrafficSignal._find_reward(reward) for reward in rewards]
        listed = [one for some in functions for one in (some if isinstance(some, list) else [some])]
        derived = {
            # Signals compute their own rewards, and only this one needs the kernel's help.
            "reward_fn": "time-loss" if TrafficSignal._time_loss_reward in listed else "queue",
            "ts_ids": _signal_ids(env._wanted_ids, env.reward_fn),
        }
        options, launch = (
            group(
                **{
                    f.name: derived[f.name] if f.name in derived else getattr(env, f.name)
                    for f in fields(group)
                }
            )
            for group in (Options, Launch)
        )
        files = {"net_file": env._net, "route_file": env._route, **env._more_files}
        files |= {"begin_time": begin_time, "num_seconds": num_seconds}
        config = settle_config(**files, refuse_unmodelled=False)
        options = options.over(config.run_options)  # type: ignore[union-attr]
        paths = [config.net_file, *config.route_files, *config.additional_files]
        versions = tuple(filter(None, map(_version, paths)))
        return cls(env.backend, options, launch, (begin_time, num_seconds), versions, files)  # type: ignore[arg-type]

    def build(self, tasks: Tasks, with_measures: bool) -> Backend:
        if self.backend == "fast":
            self.launch.require_fast()
            return FastBackend(self.files, self.options, tasks)
        if tasks is not None:
            raise NotModelledError("the sumo back end does not take tasks")
        return SumoBackend(self.files, self.options, self.launch, with_measures)


def _version(path: Path) -> tuple[Path, int, int] | None:
    with suppress(OSError):  # which the reader reports
        return path, (status := path.stat()).st_mtime_ns, status.st_size
    return None


def _signal_ids(wanted: Any, reward_fn: Any) -> Any:
    """A dict of rewards chooses the signals too."""
    if not isinstance(reward_fn, Mapping):
        return wanted
    if wanted is not None and set(wanted) != set(reward_fn):
        raise InputError("ts_ids and the keys of reward_fn must name the same signals")
    return list(reward_fn if wanted is None else wanted)
