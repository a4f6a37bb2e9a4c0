"""The `train` and `eval` jobs, as far as they are the same for every world."""

from collections.abc import Sequence

from infragym.learn.experiment import Plan, run_experiment
from infragym.learn.problem import Problem
from infragym.report.measures import Measure, verdict
from infragym.report.progress import training_progress
from infragym.report.summary import Summary


def summarise_training(
    problem: Problem, plan: Plan, measures: Sequence[Measure], notes: Sequence[str] = ()
) -> Summary:
    """Train and compare. The first measure gives the verdict."""
    with training_progress() as watch:
        outcome = run_experiment(problem, plan, watch)
    training, scores = outcome.training, outcome.scores
    effort = f"{training.seconds:.1f} s ({training.steps:,} steps)"
    opening = [*notes, f"Trained for {effort} and saved the policy in {outcome.folder}"]
    conclusion = "Interrupted before the comparison with the baselines."
    if scores:
        opening.append(f"Scores on {_seeds(plan.episodes, plan.seed)}, unseen in training:")
        conclusion = verdict(scores, measures[0])
    facts = {
        "world": problem.world,
        "out": str(outcome.folder),
        "seed": plan.seed,
        "episodes": plan.episodes,
        "steps": training.steps,
        "seconds": training.seconds,
        "interrupted": not scores,
        "scores": scores,
        "verdict": conclusion,
        **problem.conditions,
        "notes": notes,
    }
    return Summary(facts, opening, scores, measures, [conclusion])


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
