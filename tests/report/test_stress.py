"""`eval --stress`."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from infragym.cli import main
from infragym.envs.bandit.task import BanditTask
from infragym.learn.policy import Policy
from infragym.learn.problem import Contender, Problem, Reads
from infragym.report import stress
from infragym.report.jobs import summarise_evaluation
from infragym.report.measures import RETURN
from infragym.report.scope import Scope
from infragym.report.stress_tasks import choose_tasks

from support.browser import HOSTILE, opened
from support.traffic import BUILT_IN

BANDIT = "eval bandit --policy greedy --episodes 10 --stress"
SHORT = {"clean_steps": 30, "watched_steps": 30, "anomaly_size": 20}


@pytest.fixture
def two_faults(monkeypatch):
    faults = stress.FAULTS[0], stress.Fault("noise", 3.0, 3)
    for module in "stress", "heat", "results":
        monkeypatch.setattr(f"infragym.report.{module}.FAULTS", faults)


def test_a_cell_is_what_eval_gives_for_that_task_and_fault(run):
    facts = run(f"{BANDIT} --seed 2 --out here")["stress"]
    table = pd.read_csv("here/report-stress.csv", index_col=["task", "fault", "amount", "policy"])
    assert len(table) == 2 * len(facts["cells"]) == 2 * 4 * 13
    assert set(table.index.levels[1]) == {"none", "noise", "dropout", "stuck", "delay"}
    alone = run(
        "eval bandit --policy greedy --episodes 10 --seed 2 --stuck 0.5",
        config={"tasks": facts["tasks"]["halved pay-offs"]},
    )
    cell = table["return"].to_dict()
    assert cell["halved pay-offs", "stuck", 0.5, "greedy"] == alone["return"]
    assert cell["halved pay-offs", "stuck", 0.5, "random"] == alone["baselines"]["random"]["return"]


@pytest.mark.usefixtures("two_faults")
@pytest.mark.parametrize(
    ("world", "config", "episodes"),
    [
        ("bandit --policy greedy", None, 10),
        ("pointing --policy belief", None, 10),
        ("traffic --policy pretrained --duration 300", None, 2),
        ("anomaly --policy pretrained", {"tasks": SHORT}, 30),
        ("iot --policy block --attacker persistent", {"environment": {"max_steps": 40}}, 30),
    ],
)
def test_faults_reach_just_the_contenders_that_are_said_to_read_the_sensors(
    run, world, config, episodes
):
    options = f"eval {world} --episodes {episodes} --baselines all --no-report"
    facts = run(f"{options} --stress", config=config)
    assert len({json.dumps(task) for task in facts["stress"]["tasks"].values()}) >= 3
    clean, faulty = (cell["scores"] for cell in facts["stress"]["cells"][:2])
    assert clean[facts["policy"]].items() <= facts.items()

    def outcome(score):  # in IoT, the return also pays for the predictor's warnings
        return [value for key, value in score.items() if key != "return" or len(score) == 1]

    moved = {name for name in clean if outcome(clean[name]) != outcome(faulty[name])}
    assert moved == {name for name, it in facts["stress"]["reads"].items() if it == "the sensors"}


@pytest.mark.usefixtures("two_faults")
def test_a_networks_own_actuated_plan_is_not_taken_for_a_fixed_one(run):
    net = Path(shutil.copytree(BUILT_IN / "junction", "junction"), "junction.net.xml")
    net.write_text(net.read_text().replace('type="static"', 'type="actuated"'))
    site = "--sumocfg junction/junction.sumocfg --duration 60 --episodes 1"
    facts = run(f"eval traffic {site} --policy max-pressure --stress --no-report")["stress"]
    assert facts["reads"]["fixed"] == "its own detectors"
    assert [cell["against"]["fixed"]["counts"] for cell in facts["cells"][:2]] == [True, False]


def brittle(env, seed):
    """Pulls the first arm, until it reads 0 from it after the first pull."""
    is_fooled = np.zeros(env.num_envs, bool)

    def control(observation, info):
        is_fooled[:] |= (observation[:, 0] > 0) & (observation[:, 3] == 0)
        return 2 * is_fooled

    return control


def test_the_mildest_loss_is_named_in_the_json_the_terminal_and_the_page(tmp_path, capsys):
    second = Contender(lambda env, seed: lambda *_: [1] * env.num_envs, reads=Reads.NOTHING)
    problem = Problem(
        "infragym/Bandit-v0",
        "bandit",
        {"brittle": Contender(brittle), HOSTILE: second},
        {"tasks": {"payoffs": [1, 0.5, 0]}, "episode_steps": 12},
        vary=lambda task: {HOSTILE: replace(task, payoffs=(1, 0.9, 0))},
        threads=1,
    )
    scope = Scope(None, stress=True, has_report=True, out=tmp_path)
    summary = summarise_evaluation(problem, "brittle", 40, 0, [RETURN], scope=scope)
    facts = summary.facts["stress"]
    results = {(c["task"], c["fault"], c["amount"]): c["result"] for c in facts["cells"]}
    assert results[HOSTILE, "none", 0] == results[HOSTILE, "noise", 0.1] == "better"
    assert results[HOSTILE, "delay", 1] == "worse"
    mildest = facts["mildest_loss"]
    assert (mildest["fault"], mildest["amount"], mildest["opponent"]) == ("delay", 1, HOSTILE)
    assert f"The mildest is {mildest['task']} with delay 1, where" in facts["verdict"]
    assert mildest["task"] != HOSTILE  # the usual task is milder, although it loses by less

    summary.show(as_json=False)
    printed = capsys.readouterr().out
    assert facts["verdict"] in printed
    assert printed.count("LOSES") == facts["losses"]
    assert "'" + HOSTILE in set(pd.read_csv(tmp_path / "report-stress.csv").task)
    with opened(tmp_path / "report.html") as page:
        assert page.locator(".verdict").nth(1).text_content() == facts["verdict"]
        assert page.locator("#stress th").nth(2).text_content() == HOSTILE
        assert page.locator("#stress tr:has(.mildest) th").text_content() == "delay 1"
        assert page.locator("#stress td").count() == 26
        colours = "cells => new Set(cells.map(cell => cell.style.background)).size"
        assert page.locator("#stress td").evaluate_all(colours) > 3
        assert page.locator("img").count() == 0


def test_it_says_when_there_is_no_loss(run, capsys):
    assert run(BANDIT)["stress"]["mildest_loss"] is None
    assert main([*BANDIT.replace("10", "1").split(), "--no-report"]) == 0
    assert "loses to a baseline in none of 52 conditions" in capsys.readouterr().out


def test_a_policy_that_is_as_good_as_its_baseline_does_not_lose_by_chance():
    rng = np.random.default_rng(1)
    guess = Contender(lambda env, seed: lambda *_: rng.integers(2, size=env.num_envs))
    problem = Problem(
        "infragym/Bandit-v0",
        "bandit",
        {"guess": guess, "twin": guess},
        {"tasks": {"payoffs": [1, 0]}, "episode_steps": 5},
        vary=lambda task: {str(n): replace(task, payoffs=(1, n / 20)) for n in range(1, 10)},
        threads=1,
    )
    table = stress.run_stress(problem, "guess", problem.baselines, 20, 0, RETURN)
    assert {cell.duel.side() for cell in table.cells.values()} == {-1, 0, 1}
    assert {cell.comparison.result for cell in table.cells.values()} == {"unclear"}


def trials(tasks, trained=None):
    problem = Problem("infragym/Bandit-v0", "bandit", {}, {"tasks": tasks})
    problem = replace(problem, vary=lambda task: {"worse": BanditTask((0.1, 0.1))})
    policy = trained and Policy(None, {}, environment={"tasks": trained})
    return {one.name: one.task for one in choose_tasks(problem, Contender(None, {}, policy), 0)}


ONE, OTHER = {"payoffs": [0.3, 0.6]}, {"payoffs": [0.7, 0.2]}


@pytest.mark.parametrize(
    ("tasks", "trained", "names"),
    [
        (ONE, None, ["usual task", "worse"]),
        ([ONE, OTHER], None, ["payoffs 0.3 0.6", "payoffs 0.7 0.2"]),
        ([ONE, OTHER], OTHER, ["payoffs 0.7 0.2 (as in training)", "payoffs 0.3 0.6"]),
        ([ONE, OTHER], [ONE, OTHER], ["usual task", "worse"]),
        ({"train": ONE, "test": OTHER}, ONE, ["payoffs 0.7 0.2"]),
        (ONE, {"ranges": {"payoffs": [0, 1]}}, ["usual task", "worse (as in training)"]),
    ],
)
def test_the_users_unseen_tasks_come_before_the_worlds_variations(tasks, trained, names):
    assert list(trials(tasks, trained)) == names


def test_from_ranges_it_draws_tasks_in_the_held_out_bands():
    ranges = {"ranges": {"payoffs": [[0, 0.5], [1, 0.5]]}, "fixed": {}, "test_share": 0.2}
    drawn = trials(ranges, ranges | {"split": "train"})
    assert len(drawn) == 4
    assert all(0.08 <= task.payoffs[0] % 0.2 <= 0.12 for task in drawn.values())
    assert "training" not in " ".join(drawn)


@pytest.mark.parametrize(
    ("command", "config", "cause"),
    [
        (f"{BANDIT} --baselines none", None, "needs a baseline"),
        (BANDIT, {"observation_engine": "TaskObservationRule"}, "without a rule"),
        ("eval traffic --policy fixed --stress --backend sumo", None, "needs the fast simulator"),
        ("eval iot --policy block --stress --replay", None, "--replay has no other tasks"),
    ],
)
def test_what_would_give_no_fair_table_is_refused(run, command, config, cause):
    assert cause in run(command, config=config, status=2)
    assert not Path("runs").exists()
