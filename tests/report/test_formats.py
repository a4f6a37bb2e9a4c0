import csv
import io
import json
import math

import pytest

from infragym.report.formats import as_csv, as_json


def cells(text, **dialect):
    return list(csv.reader(io.StringIO(text), **dialect))


@pytest.mark.parametrize("name", ["=1+1", "+A1", "-2+3", "@SUM(A1)", "\t=1", " =1", "\uff1d1"])
def test_no_name_becomes_a_formula(name):
    (heading,), (cell,) = cells(as_csv([{name: name}]))
    assert heading == cell
    assert cell.startswith("'")
    assert cell.replace("'", "") == name


def test_nor_does_one_where_a_spreadsheet_splits_at_semicolons():
    assert cells(as_csv([{"a": 1, "b": "x;=1+1"}]), delimiter=";")[1] == ["1,x", "'=1+1"]


def test_numbers_and_ordinary_names_stay_as_they_are():
    rows = [{"a": -1.5, "b": 'x, "y"\nz', "c": "-2.5"}, {"a": math.nan, "d": "max-pressure"}]
    assert cells(as_csv(rows)) == [
        ["a", "b", "c", "d"],
        ["-1.5", 'x, "y"\nz', "-2.5", ""],
        ["", "", "", "max-pressure"],
    ]
    assert cells(as_csv([], ["time", "row"])) == [["time", "row"]]


def test_json_has_null_for_what_is_not_finite():
    assert json.loads(as_json({"a": [math.inf, {"b": math.nan}]})) == {"a": [None, {"b": None}]}
