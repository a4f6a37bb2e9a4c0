"""Train a policy, save it, and score it beside the baselines."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any

from infragym.learn.interrupts import deferred_interrupt
from infragym.learn.journal import Journal
from infragym.learn.policy import Policy
from infragym.learn.problem import Problem, Score
from infragym.learn.recipe import Recipe, Stages
from infragym.learn.repeating import repeatably
from infragym.learn.running import Existing, Run
from infragym.learn.settings import Budget, Settings, choose_algorithm, settings_for
from infragym.learn.training import Trainer, Training, Watcher
from infragym.learn.validation import VALIDATION_SEED

LEARNED = "learned"  # the policy's name among the scores
OWN_LEARNER = "the world's own learner"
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
    existing: Existing = "refuse"
    options: Mapping[str, Any] = field(default_factory=dict)  # of the command, for the record
    run: Run | None = None  # set by `running`

    @property
    def journal(self) -> Journal:
        """For a learner to resume from, and to save itself in."""
        return self.run.journal if self.run else Journal()


@dataclass(frozen=True)
class Outcome:
    folder: Path
    training: Training
    scores: dict[str, Score]  # empty after Ctrl-C


@contextmanager
def running(plan: Plan) -> Iterator[tuple[Plan, Run]]:
    """The plan with its run, which lasts until the outermost such block ends.

    Read the inputs within it, so that they are recorded, and write the report within it.
    """
    with repeatably(plan.budget), ExitStack() as stack:
        run = plan.run or Run(stack, plan.out, plan.existing, plan.options)
        yield replace(plan, run=run), run


def run_experiment(problem: Problem, plan: Plan, watch: Watcher | None = None) -> Outcome:
    learner = _choose_learner(problem, plan)
    with running(plan) as (plan, run):
        folder = run.claim(problem.name, problem.attachments)
        training = learner(run, problem, plan, watch)
        with deferred_interrupt() as ctrl_c:
            training = run.finish(replace(training, policy=_with_history(training, problem, plan)))
        if training.interrupted or ctrl_c.is_set():
            return Outcome(folder, training, {})
        return Outcome(folder, training, compare(training.policy, problem.baselines, problem, plan))


def _choose_learner(
    problem: Problem, plan: Plan
) -> Callable[[Run, Problem, Plan, Watcher | None], Training]:
    default = OWN_LEARNER if problem.learner else problem.settings.algorithm
    algorithm = choose_algorithm(plan.algorithm, plan.sections, default)
    if problem.learner and algorithm == OWN_LEARNER:
        return partial(_learn_its_own_way, problem.learner)
    given = {**plan.sections.get(algorithm, {}), **plan.settings}
    return partial(_learn, settings_for(algorithm, given, problem.settings))


def _learn_its_own_way(
    learner: Callable[[Problem, Plan, Watcher | None], Training],
    run: Run,
    problem: Problem,
    plan: Plan,
    watch: Watcher | None,
) -> Training:
    _begin(run, problem, plan, {"algorithm": OWN_LEARNER, "settings": dict(plan.settings)})
    return learner(problem, plan, watch)


def _learn(
    settings: Settings, run: Run, problem: Problem, plan: Plan, watch: Watcher | None
) -> Training:
    recipe = problem.recipe
    if recipe and (plan.algorithm or settings.network != problem.settings.network):
        recipe = recipe.plain()
    arguments = {**problem.training_arguments(), **problem.practice(), **problem.run_arguments}
    with closing(problem.make_env(problem.rows, arguments)) as env:
        config = {"algorithm": settings.algorithm, "settings": asdict(settings)}
        _begin(run, problem, plan, config, recipe)
        trainer = Trainer(env, settings, plan.seed, recipe.start if recipe else None)
        if not recipe:
            return trainer.train(plan.budget, watch, run.journal)
        arguments |= problem.validation().scoring_arguments
        with closing(problem.make_env(recipe.episodes, arguments)) as trials:
            return Stages(recipe, trainer, trials, plan.seed).train(plan.budget, watch, run.journal)


def _begin(
    run: Run, problem: Problem, plan: Plan, own: dict[str, Any], recipe: Recipe | None = None
) -> None:
    config = {
        "world": problem.world,
        "seed": plan.seed,
        **own,
        "conditions": dict(problem.conditions),
        "environment": problem.training_arguments(),
        "rows": problem.rows,
        "recipe": recipe and recipe.describe() | problem.practice(),
    }
    seeds = {"scoring": [plan.seed, plan.seed + plan.episodes - 1]}
    if recipe:
        seeds["validation"] = [VALIDATION_SEED, VALIDATION_SEED + recipe.episodes - 1]
    run.begin(config, plan.budget, training=plan.seed, **seeds)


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
