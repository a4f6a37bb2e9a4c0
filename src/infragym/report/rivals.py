"""The baselines that an evaluation runs beside its policy."""

from collections.abc import Sequence

from infragym.core.errors import InputError, NotModelledError
from infragym.learn.problem import Problem, Score

_ALL = "all"


def choose_baselines(problem: Problem, policy: str, asked: Sequence[str] | None) -> list[str]:
    """Those asked for, or else the usual ones, without the policy itself."""
    if asked is None:
        asked = [_ALL] if problem.rivals is None else problem.rivals
    for name in asked:
        if name != _ALL and name not in problem.baselines:
            known = ", ".join(problem.baselines)
            raise InputError(f"--baselines: there is no {name!r}; give all, none or any of {known}")
    return [name for name in problem.baselines if name != policy and {name, _ALL} & set(asked)]


def score_baselines(
    problem: Problem, names: Sequence[str], episodes: int, seed: int
) -> tuple[dict[str, Score], list[str]]:
    """Their scores, and a note on each that the world cannot run on this input."""
    scores: dict[str, Score] = {}
    notes = []
    for name in names:
        try:
            scores[name] = problem.score(problem.baselines[name], episodes, seed)
        except NotModelledError as error:
            notes.append(f"The baseline {name} is left out: {error}.")
    return scores, notes
