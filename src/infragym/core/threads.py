"""Runs ranges of rows on several cores. Numba's own `prange` would kill forked children."""

import os
from collections import deque
from collections.abc import Callable, Sequence
from itertools import pairwise
from threading import Lock, Thread
from typing import Any

from infragym.core.arguments import MAX_WORKERS, whole_number
from infragym.core.memory import needing_memory, require_memory

Range = tuple[int, int]  # start, stop

_STACK_BYTES = 2**23
_CUTS = (0.0, 0.8, 0.9, 0.95, 0.98, 1.0)  # of a thread's rows, into ever smaller pieces


def available_cores() -> int:
    """The cores that this process may use, which a container or a scheduler may have limited."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def split_rows(rows: int, threads: int | None, in_pieces: bool = False) -> list[list[Range]]:
    """The ranges of each thread. None means a thread for every available core.

    Pieces let a thread that is done take over another's last rows, for the price of more calls.
    """
    if threads is not None:
        threads = whole_number("threads", threads, low=1, high=MAX_WORKERS)
    parts = min(threads or available_cores(), rows)
    with needing_memory(f"threads={parts}", "use fewer"):
        require_memory(parts * _STACK_BYTES)
    cuts = _CUTS if in_pieces and parts > 1 else (0.0, 1.0)
    return [
        list(pairwise(sorted({start + round(cut * (stop - start)) for cut in cuts})))
        for start, stop in pairwise(rows * part // parts for part in range(parts + 1))
    ]


def run_ranges(
    work: Callable[..., None], arguments: tuple[Any, ...], shares: Sequence[Sequence[Range]]
) -> None:
    """Call `work(*arguments, start, stop)` for each range, with a thread for each share of them."""
    if len(shares) == 1:
        for rows in shares[0]:
            work(*arguments, *rows)
        return
    queues = [deque(share) for share in shares]
    errors: list[BaseException] = []

    def serve(place: int) -> None:
        own = queues[place]
        # Its own rows first, which its core's cache may still hold.
        takers = [(own, own.popleft), *((other, other.pop) for other in queues)]
        for queue, take in takers:
            while queue:
                try:
                    rows = take()
                except IndexError:  # another thread was quicker
                    break
                try:
                    work(*arguments, *rows)
                except BaseException as error:  # noqa: BLE001 - the caller raises it
                    errors.append(error)

    helpers: list[_Helper] = []
    try:
        try:  # noqa: SIM105 - `suppress` would cost each step a microsecond
            helpers.extend(_Helper.begin(serve, place) for place in range(1, len(shares)))
        except RuntimeError:  # the system allows no more threads, so the others take those rows
            pass
        serve(0)
    finally:
        # Even after Ctrl-C, no thread may go on writing behind the caller's back.
        while helpers:
            try:
                helpers[-1].wait()
                _idle.append(helpers.pop())
            except KeyboardInterrupt as interrupt:
                errors.append(interrupt)
    if errors:
        raise errors[0]


class _Helper:
    """A thread that sleeps on a bare lock. A pool's futures would cost a tenth of a quick step."""

    def __init__(self) -> None:
        self._job: tuple[Callable[[int], None], int] | None = None
        self._begun, self._done = Lock(), Lock()
        self._begun.acquire()
        Thread(target=self._work, name="infragym", daemon=True).start()

    @staticmethod
    def begin(serve: Callable[[int], None], place: int) -> "_Helper":
        try:
            helper = _idle.pop()
        except IndexError:
            helper = _Helper()
        helper._job = serve, place
        helper._done.acquire()
        helper._begun.release()
        return helper

    def wait(self) -> None:
        with self._done:
            pass

    def _work(self) -> None:
        while self._begun.acquire() and self._job:
            self._job[0](self._job[1])
            self._job = None
            self._done.release()


_idle: list[_Helper] = []
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_idle.clear)  # threads do not survive a fork
