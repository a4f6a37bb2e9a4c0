"""The report's decomposition and alarms."""

import numpy as np
import pytest

from infragym.envs.anomaly.jobs.picture import picture
from infragym.learn.problem import Contender, Problem
from infragym.report.pages import render_picture

from support.browser import HOSTILE, opened
from support.cases import ANOMALY, STATES
from support.pictures import write_page

HALFWAY = {"watched_steps": 100, "anomaly_probability": 1, "onset": 0.5, "onset_spread": 0}


def alarming_at(*steps):
    def start(env, seed):
        return lambda *_: np.isin(env.unwrapped.world.parts["structure"]["step"], steps)

    return Contender(start)


def picture_of(contenders, **arguments):
    return picture(Problem(ANOMALY, "anomaly", {}, arguments), contenders, 7)


def test_the_parts_add_up_to_the_readings():
    episodes = picture_of({"never": alarming_at()}, tasks=HALFWAY).values["episodes"]
    assert [episode["seed"] for episode in episodes] == list(range(7, 13))
    readings, *parts = (np.array(curve["y"]) for curve in episodes[0]["curves"].values())
    assert readings.std() > 0.5
    assert np.std(readings - sum(parts)) == pytest.approx(0, abs=0.1)  # the noise's sd


def test_a_long_series_full_of_alarms_stays_small():
    always = Contender(lambda env, seed: lambda *_: np.ones(env.num_envs, int))
    long = picture_of({"always": always}, tasks=HALFWAY | {"watched_steps": 8000})
    assert long.values["episodes"][0]["runs"][0]["false_count"] == 4001
    assert len(render_picture(long)) < 600_000


def test_a_given_series_is_shown_as_it_is():
    (episode, *_) = picture_of({"never": alarming_at()}, data=STATES).values["episodes"]
    assert episode["curves"]["baseline"]["y"] == [0.0, 0.5, 1.5]


def test_the_page_shows_each_episodes_alarms_and_keeps_names_as_text(tmp_path):
    contenders = {HOSTILE: alarming_at(10, 60, 70), "never": alarming_at()}
    with opened(write_page(tmp_path, picture_of(contenders, tasks=HALFWAY))) as page:
        assert page.locator("#episodes tr").nth(1).locator("td").all_inner_texts()[1:] == [
            "from step 51",
            "found, with a delay of 9; false alarms: 1",
            "missed",
        ]

        def traces():
            return page.eval_on_selector("#decomposition", "place => place.data")

        first = traces()
        assert [trace["x"] for trace in first[4:]] == [[60], [70], [10], [], [], []]
        page.locator("#episodes input").nth(3).check()
        assert traces()[0]["y"] != first[0]["y"]
        assert HOSTILE in page.inner_text("#episodes")
        assert page.locator(".ytick").all_text_contents() == [f"…{HOSTILE[-19:]}", "never"]
