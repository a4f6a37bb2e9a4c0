"""Decorators that compile rules and kernels with Numba."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.extending import register_jitable

from infragym.core.cache import cache_on_disk
from infragym.core.linking import KernelCompiler, RuleDispatcher

Function = TypeVar("Function", bound=Callable[..., Any])

# Compiled code never allocates, so reference counting would only cost time.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def rule(function: Function) -> Function:
    """Compile a function that only other compiled code calls."""
    return compile_rule(function, RuleDispatcher, forceinline=False)


def inlined_rule(function: Function) -> Function:
    """A small, hot rule that is always compiled into its caller."""
    return compile_rule(function, RuleDispatcher, forceinline=True)


def compile_rule(function: Function, dispatcher: type[RuleDispatcher], **options: Any) -> Function:
    if numba.config.DISABLE_JIT:
        return function
    # Unless it is set, a rule inherits `fastmath` from whichever caller is compiled first.
    usual = {"nopython": True, "no_cpython_wrapper": True, "fastmath": False}
    return cast(Function, dispatcher(function, {}, _OPTIONS | usual | options, dispatcher.compiler))


def shared_rule(function: Function) -> Function:
    """A rule that stays a plain function for Python code."""
    return cast(Function, register_jitable(_nrt=False)(function))


def kernel(function: Function) -> Function:
    """Compile a function that Python calls. It releases the GIL, and is cached with its rules."""
    compiled = numba.njit(function, nogil=True, pipeline_class=KernelCompiler, **_OPTIONS)
    cache_on_disk(compiled)
    return cast(Function, compiled)
