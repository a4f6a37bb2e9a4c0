"""The `train` and `eval` jobs, as far as they are the same for every world."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from rich.console import RenderableType

from infragym.core.errors import InputError
from infragym.learn.experiment import LEARNED, Plan, run_experiment
from infragym.learn.problem import Contender, Problem, Score
from infragym.learn.training import Training
from infragym.report.checkpoints import describe_choice, list_checkpoints, warn_if_outdone
from infragym.report.checks import check_elsewhere
from infragym.report.comparison import Comparison
from infragym.report.curves import saved_curve
from infragym.report.heat import heat_map
from infragym.report.measures import Measure
from infragym.report.progress import training_progress
from infragym.report.results import ResultPage, check_report_folder
from infragym.report.rivals import choose_baselines, score_baselines
from infragym.report.scope import SCORE_ONLY, Scope
from infragym.report.stress import check_stress, run_stress
from infragym.report.summary import Summary
from infragym.report.verdicts import conclude
from infragym.tasks.spaces import count_listed, with_split


def summarise_training(
    problem: Problem,
    plan: Plan,
    measures: Sequence[Measure],
    notes: Sequence[str] = (),
    checks: Mapping[str, Problem] | None = None,
) -> Summary:
    """Train and compare. The first measure gives the verdict.

    `checks` holds the same problem in other simulators by name. In each, the policy meets the best
    baseline again.
    """
    notes = [*notes, *layer_notes(problem, plan.episodes, has_baselines=True)]
    if problem.arguments.get("task_obs") == "index":
        notes += _index_notes(problem, problem.split("train").get("tasks"))
    with training_progress() as watch:
        outcome = run_experiment(problem, plan, watch)
    checked, findings = {}, list[str]()
    for name, elsewhere in (checks or {}).items() if outcome.scores else ():
        check = check_elsewhere(name, elsewhere, outcome, problem, plan, measures[0])
        outcome, checked[name], findings = check.outcome, check.scores, findings + check.lines
    training, scores = outcome.training, outcome.scores
    algorithm = training.policy.training["algorithm"]
    opening = [*notes, f"Trained for {_effort(training)} and saved the policy in {outcome.folder}"]
    opening += describe_choice(training)
    conclusion, warnings = ["Interrupted before the comparison with the baselines."], []
    comparison = Comparison(LEARNED, scores, measures[0], problem.has_faults) if scores else None
    if comparison:
        opening.append(f"Scores on {name_seeds(plan.episodes, plan.seed)}, unseen in training:")
        conclusion = conclude(comparison, measures[1:])
        best = comparison.rivals[0]
        warnings = warn_if_outdone(problem, training.checkpoints, best, measures[0])
    facts = {
        "world": problem.world,
        "algorithm": algorithm,
        "out": str(outcome.folder),
        "seed": plan.seed,
        "episodes": plan.episodes,
        "steps": training.steps,
        "seconds": training.seconds,
        "interrupted": not scores,
        "scores": scores,
        "checks": checked,
        "checkpoints": list_checkpoints(problem, training),
        "verdict": conclusion[0],
        "comparison": comparison and comparison.facts(),
        **problem.conditions,
        **_layers(problem),
        "notes": [*notes, *warnings],
    }
    contender = problem.contender_for(training.policy)
    page = ResultPage("train", outcome.folder, problem, LEARNED, contender, training.curve)
    return Summary(facts, opening, scores, measures, [*conclusion, *warnings, *findings], page=page)


def _effort(training: Training) -> str:
    history = training.policy.training
    methods = history["algorithm"] + " and evolution" * bool(history.get("evolution_share"))
    start = " from the pretrained policy" * bool(history.get("pretrained"))
    return f"{training.seconds:.1f} s ({training.steps:,} steps of {methods}){start}"


def summarise_evaluation(
    problem: Problem,
    policy: str,
    episodes: int,
    seed: int,
    measures: Sequence[Measure],
    notes: Sequence[str] = (),
    scope: Scope = SCORE_ONLY,
    stress_measure: Measure | None = None,
) -> Summary:
    """Score one baseline or saved policy, and compare it as `scope` says.

    The first measure gives the verdict, and by default that under stress too.
    """
    contender = problem.find_contender(policy)
    baselines = choose_baselines(problem, policy, scope.baselines)
    contenders = {policy: contender} | {name: problem.baselines[name] for name in baselines}
    if scope.stress:
        check_stress(problem, policy, contenders)
    if scope.out:
        check_report_folder(scope.out, overwrite=scope.overwrite)
    score = _score(problem, contender, episodes, seed)
    others, left_out = score_baselines(problem, baselines, episodes, seed)
    has_baselines = contender.policy is None or bool(others)
    notes = [*notes, *left_out, *layer_notes(problem, episodes, has_baselines=has_baselines)]
    notes += _changes_since_training(problem, contender)
    scores = {policy: score, **others}
    comparison = Comparison(policy, scores, measures[0], problem.has_faults)
    not_run = [name for name in problem.baselines if name not in contenders]
    closing = conclude(comparison, measures[1:], has_all=not (not_run or left_out))
    if not_run and scope.baselines is None:
        closing.append(f"Not compared: {', '.join(not_run)}; --baselines all adds them.")
    layers = _layers(problem)
    if contender.policy is None and problem.engine_changes_layout:
        layers["observation_engine"] = None
    facts = {
        "world": problem.world,
        "policy": policy,
        "seed": seed,
        "episodes": episodes,
        **score,
        "baselines": others,
        "verdict": closing[0],
        "comparison": comparison.facts(),
        **problem.conditions,
        **layers,
        "notes": notes,
        "report": None,
    }
    stress, appendix = None, list[RenderableType]()
    if scope.stress:
        playing = {name: contenders[name] for name in scores}
        check_stress(problem, policy, playing)
        stress = run_stress(problem, policy, playing, episodes, seed, stress_measure or measures[0])
        facts["stress"] = stress.facts()
        appendix = [*heat_map(stress), *stress.notes(), stress.verdict()]
    curve = saved_curve(problem.folder_of(policy)) if contender.policy else []
    page = ResultPage("eval", scope.out, problem, policy, contender, curve, stress, scope.overwrite)
    opening = [*notes, f"Scores on {name_seeds(episodes, seed)}:"]
    summary = Summary(facts, opening, scores, measures, closing, appendix=appendix)
    return replace(summary, page=page) if scope.has_report else summary


def _changes_since_training(problem: Problem, contender: Contender) -> list[str]:
    if not (policy := contender.policy):
        return []
    trained_with = policy.training.get("conditions", {})
    changes = [
        f"The policy was trained with other {name}: {before}."
        for name, now in problem.conditions.items()
        if (before := trained_with.get(name, now)) != now
    ]
    engine = policy.environment.get("observation_engine")
    if engine != problem.arguments.get("observation_engine"):
        changes.append(f"The policy was trained with the observation engine {engine or 'off'}.")
    if contender.arguments.get("task_obs") == "index":
        changes += _index_notes(problem, policy.environment.get("tasks"))
    return changes


def _score(problem: Problem, contender: Contender, episodes: int, seed: int) -> Score:
    """A policy may not fit because it needs the tasks or the engine that it was trained with."""
    try:
        return problem.score(contender, episodes, seed)
    except InputError as error:
        trained = contender.policy.environment if contender.policy else {}
        missing = [
            name
            for name in ("tasks", "observation_engine")
            if trained.get(name) and not problem.arguments.get(name)
        ]
        if not missing:
            raise
        hint = f"the policy was trained with {' and '.join(missing)}, which --config can give again"
        raise InputError(f"{error}; {hint}") from None


def _index_notes(problem: Problem, trained_tasks: Any) -> list[str]:
    if problem.split("test").get("tasks") == trained_tasks:
        return []
    return ["The policy is told a task's index, but it learned the indices of other tasks."]


def _layers(problem: Problem) -> dict[str, Any]:
    """The tasks and the engine that the scores were taken under."""
    engine = problem.arguments.get("observation_engine")
    return {"tasks": None, **problem.split("test"), "observation_engine": engine}


def layer_notes(problem: Problem, episodes: int, *, has_baselines: bool) -> list[str]:
    notes = []
    tasks = with_split(problem.arguments.get("tasks"), "test")
    if split := getattr(tasks, "split", None):
        notes.append(f"Scores are on the {split} split of the tasks.")
    if (listed := count_listed(tasks)) > episodes:
        notes.append(f"Only the first {episodes} of {listed} tasks are scored: raise --episodes.")
    if has_baselines and problem.engine_changes_layout:
        notes.append(
            "The engine's rule changes the observation, so baselines run without it. "
            "They meet none of its faults or costs."
        )
    return notes


def name_seeds(episodes: int, seed: int) -> str:
    return f"seed {seed}" if episodes == 1 else f"seeds {seed} to {seed + episodes - 1}"
