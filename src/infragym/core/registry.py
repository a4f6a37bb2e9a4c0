"""Gymnasium ids for worlds."""

from typing import Any

import gymnasium


def register_entry_points(env_id: str, single: str, vector: str, **arguments: Any) -> None:
    """Name the `"module:function"` that `make` calls, and the one that `make_vec` calls."""
    gymnasium.register(
        env_id,
        entry_point=single,
        vector_entry_point=vector,
        kwargs=arguments,
        # The adapters make these checks themselves, for less than the wrappers cost.
        order_enforce=False,
        disable_env_checker=True,
    )
