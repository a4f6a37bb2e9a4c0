"""A check in another simulator, played here by a bandit that pays for the other arm."""

from dataclasses import replace

import pytest

from infragym.learn.experiment import Plan, run_experiment
from infragym.learn.policy import load_policy
from infragym.learn.problem import Contender, Problem
from infragym.learn.recipe import Recipe
from infragym.learn.settings import Budget, PPOSettings
from infragym.report.jobs import summarise_training
from infragym.report.measures import RETURN

ARMS = {
    arm: Contender(lambda env, seed, arm=arm: lambda *_: [arm] * env.num_envs) for arm in (0, 1)
}


def bandit(payoffs):
    arguments = {"episode_steps": 10, "tasks": {"payoffs": payoffs}}
    settings = PPOSettings(decisions=1024, discount=0.0, learning_rate=0.01)
    baselines = {"first": ARMS[0]}
    return Problem(
        "infragym/Bandit-v0", "bandit", baselines, arguments, settings=settings, threads=1
    )


@pytest.mark.parametrize(("elsewhere", "goes_back"), [([1, 0], True), ([0, 1], False)])
def test_the_start_is_kept_if_training_only_pays_in_its_own_simulator(
    tmp_path, elsewhere, goes_back
):
    plan = Plan(Budget(steps=2000), out=tmp_path / "start")
    start = run_experiment(bandit([1, 0]), plan).training.policy
    recipe = Recipe(lambda episode: -episode.total_reward, episodes=2, start=start)
    plan = Plan(Budget(steps=20000), out=tmp_path / "run")
    problem = replace(bandit([0, 1]), recipe=recipe)
    facts = summarise_training(problem, plan, [RETURN], checks={"it": bandit(elsewhere)}).facts
    assert facts["checks"]["it"]["learned"]["return"] == 10
    assert facts["scores"]["learned"]["return"] == (0 if goes_back else 10)
    assert facts["checkpoints"][0]["kept"] == goes_back
    assert (load_policy(plan.out).training["checkpoint_steps"] == 0) == goes_back
