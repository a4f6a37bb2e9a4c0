"""A run in its folder, from the claim to the saved policy."""

import shlex
import sys
from collections.abc import Iterable, Mapping
from contextlib import ExitStack, suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, Literal

from infragym.core.atomic import write_atomically
from infragym.core.errors import InputError
from infragym.core.inputs import noting_inputs
from infragym.learn.journal import Journal, read_states
from infragym.learn.policy import load_policy
from infragym.learn.record import Input, Record, hashed, now, plain, versions
from infragym.learn.runs import (
    CHECKPOINT_FILE,
    CURVE_FILE,
    DESCRIPTION_FILE,
    RECORD_FILE,
    REPORT_FILES,
    WEIGHTS_FILE,
    claim_folder,
    earlier_folders,
    refuse_taken,
)
from infragym.learn.settings import Budget
from infragym.learn.training import Point, Training

Existing = Literal["refuse", "overwrite", "resume"]  # what to do if the folder holds a run

_MOST_DIFFERENCES = 4  # in a message


class Run:
    """It notes the files that are read, and holds its folder, until `stack` closes.

    Until the policy is saved it writes only the checkpoint, so an older run there stays whole.
    """

    def __init__(
        self, stack: ExitStack, out: Path | None, existing: Existing, options: Mapping[str, Any]
    ) -> None:
        self._stack, self._out, self._existing = stack, out, existing
        self._noted = stack.enter_context(noting_inputs())
        self._inputs: dict[Path, Input] = {}
        self._folder: Path | None = None
        self._earlier: Record | None = None  # of the run that this one resumes
        self._record = Record(options=dict(options))
        self._notice = ""  # for when it is clear that the run can begin
        self.journal = Journal()

    def claim(self, name: str, attachments: Iterable[str] = ()) -> Path:
        """The run's folder, which is named after `name` unless one was given."""
        if self._folder is None:
            out = self._out or (_run_to_resume(name) if self._existing == "resume" else None)
            self._folder = self._stack.enter_context(claim_folder(out, name))
            self._stack.push(self._on_exit)
            self._open(self._folder)
        if self._existing != "overwrite" and not self._earlier:
            written = (RECORD_FILE, CURVE_FILE, *REPORT_FILES, *attachments)
            refuse_taken(self._folder, written, "choose another folder, or give --overwrite")
        return self._folder

    def begin(self, config: Mapping[str, Any], budget: Budget, **seeds: Any) -> None:
        """Say what shapes the policy, once the inputs are read. A later stage may add to it."""
        folder, record, config = self._claimed, self._record, plain(config)
        for path in self._noted.keys() - self._inputs.keys():
            self._inputs[path] = hashed(path, self._noted[path])
        inputs = [self._inputs[path] for path in self._noted]
        amounts = {unit: amount for unit, amount in asdict(budget).items() if amount}
        found = self._earlier.differences(config, inputs, folder) if self._earlier else []
        if self._earlier and not self._out and amounts != self._earlier.budget:  # a mere default?
            found.append(f"its budget was {self._earlier.budget}, which only --out lets change")
        if found:
            more = len(found) - _MOST_DIFFERENCES
            listed = "; ".join(found[:_MOST_DIFFERENCES]) + f"; and {more} more" * (more > 0)
            raise InputError(f"{folder}: cannot be resumed, as this is another run: {listed}")
        record.config = record.config | config
        record.inputs, record.seeds, record.budget = inputs, record.seeds | seeds, amounts
        self.journal.states["record"] = asdict(record)
        if not self._earlier:
            write_atomically(folder / CHECKPOINT_FILE, self.journal.content())
        if self._notice:
            print(self._notice, file=sys.stderr)
            self._notice = ""

    def finish(self, training: Training) -> Training:
        """Save all of the run's files at once, unless it had finished and learned no more."""
        folder, earlier, history = self._claimed, self._earlier, training.policy.training
        if earlier and (earlier.status, earlier.steps) == ("finished", training.steps):
            with suppress(InputError):
                return _as_saved(training, folder)
        from infragym.core.device import learning_device  # which loads JAX

        record = self._record
        record.device = learning_device()
        record.status = "interrupted" if training.interrupted else "finished"
        record.steps, record.seconds = training.steps, training.seconds
        resolved = plain({key: history[key] for key in ("algorithm", "settings")})  # by a learner
        self.journal.states["record"] = asdict(record)
        files = {
            RECORD_FILE: replace(record, config=record.config | resolved).to_json(),
            CURVE_FILE: _curve_table(training),
            CHECKPOINT_FILE: self.journal.content(),
        }
        training.policy.save(folder, beside=files)
        for name in REPORT_FILES:  # they tell of the policy before, and no new ones may follow
            with suppress(OSError):
                (folder / name).unlink()
        if training.interrupted:
            self._say_how_to_resume()
        return training

    @property
    def _claimed(self) -> Path:
        return self._folder or self.claim("")

    def _open(self, folder: Path) -> None:
        path = folder / CHECKPOINT_FILE
        has_policy = (folder / DESCRIPTION_FILE).exists() or (folder / WEIGHTS_FILE).exists()
        if self._existing == "refuse" and (has_policy or path.exists()):
            advice = "choose another folder, or add --resume or --overwrite"
            raise InputError(f"{folder}: already holds a run; {advice}")
        if self._existing == "resume" and path.exists():
            self._resume(path)
            return
        if self._existing == "resume":
            if has_policy:
                raise InputError(f"{folder}: holds a policy, but no {CHECKPOINT_FILE} to resume")
            self._notice = f"{folder} holds no run yet, so this one starts afresh"
        self.journal = Journal(path)
        with suppress(OSError):
            self._stack.callback(self._undo, path, path.read_bytes() if path.exists() else None)

    def _resume(self, path: Path) -> None:
        states = read_states(path)
        self.journal = Journal(path, states)
        self._earlier = earlier = Record.from_json(states.get("record"), path)
        steps = states.get("meter", {}).get("steps", 0)
        resume = {"time": now(), "steps": steps, "budget_before": earlier.budget}
        self._record = replace(
            earlier,
            status="training",
            options=self._record.options or earlier.options,
            resumes=[*earlier.resumes, resume | {"versions": versions()}],
        )
        ending = "which has finished" if earlier.status == "finished" else f"after {steps:,} steps"
        self._notice = f"resuming {path.parent}, {ending}"

    def _on_exit(self, kind: type[BaseException] | None, *_: object) -> None:
        if kind is KeyboardInterrupt and (self._earlier or self.journal.saves):
            self._say_how_to_resume()

    def _say_how_to_resume(self) -> None:
        folder = shlex.quote(str(self._folder))
        print(f"interrupted; to go on, add: --out {folder} --resume", file=sys.stderr)

    def _undo(self, path: Path, replaced: bytes | None) -> None:
        """A run that ends before it has learned anything leaves the folder as it was."""
        if "record" in self.journal.states and not self.journal.saves and not self._record.steps:
            with suppress(OSError, InputError):
                if replaced is None:
                    path.unlink()
                else:
                    write_atomically(path, replaced)


