"""Train a policy, save it, and score it beside the baselines."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from infragym.learn.policy import Policy
from infragym.learn.problem import Problem, Score
from infragym.learn.runs import claim_folder
from infragym.learn.settings import Budget, Settings, choose_algorithm, settings_for
from infragym.learn.training import Training, Watcher, train_policy

LEARNED = "learned"  # the policy's name among the scores
_OWN_LEARNER = "the world's own learner"


@dataclass(frozen=True)
class Plan:
    budget: Budget
    seed: int = 0
    episodes: int = 5  # to compare on, seeded from `seed` as an evaluation's are
    out: Path | None = None
    settings: Mapping[str, Any] = field(default_factory=dict)  # in place of the problem's own
    algorithm: str | None = None  # None: the world's own learner, or else PPO
    sections: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # settings by algorithm


@dataclass(frozen=True)
class Outcome:
    folder: Path
    training: Training
    scores: dict[str, Score]  # empty after Ctrl-C


def run_experiment(problem: Problem, plan: Plan, watch: Watcher | None = None) -> Outcome:
    learner = _choose_learner(problem, plan)
    with claim_folder(plan.out, problem.name) as folder:
        training = learner(problem, plan, watch)
        training = replace(training, policy=_with_history(training, problem, plan))
        training.policy.save(folder)
    scores = (
        {} if training.interrupted else compare(training.policy, problem.baselines, problem, plan)
    )
    return Outcome(folder, training, scores)


def _choose_learner(
    problem: Problem, plan: Plan
) -> Callable[[Problem, Plan, Watcher | None], Training]:
    default = _OWN_LEARNER if problem.learner else problem.settings.algorithm
    algorithm = choose_algorithm(plan.algorithm, plan.sections, default)
    if problem.learner and algorithm == _OWN_LEARNER:
        return problem.learner
    given = {**plan.sections.get(algorithm, {}), **plan.settings}
    return partial(_learn, settings_for(algorithm, given, problem.settings))


def _learn(settings: Settings, problem: Problem, plan: Plan, watch: Watcher | None) -> Training:
    arguments = {**problem.training_arguments(), **problem.run_arguments}
    with closing(problem.make_env(problem.rows, arguments)) as env:
        return train_policy(env, plan.budget, settings, plan.seed, watch)


def _with_history(training: Training, problem: Problem, plan: Plan) -> Policy:
    return replace(
        training.policy,
        world=problem.world,
        environment=problem.training_arguments(),
        attachments={**problem.attachments, **training.policy.attachments},
        training={
            "rows": problem.rows,
            **training.policy.training,
            "seed": plan.seed,
            "steps": training.steps,
            "interrupted": training.interrupted,
            "conditions": dict(problem.conditions),
        },
    )


def compare(
    policy: Policy, baselines: Iterable[str], problem: Problem, plan: Plan
) -> dict[str, Score]:
    """Score the policy and these baselines. After Ctrl-C there are no scores."""
    contenders = {LEARNED: problem.contender_for(policy)}
    contenders |= {name: problem.baselines[name] for name in baselines}
    try:
        return {
            name: problem.score(contender, plan.episodes, plan.seed)
            for name, contender in contenders.items()
        }
    except KeyboardInterrupt:
        return {}  # the user must still be told where the policy is
