"""The report's map, phase timeline and table of approaches."""

from dataclasses import replace
from pathlib import Path
from xml.sax.saxutils import escape

import pytest

from infragym.envs.traffic.drawing.roadmap import RoadMap
from infragym.envs.traffic.files import read_scenario
from infragym.envs.traffic.jobs import picture as pictures
from infragym.envs.traffic.jobs.packing import Packer
from infragym.envs.traffic.jobs.replay import replay
from infragym.envs.traffic.jobs.sensors import SHIPPED
from infragym.envs.traffic.jobs.site import Site
from infragym.learn.problem import Contender
from infragym.report.pages import render_picture

from support.browser import HOSTILE, opened
from support.cases import FAULTS
from support.pictures import write_page
from support.traffic import built_in, write_routes

JUNCTION = built_in("junction", 600)
HOLD = Contender(lambda env, seed: lambda *_: [0])  # east and west


def problem_of(**arguments):
    return replace(Site.survey(arguments, "fast").problem(), shipped=SHIPPED)


def picture_of(problem, *names):
    return pictures.picture(problem, {name: problem.find_contender(name) for name in names}, 0)


def edited_junction(folder, old, new):
    """The built-in junction's files, with some text replaced."""
    files = dict(JUNCTION)
    for key in "net_file", "route_file":
        text = Path(JUNCTION[key]).read_text(encoding="utf-8")
        files[key] = folder / f"{key}.xml"
        files[key].write_text(text.replace(old, new), encoding="utf-8")
    return files


@pytest.mark.parametrize("name", ["pretrained", "actuated", "random"])
@pytest.mark.parametrize(
    "more",
    [{}, {"tasks": {"ranges": {"demand_scale": [0.5, 1.5]}}, "observation_engine": FAULTS}],
)
def test_the_episode_on_the_map_is_the_one_that_is_scored(name, more):
    problem = problem_of(scenario="corridor", num_seconds=203, delta_time=7, **more)
    contender = problem.find_contender(name)
    played = replay(problem, contender, seed=4)
    assert played.looks["delay"][-1] == problem.score(contender, 1, seed=4)["delay"] > 0
    assert (played.seconds, len(played.stages)) == (203, 204)


def test_a_starved_approach_has_the_delay_and_the_longest_wait(tmp_path):
    flows = "".join(
        f'<flow id="{name}" from="{start}" to="{end}" begin="0" end="600" period="{period}"/>'
        for name, start, end, period in [
            ("served", "west1-A1", "A1-east1", 10),
            ("starved", "northA-A1", "A1-southA", 4),
        ]
    )
    problem = problem_of(**JUNCTION | {"route_file": write_routes(tmp_path, flows)})
    last = replay(problem, HOLD, 0).looks[-1]
    north, west, *empty = pictures.picture(problem, {"hold": HOLD}, 0).values["approaches"]
    assert last["backlog"] > 0  # those who never enter count too
    assert (north["edge"], north["side"], north["vehicles"]) == ("northA-A1", "north", [150])
    assert (west["side"], west["vehicles"]) == ("west", [60])
    assert north["longest_wait"] == [last["longest_wait"]]
    assert west["longest_wait"][0] < 2
    lost = 150 * north["delay"][0] + 60 * west["delay"][0]
    assert lost == pytest.approx(last["delay"] * last["due"], rel=0.02)
    assert [one["vehicles"] for one in empty] == [[0], [0]]


def test_a_day_stays_within_the_bound(tmp_path):
    flow = '<flow id="f" from="west1-A1" to="A1-east1" begin="0" end="86400" probability="0.1"/>'
    day = {"route_file": write_routes(tmp_path, flow), "num_seconds": 86400, "delta_time": 60}
    picture = picture_of(problem_of(**JUNCTION | day), "fixed")
    cycle = sum(phase.duration for phase in read_scenario().network.programs["A1"].phases)
    (run,) = picture.values["scene"]["runs"]
    assert run["seconds"] == 86400
    assert run["phases"]["shares"][0][0] == round(100 * 24 / cycle)  # four changes of 6 s
    assert len(run["figures"]["delay"]) < 800
    assert len(render_picture(picture).encode()) < pictures.MOST_BYTES / 5


