"""The detectors, the learned agents, and the commands that compare them."""

import json
import runpy
from pathlib import Path

import gymnasium as gym
import numpy as np
import pytest

import infragym
from infragym.cli import main
from infragym.envs.anomaly.detectors import CLASSICAL
from infragym.envs.anomaly.jobs.agent import PRETRAINED, scorer_of
from infragym.envs.anomaly.trials import Trials

TASK = {"clean_steps": 60, "watched_steps": 60, "anomaly_size": 20, "anomaly_kinds": [0, 1, 0]}


def trials(seed):
    def make(rows, more):
        return gym.make_vec(
            "infragym/Anomaly-v0", rows, stateType="Innovations", tasks=TASK, **more
        )

    return Trials(make, 500, seed)


@pytest.mark.parametrize("name", [*CLASSICAL, "pretrained"])
def test_each_detector_keeps_to_its_false_alarms_and_finds_a_change_soon(name):
    kind = CLASSICAL.get(name) or scorer_of(infragym.load_policy(PRETRAINED))
    thresholds = trials(0).thresholds(kind, kind.tunings, 0.1)
    best = trials(0).best_tuning(kind, kind.tunings, thresholds)
    tuning, threshold = [kind.tunings[best]], thresholds[[best]]
    looser, stricter = (trials(1000).thresholds(kind, tuning, rate) for rate in (0.17, 0.05))
    assert looser < threshold < stricter
    assert 5 < np.nanmean(trials(1000).delays(kind, tuning, threshold)) < 17


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("short.json").write_text(json.dumps({"tasks": TASK}))

    def run(command, status=0):
        assert main([*command.split(), "--json"]) == status
        out, error = capsys.readouterr()
        return error if status else json.loads(out)

    return run


def test_a_trained_agent_matches_the_baselines_at_equal_false_alarms(run):
    scores = run("train anomaly --config short.json --steps 1500000 --out agent")["scores"]
    learned, best = scores["learned"], min(scores[name]["detection_delay"] for name in CLASSICAL)
    assert learned["detection_delay"] < 1.08 * best
    assert all(0.05 < scores[name]["false_alarms"] < 0.15 for name in ["learned", *CLASSICAL])
    assert scores["never"]["missed"] == 1
    assert learned["return"] > scores["never"]["return"]
    again = run("eval anomaly --config short.json --policy agent --no-report")
    assert again["return"] == learned["return"]


def test_an_agent_trained_for_a_file_monitors_it(run):
    rng, steps = np.random.default_rng(0), np.arange(90)
    np.savetxt("pier.csv", rng.normal(size=90) + 8 * (steps >= 70), header="tilt", comments="")
    trained = run("train anomaly --data pier.csv --steps 600000 --episodes 100")
    assert Path(trained["out"]) == Path("runs/pier")
    assert trained["tasks"][0]["clean_steps"] == 30
    (alarm,) = run("monitor pier.csv --policy runs/pier")["alarms"]
    assert 70 < alarm["index"] < 76


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("eval anomaly --policy cusum --sheet one", "--sheet needs --data"),
        ("eval anomaly --policy cusum --false-alarms 2", "--false-alarms must be"),
        ("eval anomaly --policy cusum --config short.json --data x.csv", "sets the tasks"),
    ],
)
def test_bad_options_are_refused(run, command, cause):
    assert cause in run(command, status=2)


def test_tabular_q_learning_beats_never_raising_the_alarm():
    example = runpy.run_path(str(Path(__file__).parents[3] / "examples" / "anomaly_q_learning.py"))
    scores = example["main"](training_episodes=200, episodes=40)
    assert scores["Q-learning"][0] > scores["never"][0] + 200
