"""The LSTM: its two implementations, its scores, its files and its use alone."""

import json
import os
import re

import jax
import numpy as np
import pytest
from sklearn.metrics import f1_score

from infragym.core.errors import InputError
from infragym.envs.iot import EnhancedAttackPredictor, IoTEnv
from infragym.envs.iot.predictor.fitting import Lesson, calibrated
from infragym.envs.iot.predictor.scores import calibration_error, score_probabilities
from infragym.envs.iot.predictor.training import logits
from infragym.envs.iot.sources import synthetic_telemetry
from infragym.envs.iot.table import FlowTable

QUICK = Lesson(updates=80, streams=64)


@pytest.fixture(scope="module")
def built_in():
    return EnhancedAttackPredictor()


def test_the_compiled_step_agrees_with_jax(built_in):
    env = IoTEnv(attack_probability=0.8, terminate=False)
    observations = [env.reset(seed=0)[0]] + [env.step(0)[0] for _ in range(300)]
    windows = np.stack([one["state_history"] for one in observations[9:]])
    by_place = np.array(jax.jit(lambda x: jax.nn.softmax(logits(built_in.weights, x)))(windows))
    # Until the history is full, the LSTM reads only the flows that there are.
    chances = np.concatenate([by_place[0, :-1], by_place[:, -1]]).astype(float)
    risk, confidence, is_attack, severity, category, top = np.transpose(
        [one["attack_prediction"] for one in observations]
    )
    odds = chances[:, 0] / chances[:, 1:].sum(-1)
    for found, expected in [
        (risk, 1 - chances[:, 0]),
        (confidence, 1 - np.minimum(odds, 1 / odds) ** 0.25),
        (is_attack, chances[:, 0] < 0.5),
        (severity, chances @ [0, 0.2, 0.4, 0.6, 1]),
        (category * 4, chances.argmax(-1)),
        (top, chances.max(-1)),
        (built_in.probabilities(windows), by_place[:, -1]),
    ]:
        np.testing.assert_allclose(found, expected, atol=2e-4)
    assert set(category * 4) == {0, 1, 2, 3, 4}


def test_predicting_from_an_observed_history_agrees_before_it_is_full(built_in):
    env = IoTEnv(attack_probability=0.8)
    for observation in [env.reset(seed=0)[0]] + [env.step(1)[0] for _ in range(11)]:
        found = built_in.predict(observation["state_history"])
        np.testing.assert_array_equal(found, observation["attack_prediction"])
    assert built_in.predict(np.zeros((0, 10, 22))).shape == (0, 6)


def test_a_path_in_place_of_a_table_is_refused(built_in):
    with pytest.raises(InputError, match="must be a pandas DataFrame, not str"):
        built_in.predict_table("flows.csv")


def test_scores_equal_scikit_learns():
    rng = np.random.default_rng(0)
    stages, chances = rng.choice([0, 1, 4], 500), rng.dirichlet([2, 1, 1, 1, 1], 500)
    scores = score_probabilities(chances, stages)
    families = f1_score(stages, chances.argmax(-1), labels=[0, 1, 4], average="macro")
    binary = f1_score(stages > 0, chances[:, 0] < 0.5, average="macro")
    assert (scores["family_macro_f1"], scores["binary_macro_f1"]) == pytest.approx(
        (families, binary)
    )


def test_the_calibration_error_is_the_gap_between_claim_and_frequency():
    happened = np.array([1, 1, 1, 0, 1, 0, 0, 0])
    assert calibration_error(np.repeat([0.75, 0.25], 4), happened) == 0
    assert calibration_error(np.repeat([1.0, 0.0], 4), happened) == 0.25


@pytest.mark.parametrize("history", [3, 10, 40])
def test_the_built_in_predictor_is_accurate_and_calibrated_on_any_history(built_in, history):
    lesson = Lesson(history=history, streams=32)
    scores = lesson.score(built_in.weights, synthetic_telemetry("evaluation"))
    assert scores["binary_macro_f1"] > 0.97
    assert scores["family_macro_f1"] > 0.75
    assert scores["calibration_error"] < 0.03


def test_calibration_undoes_overconfidence(built_in):
    streams = QUICK.test_streams(synthetic_telemetry("calibration"))
    brash = built_in.weights | {"readout": 3 * built_in.weights["readout"]}
    repaired = calibrated(brash, streams, range(5), history=10)["readout"]
    np.testing.assert_allclose(repaired, built_in.weights["readout"], rtol=0.2)


def test_shuffled_labels_score_at_chance(make_flows, tmp_path):
    flows = make_flows(0, rows=4000)
    found = {}
    for name, labels in {
        "true": flows.label,
        "shuffled": flows.label.sample(frac=1, random_state=0),
    }.items():
        flows.assign(label=labels.to_numpy()).to_csv(tmp_path / "flows.csv", index=False)
        table = FlowTable.read(tmp_path / "flows.csv")
        found[name] = QUICK.score(table.train_predictor(QUICK).weights, table.pool("evaluation"))
    assert found["true"]["binary_macro_f1"] > 0.9
    assert found["shuffled"]["binary_macro_f1"] < 0.55
    assert found["shuffled"]["family_macro_f1"] < 0.38


@pytest.mark.parametrize(
    "history", [np.zeros(22), np.zeros((3, 21)), np.zeros((0, 22)), np.full((1, 22), np.nan), "a"]
)
def test_a_bad_history_is_refused(built_in, history):
    with pytest.raises(InputError, match="a history must"):
        built_in.predict(history)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format_version": 2}, "format version is 2"),
        ({"arrays_sha256": "0"}, "checksum"),
        ({"schema": {}}, "damaged"),
        ({"split_seed": None}, "cannot be used"),
    ],
)
def test_damaged_files_are_refused(built_in, tmp_path, change, cause):
    built_in.save(tmp_path)
    assert EnhancedAttackPredictor(tmp_path).schema == built_in.schema
    path = tmp_path / "predictor.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    with pytest.raises(InputError, match=cause):
        EnhancedAttackPredictor(tmp_path)


@pytest.mark.parametrize(
    ("name", "value"), [("split_seed", "-1"), ("split_seed", "1e999"), ("spread", "1e-320")]
)
def test_an_absurd_number_is_refused(built_in, name, value):
    text = re.sub(f'(?<="{name}": )[^,\n]+', value, built_in.files["predictor.json"].decode())
    with pytest.raises(InputError, match="cannot be used"):
        EnhancedAttackPredictor(built_in.files | {"predictor.json": text.encode()})


def test_a_save_that_fails_leaves_the_old_predictor(built_in, tmp_path, monkeypatch):
    def refuse(descriptor):
        raise OSError(0, "No space left on device")

    built_in.save(tmp_path)
    other = EnhancedAttackPredictor()
    other.files = dict.fromkeys(other.files, b"other")
    monkeypatch.setattr(os, "fsync", refuse)
    with pytest.raises(InputError, match="No space"):
        other.save(tmp_path)
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == built_in.files


def test_the_targets_hold_on_held_out_rt_iot2022(shared_data):
    table = FlowTable.read(shared_data / "iot" / "RT_IOT2022.zip")
    lesson = Lesson(updates=600, streams=128)
    scores = lesson.score(table.train_predictor(lesson).weights, table.pool("evaluation"))
    assert scores["binary_macro_f1"] >= 0.97
    assert scores["family_macro_f1"] >= 0.75
    assert scores["calibration_error"] < 0.05
