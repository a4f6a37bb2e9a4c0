"""Gives every reader a plain file, whether or not it came gzipped."""

import gzip
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from infragym.core.errors import InputError
from infragym.envs.anomaly.files.limits import check_size


@contextmanager
def unpacked(path: Path) -> Iterator[Path]:
    """The file itself, or a temporary copy of what it holds, named without `.gz`."""
    try:
        size = path.stat().st_size
        check_size(str(path), size, size)
        if not first_bytes(path).startswith(b"\x1f\x8b"):
            yield path
            return
        with TemporaryDirectory() as folder:
            plain = Path(folder, path.stem if path.suffix.lower() == ".gz" else path.name)
            with gzip.open(path) as packed, plain.open("wb") as file:
                while block := packed.read(1 << 20):
                    file.write(block)
                    check_size(str(path), size, file.tell())
            yield plain
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"{path}: damaged gzip data: {error}") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}") from None


def first_bytes(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(64)
