"""Keeps compiled kernels on disk.

Numba's own cache misses edits to a callee in another file, shares an index file between processes
without a lock, raises when a write fails, and never recovers from an entry that was cut off.
"""

import hashlib
import itertools
import pickle
import secrets
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import Any

import llvmlite
import numba
import numpy as np
from numba.core import config, serialize, sigutils
from numba.core.bytecode import FunctionIdentity
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.runtime import rtsys

from infragym.core.sources import source_digest
from infragym.core.store import read_entry, write_entry


def cache_on_disk(dispatcher: Any) -> None:
    """Make a compiled function look on disk before it compiles, and leave its code there after."""
    if hasattr(dispatcher, "py_func"):  # NUMBA_DISABLE_JIT leaves functions as they are
        dispatcher._cache = _KernelCache(dispatcher.py_func)


class _KernelCache(NullCache):
    """One entry for each signature, named by a hash of everything that shapes its machine code."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        # Loading needs only the runtime's symbols. Numba's `refresh` imports the whole compiler.
        rtsys.initialize(target_context)
        name = self._entry_name(sig, target_context.codegen())
        if name and (content := read_entry(name)):
            with suppress(Exception):  # whatever is wrong with an entry, compiling again cures it
                return CompileResult._rebuild(target_context, *pickle.loads(content))
        _name_new_symbols_apart()
        return None

    def save_overload(self, sig: Any, cres: Any) -> None:
        name = self._entry_name(sig, cres.codegen)
        # Code with dynamic globals holds addresses that mean nothing in another process.
        if name and not cres.library.has_dynamic_globals:
            write_entry(name, serialize.dumps(cres._reduce()))

    @cached_property
    def _source_digest(self) -> str | None:
        return source_digest(self._function)

    def _entry_name(self, signature: Any, codegen: Any) -> str | None:
        function = self._function
        identity = _identity(function)
        if self._source_digest is None or identity is None:
            return None
        arguments, result = sigutils.normalize_signature(signature)
        key = (
            identity,
            self._source_digest,
            [str(numba_type) for numba_type in (*arguments, result)],
            codegen.magic_tuple(),  # the processor and its features
            (sys.version, numba.__version__, llvmlite.__version__, np.__version__),
            (bool(config.BOUNDSCHECK), config.OPT),
        )
        return f"{function.__code__.co_name}-{hashlib.sha256(repr(key).encode()).hexdigest()[:32]}"


def _identity(function: Callable[..., Any]) -> bytes | None:
    """Tells apart functions of one file, and closures by what they hold, where that is possible."""
    parts = [f"{function.__module__}:{function.__code__.co_firstlineno}".encode()]
    for cell in function.__closure__ or ():
        part = _identity_of_value(cell.cell_contents)
        if part is None:
            return None
        parts.append(part)
    return repr(parts).encode()


def _identity_of_value(value: Any) -> bytes | None:
    if hasattr(value, "py_func"):
        return _identity(value.py_func)
    try:
        return pickle.dumps(value)
    except (pickle.PicklingError, TypeError, AttributeError):
        return None


def _name_new_symbols_apart() -> None:
    """Start the counter in Numba's symbol names at random.

    It starts at 1 in every process, so two processes can give one name to different code, such as
    a rule compiled for two record layouts. Whoever loaded both would run the same code for both.
    """
    FunctionIdentity._unique_ids = itertools.count(secrets.randbits(60))
