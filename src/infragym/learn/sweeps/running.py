"""Does those of a sweep's jobs that are not yet finished, and gathers all that are."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from infragym.core.errors import InputError
from infragym.core.threads import available_cores
from infragym.learn.runs import CHECKPOINT_FILE, DESCRIPTION_FILE, claim_folder
from infragym.learn.sweeps.cluster import Cluster, check_address, check_size
from infragym.learn.sweeps.dispatch import dispatch
from infragym.learn.sweeps.jobs import Baseline, Drawing, Job, Survey, Training
from infragym.learn.sweeps.model import Scenario, Sweep
from infragym.learn.sweeps.planning import Found, plan_runs, rank_measures
from infragym.learn.sweeps.pools import LocalPool, Pool, PoolLostError
from infragym.learn.sweeps.reading import placed
from infragym.learn.sweeps.results import (
    Drawn,
    Failed,
    Results,
    RunResult,
    ScenarioResults,
    count_of,
)
from infragym.learn.sweeps.store import Store
from infragym.learn.sweeps.worker import Done, Failure, load_modules
from infragym.report.pages import PAGE_FILE
from infragym.report.sweeps.standings import rank_scenario

_SWEEPS = Path("runs", "sweeps")
_SIGN_OF_A_SWEEP = "standings.csv"  # which lies beside no other report


def run_sweep(
    sweep: Sweep, out: Path | None = None, workers: int | None = None, scheduler: str | None = None
) -> Results:
    folder = out or _SWEEPS / sweep.file.stem
    if (folder / DESCRIPTION_FILE).exists() or (folder / CHECKPOINT_FILE).exists():
        raise InputError(f"{folder}: holds a run of `train`; choose another folder")
    if (folder / PAGE_FILE).exists() and not (folder / _SIGN_OF_A_SWEEP).exists():
        raise InputError(f"{folder}: holds another command's report; choose another folder")
    if scheduler is not None:
        check_address(scheduler)
        for scenario in sweep.scenarios:
            with placed(_place(sweep, scenario)):
                check_size(scenario.setup.inputs)
    with claim_folder(folder, ""), ExitStack() as stack:
        foreman = _Foreman(sweep, folder, stack, workers, scheduler)
        picture, interrupted = None, False
        try:
            foreman.survey()
            foreman.run()
            picture = foreman.draw()
        except KeyboardInterrupt:
            interrupted = True
        except PoolLostError as error:
            foreman.failures.append(Failed("the remaining runs", str(error), None))
        stack.close()
        return Results(sweep, folder, foreman.gather(), foreman.failures, interrupted, picture)


class _Planned(NamedTuple):
    results: ScenarioResults  # with no runs or baselines yet
    runs: Sequence[Training]
    baselines: Sequence[Baseline]
    has_picture: bool


class _Foreman:
    def __init__(
        self,
        sweep: Sweep,
        folder: Path,
        stack: ExitStack,
        workers: int | None,
        scheduler: str | None,
    ) -> None:
        self._sweep, self._store, self._stack = sweep, Store(folder), stack
        self._workers, self._scheduler = workers, scheduler
        self._planned: list[_Planned] = []
        self._new: set[str] = set()  # the runs that this call has trained
        self.failures: list[Failed] = []

    @cached_property
    def _pool(self) -> Pool:
        """Made on first use, so a finished sweep is reported again without workers."""
        if self._scheduler is not None:
            return self._stack.enter_context(closing(Cluster(self._scheduler, self._workers)))
        return self._stack.enter_context(closing(LocalPool(self._workers or available_cores())))

    def survey(self) -> None:
        """Bad input that only a world can see ends the sweep here, with nothing written."""
        sweep = self._sweep
        surveys = [Survey(scenario) for scenario in sweep.scenarios]
        found = {job.key: known for job in surveys if (known := self._store.result(job))}
        if missing := [job for job in surveys if job.key not in found]:
            _say(f"checking {count_of(len(missing), 'scenario')}")
            posers = {job.setup.poser for job in missing}
            self._pool.warm_up(sweep.size, load_modules, posers)
        done = {}
        for job, outcome in self._dispatch(missing):
            if isinstance(outcome, Done):
                found[job.key], done[job.key] = outcome.result, outcome
            elif outcome.is_bad_input:
                raise InputError(f"{_place(sweep, job.scenario)}: {outcome.cause}")
            else:
                self._fail(job, outcome)
        for job in surveys:
            if job.key in found:
                self._plan(job.scenario, found[job.key])
        for job in missing:
            if job.key in done:
                self._store.keep(job, done[job.key])

    def run(self) -> None:
        runs = [job for plan in self._planned for job in plan.runs]
        left = [job for job in map(self._rest_of, runs) if job]
        baselines = [self._unscored(job) for plan in self._planned for job in plan.baselines]
        jobs = _distinct([*left, *(job for job in baselines if job.seeds)])
        _say(f"{count_of(len(runs), 'run')}, of which {len(runs) - len(left):,} finished before")
        for number, (job, outcome) in enumerate(self._dispatch(jobs), start=1):
            if isinstance(outcome, Done):
                self._store.keep(job, outcome)
                self._new |= {job.key} if outcome.files else set()
                _say(f"[{number}/{len(jobs)}] {job.label}: done in {outcome.seconds:.1f} s")
            else:
                self._fail(job, outcome, f"[{number}/{len(jobs)}] ")

    def draw(self) -> Drawn | None:
        """A page has room for one picture, which is that of the first scenario with any."""
        for plan in self._planned:
            if plan.has_picture and (job := self._drawing(plan)):
                for _, outcome in self._dispatch([] if self._store.result(job) else [job]):
                    if isinstance(outcome, Done):
                        self._store.keep(job, outcome)
                    else:
                        self._fail(job, outcome)
                drawn = self._store.result(job)
                return Drawn(job.label, drawn["html"]) if drawn else None
        return None

    def gather(self) -> list[ScenarioResults]:
        return list(map(self._results_of, self._planned))

    def _results_of(self, plan: _Planned) -> ScenarioResults:
        """A seed counts only with all its baselines, or a weak one might pass for the best."""
        kept = [self._store.result(job) or {} for job in plan.baselines]
        baselines, notes = {}, dict.fromkeys(plan.results.notes)
        for seed in self._sweep.seeds:
            if all(str(seed) in result for result in kept):
                scored = [result[str(seed)] for result in kept]
                baselines[seed] = dict(pair for one in scored for pair in one["figures"].items())
                notes |= dict.fromkeys(note for one in scored for note in one["notes"])
        runs = [run for run in map(self._finished, plan.runs) if run]
        return replace(plan.results, notes=list(notes), runs=runs, baselines=baselines)

    def _drawing(self, plan: _Planned) -> Drawing | None:
        table = rank_scenario(self._results_of(plan))
        if not table.baseline or not (typical := table.typical_run):
            return None
        job = next(one for one in plan.runs if (one.variant.name, one.seed) == typical)
        trained = self._store.trained(job)
        same = job.scenario, job.seed, job.variant, job.algorithm, job.settings, job.runs
        return Drawing(*same, trained.policy, table.baseline.name) if trained else None

    def _plan(self, scenario: Scenario, found: Found) -> None:
        with placed(_place(self._sweep, scenario)):
            measures = rank_measures(self._sweep, scenario, found)
            jobs = plan_runs(self._sweep, scenario, found, str(self._store.runs.resolve()))
        results = ScenarioResults(scenario, measures, found["notes"], [], {})
        baselines = [Baseline(scenario, name, self._sweep.seeds) for name in found["baselines"]]
        self._planned.append(_Planned(results, jobs, baselines, found["has_picture"]))

    def _unscored(self, job: Baseline) -> Baseline:
        scored = self._store.result(job) or {}
        return replace(job, seeds=[seed for seed in job.seeds if str(seed) not in scored])

    def _rest_of(self, job: Training) -> Training | None:
        """A run whose episodes alone have changed is only scored again."""
        if not (trained := self._store.trained(job)):
            return job
        return None if self._store.result(job) else replace(job, trained=trained.policy)

    def _finished(self, job: Training) -> RunResult | None:
        if not (figures := self._store.result(job)) or not (trained := self._store.trained(job)):
            return None
        folder, is_new = self._store.runs / job.name, job.key in self._new
        steps = trained.policy.training["steps"]
        return RunResult(job.variant, job.seed, folder, figures, steps, trained.curve, is_new)

    def _dispatch(self, jobs: Sequence[Job]) -> Iterator[tuple[Job, Done | Failure]]:
        return dispatch(_distinct(jobs), self._pool) if jobs else iter(())

    def _fail(self, job: Job, failure: Failure, count: str = "") -> None:
        self.failures.append(Failed(job.label, failure.cause, failure.trace))
        _say(f"{count}{job.label}: failed: {failure.cause}")


def _distinct(jobs: Sequence[Job]) -> list[Job]:
    """Scenarios that differ only in their budgets share their survey and their baselines."""
    return list({job.key: job for job in jobs}.values())


def _place(sweep: Sweep, scenario: Scenario) -> str:
    return f"{sweep.file}: scenario {scenario.name!r}"


def _say(line: str) -> None:
    print(line, file=sys.stderr, flush=True)
