"""What raises an alarm, and what does not."""

import json
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

ROWS = np.arange(600)
AFTER = np.maximum(ROWS - 400, 0)


def indices(facts):
    return [alarm["index"] for alarm in facts["alarms"]]


@pytest.mark.parametrize(
    ("change", "latest"),
    [
        (10 * (ROWS >= 400), 406),
        (-1e5 * (ROWS >= 400), 406),
        (AFTER / 8, 440),
        (AFTER**2 / 300, 450),
    ],
)
def test_one_change_is_one_alarm(monitor, readings, change, latest):
    frame = readings().add(change, axis=0)
    (alarm,) = monitor(frame)["alarms"]
    assert 400 < alarm["index"] <= latest
    assert alarm["time"] == frame.index[alarm["index"]].isoformat()
    assert (alarm["column"], alarm["direction"]) == ("a", "up" if change[-1] > 0 else "down")
    assert frame.index[385].isoformat() < alarm["since"] <= alarm["time"]


def test_outliers_are_no_alarm_and_hide_no_change(monitor, readings):
    frame = readings()
    frame.iloc[[0, 1, 3, 90, 250, 300], 0] = [1e7, -999, -999, -500, 1e200, -40]
    assert indices(monitor(frame)) == []
    assert 400 < indices(monitor(frame.add(6 * (ROWS >= 400), axis=0)))[0] < 410


def test_a_steady_trend_that_bends_is_normal(monitor, readings):
    facts = monitor(readings().add(ROWS / 20 - ROWS**2 / 30_000, axis=0))
    assert indices(facts) == []
    assert facts["columns"]["a"]["trend"] == pytest.approx(4.5, abs=1.2)


def test_the_step_and_the_calendars_cycles_are_found(monitor, readings):
    frame, days = readings(rows=3000, step="1h"), np.arange(3000) / 24
    column = monitor(frame.add(2 * np.sin(2 * np.pi * days) + np.cos(2 * np.pi * days / 7), axis=0))
    column = column["columns"]["a"]
    assert column["step"] == pytest.approx(1 / 24)
    amplitudes = {cycle["name"]: cycle["amplitude"] for cycle in column["cycles"]}
    assert amplitudes == pytest.approx({"daily": 2, "weekly": 1}, abs=0.25)
    assert any("too short to show a yearly cycle" in note for note in column["notes"])


def test_a_cycle_is_found_without_dates(monitor):
    values = 9 * np.sin(2 * np.pi * ROWS / 23.7) + np.random.default_rng(0).normal(size=600)
    np.savetxt("bare.csv", values, header="a", comments="")
    facts = monitor("bare.csv")
    assert indices(facts) == []
    assert facts["columns"]["a"]["cycles"][0]["period"] == pytest.approx(23.7, abs=0.1)
    assert "no dates" in monitor("bare.csv", "--false-alarms-per-year", "1", status=2)


def test_a_regressor_explains_its_effect_despite_gaps_and_faults(monitor, readings):
    frame = readings("at")
    frame["t"] += 12 * (ROWS >= 400)
    frame["a"] += 2 * frame["t"]
    assert indices(monitor(frame, "--columns", "A"))
    frame.iloc[300:320, 1], frame.iloc[350, 1], frame.iloc[450:480, 1] = np.nan, 4000, 33.0
    facts = monitor(frame, "--regressors", "t")
    assert indices(facts) == []
    assert facts["columns"]["a"]["regression"]["t"] == pytest.approx(2, abs=0.2)
    assert "49 of its readings, which have no current value" in facts["columns"]["a"]["notes"][-1]
    assert {(fault["column"], fault["kind"]) for fault in facts["faults"]} == {
        ("t", "silent"),
        ("t", "stuck"),
    }


def test_a_regressor_may_come_from_another_file(monitor, readings):
    frame = readings("at")
    frame["a"] += 2 * frame["t"]
    frame[["t"]].to_csv("weather.csv")
    regression = monitor(frame[["a"]], "--regressors", "weather.csv")["columns"]["a"]["regression"]
    assert regression == pytest.approx({"weather.csv: t": 2}, abs=0.2)


