"""Tables of flows in each format, and a saved predictor, through the IoT world."""

import json
import shutil
from datetime import UTC, datetime
from pathlib import Path
from random import Random

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet

from fuzz import data
from fuzz.damage import damage_bytes
from fuzz.tables import Rows, as_text, as_value, damage_cells, damage_file, odd_cell
from infragym.envs.iot import EnhancedAttackPredictor, IoTEnv
from infragym.envs.iot.flows import read_flows_like
from infragym.envs.iot.predictor.files import BUILT_IN, parse_files, read_files, to_files
from infragym.envs.iot.table import FlowTable

_KINDS = ("csv", "csv", "csv", "log", "jsonl", "parquet", "folder", "predictor")
_LABELS = (("Benign", "PortScan", "DDoS"), ("0", "1", "1"), ("normal", "Mirai", "xss"))


def write(folder: Path, random: Random) -> None:
    rows, kind = _table(random), random.choice(_KINDS)
    (folder / "rows").write_text(json.dumps(rows))
    if kind == "predictor":
        shutil.copytree(BUILT_IN, folder / "flows.predictor")
    else:
        _save(folder / f"flows.{kind}", rows, random)


def damage(folder: Path, random: Random) -> None:
    path, rows = next(folder.glob("flows.*")), json.loads((folder / "rows").read_text())
    if path.suffix == ".predictor":
        _damage_predictor(path, random)
        return
    for _ in range(random.randrange(4)):
        damage_cells(rows, random)
    _save(path, rows, random)
    damage_file(random.choice(sorted(path.iterdir())) if path.is_dir() else path, random)
    column = random.choice([*rows[0], "file", odd_cell(random)])
    choices = {"label": column, "split_by": column, "time": column, "features": [column]}
    if name := random.choice([*choices, *[None] * 8]):
        (folder / "options").write_text(json.dumps({name: choices[name]}))


def use(folder: Path, random: Random) -> None:
    path, options = next(folder.glob("flows.*")), folder / "options"
    if path.suffix == ".predictor":
        predictor = EnhancedAttackPredictor(path)
        raw = pd.DataFrame(dict.fromkeys(predictor.schema.features, (0.0, 1e9)))
        assert np.isfinite(predictor.predict_table(raw, 2)["risk"]).all()
        _save(other := folder / "other.csv", _table(random, predictor.schema.features), random)
        _play(IoTEnv(data=other, predictor=predictor, pool="evaluation"))
        return
    table = FlowTable.read(path, json.loads(options.read_text()) if options.exists() else {})
    json.dumps([table.flows.facts, table.flows.schema.to_json()], allow_nan=False)
    "\n".join(table.flows.lines).encode()
    pool = "replay" if table.flows.replay and random.random() < 0.5 else "defender"
    _play(IoTEnv(data=table.pool(pool)))
    if random.random() < 0.3:
        _save(other := folder / "other.csv", _table(random), random)
        scored = read_flows_like(other, table.flows.schema).pools["evaluation"]
        assert np.isfinite(scored.features).all()


def _play(env: IoTEnv) -> None:
    assert env.reset(seed=0)[0] in env.observation_space
    observation, reward, *_ = env.step(0)
    assert observation in env.observation_space
    assert np.isfinite(reward)


def _table(random: Random, features: tuple[str, ...] = ("duration", "bytes")) -> Rows:
    labels = random.choice(_LABELS)
    style = random.choice(("%s", "%Y-%m-%dT%H:%M:%SZ", "%d/%m/%Y %I:%M %p"))
    rows = [["ts", "src_ip", "transport", *features, "label"]]
    for row in range(90):
        time, kind = datetime.fromtimestamp(1.6e9 + 5000 * row, UTC), random.randrange(3)
        numbers = [f"{random.lognormvariate(kind, 1):.4f}" for _ in features]
        words = [f"192.0.2.{random.randrange(6)}", random.choice(("tcp", "udp"))]
        rows.append([time.strftime(style), *words, *numbers, labels[kind]])
    return rows


def _save(path: Path, rows: Rows, random: Random) -> None:
    records = [dict(zip(rows[0], map(as_value, row), strict=False)) for row in rows[1:]]
    if path.suffix == ".csv":
        path.write_bytes(as_text(rows, random))
    elif path.suffix == ".log":
        path.write_text("#fields\t" + "".join("\t".join(row) + "\n" for row in rows))
    elif path.suffix == ".jsonl":
        path.write_text("".join(json.dumps(record) + "\n" for record in records))
    elif path.suffix == ".parquet":
        columns = {name: [record.get(name) for record in records] for name in rows[0]}
        typed = {name: _typed(cells) for name, cells in columns.items()}
        pa.parquet.write_table(pa.table(typed), path, compression=random.choice(("none", "snappy")))
    else:
        shutil.rmtree(path, ignore_errors=True)
        path.mkdir()
        for part in range(2):
            ending = random.choice(("csv", "log", "jsonl", "parquet"))
            _save(path / f"{part}.{ending}", [rows[0], *rows[1 + part :: 2]], random)


def _typed(cells: list[float | str | None]) -> pa.Array:
    is_text = any(isinstance(cell, str) for cell in cells)
    return pa.array([str(cell) for cell in cells] if is_text else cells)


def _damage_predictor(folder: Path, random: Random) -> None:
    arrays, description = parse_files(read_files(folder))
    how = random.choice((0, 1, 1, 1, 2))
    if how == 0:
        damage_bytes(folder / random.choice(("predictor.json", "predictor.safetensors")), random)
    elif how == 1:
        data.damage_file(folder / "predictor.json", random)
    else:  # with the right checksum, as another program might write it
        name = random.choice(sorted(arrays))
        array = arrays[name]
        odd = (array[:0], array[None], array.astype(bool), array.astype(float) * 1e37)
        for file, content in to_files(arrays | {name: random.choice(odd)}, description).items():
            (folder / file).write_bytes(content)
