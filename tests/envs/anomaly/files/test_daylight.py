import numpy as np
import pandas as pd
import pytest


def logged(zone, step="h", start="2021-02-01", end="2021-12-01"):
    """The local times that a logger with an even step writes."""
    moments = pd.date_range(start, end, freq=step, tz="UTC").tz_convert(zone).tz_localize(None)
    return np.datetime_as_string(moments.to_numpy(), "s")


@pytest.mark.parametrize(
    ("zone", "step", "recognised"),
    [
        ("Europe/Paris", "1h", "Europe/Berlin"),
        ("Europe/Lisbon", "30min", "Europe/London"),
        ("America/Denver", "6h", "America/New_York"),
        ("Australia/Melbourne", "1h", "Australia/Sydney"),
    ],
)
def test_jumps_are_recognised_and_undone(read_times, zone, step, recognised):
    cells = logged(zone, step)
    readings = read_times(cells)
    assert readings.timezone == recognised
    np.testing.assert_allclose(
        np.diff(readings.times), pd.Timedelta(step) / pd.Timedelta("24h"), atol=1e-9
    )
    np.testing.assert_array_equal(readings.labels(readings.times), cells)
    assert readings.parse_time(cells[len(cells) // 2]) == readings.times[len(cells) // 2]
    assert len(readings.notes) == 1


@pytest.mark.parametrize("arrange", [np.sort, np.flip])
def test_sorted_and_reversed_files(read_times, arrange):
    readings = read_times(arrange(logged("Europe/Paris", "30min", start="2021-10-01")))
    np.testing.assert_allclose(np.diff(readings.times), 1 / 48, atol=1e-9)


def test_a_change_over_within_an_outage_is_no_evidence(read_times):
    cells = logged("Europe/Paris")
    kept = cells[(cells < "2021-03-20") | (cells > "2021-04-03")]
    assert read_times(kept).timezone == "Europe/Berlin"


def test_steady_clocks_are_left_alone(read_times):
    cells = logged("UTC")
    assert read_times(cells).timezone is None
    assert read_times(cells[cells != "2021-03-28T02:00:00"]).timezone is None
    spring = cells[cells < "2021-05"]
    lost = (np.arange(len(spring)) % 20 == 7) | (spring == "2021-03-28T02:00:00")
    assert read_times(spring[~lost]).timezone is None


def test_none_keeps_the_jumps(read_times):
    readings = read_times(logged("Europe/Paris"), timezone="None")
    assert readings.timezone is None
    assert set(np.round(np.diff(readings.times) * 24)) == {0, 1, 2}


def test_a_prefix_of_the_file_gives_a_prefix_of_the_times(read_times):
    cells = logged("America/Chicago", "20min", "2021-11-07 05:00", "2021-11-07 09:00")
    whole = read_times(cells, timezone="america/chicago")
    assert whole.timezone == "America/Chicago"
    np.testing.assert_allclose(np.diff(whole.times), 1 / 72, atol=1e-9)
    for length in range(1, len(cells)):
        part = read_times(cells[:length], timezone=whole.timezone)
        np.testing.assert_array_equal(part.times, whole.times[:length])


def test_times_that_the_zone_skips_are_reported(read_times):
    readings = read_times(logged("UTC", "h", "2021-03-28", "2021-03-29"), timezone="Europe/Paris")
    assert readings.notes == (
        "Times that clocks in Europe/Paris skip: 1, the first at data row 2.",
    )
