"""Collecting the records of a table by field name."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.core.records import Record


class Rows:
    def __init__(self, record: type[Record]) -> None:
        self._dtype = record.dtype
        self._rows: list[tuple[Any, ...]] = []

    def __len__(self) -> int:
        return len(self._rows)

    def add(self, **fields: Any) -> int:
        """Append a record, whose missing fields are zero, and return its index."""
        self._rows.append(tuple(fields.pop(name, 0) for name in self._dtype.names or ()))
        assert not fields, f"unknown fields {list(fields)}"
        return len(self._rows) - 1

    def array(self) -> NDArray[np.void]:
        return np.array(self._rows, self._dtype)
