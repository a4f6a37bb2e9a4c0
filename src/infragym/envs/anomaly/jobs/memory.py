"""The folder of `--state`: a frozen monitor, and what it has seen and reported."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, Self

import numpy as np
import safetensors.numpy
from safetensors import SafetensorError, safe_open

from infragym.core.atomic import write_atomically
from infragym.core.errors import InputError
from infragym.core.unpacking import refusing
from infragym.envs.anomaly.bdlm.series import Floats
from infragym.envs.anomaly.monitor.record import Record, Selection
from infragym.envs.anomaly.monitor.survey import Monitor

FORMAT_VERSION = 1
MONITOR_FILE = "monitor.json"  # written once
HISTORY_FILE = "history.safetensors"  # replaced after each run

_SAME_TIME = 1e-7  # days; a file that is saved again may lose its last digits
_SAME_VALUE = 1e-9
_DAMAGE = (ValueError, TypeError, KeyError, AttributeError, RecursionError, SafetensorError)


@dataclass(frozen=True)
class Frozen:
    monitor: Monitor
    selection: Selection
    per_year: float | None
    clean_until: float | None
    regressors: list[str]
    is_dated: bool

    @classmethod
    def of(cls, monitor: Monitor, record: Record, given: Selection, per_year: float | None) -> Self:
        readings = record.readings
        selection = replace(
            given,
            date_format=readings.date_format,  # which a longer file could settle otherwise
            columns=[*record.columns, *record.unusable] if given.columns else (),
            regressors=record.regressor_sources,
            interventions=(),  # which the history keeps
        )
        regressors = list(record.regressors)
        return cls(monitor, selection, per_year, record.clean_until, regressors, readings.is_dated)

    @classmethod
    def load(cls, folder: Path) -> Self | None:
        path = folder / MONITOR_FILE
        with _reading(path):
            if not path.exists():
                return None
            fields = json.loads(path.read_bytes())
            if (version := fields.pop("format_version")) != FORMAT_VERSION:
                raise ValueError(f"its format is {version!r}, and this reads {FORMAT_VERSION}")
            _verify(fields)
            fields["monitor"] = Monitor.from_json(fields["monitor"])
            return cls(**fields | {"selection": Selection(**fields["selection"])})

    def save(self, folder: Path) -> None:
        fields = {"format_version": FORMAT_VERSION, **_sealed(asdict(self))}
        text = json.dumps(fields, indent=1, allow_nan=False, default=np.ndarray.tolist)
        write_atomically(folder / MONITOR_FILE, text.encode())

    def check(self, record: Record, given: Selection, per_year: float | None, folder: Path) -> None:
        """Nothing that shaped the calibration may change."""
        columns = {*self.monitor.guards, *self.monitor.unusable}
        changes = {
            "kind of time": record.readings.is_dated != self.is_dated,
            "--clean-until": record.clean_until != self.clean_until,
            "--false-alarms-per-year": per_year not in (None, self.per_year),
            "set of --columns": given.columns and {*record.columns, *record.unusable} != columns,
            "set of --regressors": list(record.regressors) != self.regressors,
        }
        for name in filter(changes.get, changes):
            raise InputError(f"{folder}: was calibrated with another {name}; use a new folder")


@dataclass(frozen=True)
class History:
    readings: dict[str, Floats] = field(default_factory=dict)  # each column's times and values
    alarms: dict[str, list[float]] = field(default_factory=dict)  # the times of those reported
    interventions: list[float] = field(default_factory=list)
    timezone: str | None = None  # once it is given, or a change of the clocks has shown it

    @classmethod
    def of(cls, record: Record, monitor: Monitor, alarms: dict[str, list[float]]) -> Self:
        watched = {name: one for name, one in record.columns.items() if name in monitor.guards}
        readings = {
            name: np.stack([column.times, column.values])
            for name, column in (watched | record.regressors).items()
        }
        return cls(readings, alarms, list(record.interventions), record.readings.timezone)

    @classmethod
    def load(cls, folder: Path) -> Self:
        path = folder / HISTORY_FILE
        with _reading(path):
            if not path.exists():  # the first run ended before it had reported
                return cls()
            with safe_open(path, "numpy") as file:
                fields = json.loads(file.metadata()["history"])
                readings = {
                    name: file.get_tensor(str(place)).reshape(2, -1)
                    for place, name in enumerate(fields["columns"])
                }
            _verify(fields, readings.values())
            alarms, interventions = dict(fields["alarms"]), list(fields["interventions"])
            return cls(readings, alarms, interventions, fields["timezone"])

    def save(self, folder: Path) -> None:
        fields = vars(self) | {"columns": [*self.readings], "readings": None}
        fields = _sealed(fields, self.readings.values())
        arrays = {str(place): array for place, array in enumerate(self.readings.values())}
        content = safetensors.numpy.save(arrays, {"history": json.dumps(fields)})
        write_atomically(folder / HISTORY_FILE, content)

    def has_reported(self, name: str, time: float) -> bool:
        return any(abs(time - earlier) <= _SAME_TIME for earlier in self.alarms.get(name, ()))

    def edits(self, record: Record) -> list[str]:
        """For each column whose earlier readings are no longer as they were, the first change."""
        edits, columns = [], record.columns | record.regressors
        for name, (times, values) in self.readings.items():
            if name not in columns:
                continue  # which the run reports, and which does not stop the other columns
            now = columns[name]
            shared = min(len(times), len(now.times))
            is_moved = np.abs(now.times[:shared] - times[:shared]) > _SAME_TIME
            is_same = np.isclose(now.values[:shared], values[:shared], _SAME_VALUE, 0) & ~is_moved
            if shared == len(times) and not is_moved[-1]:
                is_same[-1] |= _was_cut_off(values[-1], now.values[shared - 1])
            if (first := int(np.append(is_same, False).argmin())) < len(times):
                is_gone = first == shared or now.times[first] > times[first] + _SAME_TIME
                time = times[first] if is_gone else now.times[first]
                change = "is gone" if is_gone else "was added"
                if not (is_gone or is_moved[first]):
                    change = f"was {values[first]:.10g} and is {now.values[first]:.10g}"
                edits.append(f"the reading of {name!r} at {record.readings.label(time)} {change}")
        return edits


def _was_cut_off(before: float, now: float) -> bool:
    """A run may read the file while the logger is writing its last number."""
    return np.format_float_positional(now).startswith(np.format_float_positional(before, trim="-"))


def _sealed(fields: dict[str, Any], arrays: Iterable[Floats] = ()) -> dict[str, Any]:
    """With a checksum of the content, since one changed digit could hide an alarm for good."""
    digest = hashlib.sha256(json.dumps(fields, sort_keys=True, default=np.ndarray.tolist).encode())
    for array in arrays:
        digest.update(array.astype("<f8").tobytes())
    return fields | {"sha256": digest.hexdigest()}


def _verify(fields: dict[str, Any], arrays: Iterable[Floats] = ()) -> None:
    if fields.pop("sha256") != _sealed(fields, arrays)["sha256"]:
        raise ValueError("its checksum is wrong")


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    with refusing(path):
        try:
            yield
        except _DAMAGE as error:
            raise InputError(f"{path}: is damaged or not a monitor's: {error}") from None
