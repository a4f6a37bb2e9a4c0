import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import gymnasium as gym
import numpy as np
import pandas as pd
import psutil
import pytest

from infragym import load_policy
from infragym.cli import main
from infragym.core.errors import NotModelledError
from infragym.envs.bandit import jobs as bandit
from infragym.learn.problem import Contender
from infragym.learn.runs import claim_folder
from infragym.learn.sweeps import jobs
from infragym.learn.sweeps.pools import PoolLostError

from support.sweeps import run_json, write_sweep

BANDIT = {"world": "bandit", "steps": 1, "episodes": 4}


def sweep(status=0, **document):
    return run_json("sweep", write_sweep(**BANDIT | document), status=status)


def runs_of(facts):
    return [run for scenario in facts["scenarios"].values() for run in scenario["runs"]]


def kinds_of(pool):
    """Of the jobs since the last call."""
    kinds = sorted(type(job).__name__ for job in pool.calls)
    pool.calls.clear()
    return kinds


def test_a_run_is_what_train_makes_and_its_figures_are_what_eval_gives(pool):
    facts = sweep(seeds=[3], settings={"discount": [0.5, 0.9]})
    assert kinds_of(pool) == ["Baseline", "Baseline", "Survey", "Training", "Training"]
    other, usual = runs_of(facts)
    assert load_policy(other["out"]).training["settings"]["discount"] == 0.5
    run_json("train", "bandit", "--steps", 1, "--seed", 3, "--episodes", 1, "--out", "alone")
    weights = (Path(out, "policy.safetensors").read_bytes() for out in ("alone", usual["out"]))
    assert len(set(weights)) == 1
    assert json.loads(Path(usual["out"], "run.json").read_text())["seeds"]["scoring"] == [12, 15]
    for row in usual, *facts["scenarios"]["bandit"]["baselines"]:
        policy = row.get("out", row["policy"])
        scored = run_json("eval", "bandit", "--policy", policy, "--episodes", 4, "--seed", 12)
        assert scored["return"] == row["figures"]["return"]


def test_only_what_has_changed_is_repeated(pool):
    first = sweep(seeds=1)
    kinds_of(pool)
    renamed = sweep(seeds=1, scenarios=["renamed"], settings={"discount": 0.9})  # the default
    assert kinds_of(pool) == []
    assert (renamed["finished"], renamed["trained"]) == (1, 0)
    assert runs_of(renamed)[0]["figures"] == runs_of(first)[0]["figures"]

    assert sweep(seeds=1, episodes=2)["trained"] == 0
    assert kinds_of(pool) == ["Baseline", "Baseline", "Training"]

    Path(runs_of(first)[0]["out"], "policy.safetensors").write_text("damaged")
    mended = sweep(seeds=2)
    assert [job.seeds for job in pool.calls if isinstance(job, jobs.Baseline)] == [[1], [1]]
    assert len(mended["scenarios"]["bandit"]["baselines"]) == 4
    assert (mended["trained"], runs_of(mended)[0]) == (2, runs_of(first)[0])


def test_a_failed_run_is_reported_and_tried_again_alone(pool, monkeypatch):
    def run_experiment(problem, plan, real=jobs.run_experiment):
        return real(problem, plan) if plan.seed else 1 / 0

    with monkeypatch.context() as patch:
        patch.setattr(jobs, "run_experiment", run_experiment)
        facts = sweep(status=3, seeds=2)
    (failure,) = facts["failures"]
    assert failure["job"] == "bandit, default, seed 0"
    assert failure["cause"] == "ZeroDivisionError: division by zero"
    assert [run["seed"] for run in runs_of(facts)] == [1]
    assert "division by zero" in Path(facts["report"]).read_text(encoding="utf-8")
    again = sweep(seeds=2)
    assert (again["finished"], again["trained"], again["failures"]) == (2, 1, [])


