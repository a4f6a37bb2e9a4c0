"""The user's files, as they travel to a worker that cannot see the client's disk."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Any

from infragym.core.errors import InputError
from infragym.core.unpacking import refusing

Files = dict[str, bytes]  # by their places within an input or a run's folder


@dataclass(frozen=True, eq=False)
class Input:
    """A file or a folder. Its paths are text, as a worker may run another system."""

    path: str  # on the client
    name: str
    checksums: Mapping[str, str]  # of its files, by their places, which begin with the name
    stamps: tuple[tuple[int, int], ...]  # their sizes and times of change

    @property
    def size(self) -> int:
        return sum(size for size, _ in self.stamps)

    def require_unchanged(self) -> None:
        """Or a result would be kept under the fingerprint of other contents."""
        with refusing(self.path, ValueError):
            if _stamps(_files_of(Path(self.path))) != self.stamps:
                raise InputError(f"{self.path}: has changed since the sweep began")

    def read(self) -> Files:
        with refusing(self.path, ValueError):
            return {place: file.read_bytes() for place, file in _files_of(Path(self.path)).items()}


def input_at(path: Path) -> Input:
    with refusing(path, ValueError):
        whole = path.parent.resolve() / path.name  # a link keeps its name, which readers go by
        return _input_of(whole, _stamps(_files_of(whole)))


@cache
def _input_of(path: Path, stamps: tuple[tuple[int, int], ...]) -> Input:
    """Scenarios often share a file, which is then read once."""
    checksums = {}
    for place, file in _files_of(path).items():
        with file.open("rb") as stream:
            checksums[place] = hashlib.file_digest(stream, "sha256").hexdigest()
    return Input(str(path), path.name, checksums, stamps)


def unpack(files: Files, folder: Path) -> None:
    for place, content in files.items():
        file = folder.joinpath(*PurePosixPath(place).parts)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)


def with_inputs_as(value: Any, place: Callable[[Input], Any]) -> Any:
    if isinstance(value, Input):
        return place(value)
    if isinstance(value, Mapping):
        return {key: with_inputs_as(item, place) for key, item in value.items()}
    return [with_inputs_as(item, place) for item in value] if isinstance(value, list) else value


def inputs_in(value: Any) -> list[Input]:
    found: list[Input] = []
    with_inputs_as(value, found.append)
    return found


def _files_of(path: Path) -> dict[str, Path]:
    """Hidden files are no inputs, and file managers keep changing them."""
    if not path.is_dir():
        if path.exists() and not path.is_file():
            raise InputError(f"{path}: is neither a file nor a folder")
        return {path.name: path}
    places = {file.relative_to(path): file for file in sorted(path.rglob("*")) if file.is_file()}
    return {
        f"{path.name}/{place.as_posix()}": file
        for place, file in places.items()
        if not any(part.startswith(".") for part in place.parts)
    }


def _stamps(files: Mapping[str, Path]) -> tuple[tuple[int, int], ...]:
    return tuple((status.st_size, status.st_mtime_ns) for status in map(Path.stat, files.values()))
