"""A run's folder, from the command line: what it holds, `--resume` and `--overwrite`."""

import csv
import hashlib
import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from infragym import load_policy
from infragym.cli import main
from infragym.learn.journal import Journal, read_states

from support.traffic import BUILT_IN

SUPPORT = Path(__file__).parents[1] / "support"
STORED = SUPPORT / "data" / "run-of-format-1"
EAGER = (  # the command, with a checkpoint after every iteration
    "import sys, infragym.cli, infragym.learn.journal as journal;"
    "journal.SAVE_SECONDS = 0; sys.exit(infragym.cli.main())"
)
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")


@pytest.fixture
def refused(capsys):
    def run(command):
        capsys.readouterr()
        assert main(command.split()) == 2
        return capsys.readouterr().err.splitlines()[-1]

    return run


@pytest.fixture
def ctrl_c(monkeypatch):
    """Presses it once, after this many more iterations or updates."""

    def press_after(count):
        calls = iter(range(count - 1, -(10**9), -1))
        monkeypatch.setattr(
            Journal, "save_if_due", lambda _: next(calls) or signal.raise_signal(signal.SIGINT)
        )

    return press_after


@pytest.fixture
def unscored(monkeypatch):
    monkeypatch.setattr("infragym.learn.experiment.compare", lambda *_: {})


@pytest.fixture
def stored():
    """A run of 20,000 steps with the seed 3, which Ctrl-C stopped. Never make it anew."""
    return Path(shutil.copytree(STORED, "run"))


def record_of(folder):
    return json.loads(Path(folder, "run.json").read_text())


def files_in(folder):
    own = (file for file in Path(folder).iterdir() if not file.name.startswith("report"))
    return {file.name: file.read_bytes() for file in own}


def hashes_of(*files):
    return {str(file.resolve()): hashlib.sha256(file.read_bytes()).hexdigest() for file in files}


def inputs_of(folder):
    return {one["path"]: one["sha256"] for one in record_of(folder)["inputs"]}


def test_a_stored_run_still_opens_and_resumes_with_its_own_options(stored, run_json):
    assert run_json("eval bandit --policy run --episodes 10")["return"] > 75
    stopped_at = record_of(stored)["steps"]
    result = run_json("train bandit --out run --resume")
    assert (result["seed"], result["steps"], result["interrupted"]) == (3, 20032, False)
    record = record_of(stored)
    assert (record["status"], record["resumes"][0]["steps"]) == ("finished", stopped_at)
    assert record["seeds"] == {"training": 3, "scoring": [3, 12]}
    assert record["config"]["settings"]["discount"] == 0.9
    assert record["resumes"][0]["versions"]["numpy"] == np.__version__
    steps = [
        int(row["steps"]) for row in csv.DictReader(Path("run/curve.csv").read_text().splitlines())
    ]
    assert steps == [4032, 8064, 12096, 16128, 20032]


def test_a_finished_run_is_only_scored_again_unless_its_budget_is_raised(stored, run_json):
    first = run_json("train bandit --out run --resume")
    saved = files_in(stored)
    assert run_json("train bandit --out run --resume")["scores"] == first["scores"]
    assert files_in(stored) == saved
    assert run_json("train bandit --out run --resume --steps 25600")["steps"] == 25600
    assert run_json("train bandit --out run --resume --budget 0.001")["steps"] == 25600


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("bandit", "already holds a run; choose another folder, or add --resume or --overwrite"),
        ("bandit --resume --overwrite", "not both"),
        ("bandit --resume --seed 4", "seed was 3, and is now 4"),
        ("bandit --resume --algorithm dqn", 'algorithm was "ppo", and is now "dqn"'),
        ("bandit --resume --config clip.yml", "settings.clip was 0.2, and is now 0.1"),
        ("bandit --resume --noise 0.1", "observation_engine was not set"),
        ("pointing --resume", "a run of bandit, not pointing"),
        ("pointing --overwrite --algorithm dqn", "dqn needs discrete actions"),
    ],
)
def test_a_refusal_names_the_cause_and_changes_nothing(stored, refused, options, cause):
    Path("clip.yml").write_text("ppo: {clip: 0.1}")
    assert cause in refused(f"train {options} --out run")
    assert files_in(stored) == files_in(STORED)


