"""`monitor` with its defaults on public series, beside their labels.

    python benchmarks/anomaly_labelled.py FOLDER

FOLDER holds `openbdlm`, `nab` and `tcpd`, with the files as those projects publish them.
"""

import json
import sys
import tempfile
from collections import Counter
from pathlib import Path

from infragym.envs.anomaly import jobs
from infragym.envs.anomaly.monitor.record import Selection

NEAR = 5  # rows, within which two annotators mean one change


def labels_of(path):
    """NAB's windows, or the rows that at least three of TCPD's five annotators marked."""
    name = path.name.partition(".")[0]
    if path.parent.name == "nab":
        windows = json.loads((path.parent / "combined_windows.json").read_text())
        own = next(found for key, found in windows.items() if key.endswith(f"/{name}.csv"))
        return [f"{start[:16]} to {end[:16]}" for start, end in own]
    if path.parent.name == "tcpd":
        marks = json.loads((path.parent / "annotations.json").read_text())[name].values()
        groups = Counter()
        for row in sorted(row for own in marks for row in own):
            groups[next((first for first in groups if row - first <= NEAR), row)] += 1
        return [f"row {row}" for row, count in groups.items() if count >= 3]
    return []


def main(folder):
    patterns = "openbdlm/*.csv*", "openbdlm/*.mat", "nab/*.csv*", "tcpd/*.json"
    print("| Series | Labels | Clean until | Alarms | Stuck from |\n|---|---|---|---|---|")
    for path in (path for pattern in patterns for path in sorted(folder.glob(pattern))):
        if path.name == "annotations.json":
            continue
        with tempfile.TemporaryDirectory() as out:
            facts = jobs.monitor(path, Selection(), lambda summary: None, out=Path(out))
        cells = (
            labels_of(path),
            {str(column["clean_until"])[:10] for column in facts["columns"].values()},
            [f"{str(alarm['time'])[:16]} (row {alarm['index']})" for alarm in facts["alarms"]],
            [fault["from"][:16] for fault in facts["faults"] if fault["kind"] == "stuck"],
        )
        print(f"| {path.name} | {' | '.join('; '.join(cell) for cell in cells)} |", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
