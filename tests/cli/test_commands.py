import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from infragym import load_policy
from infragym.cli import main


def test_training_beats_the_baselines_and_eval_repeats_its_scores(run_json):
    trained = run_json("train bandit --steps 60000 --seed 7 --episodes 20")
    assert trained["verdict"].startswith("The learned policy beats every baseline")
    assert trained["scores"]["learned"]["return"] > 75  # the best arm pays 80
    for name, policy in ("learned", trained["out"]), ("random", "random"), ("greedy", "greedy"):
        scored = run_json(f"eval bandit --policy {policy} --seed 7 --episodes 20")
        assert scored["return"] == trained["scores"][name]["return"]


def test_episode_i_uses_the_seed_plus_i(run_json):
    both, first, second = (
        run_json(f"eval bandit --policy random --seed {seed} --episodes {episodes}")["return"]
        for seed, episodes in [(3, 2), (3, 1), (4, 1)]
    )
    assert first != second
    assert both == (first + second) / 2


def test_a_run_is_never_overwritten(capsys):
    assert main(["train", "bandit", "--steps", "100"]) == 0
    saved = Path("runs/bandit/policy.safetensors").read_bytes()
    assert main(["train", "bandit", "--budget", "0.05", "--seed", "1"]) == 0
    output = capsys.readouterr()
    assert f"saved the policy in {Path('runs/bandit-2')}" in output.out
    assert "training 100%" in output.err
    assert main(["train", "bandit", "--out", "runs/bandit"]) == 2
    assert "already holds a run" in capsys.readouterr().err
    assert Path("runs/bandit/policy.safetensors").read_bytes() == saved


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("", "Missing command"),
        ("train chess", "No such command 'chess'"),
        ("train bandit --net x", "--net"),
        ("train bandit --steps 0", "--steps"),
        ("train bandit --seed -1", "--seed"),
        ("train bandit --budget nan", "positive, finite"),
        ("train bandit --budget 0", "positive, finite"),
        ("train bandit --budget 1 --steps 1", "not both"),
        ("train bandit --out file", "file: cannot write a run there"),
        ("train bandit --out file/below", "cannot write a run there"),
        ("train traffic --net x", "--net needs --routes"),
        ("eval traffic --policy fixed --scenario grid --sumocfg x", "only one of"),
        ("eval bandit", "--policy"),
        ("eval bandit --policy [/b] --json", "[/b]: is neither a run's folder nor a baseline"),
        ("eval bandit --policy .", "policy.json: cannot read"),
    ],
)
def test_bad_input_ends_with_one_line(command, cause, capsys):
    Path("file").touch()
    assert main(command.split()) == 2
    output = capsys.readouterr()
    assert output.out == ""
    (line,) = output.err.splitlines()
    assert cause in line
    assert not Path("runs").exists()


@pytest.mark.parametrize("name", ["train", "check"])
def test_help_imports_nothing_heavy(name):
    command = [sys.executable, "-X", "importtime", "-m", "infragym", name, "traffic", "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.split()[-1] for line in result.stderr.splitlines()}
    assert "--sumocfg" in result.stdout
    assert "typer" in imported
    assert not imported & {"jax", "numba", "scipy", "rich"}


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_saves_the_policy_and_exits_cleanly(run_json):
    command = [sys.executable, "-m", "infragym", "train", "bandit", "--steps", "1000000", "--json"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True) as process:
        assert process.stderr.readline().startswith("training")
        process.send_signal(signal.SIGINT)
        output, errors = process.communicate()
    assert process.returncode == 0
    assert "Traceback" not in errors
    result = json.loads(output)
    assert result["interrupted"]
    assert load_policy(result["out"]).training["steps"] == result["steps"] < 1000000
    assert errors.endswith("--resume\n")
    more = f"train bandit --out {result['out']} --resume --steps {result['steps'] + 64}"
    assert run_json(more)["steps"] == result["steps"] + 64


def test_pointing_trains_and_eval_repeats_its_score(run_json):
    trained = run_json("train pointing --steps 1 --episodes 20 --noise 0.01")
    scored = run_json(f"eval pointing --policy {trained['out']} --episodes 20 --noise 0.01")
    assert scored["return"] == trained["scores"]["learned"]["return"] < 0
    assert scored["notes"] == []
