"""Keeps a pool's workers busy, with the longest jobs first."""

import math
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, CancelledError, Future, wait

from infragym.core.errors import InputError
from infragym.learn.sweeps.jobs import Job
from infragym.learn.sweeps.pools import Pool
from infragym.learn.sweeps.worker import Done, Failure, NeedsFiles, Reply, work

_TRIES = 2  # of a job whose worker dies
_POLL_SECONDS = 2  # a cluster may have grown meanwhile
_DIED = Failure(f"its worker died {_TRIES} times, perhaps for lack of memory")


def dispatch(jobs: Iterable[Job], pool: Pool) -> Iterator[tuple[Job, Done | Failure]]:
    """Each job with its outcome, as it ends. No failure affects another job."""
    backlog, deaths = _Backlog(jobs), Counter[str]()
    running: dict[Future[Reply], Job] = {}
    while backlog or running:
        for _ in range(min(pool.slots() - len(running), len(backlog))):
            job = backlog.take()
            running[pool.submit(work, job, pool.disk)] = job
        for job, reply in _ended(running):
            deaths[job.key] += reply is _DIED
            if reply is _DIED and deaths[job.key] < _TRIES:
                backlog.add(job)
            elif isinstance(reply, NeedsFiles):
                try:
                    files = [one.read() for one in job.setup.inputs]
                except InputError as error:
                    yield job, Failure(str(error))
                else:
                    running[pool.submit(work, job, pool.disk, files)] = job
            else:
                backlog.note(job, reply.seconds if isinstance(reply, Done) else 0)
                yield job, reply


def _ended(running: dict[Future[Reply], Job]) -> list[tuple[Job, Reply]]:
    """No future is kept, or Dask would repeat its job if the worker died later."""
    done = wait(running, _POLL_SECONDS, FIRST_COMPLETED).done
    return [(job := running.pop(future), _reply(job, future)) for future in done]


def _reply(job: Job, future: Future[Reply]) -> Reply:
    try:
        reply = future.result()
        for one in job.setup.inputs:
            one.require_unchanged()
    except (BrokenExecutor, CancelledError):
        return _DIED
    except InputError as error:
        return Failure(str(error))
    except Exception as error:  # noqa: BLE001 (Dask gave up on it, or could not load it)
        return Failure.of(error)
    return reply


class _Backlog:
    """Jobs that differ only by seed take about as long. Those not yet timed count as longest."""

    def __init__(self, jobs: Iterable[Job]) -> None:
        self._groups: dict[str, deque[Job]] = {}
        self._seconds: dict[str, float] = {}
        for job in jobs:
            self.add(job)

    def __len__(self) -> int:
        return sum(map(len, self._groups.values()))

    def add(self, job: Job) -> None:
        self._groups.setdefault(job.group, deque()).append(job)

    def note(self, job: Job, seconds: float) -> None:
        self._seconds[job.group] = seconds

    def take(self) -> Job:
        waiting = (name for name, group in self._groups.items() if group)
        longest = max(waiting, key=lambda name: self._seconds.get(name, math.inf))
        return self._groups[longest].popleft()
