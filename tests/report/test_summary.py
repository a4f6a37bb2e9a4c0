import json
import math

import pytest

from infragym.report.measures import Measure, verdict
from infragym.report.summary import Summary

DELAY = Measure("delay", "delay", "s", lower_is_better=True)


@pytest.mark.parametrize(
    ("learned", "sentence"),
    [
        (9, "beats every baseline: its delay is 9.0 s, against 10.0 s for the best of them, rule."),
        (9.99, "ties with the best baseline, rule: delay 10.0 s."),
        (12, "The baseline rule is better: its delay is 10.0 s, against 12.0 s"),
        (math.nan, "The baseline rule is better"),
    ],
)
def test_the_verdict_is_against_the_best_baseline(learned, sentence):
    scores = {"learned": {"delay": learned}, "fixed": {"delay": 30}, "rule": {"delay": 10}}
    assert sentence in verdict(scores, DELAY)


def test_json_has_null_for_what_is_not_a_number(capsys):
    Summary({"a": {"b": [math.nan, math.inf, 1.5]}}, ["text"], {}, []).show(as_json=True)
    assert json.loads(capsys.readouterr().out) == {"a": {"b": [None, None, 1.5]}}


def test_names_stay_text(capsys):
    name = "[/bold]:smile:"
    Summary({}, [name], {name: {"delay": 1}}, [DELAY], [name]).show(as_json=False)
    assert capsys.readouterr().out.count(name) == 3
