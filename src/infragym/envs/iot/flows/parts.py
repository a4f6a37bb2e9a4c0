"""Finds the tables in a file, an archive or a folder, and opens them."""

import io
import re
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePath

from infragym.core.errors import InputError
from infragym.core.inputs import note_input
from infragym.core.unpacking import (
    PACKED_ENDING,
    ZIP_STARTS,
    Expansion,
    first_bytes,
    is_hidden,
    open_archive,
    open_file,
    open_member,
    refusing,
)

MAX_EXPANSION = 400
ANY_RATIO_BYTES = 1 << 28
_TABLE = r"\.(csv|tsv|txt|log|labell?ed|binetflow|parquet|pq|json|jsonl|ndjson)"


@dataclass(frozen=True)
class Part:
    source: str  # for messages
    place: PurePath  # below the folder or archive that was given
    expansion: Expansion  # of all the parts together
    opened: Callable[[], AbstractContextManager[io.BufferedReader]]

    @property
    def stem(self) -> str:
        """The file's name without its endings and the number that a part of a class carries."""
        name = re.sub(
            rf"({_TABLE}|{PACKED_ENDING}|\.pcap(ng)?)+$", "", self.place.name, flags=re.IGNORECASE
        )
        return re.sub(r"^\d+[-_. ]+|(?<=\D\D)([-_. ]*part)?[-_. (]*\d+\)?$", "", name) or name


def find_parts(path: Path) -> Iterator[Part]:
    """The tables at a path, in the order of their names. Each is open only until the next."""
    expansion = Expansion(MAX_EXPANSION, ANY_RATIO_BYTES)
    with refusing(path):
        files = {path: PurePath(path.name)}
        if path.is_dir():
            places = {file: file.relative_to(path) for file in sorted(path.rglob("*"))}
            files = {f: place for f, place in places.items() if f.is_file() and _is_table(place)}
        if not files:
            raise InputError(f"{path}: the folder holds no CSV, Parquet or Zeek file")
        for file, place in files.items():
            note_input(file, "flows")
            with refusing(file):
                is_archive = first_bytes(file).startswith(ZIP_STARTS)
            if is_archive:
                yield from _members(file, place.parent, expansion)
            else:
                yield Part(str(file), place, expansion, partial(open_file, file, expansion))


def _members(path: Path, folder: PurePath, expansion: Expansion) -> Iterator[Part]:
    with open_archive(path, str(path)) as (archive, files):
        tables = [member for member in files if _is_table(PurePath(member.filename))]
        if not tables and len(files) != 1:
            raise InputError(
                f"{path}: the archive holds no CSV, Parquet or Zeek file; save a workbook as CSV"
            )
        for member in tables or files:
            opened = partial(open_member, archive, member, expansion)
            yield Part(f"{path}/{member.filename}", folder / member.filename, expansion, opened)


def _is_table(place: PurePath) -> bool:
    is_prose = re.match(r"readme|licen[cs]e|citation", place.name, re.IGNORECASE)
    has_ending = re.search(rf"({_TABLE}|{PACKED_ENDING})$", place.name, re.IGNORECASE)
    return bool(has_ending and not is_hidden(place) and not is_prose)
