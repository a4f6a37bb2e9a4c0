"""Checks the elements of a version 5 MATLAB file, as SciPy's reader can crash on damaged ones.

The layout is that of MathWorks' "MAT-File Format": after a header, nested elements that each
start with their type and size.
"""

import math
import struct
import zlib
from collections.abc import Iterator
from pathlib import Path

from infragym.envs.anomaly.files.limits import check_cells, check_size

_HEADER_BYTES = 128
_MATRIX, _COMPRESSED = 14, 15
_DATA_TYPES = {1, 2, 3, 4, 5, 6, 7, 9, 12, 13, 16, 17, 18}
_SPARSE, _OPAQUE, _CLASSES_OF_DATA = 5, 17, range(4, 16)
_IS_COMPLEX = 0x800


def check_elements(path: Path, source: str) -> None:
    """Raise an error if the file is of version 5, and damaged or too large once expanded."""
    with path.open("rb") as file:
        order = {b"\0\1IM": "<", b"\1\0MI": ">"}.get(file.read(_HEADER_BYTES)[-4:])
        if order is None:
            return
        content = memoryview(file.read())
    expanded = 0
    for kind, body in _elements(content, order):
        if kind != _COMPRESSED:
            _check(kind, body, order, source)
            continue
        inflater, plain = zlib.decompressobj(), bytearray()
        for start in range(0, len(body), 1 << 14):
            plain += inflater.decompress(body[start : start + (1 << 14)])
            check_size(source, len(content), expanded + len(plain))
        expanded += len(plain)
        _check(*next(_elements(memoryview(plain), order)), order, source)


def _elements(data: memoryview, order: str) -> Iterator[tuple[int, memoryview]]:
    start = 0
    while start + 8 <= len(data):
        kind, size = struct.unpack_from(order + "II", data, start)
        if kind >> 16:  # a small element shares its first four bytes between size and type
            yield kind & 0xFFFF, data[start + 4 : start + 4 + min(kind >> 16, 4)]
            size = 0
        elif start + 8 + size > len(data):
            raise ValueError("it is cut short or damaged")
        else:
            yield kind, data[start + 8 : start + 8 + size]
        start += 8 + size + (0 if kind == _COMPRESSED else -size % 8)


def _check(kind: int, body: memoryview, order: str, source: str) -> None:
    if kind in _DATA_TYPES or (kind == _MATRIX and not body):
        return
    parts = list(_elements(body, order)) if kind == _MATRIX else []
    if len(parts) < 3 or len(parts[0][1]) != 8:
        raise ValueError("a variable is damaged")
    (flags,) = struct.unpack_from(order + "I", parts[0][1])
    matlab_class = flags & 0xFF
    if matlab_class not in {_SPARSE, _OPAQUE}:
        shape = struct.unpack(f"{order}{len(parts[1][1]) // 4}I", parts[1][1])
        check_cells(source, math.prod(shape))
    if matlab_class in _CLASSES_OF_DATA:  # flags, shape, name, indices if sparse, and the numbers
        count = 4 + 2 * (matlab_class == _SPARSE) + bool(flags & _IS_COMPLEX)
        if len(parts) != count or not parts[1][1] or _MATRIX in (kind for kind, _ in parts):
            raise ValueError("a variable is damaged")
    for part in parts:
        _check(*part, order, source)
