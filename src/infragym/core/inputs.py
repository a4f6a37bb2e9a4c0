"""Lets readers tell a run which files it depends on."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

_NOTED: ContextVar[dict[Path, str]] = ContextVar("inputs")


def note_input(path: Path, role: str) -> None:
    """Does nothing unless a run is listening. A pipe is left out: it cannot be read twice."""
    with suppress(OSError):  # which the reader reports
        if (noted := _NOTED.get(None)) is not None and path.is_file():
            noted.setdefault(path.resolve(), role)


@contextmanager
def noting_inputs() -> Iterator[dict[Path, str]]:
    """The role of each file that has been read so far."""
    token = _NOTED.set(noted := dict[Path, str]())
    try:
        yield noted
    finally:
        _NOTED.reset(token)
