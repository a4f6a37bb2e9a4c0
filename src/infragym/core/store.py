"""A folder of cache entries that tolerates damage, other processes and a disk that refuses."""

import hashlib
import logging
import os
import uuid
from contextlib import suppress
from functools import cache
from pathlib import Path

import platformdirs

MAX_BYTES = 128 * 2**20  # beyond this, the entries unused for longest go
_CHECKSUM_BYTES = hashlib.sha256().digest_size


def cache_directory() -> Path:
    """`INFRAGYM_CACHE_DIR`, or else the user's cache folder. It need not exist yet."""
    chosen = os.environ.get("INFRAGYM_CACHE_DIR")
    return Path(chosen).expanduser() if chosen else platformdirs.user_cache_path("infragym", False)


def read_entry(name: str) -> bytes | None:
    """The entry's content, or None if it is missing or damaged."""
    path = _folder() / name
    try:
        stored = path.read_bytes()
    except OSError:
        return None
    checksum, content = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
    if hashlib.sha256(content).digest() != checksum:
        return None
    with suppress(OSError):
        os.utime(path)  # marks it as used
    return content


def write_entry(name: str, content: bytes) -> None:
    """Store an entry whole or not at all, and make room for it."""
    folder = _folder()
    partial = folder / f"{uuid.uuid4().hex}.partial"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # private, as entries are code
        partial.write_bytes(hashlib.sha256(content).digest() + content)
        partial.replace(folder / name)
        _prune(folder)
    except OSError as error:
        _report_once(folder, error.strerror)
        with suppress(OSError):
            partial.unlink()


def _folder() -> Path:
    return cache_directory() / "kernels"


def _prune(folder: Path) -> None:
    entries = []
    for path in folder.iterdir():
        with suppress(OSError):  # another process may rename or prune at the same time
            status = path.stat()
            entries.append((status.st_mtime, status.st_size, path))
    total = 0
    for _, size, path in sorted(entries, reverse=True):
        total += size
        if total > MAX_BYTES:
            with suppress(OSError):
                path.unlink()


@cache
def _report_once(folder: Path, cause: str | None) -> None:
    logging.getLogger("infragym").warning(
        "Cannot keep compiled code in %s (%s), so every start compiles again. "
        "Set INFRAGYM_CACHE_DIR to a writable folder.",
        folder,
        cause,
    )
