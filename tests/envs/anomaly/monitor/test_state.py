"""A nightly job with `--state`."""

import json
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

ROWS = np.arange(600)
STATE = "--state", "state"
FIRST = *STATE, "--clean-until", "2011-08-20"  # row 198


def test_night_by_night_equals_one_run_with_that_calibration(monitor, readings):
    frame = readings("ab")
    frame["a"] += 9 * (ROWS >= 300) + np.maximum(ROWS - 500, 0) / 3
    frame["b"] -= 12 * (ROWS >= 420)
    frame.iloc[330:345, 1] = np.nan
    assert monitor(frame[:199], *FIRST)["alarms"] == []
    shutil.copytree("state", "copy")
    frozen = Path("state/monitor.json").read_bytes()
    whole = monitor(frame, "--state", "copy", status=3)["alarms"]
    assert [alarm["column"] for alarm in whole] == [*"aba"]
    nightly, seen = [], 199
    for rows in 301, whole[0]["index"], whole[0]["index"] + 1, 340, 340, 600:
        is_due = any(seen <= alarm["index"] < rows for alarm in whole)
        facts = monitor(frame[:rows], *STATE, status=3 * is_due)
        assert facts["earlier_alarms"] == nightly
        nightly, seen = nightly + facts["alarms"], rows
    assert nightly == whole
    assert Path("state/monitor.json").read_bytes() == frozen


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda frame: frame.add(0.5 * (ROWS == 250), axis=0), "at 2012-01-21T00:00:00 was 2"),
        (lambda frame: frame.drop(frame.index[250]), "at 2012-01-21T00:00:00 is gone"),
        (lambda frame: frame[:280], "is gone"),
    ],
)
def test_edited_history_is_noticed_and_may_be_accepted(monitor, readings, edit, cause):
    frame = readings()
    monitor(frame[:300], *FIRST)
    history = Path("state/history.safetensors").read_bytes()
    assert cause in monitor(edit(frame), *STATE, status=2)
    assert Path("state/history.safetensors").read_bytes() == history
    assert cause in monitor(edit(frame), *STATE, "--accept-edits")["notes"][-1]
    assert monitor(edit(frame), *STATE)["notes"] == []


def test_a_clean_period_that_was_overwritten_with_one_value_is_not_watched(monitor, readings):
    frame = readings("ab", rows=90)
    monitor(frame, *STATE)
    facts = monitor(frame.assign(a=0), *STATE, "--accept-edits")
    assert "too few readings" in facts["columns"]["a"]["cause"]


def test_late_values_and_a_number_that_was_cut_off_are_no_edit(monitor, readings):
    frame = readings("ab").round(5)
    early = frame[:300].copy()
    early.iloc[-3:, 0], early.iloc[-1, 1] = np.nan, int(early.iloc[-1, 1] / 10)
    monitor(early, *FIRST)
    assert monitor(frame, *STATE)["notes"] == []


def test_a_zone_that_shows_only_later_is_undone_without_an_edit(monitor, readings):
    frame = readings(rows=1500, step="1h")
    frame["a"] += 30 * np.sin(2 * np.pi * np.arange(1500) / 24)
    utc = pd.date_range("2021-09-15", periods=1500, freq="1h", tz="UTC", name="time")
    frame.index = utc.tz_convert("Europe/Paris").tz_localize(None)
    for rows in 900, 1300, 1500:
        assert monitor(frame[:rows], *STATE)["alarms"] == []


def test_a_clean_period_past_the_first_files_end_stops_there(monitor, readings):
    frame = readings().add(10 * (ROWS >= 400), axis=0)
    monitor(frame[:200], *STATE, "--clean-until", "2014-06-01")
    assert 400 < monitor(frame, *STATE, status=3)["alarms"][0]["index"] < 406


def test_a_run_that_can_watch_nothing_fails_or_says_so(monitor, readings, monkeypatch):
    frame = readings("at")
    frame[["t"]][:300].to_csv("weather.csv")
    monitor(frame[["a"]][:300], *FIRST, "--regressors", "weather.csv")
    assert "no longer has it" in monitor(readings("b"), *STATE, status=2)
    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    assert "nothing can be seen of a" in monitor(frame[["a"]], "--state", "../state")["verdict"]
    frame[["t"]].add_prefix("new ").to_csv("../weather.csv")
    assert "set of --regressors" in monitor(frame[["a"]], "--state", "../state", status=2)


def test_an_intervention_is_remembered(monitor, readings):
    frame = readings().add(40 * (ROWS >= 400), axis=0)
    monitor(frame[:300], *FIRST)
    monitor(frame[:450], *STATE, "--interventions", str(frame.index[400]))
    assert monitor(frame, *STATE)["interventions"] == [frame.index[400].isoformat()]


def test_other_options_and_a_damaged_state_are_refused(monitor, readings):
    frame = readings()
    monitor(frame, *FIRST, "--columns", "a")
    assert monitor(frame, *FIRST, "--columns", "a")["alarms"] == []
    assert "another --clean-until" in monitor(frame, *STATE, "--clean-until", "2012", status=2)
    assert "another --false" in monitor(frame, *STATE, "--false-alarms-per-year", "1", status=2)
    for name in "history.safetensors", "monitor.json":
        path = Path("state", name)
        path.write_bytes(path.read_bytes()[:200])
        assert f"{name}: is damaged" in monitor(frame, *STATE, status=2)


def test_one_changed_number_in_the_state_is_noticed(monitor, readings):
    frame = readings()
    monitor(frame, *FIRST)
    frozen, history = Path("state/monitor.json"), Path("state/history.safetensors")
    fields, content = json.loads(frozen.read_text()), history.read_bytes()
    frozen.write_text(json.dumps(fields, indent=4, sort_keys=True), newline="\r\n")
    assert monitor(frame, *STATE)["alarms"] == []
    history.write_bytes(content[:-8] + np.float64(1).tobytes())
    assert "history.safetensors: is damaged" in monitor(frame, *STATE, status=2)
    fields["monitor"]["guards"]["a"]["threshold"] *= 10
    frozen.write_text(json.dumps(fields))
    assert "monitor.json: is damaged" in monitor(frame, *STATE, status=2)


def test_an_alarm_is_not_lost_when_the_run_fails(monitor, readings):
    frame = readings().add(10 * (ROWS >= 400), axis=0)
    monitor(frame[:300], *FIRST)
    Path("blocked").touch()
    assert "cannot write" in monitor(frame, *STATE, "--out", "blocked", status=2)
    assert len(monitor(frame, *STATE, status=3)["alarms"]) == 1
