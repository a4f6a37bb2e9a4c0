"""The statistical profile, and the command that rebuilds it."""

import numpy as np
import pytest

from infragym.envs.iot import EnhancedAttackPredictor
from infragym.envs.iot.predictor.fitting import Lesson
from infragym.envs.iot.profile import Profile
from infragym.envs.iot.rebuild import rebuild


def test_a_profile_keeps_each_stages_shape_and_no_row():
    rng = np.random.default_rng(0)
    stages = np.repeat([0, 0, 1, 2, 4], [100, 100, 100, 100, 9])
    centres = np.repeat([-2, 2, 4, -4, 0], [100, 100, 100, 100, 9])
    features = centres[:, None] + rng.normal(0, 0.1, (len(stages), 22))
    features[0] = 7  # alone, it must not become a component
    profile = Profile.fit(features, stages, np.where(centres == 2, 3.0, 1.0), rng)
    assert abs(profile.means[:, None] - features).max(-1).min() > 0.01
    telemetry = profile.sample(0)
    level, drawn = telemetry.flows.mean(-1), telemetry.labels["stage"]
    assert telemetry.stages == (0, 1, 2, 3)  # nine floods are too few
    assert np.mean(level[drawn == 0] > 0) == pytest.approx(0.75, abs=0.05)
    assert level[drawn == 1] == pytest.approx(4, abs=0.2)
    assert abs(level[drawn == 3]) == pytest.approx(4, abs=0.2)
    assert np.mean(level[drawn == 3] > 0) == pytest.approx(0.5, abs=0.05)


def test_rebuilding_writes_a_profile_and_a_predictor_that_reads_it(make_flows, tmp_path):
    make_flows(0).to_csv(tmp_path / "flows.csv", index=False)
    lesson = Lesson(updates=80, streams=64)
    rebuild(tmp_path / "flows.csv", tmp_path / "out", lesson)
    weights = EnhancedAttackPredictor(tmp_path / "out").weights
    assert lesson.score(weights, Profile.load(tmp_path / "out").sample(9))["binary_macro_f1"] > 0.9
