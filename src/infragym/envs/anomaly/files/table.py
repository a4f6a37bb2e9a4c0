"""What every format is read into, before any column has been given a meaning."""

from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from infragym.core.cells import Floats, is_missing, to_floats

Cells: TypeAlias = Any  # a NumPy array of floats, or an Arrow array of strings

_SAMPLE_SIZE = 200


@dataclass
class Table:
    source: str
    columns: dict[str, Cells]
    decimal: str = "."
    time: str | None = None  # this and the next stand in for options where the format says
    date_format: str | None = None
    interventions: Floats = field(default_factory=lambda: np.empty(0))  # in the times' own unit
    empty_rows: Any = ()  # the data row after each
    notes: list[str] = field(default_factory=list)

    def __len__(self) -> int:
        return len(next(iter(self.columns.values()), ()))

    def numbers(self, name: str, stop: int | None = None) -> Floats:
        cells = self.columns[name][:stop]
        return cells if isinstance(cells, np.ndarray) else to_floats(cells, self.decimal)

    def text(self, name: str, stop: int | None = None) -> Any:
        cells = self.columns[name][:stop]
        if isinstance(cells, np.ndarray):
            cells = pa.array(cells, from_pandas=True).cast(pa.string()).fill_null("")
        return pc.utf8_trim_whitespace(cells)

    def sample(self, name: str) -> list[str]:
        """The cells near the top that are not missing."""
        text = self.text(name, _SAMPLE_SIZE)
        return list(text.filter(~is_missing(text)).to_pylist())

    def note(self, rows: Any, what: str) -> None:
        """Tell the user how many of the data rows this is about, if any, and which is first."""
        if len(rows):
            self.notes.append(f"{what}: {len(rows):,}, the first at data row {np.min(rows)}.")

    def note_unit_rows(self, count: int) -> None:
        if count:
            self.notes.append(f"Rows under the header, taken as units: {count}.")
