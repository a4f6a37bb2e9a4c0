"""The page of `train` and `eval`, and the files beside it."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from infragym.cli import main
from infragym.core.errors import InputError
from infragym.learn.experiment import Plan
from infragym.learn.problem import Contender, Problem
from infragym.learn.settings import Budget
from infragym.report.jobs import summarise_evaluation, summarise_training
from infragym.report.measures import RETURN
from infragym.report.pictures import Picture
from infragym.report.scope import Scope

from support.browser import HOSTILE, opened
from support.traffic import BUILT_IN

EVAL = "eval bandit --policy greedy --episodes 8"


def arm(number):
    return Contender(lambda env, seed: lambda *_: [number] * env.num_envs)


ARMS = Problem("infragym/Bandit-v0", "arms", {"first": arm(0), "third": arm(2)}, threads=1)


def test_the_terminal_the_json_and_the_page_give_one_verdict(run, capsys):
    facts = run(EVAL)
    assert Path(facts["report"]) == Path("runs/eval-bandit/report.html")
    assert json.loads(Path("runs/eval-bandit/report.json").read_text()) == facts
    assert facts["verdict"] in Path(facts["report"]).read_text(encoding="utf-8")
    assert main(EVAL.split()) == 0
    printed = capsys.readouterr().out
    assert facts["verdict"] in printed
    assert str(Path("runs/eval-bandit-2/report.html")) in printed


def test_the_intervals_follow_from_the_episodes_beside_them(run):
    facts = run(f"{EVAL} --seed 3 --out here")
    episodes = pd.read_csv("here/report-episodes.csv").pivot(index="seed", columns="policy")
    ours, theirs = episodes["return"].greedy, episodes["return"].random
    assert list(episodes.index) == list(range(3, 11))
    assert theirs[5] == run("eval bandit --policy random --episodes 1 --seed 5")["return"]
    expected = pytest.approx(stats.ttest_rel(ours, theirs).confidence_interval())
    row = pd.read_csv("here/report.csv", index_col="policy").loc["random"]
    against = facts["comparison"]["against"]["random"]
    assert (row.difference_low, row.difference_high) == expected
    assert (against["low"], against["high"]) == expected
    assert row.figure == facts["baselines"]["random"]["return"] == theirs.mean()


def test_what_no_episode_showed_is_not_called_impossible(run):
    options = "--policy shut-down --baselines none --episodes 20 --out here"
    run(f"eval iot {options}", config={"environment": {"max_steps": 5}})
    row = pd.read_csv("here/report.csv", index_col="measure").loc["network_lost"]
    assert (row["mean"], row.mean_low, row.mean_high) == pytest.approx((0, 0, 0.161), abs=1e-3)
    assert "<small>0.00 to 0.16</small>" in Path("here/report.html").read_text(encoding="utf-8")


def test_a_report_is_replaced_only_when_asked_and_then_whole(run):
    run(f"{EVAL} --out here --stress")
    before = Path("here/report.json").read_text()
    assert "here: already holds report.html" in run(f"{EVAL} --out here", status=2)
    assert Path("here/report.json").read_text() == before
    run(f"{EVAL} --out here --overwrite")
    assert "stress" not in json.loads(Path("here/report.json").read_text())
    assert not Path("here/report-stress.csv").exists()


TRAIN = "train bandit --steps 100 --episodes 2"


@pytest.mark.parametrize(
    ("command", "name"),
    [
        (TRAIN, "report.html"),
        (TRAIN, "curve.csv"),
        (f"{TRAIN} --resume", "report.csv"),
        ("train traffic --steps 100", "network.json"),
        ("train iot --steps 100", "predictor.json"),
        ("monitor report.csv", "report.csv"),
        ("monitor a.csv", "report.json"),
    ],
)
def test_no_command_replaces_a_file_that_is_not_its_own(run, command, name):
    Path(name).write_text("mine")
    assert f".: already holds {name}; " in run(f"{command} --out .", status=2)
    assert {file.name: file.read_text() for file in Path().iterdir()} == {name: "mine"}


def test_of_two_evaluations_at_once_the_slower_leaves_the_others_report(tmp_path, capsys):
    scope = Scope(None, has_report=True, out=tmp_path)
    quick, slow = (
        summarise_evaluation(ARMS, name, 2, 0, [RETURN], scope=scope) for name in ("first", "third")
    )
    quick.show(as_json=True)
    with pytest.raises(InputError, match=r"already holds report\.html"):
        slow.show(as_json=True)
    assert json.loads(capsys.readouterr().out.splitlines()[1])["policy"] == "third"
    assert json.loads((tmp_path / "report.json").read_text())["policy"] == "first"


@pytest.mark.parametrize("again", ["--overwrite --seed 1", "--resume --steps 200"])
def test_a_new_policy_is_never_left_beside_the_old_ones_report(run, monkeypatch, again):
    def refuse(*_):
        raise InputError("No space left on device")

    run(f"{TRAIN} --out here")
    monkeypatch.setattr("infragym.report.pages.write_together", refuse)
    run(f"{TRAIN} --out here {again}", status=2)
    assert not list(Path("here").glob("report*"))


def test_an_evaluation_draws_the_curve_of_a_run_unless_that_is_damaged(run):
    def has_curve():
        page = Path(run("eval bandit --policy run --episodes 2")["report"])
        return "<h2>Learning curve</h2>" in page.read_text(encoding="utf-8")

    trained = run("train bandit --steps 5000 --episodes 2 --out run")
    assert Path(trained["report"]) == Path("run/report.html")
    assert has_curve()
    for damage in b"", b"steps\n1,2\n", b"steps\n1,2,nan\n", b"\xff\xfe":
        Path("run/curve.csv").write_bytes(damage)
        assert not has_curve()


def test_no_report_only_scores(run):
    facts = run(f"{EVAL} --no-report")
    assert (facts["report"], facts["baselines"], list(Path().iterdir())) == (None, {}, [])
    assert "no baseline" in facts["verdict"]
    assert list(run(f"{EVAL} --no-report --baselines all")["baselines"]) == ["random"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--baselines random,best", "there is no 'best'; give all, none or any of random, greedy"),
        ("--out taken/below", "cannot write a report there"),
        ("--overwrite", "needs --out"),
        ("--no-report --out here", "nothing to write"),
    ],
)
def test_bad_options_are_refused_and_leave_nothing(run, options, cause):
    Path("taken").touch()
    assert cause in run(f"{EVAL} {options}", status=2)
    assert list(Path().iterdir()) == [Path("taken")]


def test_the_figures_are_shown_although_no_report_can_be_written(run, capsys):
    Path("runs").touch()
    assert run(EVAL)["report"] is None
    Path("here/report.html").mkdir(parents=True)
    assert main(f"{EVAL} --out here --overwrite --json".split()) == 2
    out, error = capsys.readouterr()
    assert json.loads(out)["return"] > 0
    assert "here: cannot write it" in error


@pytest.mark.parametrize("failure", [InputError("too large"), KeyboardInterrupt()])
def test_a_picture_that_fails_costs_only_the_picture(tmp_path, capsys, failure):
    def picture(problem, contenders, seed):
        raise failure

    scope = Scope(None, has_report=True, out=tmp_path)
    problem = replace(ARMS, picture=picture)
    summarise_evaluation(problem, "first", 5, 0, [RETURN], scope=scope).show(as_json=False)
    assert "no picture" in capsys.readouterr().err
    assert "The baseline is better" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_a_baseline_that_the_files_rule_out_is_left_out(run):
    junction = Path(shutil.copytree(BUILT_IN / "junction", "junction"))
    net = junction / "junction.net.xml"
    net.write_text(net.read_text().replace('type="static"', 'type="delay_based"'))
    site = f"--sumocfg {junction}/junction.sumocfg --duration 60 --episodes 1"
    facts = run(f"eval traffic {site} --policy max-pressure")
    assert list(facts["baselines"]) == ["approaching"]
    assert "The baseline fixed is left out" in " ".join(facts["notes"])


def test_a_training_page_opens_offline_and_keeps_names_as_text(tmp_path, capsys):
    (tmp_path / "picture.html").write_text("<h2 id='own'>{{ names | join(' | ') }}</h2>")

    def picture(problem, contenders, seed):
        return Picture(tmp_path / "picture.html", {"names": [*contenders, seed]})

    tasks = [{"payoffs": [0.1, 0.2, best]} for best in (0.8, 0.9)]
    problem = replace(
        ARMS,
        name=HOSTILE,
        baselines={HOSTILE: arm(2), "first": arm(0)},
        arguments={"tasks": tasks, "episode_steps": 10},
        picture=picture,
    )
    plan = Plan(Budget(steps=9000), seed=4, episodes=6, out=tmp_path / "run")
    summarise_training(problem, plan, [RETURN], [HOSTILE]).show(as_json=True)
    facts = json.loads(capsys.readouterr().out)
    assert pd.read_csv(tmp_path / "run/report.csv").policy[1] == "'" + HOSTILE
    with opened(Path(facts["report"])) as page:
        assert page.locator("body > p").first.text_content() == facts["verdict"]
        assert page.title().endswith(HOSTILE)
        assert page.locator("#own").text_content() == f"learned | {HOSTILE} | 4"
        assert HOSTILE in page.locator("#forest .ytick").all_text_contents()
        assert page.locator("img, #forest .ytick a, #scores b").count() == 0
        frame = page.locator("#forest").bounding_box()
        left, right = (one.bounding_box() for one in page.locator("#forest .annotation").all())
        assert frame["x"] <= left["x"] < right["x"] + right["width"] <= frame["x"] + frame["width"]
        assert page.locator("#tasks tr").count() == 3
        steps = page.evaluate("document.getElementById('curve').data[0].x")
        assert (steps[-1], np.diff(steps).min() > 0) == (facts["steps"], True)


def test_the_monitors_page_opens_offline_with_its_alarms_beside_it(run):
    rng, steps = np.random.default_rng(0), np.arange(90)
    pd.DataFrame({HOSTILE: rng.normal(size=90) + 8 * (steps >= 70)}).to_csv("a.csv", index=False)
    facts = run("monitor a.csv --out here")
    assert run("monitor a.csv --out here") == facts
    (alarm,) = pd.read_csv("here/report.csv").to_dict("records")
    assert (alarm["column"], alarm["index"]) == ("'" + HOSTILE, facts["alarms"][0]["index"])
    with opened(Path(facts["report"])) as page:
        assert page.locator("body > p").first.text_content() == facts["verdict"]
        assert page.locator("#alarms td").nth(2).text_content() == HOSTILE
        assert page.locator(".picture .scatterlayer .trace").count() == 5