def saved_record(folder: Path) -> Record | None:
    """Of the run that could be resumed there."""
    path = folder / CHECKPOINT_FILE
    with suppress(InputError):
        return Record.from_json(read_states(path).get("record"), path)
    return None


def _run_to_resume(name: str) -> Path | None:
    """Among the folders of this name, the one that is unfinished, or else the last."""
    records = {folder: saved_record(folder) for folder in earlier_folders(name)}
    unfinished = [folder for folder, one in records.items() if one and one.status != "finished"]
    if len(unfinished) > 1:
        listed = ", ".join(map(str, unfinished))
        raise InputError(f"several runs are unfinished ({listed}); say which with --out")
    return next(reversed(unfinished or list(records)), None)


def _as_saved(training: Training, folder: Path) -> Training:
    """A check in another simulator may have chosen another checkpoint than validation did."""
    saved = load_policy(folder)
    chosen = saved.training.get("checkpoint_steps")
    same = (one.policy.weights for one in training.checkpoints if one.steps == chosen)
    return replace(training, policy=replace(saved, weights=next(same, saved.weights)))


def _curve_table(training: Training) -> bytes:
    rows = [f"{steps},{seconds:.3f},{reward:.6g}" for steps, seconds, reward in training.curve]
    return "\n".join([",".join(Point._fields), *rows, ""]).encode()
