"""Finds the tables in a file, an archive or a folder, and opens them."""

import bz2
import gzip
import lzma
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePath
from typing import IO, Any

from infragym.core.errors import InputError
from infragym.core.inputs import note_input

_TABLE = r"\.(csv|tsv|txt|log|labell?ed|binetflow|parquet|pq|json|jsonl|ndjson)"
_PACKED = r"\.(gz|bz2|xz|zip)"
_UNPACKERS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh9": bz2.open,
    b"\xfd7zXZ": lzma.open,
}
# zipfile raises RuntimeError for a password, and its subclass for an unknown compression.
_UNREADABLE = (OSError, EOFError, RuntimeError, zlib.error, lzma.LZMAError, zipfile.BadZipFile)


@dataclass(frozen=True)
class Part:
    source: str  # for messages
    place: PurePath  # below the folder or archive that was given
    stored_bytes: int
    open_stored: Callable[[], IO[Any]]

    @contextmanager
    def opened(self) -> Iterator[IO[bytes]]:
        with _refusing(self.source), ExitStack() as stack:
            stream = stack.enter_context(self.open_stored())
            head = stream.read(8)
            stream.seek(0)
            for magic, unpack in _UNPACKERS.items():
                if head.startswith(magic):
                    stream = stack.enter_context(unpack(stream))
            yield stream

    @property
    def stem(self) -> str:
        """The file's name without its endings and the number that a part of a class carries."""
        name = re.sub(
            rf"({_TABLE}|{_PACKED}|\.pcap(ng)?)+$", "", self.place.name, flags=re.IGNORECASE
        )
        return re.sub(r"^\d+[-_. ]+|(?<=\D\D)([-_. ]*part)?[-_. (]*\d+\)?$", "", name) or name


def find_parts(path: Path) -> Iterator[Part]:
    """The tables at a path, in the order of their names. Each is open only until the next."""
    with _refusing(str(path)):
        files = {path: PurePath(path.name)}
        if path.is_dir():
            places = {file: file.relative_to(path) for file in sorted(path.rglob("*"))}
            files = {f: place for f, place in places.items() if f.is_file() and _is_table(place)}
        if not files:
            raise InputError(f"{path}: the folder holds no CSV, Parquet or Zeek file")
        for file, place in files.items():
            note_input(file, "flows")
            with file.open("rb") as stream:
                is_archive = stream.read(4) in {b"PK\x03\x04", b"PK\x05\x06"}
            if is_archive:
                yield from _members(file, place.parent)
            else:
                yield Part(str(file), place, file.stat().st_size, partial(file.open, "rb"))


def _members(path: Path, folder: PurePath) -> Iterator[Part]:
    with _refusing(str(path)), zipfile.ZipFile(path) as archive:
        files = sorted((m for m in archive.infolist() if not m.is_dir()), key=lambda m: m.filename)
        tables = [member for member in files if _is_table(PurePath(member.filename))]
        if not tables and len(files) != 1:
            raise InputError(f"{path}: the archive holds no CSV, Parquet or Zeek file")
        for member in tables or files:
            name = member.filename
            yield Part(
                f"{path}/{name}", folder / name, member.compress_size, partial(archive.open, member)
            )


def _is_table(place: PurePath) -> bool:
    is_hidden = any(name.startswith((".", "__MACOSX")) for name in place.parts)
    is_prose = re.match(r"readme|licen[cs]e|citation", place.name, re.IGNORECASE)
    has_ending = re.search(rf"({_TABLE}|{_PACKED})$", place.name, re.IGNORECASE)
    return bool(has_ending and not is_hidden and not is_prose)


@contextmanager
def _refusing(source: str) -> Iterator[None]:
    try:
        yield
    except _UNREADABLE as error:
        cause = str(getattr(error, "strerror", None) or error).partition("\n")[0]
        raise InputError(f"{source}: cannot be read: {cause}") from None
