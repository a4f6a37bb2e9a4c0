"""Turning a lack of memory into a message, before any of the memory is filled."""

import errno
import mmap
from collections.abc import Iterator
from contextlib import contextmanager

from infragym.core.errors import InputError


@contextmanager
def needing_memory(subject: str, advice: str) -> Iterator[None]:
    """Large arrays start as untouched pages, which the system grants or refuses at once."""
    try:
        yield
    except (MemoryError, OSError) as error:
        if isinstance(error, OSError) and error.errno != errno.ENOMEM:
            raise
        raise InputError(f"there is not enough memory for {subject}; {advice}") from None


def require_memory(size: int) -> None:
    """Raise what `needing_memory` explains, unless so many more bytes could be had."""
    mmap.mmap(-1, size, access=mmap.ACCESS_COPY).close()
