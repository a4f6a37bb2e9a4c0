"""Runs cases in a child process, which a crash or a hang may kill. A case's number is its seed."""

import faulthandler
import logging
import multiprocessing
import resource
import shutil
import signal
import traceback
import warnings
from collections.abc import MutableSequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Protocol

from infragym.core.errors import InputError

_CASE, _REFUSED, _FAULTS, _IS_WARM = range(4)  # counters that outlive a child
_WARM_UP_CASES = 3


class Reader(Protocol):
    def write(self, folder: Path, random: Random) -> None:
        """Put sound files into an empty folder."""

    def damage(self, folder: Path, random: Random) -> None:
        """Change them."""

    def use(self, folder: Path, random: Random) -> None:
        """Read them, work with the result, and assert that it is sound."""


@dataclass(frozen=True)
class Limits:
    seconds: float = 60.0  # of CPU, as is the next
    patience: float = 20.0  # after which a case counts as a hang
    gibibytes: float = 8.0  # of address space


def run_case(reader: Reader, case: int, folder: Path, *, damaged: bool = True) -> InputError | None:
    """The refusal, if there is one. Any other exception is a fault, as is a NumPy warning."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    random = Random(case)
    reader.write(folder, random)
    if damaged:
        reader.damage(folder, random)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        warnings.simplefilter("error", RuntimeWarning)
        try:
            reader.use(folder, random)
        except InputError as refusal:
            return refusal
    return None


def fuzz(reader: Reader, first: int, limits: Limits, out: Path) -> bool:
    """Print each kind of fault, keep its files in `out`, and say whether there was any."""
    context = multiprocessing.get_context("fork")
    counters = context.RawArray("q", [first, 0, 0, False])
    while (left := limits.seconds - _seconds_used(resource.RUSAGE_CHILDREN)) > 0:
        child = context.Process(target=_work, args=(reader, counters, left, limits, out))
        counters[_IS_WARM] = False
        child.start()
        child.join()
        if not counters[_IS_WARM]:
            raise SystemExit("the reader fails on sound files")
        if child.exitcode:
            fault = "hangs" if child.exitcode == -signal.SIGPROF else f"exits with {child.exitcode}"
            _keep(out, counters[_CASE], fault)
            counters[_CASE] += 1
            counters[_FAULTS] += 1
    cases, refused, faults = counters[_CASE] - first, counters[_REFUSED], counters[_FAULTS]
    print(f"{cases:,} cases from {first:,}: {refused:,} refused, {faults:,} faults")
    return bool(faults)


def _work(
    reader: Reader, counters: MutableSequence[int], seconds: float, limits: Limits, out: Path
) -> None:
    logging.disable(logging.WARNING)
    for case in range(_WARM_UP_CASES):  # so that compiling is not taken for a hang
        if refusal := run_case(reader, case, out / "current", damaged=False):
            raise refusal
    counters[_IS_WARM] = True
    resource.setrlimit(resource.RLIMIT_AS, (int(limits.gibibytes * 2**30),) * 2)
    # Python's own handlers cannot interrupt a kernel. This prints the stack and ends the process.
    faulthandler.register(signal.SIGPROF, chain=True)
    faulthandler.enable()
    seen = set()
    while _seconds_used(resource.RUSAGE_SELF) < seconds:
        signal.setitimer(signal.ITIMER_PROF, limits.patience)
        try:
            counters[_REFUSED] += bool(run_case(reader, counters[_CASE], out / "current"))
        except Exception as error:  # noqa: BLE001 - finding these is the point
            counters[_FAULTS] += 1
            if (place := _place_of(error)) not in seen:
                seen.add(place)
                _keep(out, counters[_CASE], f"{place}: {str(error)[:200]}")
        counters[_CASE] += 1
    signal.setitimer(signal.ITIMER_PROF, 0)


def _seconds_used(who: int) -> float:
    usage = resource.getrusage(who)
    return usage.ru_utime + usage.ru_stime


def _place_of(error: Exception) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    last = [frame for frame in frames if "site-packages" not in frame.filename][-1]
    return f"{type(error).__name__} at {'/'.join(Path(last.filename).parts[-2:])}:{last.lineno}"


def _keep(out: Path, case: int, fault: str) -> None:
    shutil.copytree(out / "current", out / str(case), dirs_exist_ok=True)
    print(f"{out / str(case)}: {fault}", flush=True)
