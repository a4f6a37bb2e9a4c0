"""A sweep's folder, which tells what is finished. What is missing or damaged there is not."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from infragym.core.atomic import write_atomically, write_together
from infragym.core.errors import InputError
from infragym.learn.policy import Policy, load_policy
from infragym.learn.sweeps.jobs import Baseline, Job, Training
from infragym.learn.sweeps.worker import Done
from infragym.learn.training import Point
from infragym.report.curves import saved_curve


class Trained(NamedTuple):
    policy: Policy
    curve: list[Point]


class Store:
    def __init__(self, folder: Path) -> None:
        self.runs, self._results = folder / "runs", folder / "results"

    def result(self, job: Job) -> dict[str, Any] | None:
        with suppress(OSError, ValueError, TypeError):
            return dict(json.loads(self._result_file(job).read_bytes()))
        return None

    def trained(self, job: Training) -> Trained | None:
        folder = self.runs / job.name
        with suppress(InputError):
            return Trained(load_policy(folder), saved_curve(folder))
        return None

    def keep(self, job: Job, done: Done) -> None:
        """The result comes last, so that it never stands beside another policy than its own."""
        if isinstance(job, Training) and done.files:
            for stale in self._results.glob(f"{job.name}-*"):
                stale.unlink()
            write_together(self.runs / job.name, done.files)
        other_seeds = self.result(job) if isinstance(job, Baseline) else None
        result = (other_seeds or {}) | done.result
        write_atomically(self._result_file(job), json.dumps(result, indent=1).encode())

    def _result_file(self, job: Job) -> Path:
        name = job.name if isinstance(job, Training) else type(job).__name__.lower()
        return self._results / f"{name}-{job.key}.json"
