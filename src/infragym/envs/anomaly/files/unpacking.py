"""Gives every reader a plain file, whether or not it came compressed."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory

from infragym.core.errors import InputError
from infragym.core.unpacking import (
    HEAD_BYTES,
    PACKED_ENDING,
    ZIP_STARTS,
    open_archive,
    open_file,
    open_member,
    refusing,
)
from infragym.envs.anomaly.files.limits import check_bytes, new_expansion

_WORKBOOK_PARTS = {"[Content_Types].xml", "content.xml"}


@contextmanager
def unpacked(path: Path) -> Iterator[Path]:
    """The file itself, or a temporary copy of what it holds, with that content's own ending."""
    with refusing(path), ExitStack() as stack:
        stream, name = stack.enter_context(open_file(path, new_expansion())), path.name
        check_bytes(str(path), path.stat().st_size)
        if stream.seekable() and stream.peek().startswith(ZIP_STARTS):
            archive, members = stack.enter_context(open_archive(path, str(path)))
            if not _WORKBOOK_PARTS & {member.filename for member in members}:
                if len(members) != 1:
                    raise InputError(f"{path}: an archive of {len(members)} files; unpack it")
                stream = stack.enter_context(open_member(archive, members[0], new_expansion()))
                name = members[0].filename
        if stream.seekable():
            yield path
            return
        ending = PurePath(re.sub(f"(?i){PACKED_ENDING}$", "", name)).suffix[:8]
        plain = Path(stack.enter_context(TemporaryDirectory()), f"content{ending}")
        with plain.open("wb") as file:
            while block := stream.read(HEAD_BYTES):
                file.write(block)
                check_bytes(str(path), file.tell())
        yield plain
