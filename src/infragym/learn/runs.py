"""Run folders: never overwritten unasked, and never left with half a file."""

import itertools
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from infragym.core.errors import InputError

DESCRIPTION_FILE = "policy.json"
WEIGHTS_FILE = "policy.safetensors"
_CLAIM_FILE = "training.lock"
_RUNS = Path("runs")


@contextmanager
def claim_folder(out: Path | None, name: str) -> Iterator[Path]:
    """Hold `out` for one run, or else the first of runs/NAME, runs/NAME-2, ... that is new."""
    try:
        is_new = out is None or not out.exists()
        folder = out or fresh_folder(name)
        folder.mkdir(parents=True, exist_ok=True)
        _claim(folder)
    except OSError as error:
        raise InputError(f"{out or _RUNS}: cannot write a run there: {error.strerror}") from error
    try:
        yield folder
    finally:
        with suppress(OSError):
            (folder / _CLAIM_FILE).unlink()
            if is_new:
                folder.rmdir()  # succeeds only if the run saved nothing


def check_attachment_name(name: str, place: str = "") -> None:
    """A run from elsewhere must not reach outside its folder, on any system."""
    if not re.fullmatch(r"\w[\w.-]*", name):
        raise InputError(f"{place}an attachment needs a plain file name, not {name!r}")
    if name.lower() in (DESCRIPTION_FILE, WEIGHTS_FILE, _CLAIM_FILE):
        raise InputError(f"{place}an attachment cannot be named {name!r}, which the run uses")


def write_atomically(path: Path, content: bytes) -> None:
    partial = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        raise InputError(f"{path}: cannot write it: {error.strerror}") from error
    finally:
        with suppress(OSError):
            partial.unlink()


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


def _claim(folder: Path) -> None:
    if (folder / DESCRIPTION_FILE).exists() or (folder / WEIGHTS_FILE).exists():
        raise InputError(f"{folder}: already holds a run; choose another folder or remove it")
    try:
        (folder / _CLAIM_FILE).touch(exist_ok=False)
    except FileExistsError:
        raise InputError(
            f"{folder}: another run is training there; if none is, remove its {_CLAIM_FILE}"
        ) from None
