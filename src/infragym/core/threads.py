"""Runs ranges of rows on several cores. Numba's own `prange` would kill forked children."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache
from itertools import pairwise
from typing import Any

from infragym.core.arguments import whole_number


def available_cores() -> int:
    """The cores that this process may use, which a container or a scheduler may have limited."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def split_rows(rows: int, threads: int | None) -> list[tuple[int, int]]:
    """One (start, stop) range for each thread. None means a thread for every available core."""
    wanted = available_cores() if threads is None else whole_number("threads", threads, low=1)
    parts = min(wanted, rows)
    return list(pairwise(rows * part // parts for part in range(parts + 1)))


def run_ranges(
    work: Callable[..., None], arguments: tuple[Any, ...], ranges: Sequence[tuple[int, int]]
) -> None:
    """Call `work(*arguments, start, stop)` for all ranges at once, the first on this thread."""
    if len(ranges) == 1:
        work(*arguments, *ranges[0])
        return
    others = [_pool().submit(work, *arguments, *rows) for rows in ranges[1:]]
    try:
        work(*arguments, *ranges[0])
    finally:
        wait(others)  # even after an error, no thread may go on writing behind the caller's back
    for other in others:
        other.result()


@cache
def _pool() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(available_cores(), thread_name_prefix="infragym")


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_pool.cache_clear)  # threads do not survive a fork
