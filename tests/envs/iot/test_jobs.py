"""`train iot` and `eval iot`, on a small table and on the built-in profile."""

import contextlib
import io
import json
import shutil
from types import SimpleNamespace

import gymnasium as gym
import numpy as np
import pandas as pd
import pytest

from infragym import load_policy
from infragym.cli import main
from infragym.core.errors import InputError
from infragym.envs.iot import EnhancedAttackPredictor, IoTEnv
from infragym.envs.iot.baselines import by_threshold, trial_returns, tune_threshold
from infragym.envs.iot.table import FlowTable

CONFIG = """
environment: {max_steps: 20, state_history_length: 4}
data: {stages: {PortScan: foothold}}
ppo: {decisions: 4096}
"""


def run_json(*words):
    with contextlib.redirect_stdout(io.StringIO()) as out:
        assert main([*map(str, words), "--json"]) == 0
    return json.loads(out.getvalue())


@pytest.fixture(scope="module")
def run(make_flows, tmp_path_factory):
    folder = tmp_path_factory.mktemp("iot")
    data, config, out = folder / "flows.csv", folder / "config.yml", folder / "run"
    make_flows(0).rename(columns={"label": "what"}).to_csv(data, index=False)
    config.write_text(CONFIG)
    scoring = ["--config", config, "--episodes", 16, "--seed", 3]
    facts = run_json(
        *("train", "iot", "--data", data, "--label", "what", "--split-by", "device"),
        *("--steps", 5000, "--predictor-steps", 80, "--out", out, *scoring),
    )
    return SimpleNamespace(
        data=data,
        out=out,
        facts=facts,
        evaluate=lambda *more: run_json("eval", "iot", "--no-report", *scoring, "--policy", *more),
    )


def flows_of(run, **arguments):
    env = IoTEnv(**{"data": run.data, "predictor": run.out} | arguments)
    return set(map(bytes, env.world.telemetry.flows))


def test_training_reports_the_table_the_predictor_and_every_contender(run):
    facts = run.facts
    assert facts["predictor"]["binary_macro_f1"] > 0.9
    assert facts["predictor"]["family_macro_f1"] > 0.85
    assert facts["predictor"]["replay"]["binary_macro_f1"] > 0.6
    assert set(facts["predictor"]["f1_by_stage"]) == {"benign", "foothold", "flood"}
    assert (facts["data"]["label"], facts["data"]["split"]["by"]) == ("what", "device")
    assert not facts["synthetic"]
    scores = facts["scores"]
    constants = {"monitor", "rate-limit", "block", "shut-down"}
    assert scores.keys() == {"learned", "threshold", "escalating", "oracle", *constants}
    assert scores["shut-down"]["downtime"] == 20
    assert facts["oracle_gap"] == scores["oracle"]["return"] - scores["learned"]["return"]
    assert "oracle" not in facts["verdict"]
    assert facts["other_attackers"].keys() == {"stealthy", "persistent"}


def test_a_run_holds_plain_files_and_none_of_the_rows(run):
    files = {path.name: path.read_bytes() for path in run.out.iterdir()}
    assert {name.rpartition(".")[2] for name in files} <= {"json", "safetensors", "csv", "html"}
    assert files.keys() > {"predictor.json", "predictor.safetensors", "policy.safetensors"}
    assert json.loads(files["predictor.json"])["format_version"] == 1
    content = b"".join(files.values())
    assert not [flow for flow in flows_of(run) if flow[:12] in content]


def test_the_saved_arguments_make_the_environment_again(run):
    policy = load_policy(run.out)
    env = gym.make(policy.world, **policy.environment)
    assert policy(env.reset(seed=0)[0]) in env.action_space
    assert policy(IoTEnv().reset(seed=0)[0]) in env.action_space
    assert set(map(bytes, env.unwrapped.world.telemetry.flows)) == flows_of(run)
    with pytest.raises(InputError, match="give one as data"):
        IoTEnv(predictor=run.out)


def test_evaluating_a_moved_run_on_its_own_table_repeats_the_held_out_scores(run, tmp_path):
    facts = run.evaluate(shutil.copytree(run.out, tmp_path / "moved"))
    assert facts["return"] == run.facts["scores"]["learned"]["return"]
    assert facts["predictor"] == run.facts["predictor"]
    assert not [note for note in facts["notes"] if note.startswith(("The policy", "The run"))]
    assert not flows_of(run) & flows_of(run, pool="evaluation")


def test_evaluation_says_which_settings_differ_and_which_it_overrules(run, tmp_path):
    config = tmp_path / "config.yml"
    config.write_text("environment: {max_steps: 5, state_history_length: 2, predictor: false}")
    *_, differs, overruled = run.evaluate(run.out, "--config", config)["notes"]
    assert "trained with max_steps 20, and is scored with 5" in differs
    assert "keeps its own state_history_length, predictor" in overruled


