"""A Dask cluster as a sweep's pool."""

import math
import sys
import warnings
from collections.abc import Callable, Iterable
from concurrent.futures import CancelledError, Future
from importlib.util import find_spec
from typing import Any, cast

from infragym.core.errors import InputError
from infragym.core.extras import missing_extra
from infragym.learn.sweeps.inputs import Input
from infragym.learn.sweeps.pools import Disk, PoolLostError

MAX_INPUT_BYTES = 2**30  # of a scenario: they pass through the scheduler's memory
_CONNECT_SECONDS = 10


def check_address(address: str) -> None:
    if not find_spec("distributed"):
        raise InputError(missing_extra("--scheduler", "dask"))
    if not address.strip():  # Dask would start a cluster of its own
        raise InputError("--scheduler needs an address, such as tcp://127.0.0.1:8786")


def check_size(inputs: Iterable[Input]) -> None:
    if (size := sum(one.size for one in inputs)) > MAX_INPUT_BYTES:
        raise InputError(
            f"its files hold {size:,} bytes, and a cluster can be sent {MAX_INPUT_BYTES:,}"
        )


class Cluster:
    """Dask itself gives a dead worker's job to another, until it has killed too many."""

    def __init__(self, address: str, most_jobs: int | None = None) -> None:
        from distributed import Client

        try:
            self._client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise InputError(f"--scheduler {address}: cannot connect: {error}") from None
        self.disk = Disk(False, _worker_folder)
        self._executor = self._client.get_executor(pure=False)
        self._address, self._most_jobs, self._had_workers = address, most_jobs or math.inf, True

    def slots(self) -> int:
        """One even without workers, so that a cluster that grows on demand sees some."""
        try:
            threads = sum(self._client.nthreads().values())
        except (OSError, RuntimeError, CancelledError) as error:
            raise PoolLostError(f"the scheduler at {self._address} is gone") from error
        if self._had_workers and not threads:
            print(f"waiting for workers at {self._address} (Ctrl-C stops)", file=sys.stderr)
        self._had_workers = bool(threads)
        return int(min(max(threads, 1), self._most_jobs))

    def warm_up(self, jobs: int, function: Callable[..., None], *arguments: Any) -> None:
        """Its workers are running already."""

    def submit(self, function: Callable[..., Any], *arguments: Any) -> Future[Any]:
        with warnings.catch_warnings():
            # Dask advises `scatter`, but scattered files would be lost with their worker.
            warnings.filterwarnings("ignore", "Sending large graph")
            return cast("Future[Any]", self._executor.submit(function, *arguments))

    def close(self) -> None:
        self._client.close()


def _worker_folder() -> str:
    from distributed import get_worker

    return str(get_worker().local_directory)
