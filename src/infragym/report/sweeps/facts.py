"""A sweep's results for scripts and spreadsheets."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from infragym.learn.sweeps.results import Results, RunResult
from infragym.report.formats import as_csv
from infragym.report.statistics import CONFIDENCE, Interval
from infragym.report.sweeps.standings import Overall, Standing, Table
from infragym.report.sweeps.verdicts import Verdict, scenario_verdict


def facts_of(
    results: Results, tables: Sequence[Table], overall: Sequence[Overall], verdict: Verdict
) -> dict[str, Any]:
    runs = [run for table in tables for run in table.results.runs]
    return {
        "file": str(results.sweep.file),
        "out": str(results.folder),
        "verdict": verdict.sentence,
        "result": verdict.result,
        "confidence": CONFIDENCE,
        "seeds": list(results.sweep.seeds),
        "planned": results.sweep.size,
        "finished": len(runs),
        "trained": sum(run.is_new for run in runs),
        "interrupted": results.interrupted,
        "failures": [asdict(failure) for failure in results.failures],
        "overall": list(map(_overall, overall)),
        "scenarios": {table.name: _scenario(table) for table in tables},
    }


def csv_files(tables: Sequence[Table], overall: Sequence[Overall]) -> dict[str, str]:
    standings = [
        {"scenario": table.name, "measure": table.measures[0].key}
        | _flat(_standing(one), "figures")
        for table in tables
        for one in table.standings
    ]
    runs = [
        {"scenario": table.name} | _flat(_run(run), "settings", "figures")
        for table in tables
        for run in table.results.runs
    ]
    baselines = [
        {"scenario": table.name} | _flat(one, "figures")
        for table in tables
        for one in _baselines(table)
    ]
    files = {"standings": standings, "runs": runs, "baselines": baselines}
    return {name: as_csv(rows, ["scenario", "policy"]) for name, rows in files.items()} | {
        "overall": as_csv(list(map(_overall, overall)), ["policy"])
    }


def _scenario(table: Table) -> dict[str, Any]:
    scenario, verdict = table.results.scenario, scenario_verdict(table)
    return {
        "world": scenario.world,
        "budget": {unit: amount for unit, amount in asdict(scenario.budget).items() if amount},
        "episodes": scenario.episodes,
        "measure": table.measures[0].key,
        "best_baseline": table.baseline and table.baseline.name,
        "verdict": verdict and verdict.sentence,
        "result": verdict and verdict.result,
        "notes": table.results.notes,
        "standings": list(map(_standing, table.standings)),
        "runs": list(map(_run, table.results.runs)),
        "baselines": _baselines(table),
    }


def _overall(one: Overall) -> dict[str, Any]:
    scenarios, runs = one.counts
    return {"policy": one.name, "scenarios": scenarios, "runs": runs} | _ends("gain", one.gain)


def _standing(one: Standing) -> dict[str, Any]:
    return (
        {"policy": one.name, "kind": one.kind, "seeds": one.seeds}
        | _ends("iqm", one.judged)
        | _ends("difference", one.difference)
        | {"figures": one.others}
    )


def _run(run: RunResult) -> dict[str, Any]:
    return {
        "policy": run.variant.name,
        "algorithm": run.variant.algorithm,
        "settings": run.variant.settings,
        "seed": run.seed,
        "figures": run.figures,
        "steps": run.steps,
        "out": str(run.folder),
    }


def _baselines(table: Table) -> list[dict[str, Any]]:
    keys = [measure.key for measure in table.measures]
    return [
        {"policy": name, "seed": seed, "figures": {key: figures[key] for key in keys}}
        for seed, scores in table.results.baselines.items()
        for name, figures in scores.items()
    ]


def _ends(name: str, interval: Interval) -> dict[str, float]:
    return {name: interval.estimate, f"{name}_low": interval.low, f"{name}_high": interval.high}


def _flat(row: dict[str, Any], *nested: str) -> dict[str, Any]:
    cells: dict[str, Any] = {}
    for name, value in row.items():
        cells |= value if name in nested else {name: value}
    return cells