def test_a_damaged_or_missing_checkpoint_never_costs_the_policy(stored, refused):
    checkpoint = stored / "checkpoint.safetensors"
    whole = checkpoint.read_bytes()
    checkpoint.write_bytes(whole[:-9])
    assert "it is damaged" in refused("train bandit --out run --resume")
    checkpoint.write_bytes(whole.replace(b'"format_version":"1"', b'"format_version":"7"'))
    assert "format version 7" in refused("train bandit --out run --resume")
    checkpoint.unlink()
    assert "no checkpoint.safetensors to resume" in refused("train bandit --out run --resume")
    assert files_in(stored).items() < files_in(STORED).items()


def test_eval_says_how_the_environment_differs_from_the_policys(stored, refused):
    Path("arms.yml").write_text("tasks: {payoffs: [0.1, 0.9]}")
    line = refused("eval bandit --policy run --config arms.yml")
    assert "but here there is an observation shaped (4,)" in line
    assert line.endswith("and not 1 whole number from 0 to 1")


def test_overwrite_replaces_a_run(stored, run_json):
    run_json("train bandit --out run --overwrite --steps 64 --episodes 2")
    assert load_policy(stored).training["steps"] == record_of(stored)["steps"] == 64


def test_without_a_folder_resume_finds_the_unfinished_run(run_json, refused):
    command = "train bandit --steps 20000 --seed 3 --episodes 2 --resume"
    assert Path(run_json(command)["out"]) == Path("runs/bandit")  # there was none
    for number in 2, 3:
        shutil.copytree(STORED, f"runs/bandit-{number}")
    assert "several runs are unfinished" in refused(command)
    shutil.rmtree("runs/bandit-3")
    assert "its budget was {'steps': 20000}" in refused("train bandit --seed 3 --resume")
    assert Path(run_json(command)["out"]) == Path("runs/bandit-2")


@posix_only
def test_on_a_full_disk_training_goes_on_and_the_old_run_stays_whole(stored, refused, caplog):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)

    def fill_the_disk(*_):
        resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, limits[1]))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("infragym.learn.journal.SAVE_SECONDS", 0)
        patch.setattr("infragym.report.jobs.training_progress", lambda: nullcontext(fill_the_disk))
        try:
            assert "run: cannot write it: File too large" in refused(
                "train bandit --out run --resume"
            )
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert caplog.text.count("Training goes on") == 1
    assert files_in(stored).keys() == files_in(STORED).keys()
    assert load_policy(stored).training["steps"] == record_of(STORED)["steps"]
    assert read_states(stored / "checkpoint.safetensors")["meter"]["steps"] == 16128


