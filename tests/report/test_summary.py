import json
import math

from infragym.report.measures import Measure
from infragym.report.summary import Summary

DELAY = Measure("delay", "delay", "s", lower_is_better=True)


def test_json_has_null_for_what_is_not_a_number(capsys):
    Summary({"a": {"b": [math.nan, math.inf, 1.5]}}, ["text"], {}, []).show(as_json=True)
    assert json.loads(capsys.readouterr().out) == {"a": {"b": [None, None, 1.5]}}


def test_names_stay_text(capsys):
    name = "[/bold]:smile:"
    Summary({}, [name], {name: {"delay": 1}}, [DELAY], [name]).show(as_json=False)
    assert capsys.readouterr().out.count(name) == 3


def test_a_name_cannot_command_the_terminal(capsys):
    name = "a\x1b[2J\x9b"
    Summary({}, [name], {name: {"delay": 1}}, [DELAY], [name]).show(as_json=False)
    assert capsys.readouterr().out.count(r"a\x1b[2J\x9b") == 3
