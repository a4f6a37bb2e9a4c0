import gzip
import json

import numpy as np
import pytest

from infragym.core.errors import InputError

SERIES = [{"label": "flow", "raw": [1, None, 2.5]}, {"raw": [4.0, 5.0, None]}]


@pytest.mark.parametrize(
    ("time", "second"),
    [
        ({"index": [0, 1, 2]}, 1),
        ({"format": "%Y", "raw": ["622", "623", "624"]}, "0623-01-01T00:00:00"),
        ({"format": "%Y-%b", "raw": ["2020-Jan", "2020-Feb", "2020-Mar"]}, "2020-02-01T00:00:00"),
    ],
)
def test_series_and_times(read, time, second):
    content = json.dumps({"time": time, "series": SERIES}).encode()
    readings = read(gzip.compress(content), "river.JSON.gz")
    assert readings.label(readings.times[1]) == second
    np.testing.assert_array_equal(readings.columns["flow"], [1, np.nan, 2.5])
    np.testing.assert_array_equal(readings.columns["V2"], [4, 5, np.nan])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("[1, 2]", "not a Turing change-point file"),
        ('{"series": [', "line 1"),
        (json.dumps({"time": {"index": [0, 1]}, "series": SERIES}), "3 values for 2 times"),
    ],
)
def test_refusals(read, content, cause):
    with pytest.raises(InputError, match=f"river.json: .*{cause}"):
        read(content, "river.json")
