import csv
import json
import math
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from scipy.stats import trim_mean

from infragym.learn.settings import Budget
from infragym.learn.sweeps.model import Scenario, Setup, Sweep, Variant
from infragym.learn.sweeps.results import Drawn, Failed, Results, RunResult, ScenarioResults
from infragym.report import statistics
from infragym.report.measures import RETURN, Measure
from infragym.report.sweeps.standings import rank_overall, rank_scenario
from infragym.report.sweeps.summary import summarise_sweep
from infragym.report.sweeps.verdicts import overall_verdict

from support.browser import HOSTILE, opened

DELAY = Measure("delay", "delay", "s", lower_is_better=True)
LUCK = np.array([40.0, 90, 10, 70, 20, 60, 30, 80])  # of each seed's episodes, for all alike
WOBBLE = np.array([0.3, -0.2, 0.1, -0.4, 0.2, -0.1, 0.4, -0.3])


def scenario(name, learners, baselines, measure=DELAY, unfair=()):
    """From each policy's figures, seed by seed."""
    curve = [(100.0 * point, point, math.sqrt(point)) for point in range(1, 9)]
    runs = [
        RunResult(
            Variant(policy, "ppo", {}), seed, Path("run"), {measure.key: value}, 1, curve, True
        )
        for policy, values in learners.items()
        for seed, value in enumerate(values)
    ]
    scored = {}
    for policy, values in baselines.items():
        for seed, value in enumerate(values):
            figures = {measure.key: value, "is_fair": policy not in unfair}
            scored.setdefault(seed, {})[policy] = figures
    described = Scenario(name, "any", Setup("", {}), Budget(steps=1), 5, None, {})
    return ScenarioResults(described, [measure], [f"About {name}"], runs, scored)


def summary(*scenarios, folder=Path("out"), failures=(), picture=None):
    variants = list(
        {run.variant.name: run.variant for one in scenarios for run in one.runs}.values()
    )
    sweep = Sweep(
        Path("study.yml"), [one.scenario for one in scenarios], variants, range(len(LUCK))
    )
    return summarise_sweep(Results(sweep, folder, scenarios, failures, False, picture))


@pytest.mark.parametrize(
    ("measure", "shift", "seeds", "result", "opening"),
    [
        (DELAY, -1, 8, "better", "The learner ppo beats the best baseline, rule"),
        (RETURN, -1, 8, "worse", "The baseline is better"),
        (DELAY, 1, 8, "worse", "The baseline is better"),
        (DELAY, 0, 8, "unclear", "There is no clear difference"),
        (DELAY, -9, 1, "unclear", "There is no clear difference"),
        (DELAY, -0.3, 2, "unclear", "There is no clear difference"),
    ],
)
def test_the_verdict_pairs_the_seeds(measure, shift, seeds, result, opening):
    hopeless = LUCK + (50 if measure.lower_is_better else -50)
    learned = (LUCK + WOBBLE + shift)[:seeds]
    found = scenario("a", {"ppo": learned}, {"rule": LUCK, "random": hopeless}, measure)
    facts = summary(found).facts
    assert facts["result"] == result
    assert facts["verdict"].startswith(opening)


def test_the_luckiest_of_many_learners_does_not_win():
    lucky = LUCK + WOBBLE - 0.35
    assert summary(scenario("a", {"lucky": lucky}, {"rule": LUCK})).facts["result"] == "better"
    rest = {f"other {number}": LUCK + 1 for number in range(30)}
    facts = summary(scenario("a", {"lucky": lucky} | rest, {"rule": LUCK})).facts
    assert facts["verdict"].endswith("which luck could explain with these seeds.")


