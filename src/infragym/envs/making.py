"""What `gymnasium.make` and `make_vec` call for a world that `register_world` offers."""

import pkgutil
from typing import Any

from gymnasium.vector import AutoresetMode

from infragym.core.arguments import MAX_ROWS, refuse_unknown, whole_number
from infragym.core.single import WorldEnv
from infragym.core.vector import WorldVectorEnv
from infragym.core.world import World
from infragym.envs.layers import layered


def make_env(world: str, render_mode: str | None = None, **arguments: Any) -> WorldEnv:
    return WorldEnv(build_world(world, 1, **arguments), render_mode=render_mode)


# From this, Gymnasium derives the modes "rgb_array_list" and "human".
make_env.metadata = WorldEnv.metadata  # type: ignore[attr-defined]


def make_vector_env(
    world: str,
    num_envs: int = 1,
    threads: int | None = 1,
    autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    render_mode: str | None = None,
    **arguments: Any,
) -> WorldVectorEnv:
    rows = whole_number("num_envs", num_envs, low=1, high=MAX_ROWS)
    built = build_world(world, rows, **arguments)
    return WorldVectorEnv(built, threads, autoreset_mode, render_mode=render_mode)


def build_world(world: str, rows: int, **arguments: Any) -> World:
    """The class at `"module:Class"`, inside the layers that the arguments ask for."""
    world_type = pkgutil.resolve_name(world)
    refuse_unknown(arguments, world_type, layered)
    return layered(world_type, rows, **arguments)
