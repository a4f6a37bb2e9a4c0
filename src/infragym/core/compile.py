"""Decorators that compile rules and kernels with Numba."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.extending import register_jitable

from infragym.core.cache import cache_on_disk
from infragym.core.linking import KernelCompiler, RuleCompiler

Function = TypeVar("Function", bound=Callable[..., Any])

# Compiled code never allocates, so reference counting would only cost time.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_RULE_OPTIONS = _OPTIONS | {"no_cpython_wrapper": True, "pipeline_class": RuleCompiler}


def rule(function: Function) -> Function:
    """Compile a function that only other compiled code calls."""
    return cast(Function, numba.njit(function, **_RULE_OPTIONS))


def inlined_rule(function: Function) -> Function:
    """A small, hot rule that is always compiled into its caller."""
    return cast(Function, numba.njit(function, forceinline=True, **_RULE_OPTIONS))


def shared_rule(function: Function) -> Function:
    """A rule that stays a plain function for Python code."""
    return cast(Function, register_jitable(_nrt=False)(function))


def kernel(function: Function) -> Function:
    """Compile a function that Python calls. It releases the GIL, and is cached with its rules."""
    compiled = numba.njit(function, nogil=True, pipeline_class=KernelCompiler, **_OPTIONS)
    cache_on_disk(compiled)
    return cast(Function, compiled)
