"""What it takes for a seed to fix a policy on any number of cores."""

import os
from contextlib import AbstractContextManager, nullcontext

from threadpoolctl import threadpool_limits

from infragym.learn.settings import Budget


def repeatably(budget: Budget | None = None) -> AbstractContextManager[object]:
    """Give BLAS and JAX one thread each, since their rounding depends on how many they have.

    JAX takes its number once, when it starts. A budget in seconds cannot be repeated anyway.
    """
    if budget and budget.steps is None:
        return nullcontext()
    os.environ.setdefault("PJRT_NPROC", "1")
    limits: AbstractContextManager[object] = threadpool_limits(1, "blas")
    return limits