def test_an_intervention_is_no_alarm_in_either_period(monitor, readings):
    frame = readings().add(50 * (ROWS >= 100) - 3000 * (ROWS >= 400) + 8 * (ROWS >= 500), axis=0)
    dates = ",".join(str(frame.index[row].date()) for row in (100, 400))
    (index,) = indices(monitor(frame, "--interventions", dates))
    assert 500 < index < 508


def test_an_intervention_covers_its_day_and_survives_an_outlier(monitor, readings):
    frame = readings(step="1h").add(30 * (ROWS >= 398), axis=0)  # at 14:00 on the 17th
    frame.iloc[408, 0] = 900
    assert indices(monitor(frame, "--interventions", "2010-01-17")) == []


def test_a_regressor_that_leaves_its_range_for_good_is_believed(monitor, readings):
    frame = readings("at")
    frame["t"] += 200 * (ROWS >= 300)
    frame["a"] += 0.1 * frame["t"] + 10 * (ROWS >= 450)
    (index,) = indices(monitor(frame, "--regressors", "t"))
    assert 450 < index < 458


def test_a_stray_date_does_not_move_the_clean_period(monitor, readings):
    frame = readings().add(10 * (ROWS >= 400), axis=0)
    strays = {
        frame.index[5]: pd.Timestamp("1970-01-01"),
        frame.index[9]: pd.Timestamp("2061-01-01"),
    }
    facts = monitor(frame.rename(index=strays))
    assert 400 < indices(facts)[0] < 406
    assert "2 of the rows" in facts["notes"][-1]


def test_a_coarse_quiet_sensor_is_watched_and_not_called_stuck(monitor, readings):
    frame = ((readings(step="1h") - 20.2) / 5).round().add(3 * (ROWS >= 500), axis=0)
    facts = monitor(frame)
    assert facts["faults"] == []
    assert 500 <= indices(facts)[-1] < 506


def test_a_dense_start_is_fitted_at_the_step_that_is_watched(monitor, readings):
    frame = readings(rows=700, step="1D")
    dense = frame[:30].resample("1h").ffill()
    dense["a"] += np.random.default_rng(0).normal(0, 0.1, len(dense))
    facts = monitor(pd.concat([dense, frame[30:]]))
    assert (facts["columns"]["a"]["step"], facts["columns"]["a"]["clean_readings"]) == (1, 234)


def test_bad_columns_are_named_and_do_not_stop_the_rest(monitor, readings):
    frame = readings("abc").assign(flat=1.5, empty=np.nan, status="ok")
    frame.iloc[300:, 0] += 15
    frame.iloc[350:420, 1], frame.iloc[500:, 2] = 22.25, np.nan
    facts = monitor(frame)
    assert [alarm["column"] for alarm in facts["alarms"]] == ["a"]
    faults = {(fault["column"], fault["kind"], fault["ongoing"]) for fault in facts["faults"]}
    assert faults >= {("b", "stuck", False), ("c", "silent", True), ("flat", "stuck", True)}
    assert [name for name, column in facts["columns"].items() if column["watched"]] == [*"abc"]
    assert "stuck at 1.5" in facts["columns"]["flat"]["cause"]
    assert facts["expected_false_alarms"] == pytest.approx(0.1)


def test_unsorted_and_repeated_rows_keep_their_index_and_are_counted(monitor, readings):
    frame = readings().add(10 * (ROWS >= 400), axis=0)
    (usual,) = monitor(frame)["alarms"]
    facts = monitor(pd.concat([frame[::-1], frame[:7] + 1]))
    assert facts["alarms"] == [usual | {"index": 599 - usual["index"]}]
    assert "7 of its readings, which have the time" in facts["columns"]["a"]["notes"][-1]


def test_faster_sampling_with_a_daily_cycle_is_no_change(monitor, readings):
    frame = readings(rows=700, step="1D")
    hourly = frame[500:].resample("1h").ffill()
    hourly["a"] += 5 * np.sin(2 * np.pi * hourly.index.hour / 24)
    facts = monitor(pd.concat([frame[:500], hourly]))
    assert indices(facts) == []
    assert facts["columns"]["a"]["watched_readings"] == 466


