"""What `gym.make` and `gym.make_vec` call for `infragym/Traffic-v0`."""

import warnings
from functools import partial
from typing import Any

from gymnasium import Env
from gymnasium.vector import AsyncVectorEnv, AutoresetMode, SyncVectorEnv, VectorEnv

from infragym.core.actions import ActionChecker
from infragym.core.arguments import LAYER_ARGUMENTS, MAX_ROWS, MAX_WORKERS, whole_number
from infragym.core.errors import NotModelledError
from infragym.core.single import WorldEnv
from infragym.core.task import Tasks
from infragym.core.vector import WorldVectorEnv, parse_autoreset_mode
from infragym.core.world import World
from infragym.envs.layers import layered, needs_layers
from infragym.envs.traffic.api.environment import SumoEnvironment
from infragym.envs.traffic.api.observations import DefaultObservationFunction
from infragym.envs.traffic.api.single import TrafficEnv
from infragym.envs.traffic.launch import Launch, check_backend
from infragym.envs.traffic.options import MAX_GREEN, take, warn_of_idle_max_green
from infragym.envs.traffic.rules.rewards import REWARDS
from infragym.envs.traffic.world import TrafficWorld

# With any other value, an argument needs Python in every row.
_COMPILED = {
    "out_csv_name": None,
    "reward_weights": None,
    "observation_class": DefaultObservationFunction,
}


def make_env(**arguments: Any) -> Env[Any, Any]:
    """sumo-rl's environment, or under sampled tasks or an engine a native batch of one."""
    if not needs_layers(arguments):
        return TrafficEnv(**_without_layers(arguments))
    seed = _first_seed(arguments.pop("sumo_seed", "random"))
    _refuse_uncompiled(arguments.pop("backend", "fast"), arguments)
    _warn_once(arguments)
    render_mode = arguments.get("render_mode")
    return WorldEnv(_native_world(1, arguments), seed, render_mode)


# From this, Gymnasium derives the mode "rgb_array_list".
make_env.metadata = SumoEnvironment.metadata  # type: ignore[attr-defined]


def make_vector_env(
    num_envs: int = 1,
    threads: int | None = 1,
    autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    backend: str = "fast",
    start_method: str | None = None,
    sumo_seed: str | int = "random",
    **arguments: Any,
) -> VectorEnv[Any, Any, Any]:
    """The native batch where it can be; else single environments, on SUMO each in a process."""
    rows = whole_number("num_envs", num_envs, low=1, high=MAX_ROWS)
    check_backend(backend)
    seed = _first_seed(sumo_seed)
    _warn_once(arguments)
    if needs_layers(arguments):
        _refuse_uncompiled(backend, arguments)
    if not _uncompiled(backend, arguments):
        render_mode = arguments.get("render_mode")
        world = _native_world(rows, arguments)
        return WorldVectorEnv(world, threads, autoreset_mode, seed, render_mode)

    whole_number(
        f"with {_uncompiled(backend, arguments)[0]}, num_envs", rows, low=1, high=MAX_WORKERS
    )
    arguments = _without_layers(arguments)
    first_label = SumoEnvironment.CONNECTION_LABEL
    makers = [partial(_make_row, row, first_label, seed, backend, arguments) for row in range(rows)]
    mode = parse_autoreset_mode(autoreset_mode)
    if backend == "sumo" and rows > 1:
        env: VectorEnv[Any, Any, Any] = _Processes(
            makers, context=start_method, autoreset_mode=mode
        )
    else:
        env = _InTurn(makers, autoreset_mode=mode)
    SumoEnvironment.CONNECTION_LABEL = first_label + rows
    return env


def _first_seed(sumo_seed: str | int) -> int | None:
    return None if sumo_seed == "random" else whole_number("sumo_seed", sumo_seed, low=0)


def _warn_once(arguments: dict[str, Any]) -> None:
    warn_of_idle_max_green(
        arguments.get("max_green", MAX_GREEN), arguments.get("enforce_max_green", False)
    )


def _uncompiled(backend: str, arguments: dict[str, Any]) -> list[str]:
    """Names the arguments that the native batch cannot honour."""
    differs = {
        f"backend={backend!r}": backend != "fast",
        "a reward_fn of your own": arguments.get("reward_fn", REWARDS[0]) not in REWARDS,
        **{name: arguments.get(name, usual) is not usual for name, usual in _COMPILED.items()},
    }
    return [name for name, is_given in differs.items() if is_given]


def _refuse_uncompiled(backend: str, arguments: dict[str, Any]) -> None:
    check_backend(backend)
    for name in _uncompiled(backend, arguments):
        raise NotModelledError(
            "sampled tasks, task_obs and observation engines need the native batch, "
            f"which does not support {name}"
        )


def _native_world(rows: int, arguments: dict[str, Any]) -> World:
    take(Launch, arguments).require_fast()
    kept = {name: value for name, value in arguments.items() if name not in _COMPILED}
    return layered(TrafficWorld, rows, **kept)


def _without_layers(arguments: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in arguments.items() if name not in LAYER_ARGUMENTS}


def _make_row(
    row: int, first_label: int, seed: int | None, backend: str, arguments: dict[str, Any]
) -> TrafficEnv:
    tasks: Tasks = arguments.get("tasks")
    if isinstance(tasks, list | tuple) and tasks:
        arguments = arguments | {"tasks": tasks[row % len(tasks)]}
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "max_green has no effect")  # the batch has said so
        env = TrafficEnv(
            **arguments, backend=backend, sumo_seed="random" if seed is None else seed + row
        )
    env.label = str(first_label + row)  # in a process of its own, each row would count from 0
    return env


class _CheckingFirst:
    """A wrong action must not leave some rows stepped and others not."""

    def step(self: Any, actions: Any) -> Any:
        checker = ActionChecker(self.single_action_space, leading=(self.num_envs,))
        return super().step(checker.check(actions))  # type: ignore[misc]


class _InTurn(_CheckingFirst, SyncVectorEnv):
    pass


class _Processes(_CheckingFirst, AsyncVectorEnv):
    pass
