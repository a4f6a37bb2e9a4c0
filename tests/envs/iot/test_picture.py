"""The report's attack, risk and action over time."""

import numpy as np

from infragym.envs.iot.jobs.picture import MOST_STEPS, picture
from infragym.learn.problem import Contender, Problem
from infragym.report.pages import render_picture

from support.browser import HOSTILE, opened
from support.cases import IOT
from support.pictures import write_page

IDLE = Contender(lambda env, seed: lambda *_: [0])
BLOCKING = Contender(  # exactly while there is an attack
    lambda env, seed: lambda observation, info: 2 * info["current_attack_active"]
)


def picture_of(contenders, **arguments):
    return picture(Problem(IOT, "iot", {}, {"attack_probability": 0.8, **arguments}), contenders, 0)


def test_an_action_is_shown_at_the_step_that_it_answered():
    (run,) = picture_of({"blocking": BLOCKING}, max_steps=200).values["runs"]
    attacked = np.array(run["stage"]) > 0
    assert run["action"] == (2 * attacked).tolist()
    assert run["attack_steps"] == attacked.sum() > 0
    assert np.mean(run["risk"], where=attacked) > np.mean(run["risk"], where=~attacked)


def test_a_long_episode_is_cut_and_a_missing_predictor_is_named():
    cut = picture_of({"blocking": BLOCKING}, max_steps=10**9, predictor=False)
    assert len(cut.values["runs"][0]["action"]) == MOST_STEPS
    assert f"up to step {MOST_STEPS:,}" in render_picture(cut)
    assert "no predictor" in render_picture(cut)


def test_the_page_zooms_both_charts_and_keeps_names_as_text(tmp_path):
    with opened(write_page(tmp_path, picture_of({HOSTILE: BLOCKING, "idle": IDLE}))) as page:
        assert page.locator("#episode b").all_inner_texts() == [HOSTILE, "idle"]
        assert page.inner_text("#episode").count("The network is lost") == 1
        assert page.locator(".defence").first.locator(".bars .point").count() > 0
        page.eval_on_selector(
            ".defence", "async one => { await Plotly.relayout(one, {'xaxis.range': [5, 50]}); }"
        )
        assert page.locator(".defence").last.evaluate("one => one.layout.xaxis.range") == [5, 50]
