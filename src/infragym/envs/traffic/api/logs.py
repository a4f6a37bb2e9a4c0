"""The CSV file of an episode's infos."""

import csv
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from infragym.core.spreadsheets import without_formulas


def save_rows(name: str, rows: Sequence[Mapping[str, Any]]) -> None:
    columns = list(dict.fromkeys(column for row in rows for column in row))
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, columns, lineterminator="\n")
        writer.writerow({one: without_formulas(str(one)) for one in columns})  # signals' names
        writer.writerows(rows)
