"""Tasks for the world that imitate the columns of a file."""

import math
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any

from infragym.envs.anomaly.bdlm.model import Model
from infragym.envs.anomaly.monitor.record import Record, Selection
from infragym.envs.anomaly.monitor.sensor import Sensor
from infragym.envs.anomaly.monitor.survey import learn_columns
from infragym.envs.anomaly.task import AnomalyTask

_MOST_STEPS = 2048  # in an episode: a longer record is imitated in proportion


def tasks_like(path: Path, selection: Selection) -> tuple[list[dict[str, Any]], list[str]]:
    """One for each column that can be watched, and notes on the rest."""
    record = Record.read(path, selection)
    learned, causes = learn_columns(record)
    tasks = [_task(sensor, normal.model) for sensor, *_, normal in learned.values()]
    notes = [f"The episodes are simulated from the clean period of {', '.join(learned)}."]
    notes += [f"{name} is left out: {cause}." for name, cause in causes.items()]
    return tasks, [*record.readings.notes, *notes]


def _task(sensor: Sensor, model: Model) -> dict[str, Any]:
    """In the units of the default task, since the innovations do not depend on units."""
    usual, clean = AnomalyTask(), sensor.clean_count
    watched = max(len(sensor.series) - clean, clean)
    shrink = min(_MOST_STEPS / watched, 1)
    scale = math.hypot(usual.noise_sd, usual.ar_sd) / math.hypot(model.noise_sd, model.ar_sd)
    values = {
        "step_days": model.step,
        "clean_steps": round(clean * shrink),
        "watched_steps": round(watched * shrink),
        "cycle_days": max((cycle.period for cycle in model.cycles), default=math.inf),
        "ar_coefficient": model.ar_coefficient,
        "ar_sd": model.ar_sd * scale,
        "noise_sd": model.noise_sd * scale,
        "anomaly_days": watched * shrink * model.step / 10,
        "size_spread": 8,
    }
    for field in fields(AnomalyTask):
        if field.name in values:
            low, high = field.metadata["low"], field.metadata["high"]
            values[field.name] = min(max(values[field.name], low), high)
    return asdict(AnomalyTask(**values))  # type: ignore[arg-type]
