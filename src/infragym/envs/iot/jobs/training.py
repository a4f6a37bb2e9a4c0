"""`infragym train iot`: from flows to a predictor, a defender and their scores."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from infragym.envs.iot.env import ENV_ID
from infragym.envs.iot.jobs.ground import config_to_train, lesson_for, open_to_train
from infragym.envs.iot.jobs.problem import MEASURES, ORACLE, RISK_RULES, make_problem, oracle_for
from infragym.envs.iot.predictor.files import PREDICTOR_FILES
from infragym.envs.iot.task import ATTACKERS
from infragym.learn.experiment import LEARNED, Plan, running
from infragym.learn.interrupts import deferred_interrupt
from infragym.learn.problem import Problem, Score
from infragym.learn.running import Run
from infragym.report.jobs import summarise_training
from infragym.report.measures import RETURN
from infragym.report.summary import Summary

if TYPE_CHECKING:
    from infragym.envs.iot.predictor.training import Fitting


def train(arguments: Mapping[str, Any], plan: Plan, predictor_steps: int | None = None) -> Summary:
    with running(plan) as (plan, run):
        return _train(arguments, plan, run, predictor_steps)


def _train(
    arguments: Mapping[str, Any], plan: Plan, run: Run, predictor_steps: int | None
) -> Summary:
    config = config_to_train(arguments, predictor_steps)
    folder = run.claim("iot", PREDICTOR_FILES)  # a bad folder must not cost the predictor's time
    lesson = lesson_for(arguments, "train", plan.seed, predictor_steps)
    supervise = partial(_fit_predictor, plan, run, {"updates": lesson.updates, **arguments})
    ground = open_to_train(config, replace(lesson, supervise=supervise))
    lines, facts = ground.judge_predictor(lesson_for(arguments, "test", plan.seed))
    if config.data is not None:  # so that the saved arguments make this environment again
        paths = {"data": Path(str(config.data)), "predictor": folder}
        arguments = {**arguments, **{name: str(path.resolve()) for name, path in paths.items()}}
    problem, plan = make_problem(arguments, ground), replace(plan, out=folder)
    summary = summarise_training(problem, plan, MEASURES, lines)
    summary = replace(summary, facts={**summary.facts, **facts})
    try:
        return _with_yardsticks(summary, problem, plan) if summary.scores else summary
    except KeyboardInterrupt:
        return summary  # the user must still be told where the policy is


def _fit_predictor(plan: Plan, run: Run, settings: Mapping[str, Any], fitting: "Fitting") -> None:
    """The predictor is the run's first stage, which its budget does not count."""
    run.begin({"world": ENV_ID, "seed": plan.seed, "predictor": settings}, plan.budget)
    run.journal.follow("predictor", fitting)
    has_learned = False
    with deferred_interrupt() as ctrl_c:
        while not ctrl_c.is_set() and fitting.update():
            has_learned = True
            run.journal.save_if_due()
        if has_learned:
            run.journal.save()
    if ctrl_c.is_set():
        raise KeyboardInterrupt


def _with_yardsticks(summary: Summary, problem: Problem, plan: Plan) -> Summary:
    """Add the oracle, and the attackers that neither the defender nor a tuned rule has met."""
    oracle = problem.score(oracle_for(problem), plan.episodes, plan.seed)
    scores = {**summary.scores, ORACLE: oracle}
    gap = oracle["return"] - scores[LEARNED]["return"]
    others = _against_other_attackers(problem, plan)
    closing = [
        *summary.closing,
        f"The oracle, which sees the stage, earns {abs(gap):,.2f} {'less' if gap < 0 else 'more'}.",
        *(
            f"Against the {attacker} attacker, never met in training: "
            + ", ".join(f"{name} {RETURN.figure(score)}" for name, score in own.items())
            + "."
            for attacker, own in others.items()
        ),
    ]
    facts = {**summary.facts, "scores": scores, "oracle_gap": gap, "other_attackers": others}
    return replace(summary, facts=facts, scores=scores, closing=closing)


def _against_other_attackers(problem: Problem, plan: Plan) -> dict[str, dict[str, Score]]:
    """None where the attackers were given as tasks, whose test split serves the same end."""
    met = problem.conditions["attackers"]
    contenders = {LEARNED: problem.find_contender(f"{plan.out}/")}
    contenders |= {name: one for name, one in problem.baselines.items() if name in RISK_RULES}
    scores = {}
    for attacker in (name for name in ATTACKERS if met in ATTACKERS and name != met):
        other = replace(problem, arguments={**problem.arguments, "attacker": attacker})
        scores[attacker] = {
            name: other.score(contender, plan.episodes, plan.seed)
            for name, contender in (contenders | {ORACLE: oracle_for(other)}).items()
        }
    return scores
