import json

import numpy as np
import pandas as pd
import pytest
from scipy.signal import lfilter

from infragym.cli import main


@pytest.fixture(autouse=True)
def _in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def monitor(capsys):
    """Runs the command on a file or a frame. Returns its JSON, or its message for status 2."""

    def run(source, *options, status=0):
        if isinstance(source, pd.DataFrame):
            source.to_csv(source := "readings.csv")
        assert main(["monitor", str(source), *options, "--json"]) == status
        out, error = capsys.readouterr()
        return error if status == 2 else json.loads(out)

    return run


@pytest.fixture
def readings():
    """Makes a frame of clean columns, with a yearly cycle and noise of sd about 1."""

    def make(columns="a", rows=600, step="3D", seed=0):
        rng, times = (
            np.random.default_rng(seed),
            pd.date_range("2010-01-01", periods=rows, freq=step),
        )
        years = np.asarray((times - times[0]) / pd.Timedelta(days=365.25))[:, None]
        noise = lfilter([0.8], [1, -0.6], rng.normal(size=(rows, len(columns))), axis=0)
        return pd.DataFrame(
            20 + 3 * np.sin(2 * np.pi * years) + noise, times.rename("time"), [*columns]
        )

    return make
