"""Run folders, which one run holds at a time."""

import itertools
import logging
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO

from infragym.core.atomic import tidy
from infragym.core.errors import InputError

DESCRIPTION_FILE = "policy.json"
WEIGHTS_FILE = "policy.safetensors"
RECORD_FILE = "run.json"
CURVE_FILE = "curve.csv"
CHECKPOINT_FILE = "checkpoint.safetensors"
REPORT_FILES = (
    "report.html",
    "report.json",
    "report.csv",
    "report-episodes.csv",
    "report-stress.csv",
)
_LOCK_FILE = "training.lock"
_RESERVED = (DESCRIPTION_FILE, WEIGHTS_FILE, RECORD_FILE, CURVE_FILE, CHECKPOINT_FILE, _LOCK_FILE)
_RUNS = Path("runs")


@contextmanager
def claim_folder(out: Path | None, name: str) -> Iterator[Path]:
    """Hold `out` for one run, or else the first of runs/NAME, runs/NAME-2, ... that is new."""
    with ExitStack() as stack:
        try:
            is_new = out is None or not out.exists()
            folder = out or fresh_folder(name)
            folder.mkdir(parents=True, exist_ok=True)
            if is_new:
                stack.callback(_remove_if_empty, folder)
            stack.enter_context(_locked(folder / _LOCK_FILE))
            tidy(folder)
        except OSError as error:
            raise InputError(
                f"{out or _RUNS}: cannot write a run there: {error.strerror}"
            ) from None
        yield folder


def fresh_folder(name: str) -> Path:
    """Make the first of runs/NAME, runs/NAME-2, ... that is new."""
    numbers = itertools.count(2)
    folder = _RUNS / name
    try:
        _RUNS.mkdir(exist_ok=True)
        while True:
            with suppress(FileExistsError):
                folder.mkdir()
                return folder
            folder = _RUNS / f"{name}-{next(numbers)}"
    except OSError as error:
        raise InputError(f"{_RUNS}: cannot write a run there: {error.strerror}") from error


def earlier_folders(name: str) -> list[Path]:
    """Those that `fresh_folder` made and that hold a checkpoint, by their numbers."""
    folders = [file.parent for file in _RUNS.glob(f"*/{CHECKPOINT_FILE}")]
    own = [one for one in folders if re.fullmatch(rf"{re.escape(name)}(-\d+)?", one.name)]
    return sorted(own, key=lambda folder: (len(folder.name), folder.name))


def refuse_taken(folder: Path, names: Iterable[str], advice: str) -> None:
    """Raise if writing these files would replace one."""
    for name in names:
        if os.path.lexists(folder / name):
            raise InputError(f"{folder}: already holds {name}; {advice}")


def check_attachment_name(name: str, place: str = "") -> None:
    """A run from elsewhere must not reach outside its folder, on any system."""
    if not re.fullmatch(r"\w[\w.-]*", name):
        raise InputError(f"{place}an attachment needs a plain file name, not {name!r}")
    if name.lower() in _RESERVED:
        raise InputError(f"{place}an attachment cannot be named {name!r}, which the run uses")


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """The system holds the lock, and so frees it however the process ends."""
    with path.open("ab") as file:
        # If the file is another by now, one run has just left it and the next has come.
        if not (_lock(file) and os.path.samestat(os.fstat(file.fileno()), path.stat())):
            raise InputError(f"{path.parent}: another run is training there; stop it, or wait")
        try:
            yield
        finally:
            if sys.platform == "win32":
                file.close()  # or it could not be removed
            with suppress(OSError):
                path.unlink()


def _lock(file: IO[bytes]) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError as error:  # as on some clusters' file systems
        logging.getLogger("infragym").warning(
            "%s: cannot be locked (%s), so start no second run there.", file.name, error.strerror
        )
    return True
