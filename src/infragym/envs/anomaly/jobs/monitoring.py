"""What `infragym monitor` does."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from infragym.core.errors import InputError
from infragym.envs.anomaly.jobs import words
from infragym.envs.anomaly.jobs.agent import load_units
from infragym.envs.anomaly.jobs.facts import Facts, gather
from infragym.envs.anomaly.jobs.memory import Frozen, History
from infragym.envs.anomaly.jobs.page import check_folder, write_page
from infragym.envs.anomaly.monitor.record import Record, Selection
from infragym.envs.anomaly.monitor.survey import learn_monitor, run_monitor
from infragym.learn.runs import fresh_folder
from infragym.report.pages import PAGE_FILE
from infragym.report.summary import Summary


def monitor(
    path: Path,
    selection: Selection,
    show: Callable[[Summary], None],
    *,
    per_year: float | None = None,
    policy: Path | None = None,
    state: Path | None = None,
    accept_edits: bool = False,
    out: Path | None = None,
    seed: int = 0,
) -> Facts:
    """The state moves on only after `show`, so that a run which is cut off loses no alarm."""
    if named := out or state:
        check_folder(named)
    frozen = Frozen.load(state) if state else None
    history = History.load(state) if state and frozen else History()
    if state and frozen:
        stored = replace(frozen.selection, timezone=history.timezone or frozen.selection.timezone)
        given = {name: value for name, value in vars(selection).items() if value}
        record = Record.read(path, replace(stored, **given))
        frozen.check(record, selection, per_year, state)
        if policy and (load_units(policy) != frozen.monitor.units).any():
            raise InputError(f"{state}: was calibrated with another --policy; use a new folder")
    else:
        record = Record.read(path, selection)
    interventions = tuple(sorted({*record.interventions, *history.interventions}))
    record = replace(record, interventions=interventions)
    edits = history.edits(record)
    if edits and not accept_edits:
        raise InputError(
            f"{path}: its history was edited since the last run: {edits[0]}. "
            "Restore it, or go on with --accept-edits"
        )
    is_new = frozen is None
    if frozen is None:
        learned = learn_monitor(record, load_units(policy), per_year, state is not None, seed)
        frozen = Frozen.of(learned, record, selection, per_year)
    outcomes = run_monitor(frozen.monitor, record)
    if state and is_new:
        frozen.save(state)
    facts = gather(record, outcomes, history)
    facts["notes"] += [f"The history was edited: {edit}." for edit in edits]
    folder = named or fresh_folder(f"monitor-{path.name.partition('.')[0]}")
    facts |= {"verdict": words.verdict(facts), "report": str(folder / PAGE_FILE)}
    write_page(folder, facts, record, outcomes)
    show(Summary(facts, words.lines(facts), {}, []))
    if state:
        reported = dict(history.alarms)
        for name, outcome in outcomes.items():
            if outcome.sensor:
                times = outcome.sensor.series.times[[alarm.place for alarm in outcome.alarms]]
                reported[name] = sorted({*reported.get(name, ()), *times.tolist()})
        seen = History.of(record, frozen.monitor, reported)
        replace(seen, readings=history.readings | seen.readings).save(state)
    return facts
