from dataclasses import replace

import pytest

from infragym.core.errors import InputError
from infragym.learn.experiment import Plan, run_experiment
from infragym.learn.problem import Problem
from infragym.learn.settings import Budget
from infragym.report.jobs import summarise_evaluation
from infragym.report.measures import RETURN

PROBLEM = Problem("infragym/Bandit-v0", "bandit", {}, conditions={"rules": "old"}, threads=1)


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    plan = Plan(Budget(steps=1), out=tmp_path_factory.mktemp("run"))
    return str(run_experiment(PROBLEM, plan).folder)


@pytest.mark.parametrize(
    ("rules", "notes"), [("old", []), ("new", ["The policy was trained with other rules: old."])]
)
def test_an_evaluation_says_when_conditions_differ_from_training(run, rules, notes):
    problem = replace(PROBLEM, conditions={"rules": rules})
    assert summarise_evaluation(problem, run, 1, 0, [RETURN]).facts["notes"] == notes


def test_a_policy_of_another_world_is_refused(run):
    with pytest.raises(InputError, match="was trained in 'infragym/Bandit-v0', not in 'other'"):
        summarise_evaluation(replace(PROBLEM, world="other"), run, 1, 0, [RETURN])