@posix_only
def test_a_live_run_is_left_alone_and_a_killed_one_resumes(run_json, refused):
    command = "train bandit --steps 256000 --episodes 2 --out run"
    words = [sys.executable, "-c", EAGER, *command.split()]
    with subprocess.Popen(words, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert any(line.startswith("training") for line in process.stderr)
            process.send_signal(signal.SIGSTOP)
            for option in "", "--resume", "--overwrite":
                assert "another run is training there" in refused(f"{command} {option}")
        finally:
            process.kill()
    assert Path("run/training.lock").exists()
    assert "train with --resume" in refused("eval bandit --policy run")
    assert "already holds a run" in refused(command)
    assert run_json(f"{command} --resume")["steps"] == 256000
    assert 25600 <= record_of("run")["resumes"][0]["steps"] < 256000
    assert files_in("run").keys() == files_in(STORED).keys()


def test_a_run_killed_before_it_learned_anything_keeps_its_options(run_json, monkeypatch):
    def kill(*_):
        shutil.copytree("first", "killed")
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr("infragym.learn.experiment.Trainer", kill)
        assert main(["train", "bandit", "--steps=64", "--seed=9", "--out=first"]) == 130
    assert not Path("first").exists()
    result = run_json("train bandit --out killed --resume")
    assert (result["seed"], result["steps"]) == (9, 64)


@pytest.mark.usefixtures("unscored")
def test_traffic_hashes_each_file_and_resumes_only_on_the_same_ones(run_json, refused, ctrl_c):
    site = Path(shutil.copytree(BUILT_IN / "junction", "site"))
    options = "--duration 100 --steps 96000 --out run"
    ctrl_c(2)
    stopped = run_json(f"train traffic --sumocfg site/junction.sumocfg {options}")
    assert inputs_of("run") == hashes_of(*site.iterdir())
    routes = site / "junction.rou.xml"
    routes.write_text(routes.read_text() + "\n")
    assert "junction.rou.xml has changed" in refused("train traffic --out run --resume")
    shutil.copytree(BUILT_IN / "junction", "moved")
    resumed = run_json(f"train traffic --sumocfg moved/junction.sumocfg {options} --resume")
    assert 0 < stopped["steps"] < resumed["steps"] == 96000
    for before, after in zip(stopped["checkpoints"], resumed["checkpoints"], strict=False):
        assert before | {"kept": None} == after | {"kept": None}

    score = "eval traffic --policy run --duration 100 --episodes 1 --baselines none"
    assert not [note for note in run_json(score)["notes"] if "junctions" in note]
    (note,) = (one for one in run_json(f"{score} --scenario grid")["notes"] if "junctions" in one)
    assert "other junctions, of junction: signals 1 there and 9 here" in note


@pytest.mark.usefixtures("unscored")
def test_the_stopping_learner_resumes_and_a_comment_in_the_config_is_no_change(run_json, ctrl_c):
    config = Path("short.yml")
    config.write_text("tasks: {clean_steps: 30, watched_steps: 30}")
    ctrl_c(2)
    stopped = run_json("train anomaly --config short.yml --steps 100000 --out run")["steps"]
    config.write_text(config.read_text() + "  # a month each")
    assert run_json("train anomaly --out run --resume")["steps"] >= 100000 > stopped
    record = record_of("run")
    assert (record["config"]["algorithm"], record["resumes"][0]["steps"]) == ("stopping", stopped)
    assert inputs_of("run") == hashes_of(config)


@pytest.mark.usefixtures("unscored")
def test_the_iot_predictor_resumes_to_the_same_weights(run_json, refused, ctrl_c, capsys):
    rng, kind = np.random.default_rng(0), np.arange(400) % 2
    flows = {"duration": rng.lognormal(kind), "orig_bytes": rng.lognormal(6 + kind).round()}
    table = pd.DataFrame(flows | {"label": np.array(["Benign", "DDoS"])[kind]})
    table.to_csv("flows.csv", index=False)
    command = "train iot --data flows.csv --predictor-steps 20 --steps 256"
    run_json(f"{command} --out whole")
    ctrl_c(7)
    assert main([*command.split(), "--out", "run"]) == 130
    assert capsys.readouterr().err.endswith("to go on, add: --out run --resume\n")
    assert read_states(Path("run/checkpoint.safetensors"))["predictor"]["done"] == 7
    assert "updates was 20" in refused("train iot --out run --resume --predictor-steps 30")
    run_json("train iot --out run --resume")
    for name in "predictor.safetensors", "policy.safetensors":
        assert files_in("run")[name] == files_in("whole")[name]
    assert inputs_of("run") == hashes_of(Path("flows.csv"))


def test_a_seed_gives_the_same_policy_in_every_world_on_any_number_of_threads(tmp_path):
    def policies(threads):
        (folder := tmp_path / threads).mkdir()
        environment = {name: value for name, value in os.environ.items() if name != "PJRT_NPROC"}
        command = [sys.executable, SUPPORT / "same_seed.py", threads]
        subprocess.run(command, cwd=folder, env=environment | {"NPROC": threads}, check=True)
        return {file.parent.name: file.read_bytes() for file in folder.glob("*/policy.safetensors")}

    alone, many = policies("1"), policies("4")
    assert len(alone) == 6
    assert [name for name in alone if alone[name] != many[name]] == []
