"""Opens a file that may be compressed, and refuses one that expands past a limit."""

import bz2
import gzip
import io
import lzma
import re
import stat
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import Any
from zipfile import BadZipFile, ZipFile, ZipInfo

from infragym.core.errors import InputError

HEAD_BYTES = 1 << 20  # that `peek` shows of an opened stream
PACKED_ENDING = r"\.(gz|bz2|xz|zip)"
ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")

_UNPACKERS: dict[bytes, Callable[[Any], Any]] = {
    rb"\x1f\x8b": gzip.open,
    rb"BZh[1-9](1AY&SY|\x17rE8P)": bz2.open,
    rb"\xfd7zXZ": lzma.open,
}
# zipfile raises RuntimeError for a password, and ValueError for a damaged name or offset.
_ZIP_FAULTS = (BadZipFile, RuntimeError, ValueError)
_READING_FAULTS: tuple[type[Exception], ...]
_READING_FAULTS = (OSError, EOFError, zlib.error, lzma.LZMAError, BadZipFile)


@dataclass
class Expansion:
    """Counts the bytes of one input. Flat data compresses very well, so a small one is free."""

    ratio: int
    free_bytes: int
    packed: int = 0
    unpacked: int = 0

    def add(self, source: str, packed: int = 0, unpacked: int = 0) -> None:
        self.packed += packed
        self.unpacked += unpacked
        if self.unpacked > max(self.free_bytes, self.ratio * self.packed):
            raise InputError(
                f"{source}: expands to more than the limit of {self.ratio} times its size"
            )


@contextmanager
def refusing(source: str | Path, *more: type[Exception]) -> Iterator[None]:
    """Names the file where it is missing, damaged or too large for the memory at hand."""
    faults = _READING_FAULTS + more
    try:
        yield
    except InputError:
        raise
    except MemoryError:
        raise InputError(f"{source}: there is not enough memory to read it") from None
    except faults as error:
        cause = str(getattr(error, "strerror", None) or error).partition("\n")[0][:200]
        raise InputError(f"{source}: cannot be read: {cause or 'it is cut short'}") from None


def first_bytes(path: Path) -> bytes:
    mode = path.stat().st_mode
    if not (stat.S_ISREG(mode) or stat.S_ISDIR(mode)):  # looking at one would use it up
        raise InputError(f"{path}: is a pipe or a device; save its content as a file")
    with path.open("rb") as file:
        return file.read(64)


@contextmanager
def open_file(path: Path, expansion: Expansion) -> Iterator[io.BufferedReader]:
    """What the file holds. The stream is seekable only if the file is not compressed."""
    with refusing(path), ExitStack() as stack:
        unpack = _unpacker(first_bytes(path))
        file = stack.enter_context(path.open("rb", HEAD_BYTES))
        if unpack is None:
            expansion.add(str(path), path.stat().st_size)
            yield file  # type: ignore[misc]
        else:
            packed = _Counted(file, lambda size: expansion.add(str(path), packed=size))
            yield _counted(stack.enter_context(unpack(packed)), str(path), expansion)


@contextmanager
def open_archive(path: Path, source: str) -> Iterator[tuple[ZipFile, list[ZipInfo]]]:
    """A zip archive and its files by name, without the hidden ones."""
    with refusing(source, *_ZIP_FAULTS):
        archive = ZipFile(path)
    with archive:
        files = [m for m in archive.infolist() if m.filename and not m.is_dir()]
        shown = [member for member in files if not is_hidden(PurePath(member.filename))]
        yield archive, sorted(shown, key=lambda member: member.filename)


@contextmanager
def open_member(
    archive: ZipFile, member: ZipInfo, expansion: Expansion
) -> Iterator[io.BufferedReader]:
    """What a file in an archive holds, which may be compressed once more."""
    source = f"{archive.filename}/{member.filename}"
    with refusing(source), ExitStack() as stack:
        with refusing(source, *_ZIP_FAULTS):
            stream: Any = stack.enter_context(archive.open(member))
        expansion.add(source, member.compress_size)
        stream = _counted(stream, source, expansion)
        if unpack := _unpacker(stream.peek()):
            stream = _counted(stack.enter_context(unpack(stream)), source, expansion)
        yield stream


def is_hidden(place: PurePath) -> bool:
    return any(name.startswith((".", "__MACOSX")) for name in place.parts)


def _unpacker(start: bytes) -> Callable[[Any], Any] | None:
    return next((unpack for magic, unpack in _UNPACKERS.items() if re.match(magic, start)), None)


def _counted(stream: Any, source: str, expansion: Expansion) -> io.BufferedReader:
    counted = _Counted(stream, lambda size: expansion.add(source, unpacked=size))
    return io.BufferedReader(counted, HEAD_BYTES)


class _Counted(io.RawIOBase):
    def __init__(self, stream: Any, count: Callable[[int], None]) -> None:
        self._stream, self._count = stream, count

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        size: int = self._stream.readinto(buffer)
        self._count(size)
        return size