def test_a_jump_in_the_clean_period_is_named_and_hides_no_later_one(monitor, readings):
    frame = readings().add(20 * (ROWS >= 120) + 8 * (ROWS >= 400), axis=0)
    facts = monitor(frame)
    assert f"jumps at {frame.index[120].isoformat()}" in facts["columns"]["a"]["notes"][0]
    assert 400 < indices(facts)[0] < 406


def test_the_report_shows_the_curves_and_sensitivity_and_keeps_names_as_text(monitor, readings):
    name = "</script><b>{{7*7}}"
    facts = monitor(readings([name]).add(10 * (ROWS >= 400), axis=0), "--out", "report")
    page = Path(facts["report"]).read_text()
    assert name not in page
    assert "&lt;/script&gt;&lt;b&gt;{{7*7}}" in page
    picture = json.loads(re.search(r'application/json">(.*?)</script>', page, re.DOTALL)[1])
    assert picture["alarms"] == [facts["alarms"][0]["time"]]
    assert picture["curves"]["baseline"]["y"][::599] == pytest.approx([20, 30], abs=1.5)
    assert json.loads(Path("report/report.json").read_text()) == facts
    trends = [row for row in facts["columns"][name]["sensitivity"] if row["kind"] == "trend"]
    delays = [row["median_delay"] for row in trends[1:]]
    assert delays == sorted(delays, reverse=True)
    assert trends[-1]["found"] == 1


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--columns", "z"], "no column 'z'"),
        (["--columns", "a", "--regressors", "a"], "in both"),
        (["--clean-until", "2030-01-01"], "nothing to watch"),
        (["--clean-until", "2010-01-09"], "needs 12 readings, and has 3"),
        (["--clean-until", "soon"], "not a date"),
        (["--false-alarms-per-year", "0"], "above 0"),
        (["--false-alarms-per-year", "1000"], "too few readings for"),
        (["--accept-edits"], "needs --state"),
        (["--policy", "nowhere"], "cannot read the policy"),
    ],
)
def test_bad_options_are_refused_by_name(monitor, readings, options, cause):
    assert cause in monitor(readings(), *options, status=2)


@pytest.mark.parametrize(
    "name", ["Example_DISP_ANOMALY_DISP.csv", "DATA_Example_DISP_ANOMALY_optim.mat"]
)
def test_openbdlms_anomaly_is_found_by_its_own_date(monitor, shared_data, name):
    times = [alarm["time"] for alarm in monitor(shared_data / "anomaly/openbdlm" / name)["alarms"]]
    assert "2010-06-25" <= times[0] < "2010-07-15"
    assert len(times) <= 3


@pytest.mark.parametrize(
    "name",
    [
        "openbdlm/Example_DISP_DISP.csv.gz",
        "openbdlm/DATA_Example_DISP_optim.mat",
        "openbdlm/DATA_Example_DISP_INTERVENTION_optim.mat",
        "openbdlm/Example_SYNTHETIC_TS01.csv",
        "tcpd/quality_control_5.json",
    ],
)
def test_public_series_without_a_change_raise_no_alarm(monitor, shared_data, name):
    assert monitor(shared_data / "anomaly" / name)["alarms"] == []


def test_too_many_regressors_are_refused(monitor, readings):
    readings([f"t{number}" for number in range(65)], rows=60).to_csv("weather.csv")
    message = monitor(readings(rows=60), "--regressors", "weather.csv", status=2)
    assert "65 columns, more than the limit of 64" in message


@pytest.mark.parametrize("overload", [1e8, 9.9e37])
def test_a_spell_of_absurd_readings_leaves_the_watch_sharp(monitor, readings, overload):
    frame = readings()
    frame.iloc[250:280] = overload * (1 + np.arange(30)[:, None] % 2 / 1e12)
    frame.iloc[520:] += 15
    places = [alarm["index"] for alarm in monitor(frame)["alarms"]]
    assert 250 <= places[0] < 265
    assert 520 <= places[-1] < 535


def test_a_sensor_that_only_glitches_in_its_clean_period_is_stuck(monitor, readings):
    frame = readings("ab", rows=60)
    frame.iloc[3:20, 0] = 7
    assert "stuck at 7" in monitor(frame)["columns"]["a"]["cause"]
