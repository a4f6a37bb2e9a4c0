import runpy
from pathlib import Path

import numpy as np
import pytest

EXAMPLES = Path(__file__).parents[3] / "examples"


def test_the_learned_eye_matches_all_twelve_published_figures():
    example = runpy.run_path(str(EXAMPLES / "eye_pointing.py"))
    saccades = example["mean_saccades"](example["learn"](), episodes_a_task=1000)
    assert saccades == pytest.approx(np.array(list(example["PUBLISHED"].values())), abs=0.15)


def test_the_learned_assistant_beats_the_best_constant_gain():
    example = runpy.run_path(str(EXAMPLES / "assisted_pointing.py"))
    constant, learned = example["compare"](steps=8000, tuning_episodes=15, episodes=150).values()
    saving = constant[:, 0] - learned[:, 0]
    assert saving.mean() > 3 * saving.std() / np.sqrt(len(saving))
