"""The kinds of job that a worker is given. Each returns plain data."""

import json
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, get_args

from infragym.core.errors import InputError, NotModelledError
from infragym.core.inputs import note_input
from infragym.learn.experiment import LEARNED, Plan, run_experiment, running
from infragym.learn.layout import NetworkName
from infragym.learn.policy import Policy
from infragym.learn.problem import Score
from infragym.learn.rollout import Collector
from infragym.learn.runs import CHECKPOINT_FILE, RECORD_FILE
from infragym.learn.sweeps.model import DEFAULT, Scenario, Setup, Variant, fingerprint
from infragym.learn.sweeps.posed import Posed
from infragym.report.jobs import layer_notes
from infragym.report.rivals import score_baselines


@dataclass(frozen=True)
class Job:
    scenario: Scenario

    @property
    def setup(self) -> Setup:
        return self.scenario.setup

    @property
    def label(self) -> str:
        return self.scenario.name

    @cached_property
    def group(self) -> str:
        """The same for jobs that differ only by seed."""
        return self.setup.key

    @property
    def key(self) -> str:
        """The same for jobs that give the same result."""
        return self.group

    @property
    def destination(self) -> str:
        """Where the folder that it writes will lie on the client."""
        return ""

    def perform(self, posed: Posed, folder: Path) -> dict[str, Any]:
        raise NotImplementedError


class Survey(Job):
    """Finds what is wrong with a scenario before any run, and compiles its kernels once for all."""

    def perform(self, posed: Posed, folder: Path) -> dict[str, Any]:
        problem, misfits, is_continuous = posed.problem, {}, False
        arguments = {**problem.training_arguments(), **problem.practice(), **problem.run_arguments}
        with closing(problem.make_env(1, arguments)) as env:
            env.reset(seed=0)
            env.step(env.action_space.sample())
            for network in get_args(NetworkName):
                try:
                    is_continuous = Collector(env, network, seed=0).layout.continuous
                except InputError as error:
                    misfits[network] = str(error)
        with suppress(NotModelledError):  # which costs only that baseline
            for baseline in list(problem.baselines.values())[:1]:
                problem.scoring_env(baseline, 1).close()  # which has the test split's tasks
        return {
            "measures": [asdict(measure) for measure in posed.measures],
            "notes": list(posed.notes),
            "settings": asdict(problem.settings),
            "has_own_learner": problem.learner is not None,
            "baselines": list(problem.baselines),
            "has_picture": problem.picture is not None,
            "is_continuous": is_continuous,
            "misfits": misfits,
        }


@dataclass(frozen=True)
class Baseline(Job):
    """Scores one on many seeds, so that a single worker pays for its tuning."""

    name: str
    seeds: Sequence[int]

    @property
    def label(self) -> str:
        return f"{self.scenario.name}, baseline {self.name}"

    @cached_property
    def group(self) -> str:
        return fingerprint(self.setup.key, self.name, self.scenario.episodes)

    def perform(self, posed: Posed, folder: Path) -> dict[str, Any]:
        return {str(seed): self._score(posed, seed) for seed in self.seeds}

    def _score(self, posed: Posed, seed: int) -> dict[str, Any]:
        """There are no figures if the world cannot run this baseline here."""
        problem, count = posed.problem, self.scenario.episodes
        first = self.scenario.first_episode(seed)
        scores, left_out = score_baselines(problem, [self.name], count, first)
        is_fair = problem.baselines[self.name].reads.is_fair(has_faults=problem.has_faults)
        figures = {
            name: _figures(one, posed) | {"is_fair": is_fair} for name, one in scores.items()
        }
        notes = [*left_out, *layer_notes(problem, count, has_baselines=True)]
        return {"figures": figures, "notes": notes}


@dataclass(frozen=True)
class Training(Job):
    """Trains and scores a policy, or only scores one that is trained already."""

    seed: int
    variant: Variant
    algorithm: str | None  # as `train` takes it
    settings: dict[str, Any]  # all of them, with the world's own and the defaults
    runs: str  # the client's folder of runs
    trained: Policy | None = None

    @property
    def label(self) -> str:
        return f"{self.scenario.name}, {self.variant.name}, seed {self.seed}"

    @cached_property
    def group(self) -> str:
        budget = asdict(self.scenario.budget)
        return fingerprint(self.setup.key, self.algorithm, self.settings, budget)

    @property
    def episodes(self) -> tuple[int, int]:
        """How many, and the seed of the first."""
        return self.scenario.episodes, self.scenario.first_episode(self.seed)

    @cached_property
    def key(self) -> str:
        return fingerprint(self.group, self.episodes)

    @property
    def name(self) -> str:
        """Of its folder. It holds no name of the user's, so renaming repeats nothing."""
        return f"{self.scenario.world}-{self.algorithm or DEFAULT}-{self.group}-seed{self.seed}"

    @property
    def destination(self) -> str:
        return str(Path(self.runs, self.name))

    def perform(self, posed: Posed, folder: Path) -> dict[str, Any]:
        policy, problem = self.trained or self._train(posed, folder), posed.problem
        return _figures(problem.score(problem.contender_for(policy), *self.episodes), posed)

    def _train(self, posed: Posed, folder: Path) -> Policy:
        problem = replace(posed.housed(posed.problem, folder), baselines={})
        plan = Plan(self.scenario.budget, self.seed, 1, folder, self.settings, self.algorithm)
        with running(plan) as (plan, _):
            for path, role in posed.inputs.items():
                note_input(path, role)
            training = run_experiment(problem, plan).training
        if training.interrupted:
            raise InputError("its worker was interrupted")
        (folder / CHECKPOINT_FILE).unlink()  # which is large, and of no use to a finished run
        count, first = self.episodes
        record = json.loads((folder / RECORD_FILE).read_bytes())
        record["seeds"]["scoring"] = [first, first + count - 1]
        (folder / RECORD_FILE).write_text(json.dumps(record, indent=2) + "\n", encoding="utf-8")
        return training.policy


@dataclass(frozen=True)
class Drawing(Training):
    """Draws the world's picture of a trained policy beside a baseline."""

    baseline: str = ""

    @property
    def label(self) -> str:
        return f"the picture of {super().label}"

    @cached_property
    def key(self) -> str:
        return fingerprint(self.group, self.episodes, self.baseline)

    def perform(self, posed: Posed, folder: Path) -> dict[str, Any]:
        from infragym.report.pages import render_picture  # loads Plotly

        problem = posed.problem
        assert problem.picture is not None
        assert self.trained is not None
        shown = {
            LEARNED: problem.contender_for(self.trained),
            self.baseline: problem.baselines[self.baseline],
        }
        return {"html": str(render_picture(problem.picture(problem, shown, self.episodes[1])))}


def _figures(score: Score, posed: Posed) -> dict[str, Any]:
    return {measure.key: float(score[measure.key]) for measure in posed.measures}
