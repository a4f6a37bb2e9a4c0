import bz2
import gzip
import io
import lzma
import os
import zipfile

import numpy as np
import pytest

from infragym.core import delimited
from infragym.core.errors import InputError
from infragym.envs.anomaly.files import limits, read_readings, text

PLAIN = "time,tilt\n2021-01-01 06:00,1.5\n2021-01-02 06:00,-2.25\n2021-01-03 06:00,3\n"
DATENUMS = "738157.25,1.5\n738158.25,-2.25\n738159.25,3\n"
SPELLINGS = {
    "plain": PLAIN,
    "European": "sep=;\r\nDam 3\r\n" + PLAIN.replace(",", ";").replace(".", ","),
    "spaces": PLAIN.replace(",", "   "),
    "empty rows": PLAIN.replace("\n", "\n\n,\n"),
    "trailing separators": PLAIN.replace("5\n", "5,\n"),
    "units row": PLAIN.replace("tilt\n", "tilt\nUTC,mrad\n"),
    "units in cells": PLAIN.replace("5\n", "5 mrad\n"),
    "footer": PLAIN + "\nTotal,2.25\nEnd of export\n",
    "dashes for units": PLAIN.replace("tilt\n", "tilt\n,-\n"),
    "joined files": PLAIN.replace("1.5\n", "1.5\n\ufefftime,tilt\n"),
    "stray quote": 'time,tilt,remark\n2021-01-01 06:00,1.5,"wet\n' + PLAIN.split("\n", 2)[2],
    "two-line remark": 'time,tilt,remark\n2021-01-01 06:00,1.5,"a\nb"\n' + PLAIN.split("\n", 2)[2],
    "pandas index": ",time,tilt\n0,738157.25,1.5\n4,738158.25,-2.25\n2,738159.25,3\n",
    "R": '"time" "tilt"\n"1" 738157.25 1.5\n"2" 738158.25 -2.25\n"3" 738159.25 3\n',
    "OpenBDLM": "tilt, '2021-01-01-06:00:00' \r\n" + DATENUMS.strip(),
    "Campbell": '"TOA5","dam","CR6"\n"TIMESTAMP","RECORD","tilt"\n"TS","RN","mrad"\n"","","Avg"\n'
    '"2021-01-01 06:00:00",7,1.5\n"2021-01-02 06:00:00",8,-2.25\n"2021-01-03 06:00:00",9,3\n',
}


@pytest.mark.parametrize("content", SPELLINGS.values(), ids=SPELLINGS)
def test_every_spelling_gives_the_same_readings(read, content):
    readings = read(content)
    assert readings.times.tolist() == [18628.25, 18629.25, 18630.25]
    assert readings.rows.tolist() == [0, 1, 2]
    assert {name: list(values) for name, values in readings.columns.items()} == {
        "tilt": [1.5, -2.25, 3]
    }


def test_no_header(read):
    readings = read(DATENUMS.replace(".25,", ","))
    assert readings.times.tolist() == [18628, 18629, 18630]
    assert readings.columns["column 2"].tolist() == [1.5, -2.25, 3]


def test_no_time_column(read):
    readings = read("T,tilt\n1,7\n2,5\n\n3,6\n")
    assert (readings.times.tolist(), readings.is_dated) == ([0, 1, 2], False)
    assert list(readings.columns) == ["T", "tilt"]
    assert readings.notes[0].startswith("Empty rows")
    np.testing.assert_array_equal(read('tilt\n1.5\n""\n2.5\n').columns["tilt"], [1.5, np.nan, 2.5])


def test_the_time_option(read):
    content = "time,Load Step,tilt\n1,10,7\n2,30,5\n"
    assert read(content, time="load  STEP").times.tolist() == [10, 30]
    assert read(content, time="2").times.tolist() == [10, 30]
    assert list(read(content, time="NONE").columns) == ["time", "Load Step", "tilt"]


def test_bad_columns_and_cells_are_reported_and_stop_nothing(read):
    readings = read(
        "t,a,A,state,dead\n0,1,inf,ok,\n1,ERR,-9999,ok,NaN\n2, NaN,5,low,\n3,4\n4,5,6,ok,,7\n"
    )
    np.testing.assert_array_equal(readings.columns["a"], [1, np.nan, np.nan, 4, 5])
    np.testing.assert_array_equal(readings.columns["A (2)"], [np.nan, np.nan, 5, np.nan, 6])
    assert readings.unusable == {"state": "holds text, such as 'ok'", "dead": "holds no readings"}
    assert [note.split(": ")[1] for note in readings.notes] == [
        "1, the first at data row 3.",
        "1, the first at data row 4.",
        "1, the first at data row 1.",
        "2, the first at data row 0.",
    ]