@pytest.mark.parametrize(("learners", "scenarios"), [(1, 1), (8, 1), (2, 4)])
def test_luck_alone_seldom_wins_with_five_seeds(learners, scenarios, monkeypatch):
    """A bootstrap by itself lets 5 to 20% win. These scenarios share each seed's luck."""
    monkeypatch.setattr(statistics, "_RESAMPLES", 200)
    rng, wins = np.random.default_rng(0), 0
    for _ in range(150):
        learned = {str(name): LUCK[:5] + rng.normal(size=5) for name in range(learners)}
        table = rank_scenario(scenario("a", learned, {"rule": LUCK[:5]}))
        tables = [table] * scenarios
        wins += overall_verdict(rank_overall(tables), tables).result == "better"
    assert wins <= 7


def test_delays_that_gridlock_multiplies_are_a_clear_loss():
    jammed = {"ppo": LUCK[:5] * [3, 5, 40, 4, 6]}
    found = scenario("a", jammed, {"rule": LUCK}, replace(DELAY, by_ratio=True))
    assert summary(found).facts["result"] == "worse"


def test_figures_are_interquartile_means_without_those_that_do_not_exist():
    learned = np.append(LUCK[:-2], [1e6, math.nan])
    baselines = {"rule": LUCK, "seer": LUCK / 2}
    facts = summary(scenario("a", {"ppo": learned}, baselines, unfair=["seer"])).facts
    seer, rule, ppo = sorted(facts["scenarios"]["a"]["standings"], key=lambda one: one["policy"])[
        ::-1
    ]
    assert (ppo["seeds"], ppo["iqm"]) == (7, trim_mean(learned[:-1], 0.25))
    assert rule["iqm_low"] < rule["iqm"] == trim_mean(LUCK, 0.25) < rule["iqm_high"]
    assert (seer["kind"], facts["scenarios"]["a"]["best_baseline"]) == ("yardstick", "rule")


def test_gains_put_scenarios_on_one_scale_and_each_is_resampled_apart():
    flat = np.ones(8)
    facts = summary(
        scenario("small", {"ppo": 0.9 * flat, "partial": 0.1 * flat}, {"rule": flat}),
        scenario("large", {"ppo": -700 * flat}, {"rule": -1000 * flat}, RETURN),
        scenario("zero", {"ppo": flat}, {"rule": 0 * flat}, RETURN),
    ).facts
    ppo, partial = facts["overall"]
    assert (ppo["scenarios"], ppo["runs"], partial["scenarios"]) == (2, 16, 1)
    assert [ppo[key] for key in ("gain_low", "gain", "gain_high")] == pytest.approx([20] * 3)
    assert facts["result"] == "better"


def test_names_stay_text_in_the_terminal_the_tables_and_the_page(tmp_path, capsys):
    learners, baselines = {"ppo": LUCK + WOBBLE - 1, HOSTILE: LUCK + 1}, {"rule": LUCK}
    scenarios = [scenario(name, learners, baselines) for name in (HOSTILE, "[/b]")]
    failures, picture = (
        [Failed(HOSTILE, HOSTILE, None)],
        Drawn(HOSTILE, "<section id=map></section>"),
    )
    shown = summary(*scenarios, folder=tmp_path, failures=failures, picture=picture)
    shown.show(as_json=False)
    assert "[/b]" in capsys.readouterr().out
    assert json.loads((tmp_path / "report.json").read_text())["verdict"] == shown.facts["verdict"]
    with (tmp_path / "runs.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 32
    assert (rows[0]["scenario"][:3], float(rows[0]["delay"])) == ("'=1", learners["ppo"][0])
    with opened(tmp_path / "report.html") as page:
        assert page.locator("p").first.inner_text() == shown.facts["verdict"]
        assert page.locator("section h2").all_inner_texts() == ["All scenarios", HOSTILE, "[/b]"]
        assert page.locator("#failures td").all_inner_texts() == [HOSTILE, HOSTILE]
        assert page.locator(".js-plotly-plot").count() == 5
        assert HOSTILE in page.locator(".legendtext").all_text_contents()
        assert HOSTILE in page.locator(".intervals .ytick").all_text_contents()
        assert HOSTILE in page.locator("#map + p").inner_text()
        assert page.locator("img").count() == 0
