import bz2
import gzip
import json
import lzma
import zipfile

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet
import pytest

from infragym.core import delimited
from infragym.core import rows as text_rows
from infragym.core.errors import InputError
from infragym.envs.iot.flows import formats, parts, read_flows, sampling


def csv(table, **arguments):
    return table.to_csv(**{"index": False, "lineterminator": "\n"} | arguments)


def zeek(table, tail=""):
    """With the tail of IoT-23, the labels follow the last field after three spaces."""
    lines = csv(table, sep="\t", na_rep="-").splitlines()
    if tail:
        lines = [tail.join(line.rsplit("\t", 2)) for line in lines]
    head = ["#separator \\x09", "#unset_field\t-", f"#fields\t{lines[0]}", "#types\ttime\tstring"]
    return "\n".join([*head, *lines[1:], "#close\t2020-01-01-00-00-00\n"])


def iot23(table):
    benign = table.label == "Benign"
    return table.drop(columns="label").assign(
        tunnel_parents="-",
        label=np.where(benign, "Benign", "Malicious"),
        **{"detailed-label": table.label.mask(benign, "-")},
    )


def json_lines(table):
    return "".join(json.dumps(row) + "\n" for row in table.to_dict("records"))


SPELLINGS = {
    "semicolons and decimal commas": lambda t: csv(t, sep=";", decimal=","),
    "tabs": lambda t: csv(t, sep="\t"),
    "aligned with spaces": lambda t: t.to_string(index=False),
    "spaces after commas": lambda t: csv(t).replace(",", ", "),
    "quoted after spaces": lambda t: csv(t, quoting=1).replace(",", ", "),
    "Windows": lambda t: "\ufeff" + csv(t, lineterminator="\r\n"),
    "titles and empty rows": lambda t: "Flows of the lab\n\n" + csv(t).replace("\n", "\n\n"),
    "an index": lambda t: csv(t, index=True),
    "rows shuffled": lambda t: csv(t.sample(frac=1, random_state=0)),
    "sorted by a feature": lambda t: csv(t.sort_values("duration")),
    "columns reversed": lambda t: csv(t[t.columns[::-1]]),
    "joined files": lambda t: csv(t[:150]) + csv(t[150:]),
    "some trailing commas": lambda t: csv(t).replace("DDoS\n", "DDoS,,\n"),
    "words in other spellings": lambda t: csv(t).replace("udp", "UDP.", 9),
    "a total": lambda t: csv(t) + "12.5,99999,1234,,\n",
    "a quote left open": lambda t: csv(t).replace("Mirai", '"Mirai', 1),
    "two quotes left open": lambda t: csv(t).replace("Mirai", '"Mirai', 2),
    "a total under the labels": lambda t: csv(t) + "Total,99999,1234,,400\n",
    "a rule under the header": lambda t: csv(t).replace("label\n", "label\n-,-,-,-,-\n"),
    "units in the cells": lambda t: csv(t.assign(orig_bytes=t.orig_bytes.astype(str) + " B")),
    "cells of two lines": lambda t: csv(t.assign(uid="a\nb")) + ",,,,,,,\n",
    "Zeek": zeek,
    "joined Zeek logs": lambda t: zeek(t[:150]) + zeek(t[150:][t.columns[::-1]]),
    "Zeek with carriage returns": lambda t: zeek(t).replace("\n", "\r"),
    "JSON lines": json_lines,
    "JSON lines after a comment": lambda t: "# flows\n" + json_lines(t),
    "JSON lines cut off": lambda t: json_lines(t) + '{"duration": 0.',
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_table_saved_another_way_reads_the_same(spelling, table, read, assert_same, tmp_path):
    (tmp_path / "other").write_bytes(SPELLINGS[spelling](table).encode())
    assert_same(read_flows(tmp_path / "other"), read(table))


@pytest.mark.parametrize("spelling", ["joined files", "joined Zeek logs", "JSON lines"])
def test_small_blocks_read_the_same(spelling, table, read, assert_same, tmp_path, monkeypatch):
    expected = read(table)
    monkeypatch.setattr(formats, "BLOCK_CHARACTERS", 700)
    (tmp_path / "other").write_text(SPELLINGS[spelling](table))
    assert_same(read_flows(tmp_path / "other"), expected)


@pytest.mark.parametrize("module", [gzip, bz2, lzma])
def test_compression_is_told_by_content(module, table, read, assert_same, tmp_path):
    (tmp_path / "packed.csv").write_bytes(module.compress(csv(table).encode()))
    assert_same(read_flows(tmp_path / "packed.csv"), read(table))


def test_parquet(table, read, assert_same, tmp_path):
    typed = table.astype({"label": "category"}).assign(hops=[[1, 2]] * len(table))
    typed.sample(frac=1, random_state=0).to_parquet(tmp_path / "flows.parquet")
    assert_same(read_flows(tmp_path / "flows.parquet"), read(table))
    delta = {"use_dictionary": False, "column_encoding": {"proto": "DELTA_BYTE_ARRAY"}}
    (tmp_path / "packed").write_bytes(gzip.compress(table.to_parquet(row_group_size=150, **delta)))
    assert_same(read_flows(tmp_path / "packed"), read(table))
    table.to_parquet(tmp_path / "partitions", partition_cols=["label"])
    assert_same(read_flows(tmp_path / "partitions"), read(table))


def test_an_archive_of_labelled_parts(table, read, assert_same, tmp_path):
    with zipfile.ZipFile(tmp_path / "parts.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("set/part-0.csv", csv(table[:150]))
        archive.writestr("set/part-1.csv.gz", gzip.compress(csv(table[150:300]).encode()))
        archive.writestr("set/part-2.parquet", table[300:].rename(columns=str.upper).to_parquet())
        archive.writestr("set/README.txt", "Flows of the lab")
        archive.writestr("__MACOSX/set/._part-0.csv", b"\0\5")
    assert_same(read_flows(tmp_path / "parts.zip"), read(table))


def test_a_folder_with_a_file_a_class(table, read, assert_same, tmp_path):
    for label, rows in table.groupby("label"):
        folder = tmp_path / "set" / label
        folder.mkdir(parents=True)
        (folder / f"{label}.pcap.csv").write_text(csv(rows[:40].drop(columns="label")))
        (folder / f"{label}1.pcap.csv").write_text(csv(rows[40:].drop(columns="label")))
    flows = read_flows(tmp_path / "set")
    assert_same(flows, read(table))
    assert (flows.facts["label"], flows.facts["files"]) == (None, 8)


def test_a_folder_names_the_class_where_the_file_does_not(table, tmp_path):
    places = ["bell/benign_traffic", "bell/mirai_attacks/scan", "bell/mirai_attacks/udp", "ddos/a"]
    for place, (_, rows) in zip(places, table.groupby("label"), strict=True):
        (tmp_path / place).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / f"{place}.csv").write_text(csv(rows.drop(columns="label")))
    assert read_flows(tmp_path).facts["stages"] == {
        "benign_traffic": "benign",
        "mirai_attacks/scan": "botnet",
        "mirai_attacks/udp": "botnet",
        "ddos/a": "flood",
    }


def test_a_column_that_one_file_lacks_is_left_out(table, tmp_path):
    (tmp_path / "a.csv").write_text(csv(table[:100].drop(columns="orig_pkts")))
    (tmp_path / "b.csv").write_text(csv(table[100:]))
    left_out = read_flows(tmp_path).facts["left_out"]
    assert left_out == {"orig_pkts": f"missing from {tmp_path / 'a.csv'}"}


@pytest.mark.parametrize("exported", [False, True])
def test_the_three_space_tail(exported, table, read, tmp_path):
    text = zeek(iot23(table), tail="   ")
    if exported:
        text = "\n".join(line.removeprefix("#fields\t") for line in text.splitlines()[2:-1])
        text = text.replace("#types\ttime\tstring\n", "").replace("\t", ",")
    (tmp_path / "conn.log.labeled").write_text(text)
    flows = read_flows(tmp_path / "conn.log.labeled")
    assert flows.facts["label"] == "detailed-label"
    assert flows.class_names == ("benign", "PortScan", "Mirai", "DDoS")
    expected = read(table).pools["evaluation"].features
    np.testing.assert_array_equal(flows.pools["evaluation"].features, expected)


def test_odd_cells_and_lines_are_counted(table, tmp_path):
    odd = table.astype({"duration": object})
    odd.loc[:5, "duration"] = ["inf", "-Infinity", "NaN", "-", "", "#DIV/0!"]
    odd.loc[6, "label"] = ""
    text = csv(odd[:200]) + csv(odd[200:]) + "1,2,3,tcp,DDoS,6,7\n0.5,1"
    text = text.replace("PortScan", "Web Attack \N{EN DASH} XSS")
    (tmp_path / "odd.csv").write_bytes(text.encode("cp1252"))
    flows = read_flows(tmp_path / "odd.csv")
    assert flows.facts["stages"]["Web Attack - XSS"] == "foothold"
    assert flows.facts["stray_cells"] == {"duration": 1}
    assert flows.facts["passed_over"] == {
        "not a row of 5 cells": 2,
        "repeated header": 1,
        "no label": 1,
    }
    features = np.concatenate([pool.features for pool in flows.pools.values()])
    assert (len(features), features.min(), features.max()) == (399, -8.0, 8.0)


def test_a_large_class_is_sampled_and_keeps_its_weight(table, read, monkeypatch):
    monkeypatch.setattr(sampling, "MAX_ROWS", 800)
    monkeypatch.setattr(formats, "BLOCK_CHARACTERS", 8000)
    flood = table[300:].sample(5000, replace=True, random_state=0)
    flood["duration"] = np.random.default_rng(0).random(5000) + np.arange(5000) // 2500
    flows = read(pd.concat([flood, table[:300]]))
    counts = {name: (c["rows"], c["sampled_rows"]) for name, c in flows.facts["classes"].items()}
    assert counts["DDoS"] == (5000, 500)
    assert counts["Benign"] == (100, 100)
    weights = np.concatenate([p.weights[p.stages == 4] for p in flows.pools.values()])
    assert weights.sum() == pytest.approx(5000)
    durations = np.concatenate([p.features[p.stages == 4, 0] for p in flows.pools.values()])
    middle = flows.schema.encode(table[:1].assign(duration=1.0))[0, 0]
    assert (durations > middle).mean() == pytest.approx(0.5, abs=0.08)
    assert any(line.startswith("Sampled 800 rows") for line in flows.lines)


BROKEN = {
    "holds no table": lambda t: b"",
    "there are no rows": lambda t: zeek(t[:0]).encode(),
    "not UTF-8 text": lambda t: csv(t).encode("utf-16"),
    "cannot be read: Compressed file ended": lambda t: gzip.compress(csv(t).encode())[:900],
    "cannot be read: File is not a zip": lambda t: b"PK\x03\x04" + bytes(50),
    "cannot be read: Parquet": lambda t: t.to_parquet()[:900],
    "line 402: not a row of 5 cells": lambda t: (csv(t) + "1,2,3,4,5,6\n" * 50).encode(),
    "1,001 different fields": lambda t: b"".join(b'{"%d":1}\n' % n for n in range(1001)),
    "one flow on each line": lambda t: t.to_json(indent=1).encode(),
    "line 401: not a JSON object": lambda t: (json_lines(t) + csv(t)).encode(),
    "a second header": lambda t: (csv(t) + csv(t[t.columns[::-1]])).encode(),
}


@pytest.mark.parametrize("cause", BROKEN)
def test_a_broken_file_is_refused_in_one_line(cause, table, tmp_path):
    (tmp_path / "broken").write_bytes(BROKEN[cause](table))
    with pytest.raises(InputError, match=rf"\A.*broken.*{cause}.*\Z"):
        read_flows(tmp_path / "broken")


def test_wrong_places_are_refused(table, tmp_path):
    with pytest.raises(InputError, match="nowhere: cannot be read: No such file"):
        read_flows(tmp_path / "nowhere")
    with pytest.raises(InputError, match="the folder holds no CSV"):
        read_flows(tmp_path)
    (tmp_path / "a.csv").write_text(csv(table))
    (tmp_path / "b.csv").write_text(csv(table.add_prefix("other_")))
    with pytest.raises(InputError, match=r"b\.csv: its columns are not those of .*a\.csv"):
        read_flows(tmp_path)


@pytest.mark.parametrize(
    ("module", "limit", "value", "cause"),
    [
        (delimited, "MAX_COLUMNS", 4, "limit of 4 columns"),
        (text_rows, "MAX_LINE", 5, "longer than the limit"),
        (parts, "MAX_EXPANSION", 1, "limit of 1 times its size"),
    ],
)
def test_limits(module, limit, value, cause, table, tmp_path, monkeypatch):
    monkeypatch.setattr(formats, "BLOCK_CHARACTERS", 700)
    monkeypatch.setattr(parts, "ANY_RATIO_BYTES", 0)
    monkeypatch.setattr(module, limit, value)
    table.to_csv(tmp_path / "flows.csv.gz", index=False)
    with pytest.raises(InputError, match=cause):
        read_flows(tmp_path / "flows.csv.gz")


def test_the_parts_of_an_archive_share_the_limit_on_expansion(tmp_path, monkeypatch):
    monkeypatch.setattr(parts, "ANY_RATIO_BYTES", 1 << 20)
    part = bz2.compress(b"bytes,label\n" + b"123456789,Benign\n" * 20_000)
    with zipfile.ZipFile(tmp_path / "parts.zip", "w") as archive:
        for number in range(4):
            archive.writestr(f"{number}.csv.bz2", part)
    with pytest.raises(InputError, match=r"3\.csv\.bz2: expands to more than the limit"):
        read_flows(tmp_path / "parts.zip")


def test_a_long_text_in_every_row_of_parquet_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(parts, "ANY_RATIO_BYTES", 1 << 20)
    text = pa.DictionaryArray.from_arrays(np.zeros(100_000, np.int32), ["x" * 100_000])
    pa.parquet.write_table(pa.table({"label": text}), tmp_path / "flows", store_schema=False)
    with pytest.raises(InputError, match="expands to more than the limit"):
        read_flows(tmp_path / "flows")


def test_nested_json_reads_the_same_beside_a_broken_line(table, assert_same, tmp_path):
    flows = [{"label": row.pop("label"), "flow": row} for row in table.to_dict("records")]
    text = "".join(json.dumps(flow) + "\n" for flow in flows)
    (tmp_path / "whole").write_text(text)
    (tmp_path / "cut").write_text(text + '{"label": "Be')
    assert_same(read_flows(tmp_path / "cut"), read_flows(tmp_path / "whole"))
