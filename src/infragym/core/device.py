"""Where JAX learns: on a GPU if it can use one, and else on the CPU."""

import logging
import os
from collections.abc import Callable
from functools import cache
from typing import Any

import jax

# Or JAX takes three quarters of a GPU's memory, and a second run has none. Read at its first use.
os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")

# Without this, a GPU sums in whatever order is quickest just then, and a seed does not fix a run.
_GPU_OPTIONS = {"xla_gpu_deterministic_ops": True}

configure: Any = jax.config.update  # JAX leaves it untyped


@cache
def learning_device() -> str:
    """`cpu`, or the name of the GPU. Call this before anything else that needs a device."""
    try:
        device = jax.devices()[0]
    except RuntimeError as error:
        if jax.config.values["jax_platforms"]:  # the user has asked for this very device
            raise
        logging.getLogger(__name__).warning("Learning on the CPU. %s", error)
        configure("jax_platforms", "cpu")
        device = jax.devices()[0]
    return str(device.device_kind)


def jitted(function: Callable[..., Any]) -> Any:
    """As `jax.jit`, but as exact and as repeatable on a GPU as on the CPU."""
    # A GPU would multiply with ten bits, and so learn another network than the one that acts.
    exact = jax.default_matmul_precision("float32")(function)
    return jax.jit(exact, compiler_options={} if learning_device() == "cpu" else _GPU_OPTIONS)
