"""Gymnasium ids for worlds."""

import pkgutil
from typing import Any

import gymnasium

from infragym.core.arguments import refuse_unknown
from infragym.core.world import World


def register_world(env_id: str, world: str) -> None:
    """Offer the class at `"module:Class"` to `make` and `make_vec`, without importing it yet."""
    register_entry_points(
        env_id, "infragym.core.single:make_env", "infragym.core.vector:make_vector_env", world=world
    )


def register_entry_points(env_id: str, single: str, vector: str, **arguments: Any) -> None:
    """For a world that builds its environments itself."""
    gymnasium.register(
        env_id,
        entry_point=single,
        vector_entry_point=vector,
        kwargs=arguments,
        # The adapters make these checks themselves, for less than the wrappers cost.
        order_enforce=False,
        disable_env_checker=True,
    )


def build_world(world: str, rows: int, render_mode: str | None = None, **arguments: Any) -> World:
    """Import the class at `"module:Class"` and build it."""
    if render_mode is not None:
        # Stable-Baselines3 asks for a mode, and tries again without one on a TypeError.
        raise TypeError(f"{world} does not render: render_mode must be None, not {render_mode!r}")
    world_type = pkgutil.resolve_name(world)
    refuse_unknown(arguments, world_type)
    built: World = world_type(rows, **arguments)
    return built
