"""Gymnasium ids for worlds."""

import pkgutil
from typing import Any

import gymnasium

from infragym.core.world import World


def register_world(env_id: str, world: str) -> None:
    """Offer the class at `"module:Class"` to `make` and `make_vec`, without importing it yet."""
    gymnasium.register(
        env_id,
        entry_point="infragym.core.single:make_env",
        vector_entry_point="infragym.core.vector:make_vector_env",
        kwargs={"world": world},
        # The adapters make these checks themselves, for less than the wrappers cost.
        order_enforce=False,
        disable_env_checker=True,
    )


def build_world(world: str, rows: int, render_mode: str | None = None, **arguments: Any) -> World:
    """Import the class at `"module:Class"` and build it."""
    if render_mode is not None:
        # Stable-Baselines3 asks for a mode, and tries again without one on a TypeError.
        raise TypeError(f"{world} does not render: render_mode must be None, not {render_mode!r}")
    built: World = pkgutil.resolve_name(world)(rows, **arguments)
    return built
