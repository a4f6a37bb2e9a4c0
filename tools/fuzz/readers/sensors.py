"""Sensor files in each format, through the monitor, its state and the anomaly world."""

import json
import re
import zipfile
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from unittest.mock import patch

import h5py
import numpy as np
import openpyxl
from scipy.io import savemat

from fuzz.damage import damage_bytes, odd_text
from fuzz.tables import Rows, as_text, as_value, damage_cells, damage_file, odd_cell
from infragym.envs.anomaly import QBDLMEnv, jobs
from infragym.envs.anomaly.monitor import calibration, posterior
from infragym.envs.anomaly.monitor.record import Record, Selection

_STAMPS = (
    {"time": "%Y-%m-%d %H:%M:%S"},
    {"time": "%Y-%m-%dT%H:%M%z"},
    {"date": "%d.%m.%Y", "time": "%H:%M"},
    {"when": "%b %d, %Y %I:%M %p"},
    {"time": "%Y%m%d%H%M"},
    {"year": "%Y", "month": "%m", "day": "%d", "hour": "%H"},
    {"year": "%Y", "doy": "%j", "hour": "%H%M"},
    {},
)


def write(folder: Path, random: Random) -> None:
    rows = _table(random)
    (folder / "rows").write_text(json.dumps(rows))
    _save(folder, rows, random.choice((*["csv"] * 8, "xlsx", "xlsx", "mat", "mat", "json")), random)


def damage(folder: Path, random: Random) -> None:
    path, rows = next(folder.glob("dam.*")), json.loads((folder / "rows").read_text())
    for _ in range(random.randrange(4)):
        damage_cells(rows, random)
    _save(folder, rows, path.suffix[1:], random)
    if path.suffix == ".xlsx" and random.random() < 0.5:
        _damage_member(path, random)
    damage_file(path, random)
    (folder / "damaged").touch()


@patch.object(calibration, "_WORK", 0)  # the shortest calibration runs the same code
@patch.object(posterior, "_CHAIN_WORK", 0)
def use(folder: Path, random: Random) -> None:
    path, is_damaged = next(folder.glob("dam.*")), (folder / "damaged").exists()
    if path.suffix == ".mat" and random.random() < 0.5:
        env = QBDLMEnv(random.choice(("Continuous", "Discrete")), data=path)
        assert env.reset()[0] in env.observation_space
        observation, reward, *_ = env.step(0)
        assert observation in env.observation_space
        assert np.isfinite(reward)
    selection = _odd_selection(random) if is_damaged and random.random() < 0.2 else Selection()
    readings = Record.read(path, selection).readings
    assert np.isfinite(readings.times).all()
    assert (np.diff(readings.times) >= 0).all()
    assert len(readings.labels(readings.times)) == len(readings.rows)
    if is_damaged and random.random() < 0.75:
        return
    state = folder / "state"
    json.dumps(jobs.monitor(path, selection, lambda _: None, state=state), allow_nan=False)
    if is_damaged and random.random() < 0.5:
        if random.random() < 0.5:
            damage_bytes(state / random.choice(("monitor.json", "history.safetensors")), random)
        else:
            damage(folder, random)
        jobs.monitor(path, Selection(), lambda _: None, state=state, accept_edits=True)


def _table(random: Random) -> Rows:
    stamps, step = random.choice(_STAMPS), timedelta(hours=random.choice((1, 24, 170)))
    rows = [[*stamps, "tilt", "load", "heat"]]
    for row in range(60):
        time = datetime(2021, 3, 27, tzinfo=UTC) + row * step
        readings = [f"{random.gauss(10 * column, 1):.4f}" for column in range(3)]
        rows.append([*map(time.strftime, stamps.values()), *readings])
    return rows


def _save(folder: Path, rows: Rows, kind: str, random: Random) -> None:
    path = folder / f"dam.{kind}"
    readings = (["", "", "", *map(as_value, row)][-3:] for row in rows[1:])
    columns = list(zip(*readings, strict=True))
    if kind == "csv":
        path.write_bytes(as_text(rows, random))
    elif kind == "json":
        series = [{"label": name, "raw": raw} for name, raw in zip(rows[0], columns, strict=False)]
        path.write_text(json.dumps({"time": {"index": [*range(len(rows) - 1)]}, "series": series}))
    elif kind == "xlsx":
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append([as_value(re.sub(r"[\0-\x1f]", "", cell)) for cell in row])
        book.save(path)
    else:
        values = np.array([[x if type(x) is float else np.nan for x in xs] for xs in columns]).T
        _save_matlab(path, values, (folder / "dam.mat").exists(), random)


def _save_matlab(path: Path, values: np.ndarray, is_odd: bool, random: Random) -> None:
    days = 738000.0 + np.arange(len(values))
    variables = {"timestamps": days, "values": values, "flag": np.ones(1), "window": days[5:7]}
    if random.random() < 0.3:
        with h5py.File(path, "w", userblock_size=512) as file:
            for name, value in variables.items():
                file.create_dataset(name, data=value.T).attrs["MATLAB_class"] = np.bytes_("double")
        with path.open("r+b") as file:
            file.write(b"MATLAB 7.3 MAT-file".ljust(124) + b"\0\2IM")
        return
    for _ in range(is_odd * random.randrange(3)):
        number = as_value(odd_text(random))
        cells = np.array([days, values, number], object)
        odd = (number, np.empty(0), days * 1j, np.full(len(days), number), cells, values.T)
        parts = {name: random.choice(odd) for name in ("x", "y", "hidden_states_names")}
        names = (*variables, "labels", "interventions", "data", "estimation", "model")
        variables[random.choice(names)] = random.choice((*odd, parts))
        if random.random() < 0.3:
            variables.pop("values", None)
    savemat(path, variables, do_compression=random.random() < 0.3)


def _damage_member(path: Path, random: Random) -> None:
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    name = random.choice([*members, *["xl/worksheets/sheet1.xml"] * 10])
    with suppress(IndexError):
        spot = random.choice([*re.finditer(rb'(?<=")[^"<> =]+(?=")|(?<=>)[^<>]+', members[name])])
        odd = random.choice((odd_cell(random), "XFD9", "A1048576", "CA999999", "d", "s")).encode()
        members[name] = members[name][: spot.start()] + odd + members[name][spot.end() :]
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)


def _odd_selection(random: Random) -> Selection:
    cell = odd_cell(random).replace("\0", "")  # which no command line can hold
    choices = {
        "time": (cell, "1", "1,2", "2,1,3", "none", "tilt"),
        "timezone": (cell, "Europe/Paris", "Australia/Lord_Howe"),
        "date_format": (cell, "dmy", "excel", "year", "epoch-ns", "number", "%Y-%m-%d %H", "%z"),
        "regressors": ([cell], ["heat"], ["heat,load"]),
        "interventions": ([cell], ["2021-03-28"], ["20"]),
        "clean_until": (cell, "2021-04-20", "30"),
    }
    names = random.sample([*choices], 2)
    return Selection(**{name: random.choice(choices[name]) for name in names})
