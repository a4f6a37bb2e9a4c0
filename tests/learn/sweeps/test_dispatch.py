import os
import sys
import weakref
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from infragym.learn.sweeps import dispatch as dispatching
from infragym.learn.sweeps.dispatch import dispatch
from infragym.learn.sweeps.inputs import input_at
from infragym.learn.sweeps.pools import LocalPool
from infragym.learn.sweeps.worker import Done, work

from support.sweeps import die, die_once, errand


def test_each_kind_of_job_is_timed_once_and_then_the_longest_go_first(pool, monkeypatch):
    seconds = {"short": 1, "long": 9, "middling": 5}
    monkeypatch.setattr(dispatching, "work", lambda job, disk: Done({}, {}, seconds[job.name]))
    jobs = [errand(name, seed=seed) for name in seconds for seed in range(3)]
    order = [job.name for job, _ in dispatch(jobs, pool)]
    assert order == [*seconds, "long", "long", "middling", "middling", "short", "short"]


def test_inputs_travel_once_and_a_job_fails_if_they_change(pool):
    Path("flows/day").mkdir(parents=True)
    Path("flows/day/1.csv").write_text("old")
    Path("flows/.DS_Store").write_text("no input")
    flows = input_at(Path("flows"))
    outcomes = dispatch([errand("read", seed=seed, data=flows) for seed in range(3)], pool)
    assert all(isinstance(next(outcomes)[1], Done) for _ in range(2))
    assert [job.seed for job in pool.calls] == [0, 0, 1]  # the first is asked for the files
    (copy,) = (file for file in Path(pool.disk.scratch()).rglob("*") if file.is_file())
    assert (copy.parts[-3:], copy.read_text()) == (("flows", "day", "1.csv"), "old")
    Path("flows/day/1.csv").write_text("newer")
    assert next(outcomes)[1].cause == f"{flows.path}: has changed since the sweep began"


def test_a_finished_jobs_future_is_let_go(pool, monkeypatch):
    """While one is held, Dask repeats its job if the worker dies."""
    held = weakref.WeakSet()

    def submit(*call, real=pool.submit):
        held.add(future := real(*call))
        return future

    monkeypatch.setattr(pool, "submit", submit)
    assert [len(held) for _ in dispatch([errand("one"), errand("two")], pool)] == [0, 0]


def test_a_worker_of_another_version_refuses(pool):
    job = errand("any")
    scenario = replace(job.scenario, setup=replace(job.setup, version="0.0"))
    assert "and not 0.0" in work(replace(job, scenario=scenario), pool.disk).cause


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_neither_an_error_nor_a_dead_process_affects_another_job(folder, monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "8")
    jobs = [
        errand("deadly", die),
        errand("unlucky", partial(die_once, folder / "flag")),
        errand("wrong", partial(int, "x")),
        *(errand(name, partial(os.getenv, name)) for name in ("OMP_NUM_THREADS", "PJRT_NPROC")),
    ]
    with closing(LocalPool(2)) as pool:
        outcomes = {job.name: outcome for job, outcome in dispatch(jobs, pool)}
    assert "its worker died 2 times" in outcomes.pop("deadly").cause
    wrong = outcomes.pop("wrong")
    assert wrong.cause.startswith("ValueError: invalid literal")
    assert "Traceback" in wrong.trace
    assert {name: done.result["value"] for name, done in outcomes.items()} == {
        "unlucky": None,
        "OMP_NUM_THREADS": "1",
        "PJRT_NPROC": "1",
    }
    assert os.environ["OMP_NUM_THREADS"] == "8"
    assert not Path(pool.disk.scratch()).exists()
    for done in outcomes.values():
        with pytest.raises(ProcessLookupError):
            os.kill(done.result["pid"], 0)