def test_what_would_pass_the_bound_is_thinned(monkeypatch):
    problem = problem_of(scenario="grid", num_seconds=900)
    whole = render_picture(picture_of(problem, "random", "fixed")).encode()
    monkeypatch.setattr(pictures, "MOST_BYTES", len(whole) // 2)
    thinned = render_picture(picture_of(problem, "random", "fixed"))
    assert len(thinned.encode()) <= len(whole) // 2
    assert "every second" in whole.decode()
    assert "every second" not in thinned


def test_of_too_many_roads_some_are_left_out():
    world = problem_of(scenario="grid", num_seconds=5).make_env(1, {}).unwrapped.world
    packer = Packer(RoadMap(world.blueprint))
    whole = packer.lanes(1e9)
    part = packer.lanes(len(whole["data"]) / 2)
    assert (whole["is_whole"], part["is_whole"]) == (True, False)
    assert 50 < len(part["data"]) < len(whole["data"]) / 2


def test_scores_from_sumo_are_said_to_be_from_elsewhere():
    site = Site.survey(JUNCTION | {"num_seconds": 20}, "fast")
    on_sumo = replace(site, backend="sumo").problem()
    assert "scores are from SUMO" in render_picture(picture_of(on_sumo, "fixed"))
    assert "SUMO" not in render_picture(picture_of(site.problem(), "fixed"))


def test_what_the_fast_simulator_refuses_is_left_out_with_the_reason(tmp_path):
    problem = problem_of(**edited_junction(tmp_path, 'type="static"', 'type="delay_based"'))
    alone, beside = (
        render_picture(picture_of(problem, *names)) for names in (["fixed"], ["random", "fixed"])
    )
    for text in alone, beside:
        assert "There is no map of fixed" in text
        assert "delay_based" in text
        assert "--backend" not in text
    assert (alone.count('class="map"'), beside.count('class="map"')) == (0, 1)


def test_the_page_plays_and_keeps_names_as_text(tmp_path):
    name = "<img/src=x/onerror=alert(1)></script>&amp;"
    problem = problem_of(**edited_junction(tmp_path, "A1", escape(name)))
    contenders = {HOSTILE: HOLD, "fixed": problem.baselines["fixed"]}
    held = replay(problem, HOLD, 0).looks
    with opened(write_page(tmp_path, pictures.picture(problem, contenders, 0))) as page:
        page.wait_for_selector("#episode[data-ready]")

        def maps():
            return page.eval_on_selector_all(".map", "maps => maps.map(map => map.toDataURL())")

        page.locator("#time").fill("0")
        empty = maps()
        page.locator("#time").fill("600")
        assert page.inner_text("#clock") == "00:10:00"
        assert len({*empty, *maps()}) == 3  # they start alike
        assert page.inner_text(".delay") == f"delay at the end {held['delay'][-1]:.1f} s"
        assert page.inner_text(".counts").startswith(
            f"{held['driving'][-1]} driving · {held['system_total_stopped'][-1]} standing"
        )
        assert page.locator("#phases tbody tr").first.locator("td").all_inner_texts()[:2] == [
            "Phase 0, from the east and west: straight, right",
            "100%",
        ]
        before = maps()
        page.click("#in")
        assert maps() != before
        page.click("#whole")
        assert maps() == before
        page.click("#play")  # from the start again
        page.locator("#clock").filter(has_not_text="00:10:00").filter(
            has_not_text=":00:00"
        ).wait_for()
        page.click("#play")

        assert page.inner_text("#signal option") == name
        assert page.inner_text(".approaches td").startswith(f"{name}, from the")
        assert page.inner_text("figcaption b").startswith(HOSTILE[:30])
        assert page.locator("#episode img").count() == 0
