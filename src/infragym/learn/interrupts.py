"""Ctrl-C at a moment of the program's choosing."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def deferred_interrupt(pressed: threading.Event | None = None) -> Iterator[threading.Event]:
    """Turn the first Ctrl-C into a flag, so that it cannot land inside an update or a save."""
    pressed = pressed or threading.Event()
    if threading.current_thread() is not threading.main_thread():
        yield pressed
        return

    def note(*_: object) -> None:
        pressed.set()
        signal.signal(signal.SIGINT, previous)

    previous = signal.signal(signal.SIGINT, note)
    try:
        yield pressed
    finally:
        signal.signal(signal.SIGINT, previous)
