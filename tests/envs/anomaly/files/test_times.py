from datetime import datetime

import numpy as np
import pandas as pd
import pytest

from infragym.core.errors import InputError
from infragym.envs.anomaly.files import datenum_to_datetime

MOMENTS = pd.date_range("2021-01-10", periods=16, freq="7h")
ISO = list(MOMENTS.strftime("%Y-%m-%dT%H:%M:%S"))
DAYS = 18637 + np.arange(16) * 7 / 24


def labels(readings):
    return readings.labels(readings.times).tolist()


@pytest.mark.parametrize(
    ("header", "pattern"),
    [
        ("time", "%Y-%m-%d %H:%M:%S"),
        ("when", "%Y/%m/%d %H:%M"),
        ("time", "%d/%m/%Y %H:%M"),
        ("time", "%m/%d/%y %I:%M:%S %p"),
        ("time", "%d.%m.%Y %H:%M:%S,000"),
        ("time", "%y-%m-%d %H:%M"),
        ("time", "%d-%b-%Y %H:%M:%S"),
        ("time", "%A, %B %d, %Y %H:%M"),
        ("time", "%Y%m%dT%H%M%S"),
        ("time", "%Y%m%d%H%M"),
        ("time", "%Y-%m-%d %H:%M CET"),
        ("Date;Time", "%d/%m/%Y;%H:%M"),
        ("Time;Date", "%H:%M:%S;%Y-%m-%d 00:00:00"),
        ("date;hour", "%Y-%m-%d;%H"),
        ("date;time", "%Y%m%d;%H%M"),
        ("Year;Month;Day;Hour", "%Y;%m;%d;%H"),
        ("day;month;year;time", "%d;%m;%Y;%H:%M"),
        ("Year;DOY;hour", "%Y;%j;%H%M"),
        ("installed;read", "2019-05-01;%Y-%m-%d %H:%M"),
    ],
)
def test_spellings_of_dates(read_times, header, pattern):
    readings = read_times(MOMENTS.strftime(pattern), header)
    assert labels(readings) == ISO
    assert list(readings.columns) == ["tilt"]
    np.testing.assert_allclose(readings.times, DAYS, rtol=0, atol=1e-10)


@pytest.mark.parametrize(
    ("header", "cells", "suffix"),
    [
        ("time", DAYS + 719529, ""),
        ("anything", np.round(DAYS + 719529, 4), ""),
        ("Date", np.round(DAYS + 25569, 5), ""),
        ("date;time", [f"{day // 1 + 25569:.0f};{day % 1:.6f}" for day in DAYS], ""),
        ("ts", np.round(DAYS * 86400).astype(int), "+00:00"),
        ("time", np.round(DAYS * 86400e3).astype(int), "+00:00"),
    ],
)
def test_dates_as_numbers(read_times, header, cells, suffix):
    assert labels(read_times(cells, header)) == [label + suffix for label in ISO]


@pytest.mark.parametrize(
    ("header", "cells", "second"),
    [
        ("Year", ["1998", "1999", "2000"], "1999-01-01"),
        ("year", ["1998.5", "2000.5", "2002.5"], "2000-07-02"),
        ("month", ["2020-11", "2020-12", "2021-01"], "2020-12-01"),
        ("month", ["Nov 2020", "Dec 2020", "Jan 2021"], "2020-12-01"),
        ("date", ["202011", "202012", "202101"], "2020-12-01"),
        ("year;month", ["2020;11", "2020;12", "2021;1"], "2020-12-01"),
        ("time", ["2020-12-31 12:00", "2020-12-31 24:00", "2021-01-02"], "2021-01-01"),
        ("date", ["01.02.2020", "02.02.2020", "05.02.2020"], "2020-02-02"),
    ],
)
def test_years_months_and_midnights(read_times, header, cells, second):
    assert labels(read_times(cells, header))[1] == second + "T00:00:00"


@pytest.mark.parametrize(("header", "start"), [("t", 0), ("Time (s)", 40000), ("elapsed_s", 2000)])
def test_plain_numbers_are_no_dates(read_times, header, start):
    readings = read_times([start, start + 0.5, start + 2], header)
    assert not readings.is_dated
    assert labels(readings) == [start, start + 0.5, start + 2]
    assert readings.label(7.5) == readings.parse_time("7.5") == 7.5
    with pytest.raises(InputError, match="has no dates"):
        readings.parse_time("2020-01-01")


def test_an_ambiguous_order_is_refused_until_it_is_given(read_times):
    cells = ["01/02/2020", "02/02/2020", "03/02/2020"]
    with pytest.raises(InputError, match=r"'time': '01/02/2020'.*--date-format dmy or mdy"):
        read_times(cells)
    assert labels(read_times(cells, date_format="dmy"))[2] == "2020-02-03T00:00:00"
    assert labels(read_times(cells, date_format="%m/%d/%Y"))[2] == "2020-03-02T00:00:00"


