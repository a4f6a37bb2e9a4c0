"""What every JAX learner needs."""

import logging
import os
from functools import cache
from typing import Any

import jax
import optax

from infragym.core.store import cache_directory

# Or JAX takes three quarters of a GPU's memory, and a second run has none. Read at its first use.
os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")

# Without this, a GPU sums in whatever order is quickest just then, and a seed does not fix a run.
_GPU_OPTIONS: dict[str, str | bool] = {"xla_gpu_deterministic_ops": True}

_configure: Any = jax.config.update  # JAX leaves it untyped


@cache
def learning_device() -> str:
    """`cpu`, or the name of the GPU that JAX has chosen."""
    try:
        device = jax.devices()[0]
    except RuntimeError as error:
        if jax.config.values["jax_platforms"]:  # the user has asked for this very device
            raise
        logging.getLogger(__name__).warning("Learning on the CPU. %s", error)
        _configure("jax_platforms", "cpu")
        device = jax.devices()[0]
    return str(device.device_kind)


def enable_compilation_cache() -> None:
    """Keep compiled updates between runs, unless the user has set up a cache of their own."""
    if not jax.config.values["jax_compilation_cache_dir"]:
        _configure("jax_compilation_cache_dir", str(cache_directory() / "jax"))
        _configure("jax_persistent_cache_min_compile_time_secs", 0)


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
    options = {} if learning_device() == "cpu" else _GPU_OPTIONS
    # A GPU would multiply with ten bits, and so learn another network than the one NumPy acts with.
    with jax.default_matmul_precision("float32"):
        return jax.jit(function).lower(*example).compile(options)
