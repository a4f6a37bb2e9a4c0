"""The flows and the predictor that a job runs on, and what it says of them."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from os import PathLike
from pathlib import Path
from typing import Any

from infragym.core.errors import InputError
from infragym.core.inputs import note_input
from infragym.envs.iot.config import EnvironmentConfig
from infragym.envs.iot.env import IoTEnv
from infragym.envs.iot.predictor.files import ARRAYS_FILE, BUILT_IN, DESCRIPTION_FILE
from infragym.envs.iot.predictor.fitting import UPDATES, Lesson
from infragym.envs.iot.predictor.model import EnhancedAttackPredictor
from infragym.envs.iot.predictor.scores import describe_scores
from infragym.envs.iot.profile import PROFILE_FILE
from infragym.envs.iot.sources import open_predictor, open_sources, synthetic_telemetry
from infragym.envs.iot.telemetry import Telemetry
from infragym.learn.jax_setup import enable_compilation_cache
from infragym.tasks.spaces import with_split

_SYNTHETIC = (
    "The telemetry is synthetic: it is drawn from a statistical profile of RT-IoT2022 "
    "(B. S. Sharmila and R. Nagapadma, CC BY 4.0). That has no botnet, so a mix of its scans and "
    "break-ins stands in for one. Give --data for real flows."
)
_WITHOUT_FILES: dict[str, Any] = {
    "data": None,
    "data_options": {},
    "predictor": True,
    "pool": "defender",
}
_COMPOSED = "Sequences are composed from the table's rows, by simulated campaigns."
_REPLAYED = "The log is replayed in true order, so a response cannot change what comes next."


@dataclass(frozen=True)
class Ground:
    predictor: EnhancedAttackPredictor | None
    practice: Telemetry  # to train and tune on
    test: Telemetry
    lines: list[str]
    facts: dict[str, Any]
    replay: Telemetry | None = None

    @property
    def arguments(self) -> dict[str, Any]:
        """For an environment on the practice flows."""
        return {"data": self.practice, "data_options": {}, "predictor": self.predictor or False}

    def judge_predictor(self, lesson: Lesson) -> tuple[list[str], dict[str, Any]]:
        """Lines and facts about the flows, and about the predictor on those held out."""
        lines, scores = [*self.lines], None
        if self.predictor:
            scores = lesson.score(self.predictor.weights, self.test)
            flows = "fresh synthetic" if self.facts["synthetic"] else "held-out"
            lines.append(f"The predictor, on {flows} flows: {describe_scores(scores)}.")
            if self.replay:
                scores["replay"] = lesson.score(self.predictor.weights, self.replay)
                lines.append(f"On the same in true order: {describe_scores(scores['replay'])}.")
        return lines, {**self.facts, "predictor": scores}


def config_of(arguments: Mapping[str, Any]) -> EnvironmentConfig:
    """Checks every argument, before any time is spent on reading or training."""
    IoTEnv(**{**arguments, **_WITHOUT_FILES})
    own = {declared.name for declared in fields(EnvironmentConfig)}
    return EnvironmentConfig(**{name: value for name, value in arguments.items() if name in own})


def lesson_for(
    arguments: Mapping[str, Any], split: str, seed: int, updates: int | None = None
) -> Lesson:
    config = config_of(arguments)
    campaigns = {
        # A predictor needs both attacks and calm, whatever the defender will meet.
        "attack_probability": min(max(config.attack_probability, 0.05), 0.95),
        "attacker": config.attacker,
        "tasks": with_split(arguments.get("tasks"), split),
    }
    if (engine := arguments.get("observation_engine")) is not None:
        lengths = ("state_history_length", "action_history_length")  # which a rule may index
        campaigns |= {"observation_engine": engine} | {key: getattr(config, key) for key in lengths}
    return Lesson(campaigns, config.state_history_length, updates or UPDATES, seed)


def open_ground(
    config: EnvironmentConfig, lesson: Lesson, home: EnvironmentConfig | None = None
) -> Ground:
    """With a table and no run's predictor, this trains one.

    `home` is where a run was trained. It lends held-out flows to a table of one side only.
    """
    _note_inputs(config)
    if config.data is None:
        practice, predictor = open_sources(config)
        facts: dict[str, Any] = {"synthetic": True, "data": None}
        return Ground(predictor, practice, synthetic_telemetry("evaluation"), [_SYNTHETIC], facts)
    from infragym.envs.iot.table import FlowTable  # which loads pandas

    path = str(config.data)
    print(f"reading {path}", file=sys.stderr)
    is_new = config.predictor is True
    predictor = None if is_new else open_predictor(config)
    table = (
        FlowTable.read(path, config.data_options, lesson.seed)
        if is_new
        else FlowTable.open(path, config.data_options, predictor)
    )
    is_replay = config.pool == "replay"
    lines = [*table.flows.lines, _REPLAYED if is_replay else _COMPOSED]
    lender = None
    if home and not is_replay and (lacking := table.lacking_side):
        if home.data and not Path(str(home.data)).exists():
            raise InputError(
                f"{path}: has no {lacking} flows, and the run's own table, {home.data}, "
                "which would lend them, is gone"
            )
        lender, _ = open_sources(replace(home, predictor=predictor or False, pool="evaluation"))
        lines.append(f"It has no {lacking} flows, so the run's own held-out ones stand in.")
    test = table.pool("replay" if is_replay else "evaluation", lender)
    practice = table.pool("defender").evened() if table.is_split and not is_replay else test
    if is_new:
        print("training the predictor", file=sys.stderr)
        enable_compilation_cache()
        predictor = table.train_predictor(lesson)
    has_replay = table.flows.replay and len(table.flows.replay.stages) > 1 and not is_replay
    facts = {"synthetic": False, "data": table.flows.facts}
    return Ground(
        predictor, practice, test, lines, facts, table.pool("replay") if has_replay else None
    )


def config_to_train(arguments: Mapping[str, Any], predictor_steps: int | None) -> EnvironmentConfig:
    config = config_of(arguments)
    if config.pool != "defender":
        raise InputError(f"a defender learns on the pool defender, not on {config.pool}")
    if config.data is not None and config.predictor is False:
        raise InputError("a run on a table needs a predictor, which keeps its features and split")
    if predictor_steps and (config.data is None or config.predictor is not True):
        raise InputError("--predictor-steps has no effect here, as no predictor is trained")
    return config


def open_to_train(config: EnvironmentConfig, lesson: Lesson) -> Ground:
    ground = open_ground(config, lesson)
    if ground.practice is ground.test:
        raise InputError(f"{config.data}: the given predictor was trained on another table")
    return ground


def _note_inputs(config: EnvironmentConfig) -> None:
    """Here and not in their readers, since the built-in files are read only once a process."""
    predictor = config.predictor
    if config.data is None:
        note_input(BUILT_IN / PROFILE_FILE, "profile")
        predictor = BUILT_IN if predictor is True else predictor
    if isinstance(predictor, str | PathLike):
        for name in DESCRIPTION_FILE, ARRAYS_FILE:
            note_input(Path(predictor, name), "predictor")
