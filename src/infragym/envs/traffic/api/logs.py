"""The CSV file of an episode's infos."""

import csv
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

_FORMULA_STARTS = ("=", "+", "-", "@")


def save_rows(name: str, rows: Sequence[Mapping[str, Any]]) -> None:
    columns = list(dict.fromkeys(column for row in rows for column in row))
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, columns, lineterminator="\n")
        # Signals are named by users' files, and a spreadsheet must not run a name.
        writer.writerow(
            {one: "'" * str(one).startswith(_FORMULA_STARTS) + str(one) for one in columns}
        )
        writer.writerows(rows)
