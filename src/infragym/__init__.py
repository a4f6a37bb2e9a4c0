"""Fast reinforcement-learning environments for running and guarding infrastructure."""

from typing import TYPE_CHECKING, Any

from infragym import envs

if TYPE_CHECKING:
    from infragym.learn.policy import load_policy

__all__ = ["envs", "load_policy"]


def __getattr__(name: str) -> Any:
    """Import `load_policy` on first use, which keeps `import infragym` quick."""
    if name != "load_policy":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from infragym.learn.policy import load_policy

    return load_policy