def test_a_second_table_is_scored_without_the_rows_that_were_trained_on(run, make_flows, tmp_path):
    first, fresh = pd.read_csv(run.data), make_flows(1, 200).rename(columns={"label": "what"})
    pd.concat([fresh, first[::-1]]).to_parquet(other := tmp_path / "other.parquet")
    held_out = flows_of(run, pool="evaluation")
    scored = flows_of(run, data=other, pool="evaluation")
    assert held_out < scored
    assert len(scored - held_out) == len(fresh)
    facts = run.evaluate(run.out, "--data", other, "--replay")
    assert facts["data"]["replay"]["rows"] == len(scored)
    assert facts["predictor"]["binary_macro_f1"] > 0.6


def test_training_rows_are_known_with_fewer_digits(run, tmp_path):
    table = pd.read_csv(run.data)
    measures = table.select_dtypes(float).columns.drop("ts", errors="ignore")
    table.astype(dict.fromkeys(measures, "float32")).to_parquet(other := tmp_path / "short.parquet")
    held_out = len(flows_of(run, pool="evaluation"))
    assert len(flows_of(run, data=other, pool="evaluation")) == pytest.approx(held_out, abs=5)


def test_a_table_of_attacks_alone_borrows_the_runs_benign_flows(run, make_flows, tmp_path):
    make_flows(1, 200).query("label == 'DDoS'").to_csv(other := tmp_path / "floods.csv")
    facts = run.evaluate(run.out, "--data", other, "--label", "label")
    assert facts["predictor"]["f1_by_stage"].keys() == {"benign", "flood"}
    assert facts["predictor"]["binary_macro_f1"] > 0.85
    assert any("no benign flows" in note for note in facts["notes"])


def test_a_lending_table_that_is_gone_is_explained(run, make_flows, tmp_path, capsys):
    make_flows(1, 200).query("label == 'DDoS'").to_csv(other := tmp_path / "floods.csv")
    moved = run.data.rename(tmp_path / "moved.csv")
    try:
        words = ["eval", "iot", "--policy", run.out, "--data", other, "--label", "label"]
        assert main(list(map(str, words))) == 2
    finally:
        moved.rename(run.data)
    assert "which would lend them, is gone" in capsys.readouterr().err


def test_the_predictor_is_scored_under_the_faults_that_the_defender_meets(run):
    noisy, clean = run.evaluate(run.out, "--noise", 2)["predictor"], run.facts["predictor"]
    assert noisy["binary_macro_f1"] < clean["binary_macro_f1"] - 0.1


def test_the_predictor_works_alone_on_a_table(run, make_flows):
    flows, predictor = make_flows(2, 400).set_index("ts"), EnhancedAttackPredictor(run.out)
    truth = flows.pop("label").map({"Benign": "benign", "PortScan": "foothold", "DDoS": "flood"})
    alone, in_order = (predictor.predict_table(flows, history) for history in (1, 4))
    assert 0.8 < (alone.stage == truth).mean() < (in_order.stage == truth).mean()
    np.testing.assert_allclose(alone.filter(regex="^p_").sum(axis=1), 1)
    assert alone.p_botnet.max() < 1e-9
    assert predictor.predict_table(flows[:0]).empty


def test_without_data_the_output_says_that_the_telemetry_is_synthetic(capsys):
    assert main(["eval", "iot", "--policy", "block", "--episodes", "2", "--no-report"]) == 0
    assert "synthetic" in capsys.readouterr().out


def test_the_tuned_threshold_beats_the_obvious_ones():
    arguments = {"max_steps": 60}
    obvious = [[0.5, 0.5, 0.5], [0.5, np.inf, np.inf], [0.3, 0.6, 0.9], [np.inf] * 3]
    candidates = np.array([tune_threshold(arguments), *obvious])
    tuned, *others = trial_returns(by_threshold, candidates, 200, 0, arguments)
    assert tuned > max(others)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("train iot --attacker polite", "attacker must be one of"),
        ("train iot --label what", "need a file"),
        ("train iot --predictor-steps 5", "no predictor is trained"),
        ("train iot --data nowhere.csv", "nowhere.csv"),
        ("train iot --data {data} --out {out}", "already holds a run"),
        ("eval iot --policy nobody --data {data}", "neither a run's folder nor a baseline"),
        ("eval iot --policy block --replay", "no replay"),
        ("eval iot --policy {out} --split-by ts", "split_by cannot change"),
    ],
)
def test_bad_input_ends_with_one_line(run, command, cause, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(command.format(**vars(run)).split()) == 2
    assert cause in capsys.readouterr().err.splitlines()[-1]
    assert not list(tmp_path.glob("runs/*"))


def test_an_unknown_option_of_the_data_is_refused(run):
    with pytest.raises(InputError, match="did you mean 'split_by'"):
        FlowTable.read(run.data, {"splitby": "device"})
