"""From a scenario's survey to its jobs, refusing what the world turns out not to allow."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from infragym.core.errors import InputError
from infragym.learn.experiment import OWN_LEARNER
from infragym.learn.settings import PPOSettings, choose_algorithm, settings_for
from infragym.learn.sweeps.jobs import Training
from infragym.learn.sweeps.model import DEFAULT, Scenario, Sweep, Variant
from infragym.learn.sweeps.reading import placed, refuse_others
from infragym.report.measures import RETURN, Measure

Found = Mapping[str, Any]  # by a survey


def plan_runs(sweep: Sweep, scenario: Scenario, found: Found, runs: str) -> list[Training]:
    planned = []
    for variant in sweep.variants:
        algorithm = _algorithm(scenario, variant)
        with placed(variant.name):
            settings = _settings(scenario, variant, found)
        planned += [
            Training(scenario, seed, variant, algorithm, settings, runs) for seed in sweep.seeds
        ]
    return planned


def rank_measures(sweep: Sweep, scenario: Scenario, found: Found) -> list[Measure]:
    """The one to judge by comes first."""
    measures = {fields["key"]: Measure(**fields) for fields in found["measures"]}
    chosen = scenario.measure
    if chosen is not None:
        refuse_others([chosen], list(measures), "measure")
    elif found["has_own_learner"] and any(_algorithm(scenario, one) for one in sweep.variants):
        chosen = RETURN.key  # the algorithms learn from the rewards, and keep no other promise
    return sorted(measures.values(), key=lambda measure: measure.key != chosen)


def _algorithm(scenario: Scenario, variant: Variant) -> str | None:
    return scenario.algorithm if variant.algorithm == DEFAULT else variant.algorithm


def _settings(scenario: Scenario, variant: Variant, found: Found) -> dict[str, Any]:
    """In full, so that writing out a default value repeats no run."""
    tuned = PPOSettings(**found["settings"])
    default = OWN_LEARNER if found["has_own_learner"] else tuned.algorithm
    algorithm = choose_algorithm(_algorithm(scenario, variant), scenario.sections, default)
    if algorithm == OWN_LEARNER:
        for name in variant.settings:
            raise InputError(
                f"{OWN_LEARNER} takes no settings; put {name!r} in an algorithm's section"
            )
        return {}
    given = {**scenario.sections.get(algorithm, {}), **variant.settings}
    settings = settings_for(algorithm, given, tuned)
    if misfit := found["misfits"].get(settings.network):
        raise InputError(misfit)
    if algorithm == "dqn" and found["is_continuous"]:
        raise InputError("the actions are continuous, and dqn needs discrete ones")
    return asdict(settings)
