"""The `train` and `eval` jobs, as far as they are the same for every world."""

import sys
from collections.abc import Mapping, Sequence

from infragym.core.errors import InputError
from infragym.learn.experiment import Plan, compare, run_experiment
from infragym.learn.problem import Problem
from infragym.report.measures import Measure, best_baseline, side_by_side, verdict
from infragym.report.progress import training_progress
from infragym.report.summary import Summary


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
    with training_progress() as watch:
        outcome = run_experiment(problem, plan, watch)
    training, scores = outcome.training, outcome.scores
    effort = f"{training.seconds:.1f} s ({training.steps:,} steps)"
    opening = [*notes, f"Trained for {effort} and saved the policy in {outcome.folder}"]
    conclusion = "Interrupted before the comparison with the baselines."
    if scores:
        opening.append(f"Scores on {_seeds(plan.episodes, plan.seed)}, unseen in training:")
        conclusion = verdict(scores, measures[0])
    closing, checked = [conclusion], {}
    for name, check in (checks or {}).items() if scores else ():
        print(f"checking in {name} (Ctrl-C skips this)", file=sys.stderr)
        best = best_baseline(scores, measures[0])
        try:
            checked[name] = compare(training.policy, [best], check, plan)
        except InputError as error:  # the policy is saved, and its scores must still be shown
            closing.append(f"The check in {name} failed: {error}")
        if checked.get(name):
            closing.append(
                f"In {name}, on the same seeds: {side_by_side(checked[name], measures[0])}"
            )
    facts = {
        "world": problem.world,
        "out": str(outcome.folder),
        "seed": plan.seed,
        "episodes": plan.episodes,
        "steps": training.steps,
        "seconds": training.seconds,
        "interrupted": not scores,
        "scores": scores,
        "checks": checked,
        "verdict": conclusion,
        **problem.conditions,
        "notes": notes,
    }
    return Summary(facts, opening, scores, measures, closing)


def summarise_evaluation(
    problem: Problem,
    policy: str,
    episodes: int,
    seed: int,
    measures: Sequence[Measure],
    notes: Sequence[str] = (),
) -> Summary:
    """Score one baseline or saved policy, and say if it was trained under other conditions."""
    contender = problem.find_contender(policy)
    score = problem.score(contender, episodes, seed)
    trained_with = contender.policy.training.get("conditions", {}) if contender.policy else {}
    changes = [
        f"The policy was trained with other {name}: {before}."
        for name, now in problem.conditions.items()
        if (before := trained_with.get(name, now)) != now
    ]
    facts = {
        "world": problem.world,
        "policy": policy,
        "seed": seed,
        "episodes": episodes,
        **score,
        **problem.conditions,
        "notes": [*notes, *changes],
    }
    opening = [*notes, *changes, f"Scores on {_seeds(episodes, seed)}:"]
    return Summary(facts, opening, {policy: score}, measures)


def _seeds(episodes: int, seed: int) -> str:
    return f"seed {seed}" if episodes == 1 else f"seeds {seed} to {seed + episodes - 1}"
