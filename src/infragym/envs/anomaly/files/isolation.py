"""Reads binary formats in a second process, since a damaged file can crash or hang their libraries.

The process starts on first use and serves every later file.
"""

import atexit
import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from threading import Lock
from typing import Any

from infragym.core.errors import InputError
from infragym.envs.anomaly.files import worker
from infragym.envs.anomaly.files.limits import decoding_limits


def read_isolated(job: Callable[..., Any], path: Path, *more: Any, size: int, refusal: str) -> Any:
    """The result of one of `worker`'s functions. `size` is the bytes that it has to decode."""
    memory, seconds = decoding_limits(size)
    request = job.__name__, (str(path.absolute()), *more), (memory, seconds)
    try:
        result, fault = _worker_of(os.getpid()).ask(request)
    except (EOFError, BrokenPipeError, pickle.UnpicklingError):
        fault = (
            f"it is damaged, or needs more than the limit of {memory >> 20:,} MiB or {seconds} s, "
            "as a stray cell far from a table can"
        )
    if fault:
        raise InputError(f"{refusal}: {fault[:200]}")
    return result


class _Worker:
    def __init__(self) -> None:
        self._lock = Lock()
        self._process: Any = None
        atexit.register(self.stop)

    def ask(self, request: Any) -> Any:
        with self._lock:
            if self._process is None or self._process.poll() is not None:
                self._start()
            try:
                pickle.dump(request, self._process.stdin)
                self._process.stdin.flush()
                return pickle.load(self._process.stdout)
            except BaseException:  # or its answer would be taken for the next file's
                self.stop()
                raise

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(BrokenPipeError), process:
                process.kill()

    def _start(self) -> None:
        self.stop()
        # Each thread of BLAS would reserve memory, which counts against the limit.
        settings = {"PYTHONPATH": os.pathsep.join(map(str, sys.path)), "OPENBLAS_NUM_THREADS": "1"}
        command = [sys.executable, "-P", "-W", "ignore", worker.__file__]
        self._process = Popen(
            command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, env=os.environ | settings
        )


@cache
def _worker_of(process_id: int) -> _Worker:
    """A forked child must not share its parent's."""
    return _Worker()
