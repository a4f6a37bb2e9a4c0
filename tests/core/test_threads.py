import os
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

from infragym.core.threads import available_cores, run_ranges, split_rows


@given(st.integers(1, 200), st.integers(1, 20))
def test_ranges_cover_every_row_once_and_evenly(rows, threads):
    ranges = [range(*bounds) for bounds in split_rows(rows, threads)]
    assert [row for part in ranges for row in part] == list(range(rows))
    assert len(ranges) == min(rows, threads)
    assert max(map(len, ranges)) - min(map(len, ranges)) <= 1


def test_cores_are_counted_by_affinity(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {1, 5, 6}, raising=False)
    assert available_cores() == 3
    assert len(split_rows(100, threads=None)) == 3


def test_ranges_run_at_the_same_time():
    both_running = threading.Barrier(2, timeout=60)
    arrivals = []
    run_ranges(lambda start, stop: arrivals.append(both_running.wait()), (), split_rows(2, 2))
    assert sorted(arrivals) == [0, 1]


@pytest.mark.parametrize("failing", range(3))
def test_an_error_reaches_the_caller_once_every_range_is_done(failing):
    def work(done, start, stop):
        if start == failing:
            raise LookupError
        done.add(start)

    done = set()
    with pytest.raises(LookupError):
        run_ranges(work, (done,), split_rows(3, 3))
    assert done == {0, 1, 2} - {failing}
