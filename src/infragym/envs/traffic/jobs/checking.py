"""What `infragym check traffic` does."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from infragym.core.errors import InputError, NotModelledError
from infragym.envs.traffic.backends.connecting import require_sumo
from infragym.envs.traffic.jobs import agreement
from infragym.envs.traffic.jobs.site import FAST_ONLY, GRIDLOCKS, Site
from infragym.envs.traffic.launch import BACKENDS
from infragym.learn.evaluation import Episode
from infragym.learn.problem import Score
from infragym.report.jobs import name_seeds
from infragym.report.measures import Measure
from infragym.report.summary import Summary

_CONTROLLERS = ("fixed", "approaching")
_LABELS = {"fast": "fast", "sumo": "SUMO"}
_MEASURES = (
    Measure("duration", "duration"),
    Measure("time_loss", "time loss"),
    Measure("arrived", "arrivals", decimals=0),
    Measure("delay", "delay"),
    GRIDLOCKS,
)

Scores = dict[str, dict[str, Score]]  # by controller and back end


def check(arguments: Mapping[str, Any], episodes: int, seed: int) -> Summary:
    require_sumo("infragym check")
    for name in FAST_ONLY:
        if arguments.get(name) is not None:
            raise InputError(f"SUMO does not take {name}, so there is nothing to compare with")
    site, scores, refusal = _score_both(arguments, episodes, seed)
    gaps = {
        name: agreement.measure_gaps(both["fast"]["by_seed"], both["sumo"]["by_seed"])
        for name, both in scores.items()
    }
    trust, verdict = "refused", f"The fast simulator cannot run these files: {refusal}."
    closing = [
        f"{name}, fast against SUMO: {agreement.describe_gaps(gaps[name])}." for name in gaps
    ]
    better: dict[str, str | None] = {}
    if scores:
        trust, verdict = agreement.judge(gaps)
        closing += _caveats(scores, episodes)
    if scores and refusal:
        closing.append(f"The fast simulator cannot run the fixed plan: {refusal}.")
    elif scores:
        for backend in BACKENDS:
            delays = {name: both[backend]["by_seed"]["delay"] for name, both in scores.items()}
            better[backend] = agreement.better_of(delays)
        closing.append(agreement.describe_ranking(better["fast"], better["sumo"]))

    notes = site.notes("both simulators") if site else []
    facts = {
        "seed": seed,
        "episodes": episodes,
        "trust": trust,
        "verdict": verdict,
        "refusal": refusal,
        "scores": scores,
        "gaps": {name: {key: gap._asdict() for key, gap in gaps[name].items()} for name in gaps},
        "better": better,
        "notes": [*notes, *closing],
    }
    rows = {
        f"{name}, {_LABELS[backend]}": score
        for name, both in scores.items()
        for backend, score in both.items()
    }
    opening = [*notes, f"On {name_seeds(episodes, seed)}, with times in seconds:"] if scores else []
    return Summary(facts, opening, rows, _MEASURES, [*closing, verdict], is_ranked=False)


def _score_both(
    arguments: Mapping[str, Any], episodes: int, seed: int
) -> tuple[Site | None, Scores, str | None]:
    """The scores of each controller that the fast back end can run, and what it refused."""
    try:
        site = Site.survey(arguments, "fast")
    except NotModelledError as error:
        return None, {}, str(error)
    scores, refusal = {}, None
    for name in _CONTROLLERS:
        try:
            fast = _score(site, name, episodes, seed)
        except NotModelledError as error:  # a program that only the fixed plan runs
            refusal = str(error)
            continue
        print(f"running {name} in SUMO", file=sys.stderr)
        sumo = _score(replace(site, backend="sumo"), name, episodes, seed)
        scores[name] = {"fast": fast, "sumo": sumo}
    return site, scores, refusal


def _score(site: Site, controller: str, episodes: int, seed: int) -> Score:
    def summarise(played: Sequence[Episode]) -> Score:
        keys = (*agreement.TOLERANCES, "delay", "due")
        by_seed = {key: [float(episode.final_info[key]) for episode in played] for key in keys}
        return site.summarise(played) | {"by_seed": by_seed}

    problem = replace(site.problem(), summarise=summarise)
    return problem.score(problem.baselines[controller], episodes, seed)


def _caveats(scores: Scores, episodes: int) -> list[str]:
    lines = ["One episode shows no spread over seeds."] * (episodes == 1)
    for name, both in scores.items():
        fast, sumo = (both[backend]["gridlocked"] for backend in BACKENDS)
        if sumo:
            lines.append(
                f"SUMO itself gridlocks under {name} in {sumo} of {episodes} episodes (the fast "
                f"simulator in {fast}), and figures then depend on when that begins."
            )
        elif fast:
            lines.append(
                f"Only the fast simulator gridlocks under {name}, in {fast} of {episodes} episodes."
            )
    return lines
