"""Says what was read, chosen and left out: as plain data, and as lines for people."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from infragym.envs.iot.flows.columns import Indices
from infragym.envs.iot.flows.labels import DEFAULT_STAGE, UNKNOWN
from infragym.envs.iot.flows.rows import Rows
from infragym.envs.iot.flows.scaling import NumberScale
from infragym.envs.iot.flows.schema import IGNORE, Pool, Schema
from infragym.envs.iot.flows.splitting import NOWHERE, Keys, distinct_rows
from infragym.envs.iot.stages import FEATURE_COUNT, STAGES


def gather_facts(
    rows: Rows, schema: Schema, pools: Mapping[str, Pool], keys: Keys, sides: Indices
) -> dict[str, Any]:
    sample, used = rows.sample, rows.labels.used
    distinct = np.bincount(rows.classes[distinct_rows(keys, rows.classes)[0]], minlength=len(used))
    kept = np.bincount(rows.classes, minlength=len(used))
    in_pool = {name: np.bincount(p.classes, minlength=len(used)) for name, p in pools.items()}
    passed_over = Counter(sample.passed_over)
    for each in rows.labels.classes:
        if each.stage == IGNORE:
            passed_over["no label" if each.reason == "no label" else f"ignored {each.name}"] += (
                each.rows
            )
    passed_over["held out, but a copy of a training row"] = round(
        rows.weights[sides == NOWHERE].sum()
    )
    present = {each.stage for each in used}
    return {
        "source": sample.table.source,
        "files": len(sample.file_names),
        "rows": int(sample.counts.sum()),
        "label": rows.labels.column,
        "features": list(schema.features),
        "padding": FEATURE_COUNT - len(schema.features),
        "stages": {each.name: each.stage for each in rows.labels.classes},
        "unknown_labels": [each.name for each in used if each.reason == UNKNOWN],
        "classes": {
            each.name: {
                "stage": each.stage,
                "reason": each.reason,
                "rows": each.rows,
                "sampled_rows": int(kept[index]),
                "distinct_rows": int(distinct[index]),
                "pools": {name: int(counts[index]) for name, counts in in_pool.items()},
            }
            for index, each in enumerate(used)
        },
        "absent_stages": [stage for stage in STAGES if stage not in present],
        "left_out": {},
        "passed_over": dict(+passed_over),
        "stray_cells": _stray_cells(rows, schema),
        "notes": rows.notes,
    }


def describe(facts: Mapping[str, Any]) -> Iterator[str]:
    files = f" in {facts['files']} files" if facts["files"] > 1 else ""
    label = f"column {facts['label']}" if facts["label"] else "the files' names"
    yield f"{facts['source']}: {facts['rows']:,} rows{files}, labelled by {label}"
    yield from _class_table(facts["classes"])
    yield from _warnings(facts)
    padding = f", and {facts['padding']} columns of zeros" if facts["padding"] else ""
    yield f"Features ({len(facts['features'])}{padding}): {', '.join(facts['features'])}"
    by_reason = defaultdict(list)
    for name, reason in facts["left_out"].items():
        by_reason[reason].append(name)
    for reason, names in by_reason.items():
        yield f"Left out ({reason}): {', '.join(names)}"
    if (split := facts.get("split")) and split["by"]:
        shown = ", ".join(split["held_out"][:10]) + (", ..." if len(split["held_out"]) > 10 else "")
        rest = "" if split["whole_groups_in_every_pool"] else "; the other pools share the rest"
        yield f"Split by {split['by']} ({split['groups']:,} groups): evaluation has {shown}{rest}"
    if replay := facts["replay"]:
        yield f"Replay: {replay['rows']:,} evaluation flows with their copies, by {replay['time']}"
    yield from facts["notes"]


def _class_table(classes: Mapping[str, Any]) -> Iterator[str]:
    pools = list(next(iter(classes.values()))["pools"])
    table = [["label", "stage", "rows", "distinct", *pools, ""]]
    for name, each in classes.items():
        counts = [each["rows"], each["distinct_rows"], *each["pools"].values()]
        reason = "" if each["reason"] == "keyword" else each["reason"]
        table.append([name, each["stage"], *(f"{count:,}" for count in counts), reason])
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    aligns = "<<" + ">" * (len(pools) + 2) + "<"
    for row in table:
        cells = zip(row, aligns, widths, strict=True)
        yield ("  " + "  ".join(f"{cell:{align}{width}}" for cell, align, width in cells)).rstrip()


def _warnings(facts: Mapping[str, Any]) -> Iterator[str]:
    classes = facts["classes"]
    if unknown := facts["unknown_labels"]:
        yield (
            f"Taken for attacks of the stage {DEFAULT_STAGE}, as no keyword says more: "
            f"{', '.join(unknown)}. Set stages in the config to change that."
        )
    if facts["absent_stages"]:
        yield f"Stages with no class in the data, left out: {', '.join(facts['absent_stages'])}"
    scarce = "groups or distinct rows" if facts.get("split", {}).get("by") else "distinct rows"
    for name, each in classes.items():
        if lacking := [pool for pool, count in each["pools"].items() if not count]:
            yield f"Too few {scarce} of {name} to reach: {', '.join(lacking)}"
    if sampled := [name for name, each in classes.items() if each["sampled_rows"] < each["rows"]]:
        kept = sum(each["sampled_rows"] for each in classes.values())
        yield (
            f"Sampled {kept:,} rows to fit in memory; distinct rows are counted among those "
            f"for {', '.join(sampled)}"
        )
    for cause, count in facts["passed_over"].items():
        yield f"Passed over ({cause}): {count:,} {'row' if count == 1 else 'rows'}"
    for name, count in facts["stray_cells"].items():
        yield f"Taken for missing in {name}, as they are no numbers: {count:,} of its cells"


def _stray_cells(rows: Rows, schema: Schema) -> dict[str, int]:
    table = rows.sample.table
    scales = zip(schema.features, schema.scales, strict=True)
    names = [table.find(name, "features") for name, s in scales if isinstance(s, NumberScale)]
    counts = {name: table.stray_cells(name, table.numbers(name)) for name in names}
    return {name: count for name, count in counts.items() if count}