@pytest.mark.parametrize(
    ("error", "status", "best"), [(NotModelledError, 0, "random"), (MemoryError, 3, None)]
)
def test_a_baseline_is_left_out_only_if_the_world_cannot_run_it(
    error, status, best, pool, monkeypatch
):
    def refuse(env, seed):
        raise error("not here")

    monkeypatch.setitem(bandit._PROBLEM.baselines, "greedy", Contender(refuse))
    found = sweep(status, seeds=1)["scenarios"]["bandit"]
    assert (found["best_baseline"], len(found["runs"])) == (best, 1)
    assert found["notes"] == ["The baseline greedy is left out: not here."] * bool(best)


def test_a_lost_cluster_ends_the_sweep_with_a_report(pool, monkeypatch):
    def slots():
        if pool.calls:
            raise PoolLostError("it is gone")
        return 1

    monkeypatch.setattr(pool, "slots", slots)
    facts = sweep(status=3)
    assert [failure["cause"] for failure in facts["failures"]] == ["it is gone"]
    assert facts["verdict"].startswith("There is no verdict")


def test_a_folder_takes_one_sweep_at_a_time(capsys):
    with claim_folder(Path("taken"), ""):
        assert main(["sweep", str(write_sweep(**BANDIT)), "--out", "taken"]) == 2
    assert "taken: another run" in capsys.readouterr().err


def test_runs_on_users_tables_come_back_usable(folder, pool):
    rng, kind = np.random.default_rng(0), np.resize(np.repeat([0, 1], 20), 600)
    flows = {"duration": rng.lognormal(-3.0 * kind), "orig_bytes": rng.lognormal(6 + kind).round()}
    Path("flows").mkdir()
    labels = np.array(["Benign", "DDoS"])[kind]
    pd.DataFrame(flows | {"label": labels}).to_csv("flows/all.csv", index=False)
    short = {"environment": {"max_steps": 20, "state_history_length": 4}}
    office = {"world": "iot", "data": "flows", "predictor-steps": 5, "config": short}
    facts = sweep(seeds=1, scenarios={"office": office})
    shutil.rmtree(pool.disk.scratch())
    page = Path(facts["report"]).read_text(encoding="utf-8")
    assert "attack, risk and action" in page
    assert str(folder / "flows") in page
    assert pool.disk.scratch() not in page
    (run,) = runs_of(facts)
    policy = load_policy(run["out"])
    assert policy.environment["data"] == str(folder / "flows")
    gym.make(policy.world, **policy.environment).reset(seed=0)
    inputs = json.loads(Path(run["out"], "run.json").read_text())["inputs"]
    assert [one["path"] for one in inputs] == [str(folder / "flows" / "all.csv")]
    assert {"threshold", "block"} < {
        row["policy"] for row in facts["scenarios"]["office"]["baselines"]
    }


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_keeps_the_finished_runs_and_leaves_no_worker(pool):
    quick = {"world": "pointing", "steps": 1, "episodes": 2}
    file = write_sweep(scenarios={"quick": quick, "endless": quick | {"steps": 10**12}}, seeds=1)
    command = [sys.executable, "-m", "infragym", "sweep", file, "--workers", "1", "--json"]
    pipe = subprocess.PIPE
    # A shell's background job would inherit that Ctrl-C is ignored.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True, start_new_session=True)
    signal.signal(signal.SIGINT, before)
    with process:
        try:
            assert any("quick, default, seed 0: done" in line for line in process.stderr)
            children = psutil.Process(process.pid).children()
            os.killpg(process.pid, signal.SIGINT)  # as a terminal does
            output, errors = process.communicate(timeout=120)
        finally:
            with suppress(ProcessLookupError):
                process.kill()
    assert (process.returncode, errors) == (0, "")
    assert not any(is_at_work(child) for child in children)
    facts = json.loads(output)
    assert (facts["interrupted"], facts["planned"], facts["finished"]) == (True, 2, 1)
    again = run_json("sweep", write_sweep(scenarios={"quick": quick}, seeds=1))
    assert (again["finished"], again["trained"]) == (1, 0)
    assert kinds_of(pool) == ["Baseline", "Baseline"]


def is_at_work(process):
    with suppress(psutil.NoSuchProcess):
        return any("spawn_main" in word for word in process.cmdline())
    return False
