"""What every JAX learner needs."""

import warnings
from typing import Any

import jax
import optax

from infragym.core.device import configure, jitted
from infragym.core.store import cache_directory


def enable_compilation_cache() -> None:
    """Keep compiled updates between runs, unless the user has set up a cache of their own."""
    if not jax.config.values["jax_compilation_cache_dir"]:
        configure("jax_compilation_cache_dir", str(cache_directory() / "jax"))
        configure("jax_persistent_cache_min_compile_time_secs", 0)
        # JAX would repeat, for each function, what the kernels' cache says once about the folder.
        warnings.filterwarnings("ignore", "Error (reading|writing) persistent compilation cache")


def optimiser(max_gradient_norm: float, critic_speed: float = 1.0) -> Any:
    """Adam's direction. Each network is clipped apart, so that neither can drown the other."""
    adam = optax.chain(optax.clip_by_global_norm(max_gradient_norm), optax.scale_by_adam(eps=1e-5))
    return optax.partition(
        {"actor": adam, "critic": optax.chain(adam, optax.scale(critic_speed))},
        lambda weights: {name: name.partition(".")[0] for name in weights},
    )


def compiled(function: Any, *example: Any) -> Any:
    """`function`, compiled for arguments like these. Doing so now keeps it out of the budget."""
    enable_compilation_cache()
    return jitted(function).lower(*example).compile()
