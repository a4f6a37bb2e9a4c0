"""The monitor's report: one page that opens offline, with its facts and its alarms beside it."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from infragym.envs.anomaly.bdlm.smoothing import smooth_states
from infragym.envs.anomaly.evidence import CLIP
from infragym.envs.anomaly.jobs import words
from infragym.envs.anomaly.jobs.curves import curve
from infragym.envs.anomaly.jobs.facts import Facts
from infragym.envs.anomaly.monitor.record import Record
from infragym.envs.anomaly.monitor.survey import Outcome
from infragym.learn.runs import refuse_taken
from infragym.report.formats import as_csv
from infragym.report.pages import write_report

_ALARM_COLUMNS = ("time", "index", "column", "direction", "since", "is_new")
_SMOOTHED = 2000  # readings of the clean period, at most
# What shows each file to be a monitor's.
_MARKS = {"report.html": b"<title>Monitor:", "report.json": b'"alarms"', "report.csv": b"is_new"}


def check_folder(folder: Path) -> None:
    """An earlier monitor's report is replaced, but no other file of the same name."""
    for name, mark in _MARKS.items():
        with suppress(OSError):
            if mark not in (folder / name).read_bytes():
                refuse_taken(folder, [name], "it is no monitor's, so choose another --out")


def write_page(folder: Path, facts: Facts, record: Record, outcomes: Mapping[str, Outcome]) -> None:
    pictures = {name: _curves(record, name, one) for name, one in outcomes.items() if one.guard}
    alarms = [alarm | {"is_new": False} for alarm in facts["earlier_alarms"]]
    alarms += [alarm | {"is_new": True} for alarm in facts["alarms"]]
    template, tables = (
        Path(__file__).with_name("page.html"),
        {"report": as_csv(alarms, _ALARM_COLUMNS)},
    )
    write_report(folder, template, facts, tables, pictures=pictures, words=words)


def _curves(record: Record, name: str, outcome: Outcome) -> dict[str, Any]:
    """Smoothed in the clean period, and from there on as the monitor saw them."""
    guard, sensor, moments = outcome.guard, outcome.sensor, outcome.moments
    assert guard
    assert sensor
    clean = sensor.clean
    clean = clean[np.unique(np.linspace(0, len(clean) - 1, _SMOOTHED).astype(int))]
    parts = smooth_states(guard.model, clean, CLIP).components()
    parts["effects"] = parts["cycles"] + parts["regression"]
    watched = sensor.series.times[sensor.clean_count :]
    times, column = np.append(clean.times, watched), record.columns[name]
    dated = partial(curve, record.readings.labels)
    return {
        "readings": dated(column.times, column.values),
        **{
            part: dated(times, np.append(parts[part], moments[part]))
            for part in ("baseline", "effects", "autoregression")
        },
        "score": dated(watched, np.minimum(moments["score"] / guard.threshold, 2)),
    }
