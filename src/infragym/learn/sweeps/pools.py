"""Where a sweep's jobs run, and the local processes that are the default."""

import multiprocessing
import os
import signal
import tempfile
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import Any, NamedTuple, Protocol

_SPAWN = multiprocessing.get_context("spawn")  # a fork would copy JAX's locks without its threads
# Libraries size their thread pools as they load. The last is XLA's.
_ONE_THREAD = dict.fromkeys(
    (
        "OMP_NUM_THREADS",
        "OPENBLAS_NUM_THREADS",
        "MKL_NUM_THREADS",
        "VECLIB_MAXIMUM_THREADS",
        "PJRT_NPROC",
    ),
    "1",
)


class PoolLostError(Exception):
    """No further job can run."""


class Disk(NamedTuple):
    """A worker's."""

    is_shared: bool  # whether it can read the inputs where they lie
    scratch: Callable[[], str]  # gives a folder that is cleared even if the worker is cut off


class Pool(Protocol):
    disk: Disk

    def slots(self) -> int:
        """How many jobs may be under way now."""
        ...

    def warm_up(self, jobs: int, function: Callable[..., None], *arguments: Any) -> None:
        """Start the workers that so many jobs will need, before those are ready."""
        ...

    def submit(self, function: Callable[..., Any], *arguments: Any) -> Future[Any]:
        """Call this only with a slot free. A worker's death gives `BrokenExecutor`."""
        ...

    def close(self) -> None:
        """Give up the jobs that are under way."""
        ...


class LocalPool:
    """Each process has an executor of its own, as one death would end every job of a shared one."""

    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._latest: dict[ProcessPoolExecutor, Future[Any] | None] = {}  # each one's last job
        self._cleanup = ExitStack()
        scratch = tempfile.TemporaryDirectory(prefix="infragym-", ignore_cleanup_errors=True)
        self.disk = Disk(True, partial(str, self._cleanup.enter_context(scratch)))
        self._lifeline, self._our_end = _SPAWN.Pipe(duplex=False)
        self._cleanup.enter_context(self._lifeline)

    def slots(self) -> int:
        return self._workers

    def warm_up(self, jobs: int, function: Callable[..., None], *arguments: Any) -> None:
        while len(self._latest) < min(jobs, self._workers):
            self._start().submit(function, *arguments)

    def submit(self, function: Callable[..., Any], *arguments: Any) -> Future[Any]:
        idle = (one for one, job in self._latest.items() if job is None or job.done())
        executor = next(idle, None) or self._start()
        try:
            future = self._latest[executor] = executor.submit(function, *arguments)
        except BrokenExecutor:
            del self._latest[executor]
            executor = self._start()
            future = self._latest[executor] = executor.submit(function, *arguments)
        return future

    def close(self) -> None:
        self._our_end.close()
        self._cleanup.close()

    def _start(self) -> ProcessPoolExecutor:
        executor = ProcessPoolExecutor(1, _SPAWN, _begin_worker, (self._lifeline,))
        self._cleanup.callback(executor.shutdown, cancel_futures=True)
        with _environment(_ONE_THREAD), _ctrl_c_held_back():
            executor.submit(os.getpid)  # the process starts with the first job, and inherits both
        self._latest[executor] = None
        return executor


def _begin_worker(lifeline: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(2, 1)  # standard output is the client's alone
    threading.Thread(target=_exit_with_client, args=(lifeline,), daemon=True).start()


def _exit_with_client(lifeline: Any) -> None:
    """The pipe closes when the sweep ends, also by `kill -9`."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(0)


@contextmanager
def _environment(values: Mapping[str, str]) -> Iterator[None]:
    before = {name: os.environ[name] for name in values if name in os.environ}
    os.environ.update(values)
    try:
        yield
    finally:
        for name in values:
            del os.environ[name]
        os.environ.update(before)


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A terminal sends it to the workers too, but only the client is to act on it."""
    with ExitStack() as stack:
        if hasattr(signal, "pthread_sigmask"):
            before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield
