"""A job's life on a worker, which keeps the scenarios that it has opened for the next jobs."""

import json
import pkgutil
import threading
import time
import traceback
from collections import OrderedDict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

from infragym.core.errors import InputError
from infragym.core.inputs import noting_inputs
from infragym.learn.repeating import repeatably
from infragym.learn.runs import DESCRIPTION_FILE, RECORD_FILE
from infragym.learn.sweeps.inputs import Files, Input, unpack, with_inputs_as
from infragym.learn.sweeps.jobs import Job
from infragym.learn.sweeps.model import Setup
from infragym.learn.sweeps.pools import Disk
from infragym.learn.sweeps.posed import Posed

_KEPT_OPEN = 8
_this_thread = threading.local()  # a Dask worker may run several jobs at once


@dataclass(frozen=True)
class Done:
    result: dict[str, Any]
    files: Files  # of the run's folder
    seconds: float


@dataclass(frozen=True)
class Failure:
    cause: str
    trace: str | None = None
    is_bad_input: bool = False

    @classmethod
    def of(cls, error: BaseException) -> Self:
        if isinstance(error, InputError):
            return cls(str(error), is_bad_input=True)
        cause = " ".join(f"{type(error).__name__}: {error}".split())
        return cls(cause, "".join(traceback.format_exception(error)))


class NeedsFiles:
    """The reply of a worker that has yet to see this scenario's inputs."""


Reply = Done | Failure | NeedsFiles


def load_modules(posers: Iterable[str]) -> None:
    import_module("infragym.learn.actor_critic")
    for poser in posers:
        pkgutil.resolve_name(poser)


def work(job: Job, disk: Disk, files: Sequence[Files] = ()) -> Reply:
    """`files` holds the contents of each of the scenario's inputs."""
    setup = job.setup
    if (ours := version("infragym")) != setup.version:
        return Failure(f"its worker has infragym {ours}, and not {setup.version}")
    kept: OrderedDict[tuple[str, ...], _Opened]
    kept = vars(_this_thread).setdefault("opened", OrderedDict())
    name = (setup.key, *(one.path for one in setup.inputs))
    if name not in kept and setup.inputs and not (disk.is_shared or files):
        return NeedsFiles()
    opened = kept.pop(name, None) or _Opened(setup, disk)
    try:
        with repeatably():  # each worker must come to the same predictor
            posed = opened.pose(files)
        kept[name] = opened
        if len(kept) > _KEPT_OPEN:
            kept.popitem(last=False)
        with repeatably(), TemporaryDirectory(dir=disk.scratch()) as scratch:
            folder, started = Path(scratch).resolve() / "run", time.perf_counter()
            result = job.perform(posed, folder)
            written = {
                file.name: opened.with_client_paths(file, job.destination)
                for file in folder.glob("*")
            }
        return Done(result, written, time.perf_counter() - started)
    except Exception as error:  # noqa: BLE001 (as text, any error can travel)
        failure = Failure.of(error)
        return replace(failure, cause=opened.as_client_says(failure.cause))


class _Opened:
    """Its copies of the inputs go when it does."""

    def __init__(self, setup: Setup, disk: Disk) -> None:
        self._setup, self._disk = setup, disk
        self._posed: Posed | None = None
        self._copies: dict[Input, str] = {}

    def pose(self, files: Sequence[Files]) -> Posed:
        if self._posed is None:
            if files:
                self._unpack(files)
            values = with_inputs_as(self._setup.values, lambda one: self._copies.get(one, one.path))
            with noting_inputs() as noted:
                posed = pkgutil.resolve_name(self._setup.poser)(**values)
            notes = list(map(self.as_client_says, posed.notes))
            problem = replace(posed.problem, threads=1)
            self._posed = replace(posed, problem=problem, notes=notes, inputs=noted)
        return self._posed

    def as_client_says(self, text: str) -> str:
        for one, copy in self._copies.items():
            text = text.replace(copy, one.path)
        return text

    def with_client_paths(self, file: Path, destination: str) -> bytes:
        """A saved run names its inputs and its own folder, and must find both on the client."""
        content = file.read_bytes()
        if file.name in (DESCRIPTION_FILE, RECORD_FILE):  # the others have checksums
            moves = {copy: one.path for one, copy in self._copies.items()}
            for move in (moves | {str(file.parent): destination}).items():
                here, there = (json.dumps(path)[1:-1].encode() for path in move)
                content = content.replace(here, there)
        return content

    def _unpack(self, files: Sequence[Files]) -> None:
        self._scratch = TemporaryDirectory(dir=self._disk.scratch())
        for number, (one, content) in enumerate(zip(self._setup.inputs, files, strict=True)):
            folder = Path(self._scratch.name).resolve() / str(number)
            unpack(content, folder)
            self._copies[one] = str(folder / one.name)
