import os
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from infragym.core.threads import available_cores, run_ranges, split_rows


@given(st.integers(1, 200), st.integers(1, 20), st.booleans())
def test_ranges_cover_every_row_once_and_evenly(rows, threads, in_pieces):
    shares = [
        [row for bounds in share for row in range(*bounds)]
        for share in split_rows(rows, threads, in_pieces)
    ]
    assert [row for share in shares for row in share] == list(range(rows))
    assert len(shares) == min(rows, threads)
    assert max(map(len, shares)) - min(map(len, shares)) <= 1


def test_a_thread_that_is_done_takes_over_the_last_rows_of_a_slow_one():
    rest_is_done, done = threading.Event(), []

    def work(start, stop):
        if start == 100:
            assert rest_is_done.wait(60)
        done.extend(range(start, stop))
        if len(done) == 120:
            rest_is_done.set()

    run_ranges(work, (), split_rows(200, 2, in_pieces=True))
    assert done[120:] == list(range(100, 180))
    assert sorted(done) == list(range(200))


def test_two_callers_run_their_ranges_at_the_same_time():
    all_running = threading.Barrier(4, timeout=60)
    with ThreadPoolExecutor(2) as callers:
        calls = [
            callers.submit(run_ranges, lambda *_: all_running.wait(), (), split_rows(2, 2))
            for _ in range(2)
        ]
    assert [call.exception() for call in calls] == [None, None]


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


def test_rows_are_all_served_when_no_thread_can_be_started(monkeypatch):
    def refuse(_):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr("infragym.core.threads._idle", [])
    monkeypatch.setattr("threading.Thread.start", refuse)
    served = []
    run_ranges(lambda start, stop: served.extend(range(start, stop)), (), split_rows(9, 3))
    assert sorted(served) == list(range(9))
