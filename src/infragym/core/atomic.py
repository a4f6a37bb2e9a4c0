"""Writes that never leave half a file, or half a set of files."""

import os
import shutil
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from infragym.core.errors import InputError

_PARTIAL = ".partial-"  # begins the name of what is still being written
_INCOMING = ".incoming"  # a whole set of files that are yet to be moved into place
_LAST = "policy.json"  # of its set to arrive, since it says that a run is there


def write_atomically(path: Path, content: bytes) -> None:
    with _partial_for(path) as partial:
        _write(partial, content)
        partial.replace(path)


def write_together(folder: Path, files: Mapping[str, bytes]) -> None:
    """Replace all of these files or none, as `read_whole` sees them, whenever the process dies."""
    with _partial_for(folder / _INCOMING, shown=folder) as partial:
        _move_in(folder)
        partial.mkdir()
        for name, content in files.items():
            _write(partial / name, content)
        partial.rename(folder / _INCOMING)
        _move_in(folder)


def read_whole(path: Path) -> bytes:
    """A file of the last set that `write_together` completed."""
    with suppress(OSError):
        return (path.parent / _INCOMING / path.name).read_bytes()
    return path.read_bytes()


def tidy(folder: Path) -> None:
    """After a writer that was killed. No other may be at work there."""
    _move_in(folder)
    for left in folder.glob(f"{_PARTIAL}*"):
        _remove(left)


@contextmanager
def _partial_for(path: Path, shown: Path | None = None) -> Iterator[Path]:
    partial = path.with_name(_PARTIAL + uuid.uuid4().hex)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield partial
    except OSError as error:
        raise InputError(f"{shown or path}: cannot write it: {error.strerror}") from error
    finally:
        _remove(partial)


def _write(path: Path, content: bytes) -> None:
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _move_in(folder: Path) -> None:
    """The old files go before any new one comes, so no other reader sees a mix."""
    incoming = folder / _INCOMING
    if not incoming.is_dir() or incoming.is_symlink():
        return
    names = sorted((file.name for file in incoming.iterdir()), key=_LAST.__eq__)
    for name in reversed(names):
        (folder / name).unlink(missing_ok=True)
    for name in names:
        (incoming / name).replace(folder / name)
    incoming.rmdir()


def _remove(path: Path) -> None:
    shutil.rmtree(path, ignore_errors=True)
    with suppress(OSError):
        path.unlink()
