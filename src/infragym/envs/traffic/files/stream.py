"""Streams the top-level elements of an XML file, gzipped or not."""

import gzip
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Literal
from xml.parsers import expat

from infragym.core.errors import InputError
from infragym.core.inputs import note_input
from infragym.envs.traffic.files import limits
from infragym.envs.traffic.files.element import Element

FileKind = Literal["network", "configuration", "route or additional"]
TEXT = "#text"  # among the attributes of a configuration's element: what stands between its tags

_CHUNK_BYTES = 2**18
_HEAD_BYTES = 2**12
_GZIP_MAGIC = b"\x1f\x8b"
_CAUSES = {
    expat.errors.XML_ERROR_INVALID_TOKEN: (
        "a character is out of place, as a bare & is, or is not in the declared encoding"
        " (by default UTF-8)"
    ),
    expat.errors.XML_ERROR_MISPLACED_XML_PI: "nothing may come before <?xml, not even a blank line",
}


def read_elements(path: Path, kind: FileKind) -> Iterator[Element]:
    """Yield each child of the root with its descendants, without holding the whole file."""
    builder = _Builder(path, kind)
    for chunk in _read_chunks(path):
        yield from builder.feed(chunk)
    yield from builder.feed(b"")


def read_root(path: Path, kind: FileKind) -> Element:
    """The root with its attributes, and without its children."""
    builder = _Builder(path, kind)
    chunks = _read_chunks(path, _HEAD_BYTES)
    while builder.root is None:
        builder.feed(next(chunks, b""))
    return builder.root


def _read_chunks(path: Path, chunk_bytes: int = _CHUNK_BYTES) -> Iterator[bytes]:
    try:
        with path.open("rb") as file:
            stream = gzip.GzipFile(fileobj=file) if file.peek(2)[:2] == _GZIP_MAGIC else file
            size = path.stat().st_size
            total = 0
            while chunk := stream.read(chunk_bytes):
                total += len(chunk)
                if max(size, total) > limits.MAX_FILE_BYTES:
                    raise InputError(f"{path}: larger than {limits.MAX_FILE_BYTES:,} bytes")
                if stream is not file and total > limits.MAX_COMPRESSION_RATIO * file.tell():
                    raise InputError(
                        f"{path}: expands more than {limits.MAX_COMPRESSION_RATIO} times"
                    )
                yield chunk
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"{path}: damaged gzip data: {error}") from None
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None


def _kind_of(root: str) -> FileKind:
    """SUMO takes any name for the root of a route file, and users choose many."""
    if root == "net":
        return "network"
    return "configuration" if root.lower().endswith("configuration") else "route or additional"


class _Builder:
    def __init__(self, path: Path, kind: FileKind) -> None:
        self.root: Element | None = None
        self._path = path
        self._kind = kind
        note_input(path, kind)
        self._open: list[Element] = []
        self._finished: list[Element] = []
        self._unfinished_bytes = 0
        self._elements = 0
        self._parser = expat.ParserCreate()
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.EntityDeclHandler = self._refuse_declaration
        self._parser.AttlistDeclHandler = self._refuse_declaration
        if kind == "configuration":
            self._parser.buffer_text = True
            self._parser.CharacterDataHandler = self._add_text

    def feed(self, chunk: bytes) -> list[Element]:
        """The top-level elements that the chunk completes. An empty chunk ends the file."""
        try:
            self._parser.Parse(chunk, not chunk)
        except expat.ExpatError as error:
            if self._open and not chunk:
                raise self._error(f"the file is cut off inside <{self._open[-1].tag}>") from None
            if not chunk and self._parser.CurrentByteIndex <= 0:
                raise self._error("the file is empty") from None
            cause = expat.ErrorString(error.code)
            cause = _CAUSES.get(cause, cause)
            raise self._error(f"not valid XML at column {error.offset + 1}: {cause}") from None
        except InputError:
            raise
        except (LookupError, ValueError) as error:
            raise self._error(f"the declared encoding cannot be read: {error}") from None
        finished, self._finished = self._finished, []
        self._unfinished_bytes = 0 if finished else self._unfinished_bytes + len(chunk)
        if self._unfinished_bytes > limits.MAX_ELEMENT_BYTES:
            raise self._error(f"an element is larger than {limits.MAX_ELEMENT_BYTES:,} bytes")
        return finished

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        element = Element(tag, attributes, [], self._path, self._parser.CurrentLineNumber)
        self._elements += 1
        if self._elements > limits.MAX_ELEMENTS:
            raise self._error(f"there are more than {limits.MAX_ELEMENTS:,} elements")
        depth = len(self._open)
        if depth > limits.MAX_DEPTH:
            raise self._error(f"elements are nested more than {limits.MAX_DEPTH} deep")
        if depth > 1:
            self._open[-1].children.append(element)
        elif depth == 0:
            if _kind_of(tag) != self._kind:
                raise element.error(f"this is not a SUMO {self._kind} file")
            self.root = element
        self._open.append(element)

    def _end(self, _tag: str) -> None:
        element = self._open.pop()
        if len(self._open) == 1:
            self._finished.append(element)

    def _add_text(self, text: str) -> None:
        attributes = self._open[-1].attributes
        if TEXT in attributes or not text.isspace():
            attributes[TEXT] = attributes.get(TEXT, "") + text

    def _refuse_declaration(self, *_declaration: object) -> None:
        """Either can make a small file expand to fill any memory."""
        raise self._error("XML attribute and entity declarations are not allowed")

    def _error(self, cause: str) -> InputError:
        return InputError(f"{self._path}:{self._parser.CurrentLineNumber}: {cause}")