def test_sensors_that_take_turns_become_series(read):
    rows = [
        f"2021-01-0{day},{name},{day * sign}\n"
        for day in (1, 2)
        for name, sign in (("P1", 1), ("P2", -1))
    ]
    readings = read("date,point,value\n" + "".join(rows))
    np.testing.assert_array_equal(readings.columns["P1"], [1, np.nan, 2, np.nan])
    np.testing.assert_array_equal(readings.columns["P2"], [np.nan, -1, np.nan, -2])


def test_tables_side_by_side_keep_their_own_times(read):
    content = "date,a,date,b\n2021-01-01,1,2021-01-01,3\n2021-01-02,2,2021-01-05,4\n"
    assert read(content).unusable["b"] == "has times of its own; give --time 'date (2)'"
    second = read(content, time="date (2)")
    assert (list(second.columns), second.times.tolist()) == (["b"], [18628, 18632])
    assert list(read(content.replace("-05", "-02")).columns) == ["a", "b"]


def test_blocks_join_up_and_numbers_are_exact(read, monkeypatch):
    monkeypatch.setattr(text, "_BLOCK_CHARACTERS", 100)
    values = np.random.default_rng(0).normal(size=200).tolist()
    rows = [
        f"{row},{value!r}," + '"a\nb"\n\n' * (row % 30 == 9) for row, value in enumerate(values)
    ]
    readings = read("t,tilt,remark\n" + "\n".join(rows))
    assert readings.columns["tilt"].tolist() == values
    assert readings.rows.tolist() == readings.times.tolist() == list(range(200))


def zipped(content, names=("dam/sensors.csv", "__MACOSX/dam/._sensors.csv")):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name in names:
            archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize(
    "pack", [gzip.compress, lzma.compress, lambda content: bz2.compress(content, 1), zipped]
)
def test_compression_is_known_by_its_content(read, pack):
    for name in ("SENSORS.CSV.GZ", "sensors.csv"):
        assert read(pack(PLAIN.encode()), name).columns["tilt"].tolist() == [1.5, -2.25, 3]


def test_totals_are_no_readings_where_there_are_no_times(read):
    readings = read("tilt,load\n1.5,7\n2.5,5\n0.5,6\nTotal,18\nMean:,6\n")
    assert readings.columns["load"].tolist() == [7, 5, 6]


def test_a_sensor_is_one_however_its_name_was_typed(read):
    names = ["Pylône 1", "P2", "pylo\u0302ne\N{NO-BREAK SPACE}1", "p2"]
    rows = [f"2021-01-0{1 + row // 2},{names[row % 4]},{row}.5\n" for row in range(8)]
    readings = read("date,point,value\n" + "".join(rows))
    assert list(readings.columns) == ["Pylône 1", "P2"]
    assert readings.columns["P2"][1::2].tolist() == [1.5, 3.5, 5.5, 7.5]


def test_units_in_the_cells_of_a_sparse_column(read):
    rows = [f"{row},{f'{row}.5 mm' if row % 3 == 0 else ''},1\n" for row in range(9)]
    assert read("t,gap,b\n" + "".join(rows)).columns["gap"][::3].tolist() == [0.5, 3.5, 6.5]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "holds no table"),
        ("time,tilt\n", "no rows of data"),
        ("time,state\n2021-01-01,ok\n", "no column of readings: 'state' holds text"),
        (gzip.compress(PLAIN.encode())[:-9], "cannot be read: Compressed file ended"),
        (zipped(PLAIN, ["a.csv", "b.csv"]), "an archive of 2 files"),
        (PLAIN + "tilt,time\n4,2021-01-04 06:00\n", "a second header has the columns in another"),
        (PLAIN.encode("utf-16"), "not UTF-8"),
        (b"PK\x03\x04 and no more", "not a zip file"),
        (b"MATLAB 5.0 MAT-file and no more", "not a MATLAB file"),
    ],
    ids=range(9),
)
def test_refusals(read, content, cause):
    with pytest.raises(InputError, match=f"sensors.csv: .*{cause}"):
        read(content)


def test_a_missing_file(tmp_path):
    with pytest.raises(InputError, match=r"absent\.csv: cannot be read: No such file"):
        read_readings(tmp_path / "absent.csv")


def test_a_pipe_is_refused_and_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(InputError, match="is a pipe"):
        read_readings(tmp_path / "pipe")


@pytest.mark.parametrize("limit", ["MAX_ROWS", "MAX_COLUMNS", "MAX_CELLS", "MAX_FILE_BYTES"])
def test_limits(read, monkeypatch, limit):
    monkeypatch.setattr(delimited if limit == "MAX_COLUMNS" else limits, limit, 1)
    with pytest.raises(InputError, match="more than the limit of 1 "):
        read(PLAIN)


def test_a_gzip_that_expands_hugely(read):
    with pytest.raises(InputError, match="200 times its size"):
        read(gzip.compress(bytes(1 << 20)) * 100)