@pytest.mark.parametrize(("pattern", "order"), [("%d/%m/%Y", "dmy"), ("%m/%d/%Y", "mdy")])
@pytest.mark.parametrize("step", ["MS", "6h"])
def test_even_steps_settle_the_order(read_times, pattern, order, step):
    moments = pd.date_range("2020-03-01", periods=30, freq=step)
    readings = read_times(moments.strftime(pattern + " %H:%M"))
    assert labels(readings) == list(moments.strftime("%Y-%m-%dT%H:%M:%S"))
    assert readings.date_format == order


@pytest.mark.parametrize("pattern", ["%Y day %j %Hh%M", "%H:%M %d/%m/%Y", "%d%m%Y%H%M"])
def test_a_pattern_reads_what_cannot_be_recognised(read_times, pattern):
    readings = read_times(MOMENTS.strftime(pattern), "when", date_format=pattern)
    assert labels(readings) == ISO
    assert readings.parse_time(MOMENTS[3].strftime(pattern)) == readings.times[3]


@pytest.mark.parametrize("date_format", [None, "%Y-%m-%dT%H:%M%z"])
def test_offsets_are_converted_and_shown(read_times, date_format):
    cells = ["2021-03-28T01:00+01:00", "2021-03-28T03:00+02:00", "2021-03-27T22:30-0330"]
    readings = read_times(cells, date_format=date_format)
    np.testing.assert_allclose((readings.times - 18714) * 24, [0, 1, 2], atol=1e-8)
    assert labels(readings)[1:] == ["2021-03-28T03:00:00+02:00", "2021-03-27T22:30:00-03:30"]
    assert readings.parse_time("2021-03-28T01:00Z") == readings.times[1]
    assert readings.parse_time("2021-03-28 01:00") == readings.times[0]


def test_labels_are_as_fine_as_needed(read_times):
    readings = read_times(["2021-01-01 00:00:00", "2021-01-01 00:00:00.25"])
    assert labels(readings) == ["2021-01-01T00:00:00.000", "2021-01-01T00:00:00.250"]
    assert readings.label(readings.times[0] - 1e-10) == "2021-01-01T00:00:00"
    assert readings.labels([]).tolist() == []


def test_times_that_users_type(read_times):
    readings = read_times(ISO)
    for text in ("2021-01-13", " 13 Jan 2021", "13/01/2021", "738169", "20210113"):
        assert readings.parse_time(text) == 18640
    assert readings.parse_time("2021") == 18628
    for text in ("soon", "", "17", "2021-02-30", "nan", "inf"):
        with pytest.raises(InputError, match="not a date"):
            readings.parse_time(text)
    with pytest.raises(InputError, match="ambiguous"):
        readings.parse_time("01/02/2021")


def test_unsorted_repeated_and_unreadable_times(read_times):
    days = ["2021-01-01", "2021-01-03", "2021-01-02", "2021-01-03", "", "2021-01-04", "2021-01"]
    readings = read_times(days)
    assert readings.rows.tolist() == [0, 2, 1, 3, 5]
    assert readings.columns["tilt"].tolist() == [0.5, 2.5, 1.5, 3.5, 5.5]
    assert readings.notes == (
        "Rows left out for want of a readable time, such as '': 2, the first at data row 4.",
        "Rows earlier than the row before, now sorted: 1, the first at data row 2.",
    )


def test_newest_first(read_times):
    readings = read_times(ISO[::-1])
    assert labels(readings) == ISO
    assert readings.rows.tolist() == list(range(15, -1, -1))
    assert "reversed" in readings.notes[0]


@pytest.mark.parametrize(
    ("cells", "options", "message"),
    [
        (["week one", "week two"], {}, "'week one' in data row 0; give --date-format"),
        (["10:00", "10:30"], {}, "without a date.*--time"),
        (ISO, {"time": "date"}, "no column 'date'; --time takes 'time', 'tilt' or none"),
        (ISO, {"date_format": "british"}, "--date-format takes"),
        (ISO, {"date_format": "%Q"}, "no strptime pattern"),
        (ISO, {"timezone": "Mars/Olympus"}, "--timezone takes"),
        (ISO, {"sheet": "Data"}, "leave out --sheet"),
    ],
)
def test_refusals_name_the_option(read_times, cells, options, message):
    with pytest.raises(InputError, match=message):
        read_times(cells, **options)


def test_datenum_to_datetime():
    assert datenum_to_datetime(730486 - 1e-9) == datetime.fromisoformat("2000-01-01")
    assert datenum_to_datetime(np.int32(730486)) == datetime.fromisoformat("2000-01-01")
    assert datenum_to_datetime(730486 + 1 / 24) == datetime.fromisoformat("2000-01-01T01:00")
    with pytest.raises(InputError, match="not the datenum"):
        datenum_to_datetime(float("nan"))
