from dataclasses import replace

import numpy as np
import pytest

from infragym.core.errors import InputError
from infragym.learn.experiment import Plan, run_experiment
from infragym.learn.networks import initial_weights
from infragym.learn.policy import Policy, load_policy
from infragym.learn.problem import Problem
from infragym.learn.settings import Budget
from infragym.learn.spaces import layout_of
from infragym.learn.training import spend_budget


def own_learner(problem, plan, watch):
    def iterate(meter):
        meter.steps += 4
        return 0.5

    env = problem.make_env(1, problem.training_arguments())
    layout = layout_of(env.single_observation_space, env.single_action_space, "mlp", team=False)
    weights = initial_weights(layout, np.random.default_rng(0))
    policy = Policy(layout, weights, training={"algorithm": "own", "settings": {"depth": 2}})
    return spend_budget(plan.budget, iterate, watch).training(policy)


PROBLEM = Problem(
    "infragym/Bandit-v0",
    "bandit",
    {},
    arguments={"episode_steps": 3, "tasks": {"payoffs": [1, 1]}},
    learner=own_learner,
    threads=1,
)


@pytest.fixture
def plan(tmp_path):
    return Plan(Budget(steps=8), out=tmp_path / "run")


def test_a_world_brings_its_own_learner_and_files(plan):
    seen = []
    problem = replace(PROBLEM, attachments={"notes.txt": b"kept"})
    run_experiment(problem, plan, lambda *progress: seen.append(progress))
    assert seen == [(0.5, 4, 0.5), (1.0, 8, 0.5)]
    policy = load_policy(plan.out)
    assert policy.attachments == {"notes.txt": b"kept"}
    history = {key: policy.training[key] for key in ("algorithm", "settings", "steps")}
    assert history == {"algorithm": "own", "settings": {"depth": 2}, "steps": 8}


def test_scoring_arguments_count_in_scores_and_are_not_saved(plan):
    outcome = run_experiment(replace(PROBLEM, scoring_arguments={"episode_steps": 7}), plan)
    assert outcome.scores["learned"]["return"] == 7
    assert load_policy(plan.out).environment["episode_steps"] == 3


def test_another_algorithms_section_is_refused_unless_it_is_chosen(plan):
    plan = replace(plan, sections={"ppo": {"clip": 0.1}})
    with pytest.raises(InputError, match="the section 'ppo' has no effect"):
        run_experiment(PROBLEM, plan)
    history = run_experiment(PROBLEM, replace(plan, algorithm="ppo")).training.policy.training
    assert (history["algorithm"], history["settings"]["clip"]) == ("ppo", 0.1)
