"""Train a policy, save it, and score it beside the baselines."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any

from infragym.learn.policy import Policy
from infragym.learn.problem import Problem, Score
from infragym.learn.recipe import Stages
from infragym.learn.runs import claim_folder
from infragym.learn.settings import Budget, Settings, choose_algorithm, settings_for
from infragym.learn.training import Trainer, Training, Watcher, train_policy
from infragym.learn.validation import VALIDATION_SEED

LEARNED = "learned"  # the policy's name among the scores
_OWN_LEARNER = "the world's own learner"
_ELSEWHERE_SEED = VALIDATION_SEED + 2**30  # far from an evaluation's, even if cut to 31 bits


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
    arguments = {**problem.training_arguments(), **problem.practice(), **problem.run_arguments}
    with closing(problem.make_env(problem.rows, arguments)) as env:
        if not problem.recipe:
            return train_policy(env, plan.budget, settings, plan.seed, watch)
        is_usual = plan.algorithm is None and settings.network == problem.settings.network
        recipe = problem.recipe if is_usual else problem.recipe.plain()
        trainer = Trainer(env, settings, plan.seed, recipe.start)
        arguments |= problem.validation().scoring_arguments
        with closing(problem.make_env(recipe.episodes, arguments)) as trials:
            return Stages(recipe, trainer, trials, plan.seed).train(plan.budget, watch)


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


def reconsider(outcome: Outcome, problem: Problem, elsewhere: Problem, plan: Plan) -> Outcome:
    """Go back to the policy that training started from, if it validates better in `elsewhere`.

    That is the same problem in a truer simulator, whose difference training may have exploited.
    """
    training, recipe = outcome.training, problem.recipe
    first = next(iter(training.checkpoints), None)
    if not recipe or not first or first.steps or first.policy.weights is training.policy.weights:
        return outcome
    history = {**training.policy.training, "checkpoint_steps": 0}
    start = replace(training.policy, weights=first.policy.weights, training=history)
    judge = replace(elsewhere, summarise=lambda played: {"cost": fmean(map(recipe.cost, played))})
    try:
        before, after = (
            judge.score(judge.contender_for(policy), plan.episodes, _ELSEWHERE_SEED)["cost"]
            for policy in (start, training.policy)
        )
    except KeyboardInterrupt:
        return outcome
    if after <= before or not (scores := compare(start, [], problem, plan)):
        return outcome
    start.save(outcome.folder)
    return Outcome(outcome.folder, replace(training, policy=start), outcome.scores | scores)
