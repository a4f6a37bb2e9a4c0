"""What `gymnasium.make` and `make_vec` call for a world that `register_world` offers."""

import pkgutil
from typing import Any

from gymnasium.vector import AutoresetMode

from infragym.core.arguments import refuse_unknown, whole_number
from infragym.core.single import WorldEnv
from infragym.core.vector import WorldVectorEnv
from infragym.core.world import World
from infragym.envs.layers import layered


def make_env(world: str, **arguments: Any) -> WorldEnv:
    return WorldEnv(build_world(world, 1, **arguments))


def make_vector_env(
    world: str,
    num_envs: int = 1,
    threads: int | None = 1,
    autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    **arguments: Any,
) -> WorldVectorEnv:
    rows = whole_number("num_envs", num_envs, low=1)
    return WorldVectorEnv(build_world(world, rows, **arguments), threads, autoreset_mode)


def build_world(world: str, rows: int, render_mode: str | None = None, **arguments: Any) -> World:
    """The class at `"module:Class"`, inside the layers that the arguments ask for."""
    if render_mode is not None:
        # Stable-Baselines3 asks for a mode, and tries again without one on a TypeError.
        raise TypeError(f"{world} does not render: render_mode must be None, not {render_mode!r}")
    world_type = pkgutil.resolve_name(world)
    refuse_unknown(arguments, world_type, layered)
    return layered(world_type, rows, **arguments)
