"""What validation found: which checkpoint was kept, and whether any beat the best baseline."""

from collections.abc import Sequence
from typing import Any

from infragym.learn.problem import Problem
from infragym.learn.training import Training
from infragym.learn.validation import VALIDATION_SEED, Checkpoint
from infragym.report.measures import Measure


def list_checkpoints(problem: Problem, training: Training) -> list[dict[str, Any]]:
    return [
        {"steps": one.steps, "kept": one.policy.weights is training.policy.weights}
        | problem.summarise(one.episodes)
        for one in training.checkpoints
    ]


def describe_choice(training: Training) -> list[str]:
    if not (checkpoints := training.checkpoints):
        return []
    steps = training.policy.training["checkpoint_steps"]
    which = f"the one after {steps:,} steps" if steps else "the one that it started from"
    count = "1 checkpoint" if len(checkpoints) == 1 else f"{len(checkpoints)} checkpoints"
    return [f"Of {count} on {len(checkpoints[0].episodes)} validation seeds, it kept {which}."]


def warn_if_outdone(
    problem: Problem, checkpoints: Sequence[Checkpoint], baseline: str, measure: Measure
) -> list[str]:
    """Ctrl-C skips this."""
    if not checkpoints:
        return []
    ours = min((problem.summarise(one.episodes) for one in checkpoints), key=measure.cost)
    contender, episodes = problem.baselines[baseline], len(checkpoints[0].episodes)
    try:
        theirs = problem.validation().score(contender, episodes, VALIDATION_SEED)
    except KeyboardInterrupt:
        return []
    warning = (
        f"No checkpoint beats {baseline} on the validation seeds: the best {measure.name} "
        f"is {measure.quantity(ours)}, against its {measure.quantity(theirs)}."
    )
    return [warning] if measure.cost(ours) >= measure.cost(theirs) else []
