import gzip
import sys
from concurrent.futures import ThreadPoolExecutor

import h5py
import numpy as np
import pytest
from scipy.io import savemat

from infragym.core.errors import InputError
from infragym.envs.anomaly.files import createData, read_readings

DATENUMS = 730486 + np.arange(5) / 2
VALUES = np.arange(15.0).reshape(5, 3) ** 2
LABELS = np.array([["DISP", "TEMP", "TILT"]], dtype=object)
DATA = {"timestamps": DATENUMS[:, None], "values": VALUES, "labels": LABELS}
STATES = {"timestamps": DATENUMS, "values": VALUES, "flag": 1, "window": DATENUMS[[1, 3]]}
NAMES = [["x^{LL}", "1", "1"], ["x^{LTc}", "1", "1"], ["x^{LA}", "1", "2"]]
PROJECT = {
    "model": {"hidden_states_names": np.array(NAMES, dtype=object)},
    "estimation": {"x": VALUES.T, "y": VALUES.T + 1},
}


def save_hdf5(path, variables):
    """Write MATLAB's version 7.3: HDF5 with transposed arrays, behind a 512-byte header."""

    def write(group, name, value):
        if isinstance(value, dict):
            node, kind = group.create_group(name), "struct"
            for field, inner in value.items():
                write(node, field, inner)
        elif isinstance(value, str):
            codes = np.array([[ord(letter)] for letter in value], np.uint16)
            node, kind = group.create_dataset(name, data=codes), "char"
        elif np.asarray(value).dtype == object:
            cells = [write(refs, str(len(refs)), cell).ref for cell in value.T.ravel()]
            links = np.array(cells, h5py.ref_dtype).reshape(value.T.shape)
            node, kind = group.create_dataset(name, data=links), "cell"
        else:
            node, kind = group.create_dataset(name, data=np.atleast_2d(value).T * 1.0), "double"
        node.attrs["MATLAB_class"] = np.bytes_(kind)
        return node

    with h5py.File(path, "w", userblock_size=512) as file:
        refs = file.create_group("#refs#")
        for name, value in variables.items():
            write(file, name, value)
    with path.open("r+b") as file:
        file.write(b"MATLAB 7.3 MAT-file".ljust(124) + b"\x00\x02IM")


@pytest.fixture(params=[savemat, save_hdf5], ids=["v5", "v7.3"])
def save(request, tmp_path):
    def save(name, variables):
        request.param(tmp_path / name, variables)
        return tmp_path / name

    return save


def test_a_data_file(save, read):
    path = save("DATA_dam.mat", {**DATA, "interventions": DATENUMS[[3, 1]]})
    readings = read(gzip.compress(path.read_bytes()), "DATA_dam.MAT.gz")
    assert readings.times.tolist() == [10957, 10957.5, 10958, 10958.5, 10959]
    assert list(readings.columns) == ["DISP", "TEMP", "TILT"]
    assert readings.columns["TEMP"].tolist() == [1, 16, 49, 100, 169]
    assert readings.interventions == (10957.5, 10958.5)


def test_series_with_times_of_their_own(save):
    times, values = np.empty((2, 1, 2), dtype=object)
    times[0], values[0] = [DATENUMS[:2], DATENUMS[1:4]], [VALUES[:2, 0], VALUES[1:4, 1]]
    readings = read_readings(save("dam.mat", {"data": {"timestamps": times, "values": values}}))
    assert readings.times.tolist() == [10957, 10957.5, 10957.5, 10958, 10958.5]
    np.testing.assert_array_equal(readings.columns["values 2"], [np.nan, np.nan, 16, 49, 100])


def test_any_vectors(save):
    readings = read_readings(save("dam.mat", {"t": DATENUMS, "strain": VALUES.T[:2], "gain": 2}))
    assert readings.label(readings.times[1]) == "2000-01-01T12:00:00"
    assert readings.columns["strain 2"].tolist() == [1, 16, 49, 100, 169]
    assert "'gain'" in readings.notes[0]


def test_a_project_with_and_without_its_data(save):
    path = save("PROJ_dam.mat", PROJECT)
    assert not read_readings(path).is_dated
    with pytest.raises(InputError, match="DATA_ file of 5 rows"):
        createData(path)
    save("DATA_dam.mat", DATA)
    readings = read_readings(path)
    assert readings.columns["DISP"].tolist() == [1, 10, 37, 82, 145]
    assert readings.times[0] == 10957
    assert "estimates of them, with the times of DATA_dam.mat" in readings.notes[0]
    states, _, window = createData(path, baseline_divisor=1)
    assert (states.iloc[1].tolist(), len(window)) == ([9, 16, 0], 0)
    embedded = read_readings(save("PROJ_old.mat", {**PROJECT, "data": DATA}))
    assert embedded.columns["DISP"].tolist() == [0, 9, 36, 81, 144]


def test_create_data(save):
    path = save("states.mat", STATES)
    states, times, window = createData(str(path))
    assert (
        list(states) == list(read_readings(path).columns) == ["Baseline", "Trend", "Acceleration"]
    )
    assert list(states.index[1:3]) == ["2000-01-01", "2000-01-02"]
    assert states.iloc[1].tolist() == [0.009, 16, 25]
    assert times["timestamps"].tolist() == DATENUMS.tolist()
    assert window.tolist() == [730486.5, 730487.5]
    assert len(createData(save("calm.mat", {**STATES, "flag": 0}))[2]) == 0


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"values": VALUES[:4]}, "is 4 by 3, but there are 5"),
        ({"values": VALUES[:, :2]}, "three columns"),
        ({"window": DATENUMS[[3, 1]]}, "first and last datenum"),
        ({"timestamps": DATENUMS * np.nan}, "no datenum in row 0"),
    ],
)
def test_create_data_refusals(save, change, cause):
    with pytest.raises(InputError, match=f"states.mat: .*{cause}"):
        createData(save("states.mat", {**STATES, **change}))


@pytest.mark.parametrize(("place", "byte"), [(176, 200), (145, 8)], ids=["type", "complex flag"])
def test_damage_that_would_crash_scipy_is_refused(tmp_path, read, place, byte):
    savemat(tmp_path / "whole.mat", {"t": DATENUMS, "y": DATENUMS})
    content = bytearray((tmp_path / "whole.mat").read_bytes())
    content[place] = byte
    with pytest.raises(InputError, match="not a MATLAB file that can be read"):
        read(content, "dam.mat")
    assert len(read_readings(tmp_path / "whole.mat").times) == 5


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits on memory")
@pytest.mark.parametrize(("name", "cause"), [("y", "cells"), ("data/y", "MiB")])
def test_variables_that_expand_hugely_are_refused(tmp_path, name, cause):
    save_hdf5(tmp_path / "dam.mat", {})
    with h5py.File(tmp_path / "dam.mat", "r+") as file:
        file.create_dataset(name, (20_000, 20_000), "f8", chunks=True)
    with pytest.raises(InputError, match=f"more than the limit of [0-9,]+ {cause}"):
        read_readings(tmp_path / "dam.mat")


def test_threads_each_get_their_own_file(tmp_path):
    def length(count):
        savemat(tmp_path / f"{count}.mat", {"y": np.ones(count)})
        return len(read_readings(tmp_path / f"{count}.mat").times)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(length, range(2, 20))) == list(range(2, 20))
