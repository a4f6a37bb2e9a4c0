"""The steps from a file to its pools."""

from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.core.arguments import whole_number
from infragym.core.errors import InputError
from infragym.core.unpacking import refusing
from infragym.envs.iot.flows.account import describe, gather_facts
from infragym.envs.iot.flows.candidates import find_candidates
from infragym.envs.iot.flows.columns import Column, Indices, Words, plain_values, rows_of, scaled
from infragym.envs.iot.flows.labels import read_labels
from infragym.envs.iot.flows.rows import Rows
from infragym.envs.iot.flows.sampling import Sample, read_sample
from infragym.envs.iot.flows.scaling import CategoryScale, NumberScale, Scale
from infragym.envs.iot.flows.schema import POOLS, FlowOptions, Flows, Schema
from infragym.envs.iot.flows.selection import balanced_weights, choose_features
from infragym.envs.iot.flows.splitting import (
    CALIBRATION,
    DEFENDER,
    EVALUATION,
    NOWHERE,
    PREDICTOR,
    deal_groups,
    deal_rows,
    distinct_rows,
    fingerprints_of,
    row_keys,
    without_shared_rows,
)
from infragym.envs.iot.stages import FEATURE_BOUND, FEATURE_COUNT

_NO_OPTIONS = FlowOptions()
_CHOOSING_SHARE = 0.3  # of a class's distinct rows, which then belong to the predictor
_CHOOSING_ROWS = 30_000


def read_flows(
    path: str | PathLike[str], options: FlowOptions = _NO_OPTIONS, seed: int = 0
) -> Flows:
    """The four pools of a labelled file or folder. The seed decides the split."""
    seed = whole_number("seed", seed, low=0)
    with refusing(Path(path)):
        return _split(read_sample(Path(path), options.label, seed), options, seed)


def _split(sample: Sample, options: FlowOptions, seed: int) -> Flows:
    rows = Rows(sample, read_labels(sample, options))
    columns, left_out = find_candidates(rows, options)
    keys = row_keys(map(plain_values, columns.values()), seed)
    sides = np.full(len(keys), NOWHERE)
    split: dict[str, Any] = {"by": options.split_by}
    if options.split_by:
        names, groups = rows.groups(options.split_by)
        side_of_group = deal_groups(groups, keys, rows.classes, rows.stages, seed)
        held_out = np.flatnonzero(side_of_group == EVALUATION)
        split |= {"groups": len(names), "held_out": [names[group] for group in held_out[:100]]}
        split["whole_groups_in_every_pool"] = bool(DEFENDER in side_of_group)
        sides = side_of_group[groups]

    choosing = np.empty(0, np.intp)
    if len(columns) > FEATURE_COUNT:
        choosing = _choosing_rows(keys, rows.classes, np.flatnonzero(sides <= PREDICTOR))
        classes = rows.classes[choosing]
        seen = {name: rows_of(column, choosing) for name, column in columns.items()}
        best = choose_features(seen, classes, balanced_weights(classes, rows.stages), FEATURE_COUNT)
        left_out |= {name: "adds less than the chosen ones" for name in columns if name not in best}
        columns = {name: columns[name] for name in best}
        keys = row_keys(map(plain_values, columns.values()), seed)

    sides = _with_rows_dealt(sides, keys, rows.classes, choosing, seed)
    schema = _fit_schema(rows, columns, keys, np.flatnonzero(sides == PREDICTOR), options)
    features = scaled(list(columns.values()), schema)
    flows = _flows(rows, schema, features, sides, POOLS, options, left_out=left_out, split=split)
    _require_rows(flows, sample.table.source)
    return flows


def read_flows_like(
    path: str | PathLike[str],
    schema: Schema,
    options: FlowOptions = _NO_OPTIONS,
    trained_on: NDArray[np.uint64] | None = None,
) -> Flows:
    """A second table as one pool, "evaluation", without rows whose key is in `trained_on`."""
    with refusing(Path(path)):
        sample = read_sample(Path(path), options.label, 0, schema.label)
    columns = sample.table.columns_like(schema)
    rows = Rows(sample, read_labels(sample, options, schema))
    features = scaled(columns, schema)[rows.kept]
    sides = np.full(len(features), EVALUATION)
    if trained_on is not None:
        sides[np.isin(fingerprints_of(features), trained_on)] = NOWHERE
        if (sides == NOWHERE).all():
            raise InputError(f"{path}: every row is a copy of one that was trained on")
    beyond = (np.abs(features) == FEATURE_BOUND).mean(axis=0)
    if far := [name for name, share in zip(schema.features, beyond, strict=False) if share > 0.2]:
        rows.notes.append(
            f"Far outside the trained range, perhaps in other units: {', '.join(far)}"
        )
    options = replace(options, time=options.time or rows.column_named(schema.options.time))
    return _flows(rows, schema, features, sides, POOLS[EVALUATION:], options)


def _choosing_rows(keys: NDArray[np.uint64], classes: Indices, allowed: Indices) -> Indices:
    """Some distinct rows of each class. They and their copies will be training rows."""
    distinct = allowed[distinct_rows(keys[allowed], classes[allowed])[0]]
    own = classes[distinct]
    sizes = np.bincount(own)
    quotas = np.minimum(sizes * _CHOOSING_SHARE, _CHOOSING_ROWS / np.count_nonzero(sizes))
    ranks = np.arange(len(own)) - np.searchsorted(own, own)
    chosen: Indices = distinct[ranks < np.maximum(quotas.astype(int), 1)[own]]
    return chosen


def _with_rows_dealt(
    sides: Indices, keys: NDArray[np.uint64], classes: Indices, choosing: Indices, seed: int
) -> Indices:
    """Every row's pool, after `split_by` has placed all rows, the evaluation rows, or none."""
    if DEFENDER in sides:
        return sides
    open_rows = sides != EVALUATION
    pools = [PREDICTOR, CALIBRATION, DEFENDER] + ([EVALUATION] if open_rows.all() else [])
    dealt = np.where(open_rows, NOWHERE, sides)
    dealt[choosing] = PREDICTOR
    dealt[open_rows] = deal_rows(keys[open_rows], classes[open_rows], dealt[open_rows], pools, seed)
    return dealt


def _fit_schema(
    rows: Rows,
    columns: dict[str, Column],
    keys: NDArray[np.uint64],
    training: Indices,
    options: FlowOptions,
) -> Schema:
    training = training[distinct_rows(keys[training], rows.classes[training])[0]]
    classes = rows.classes[training]
    weights = balanced_weights(classes, rows.stages)
    scales: list[Scale] = []
    for column in columns.values():
        if isinstance(column, Words):
            stages = rows.stages[classes].astype(np.float64)
            scales.append(CategoryScale.fit(column.words, column.codes[training], stages, weights))
        else:
            scales.append(NumberScale.fit(column[training], weights))
    mapping = {each.name: each.stage for each in rows.labels.classes} | dict(options.stages)
    return Schema(tuple(columns), tuple(scales), rows.labels.column, mapping, options)


def _flows(
    rows: Rows,
    schema: Schema,
    features: NDArray[np.float32],
    sides: Indices,
    pool_names: tuple[str, ...],
    options: FlowOptions,
    **more_facts: Any,
) -> Flows:
    # Groups share rows, and scaling makes some alike: a rare word, a value beyond the bound.
    keys = row_keys(features.T)
    sides = without_shared_rows(keys, sides)
    pools = {name: rows.pool(features, keys, sides == POOLS.index(name)) for name in pool_names}
    time_column, times = rows.times(options.time) or (None, None)
    replay = None if times is None else rows.replay(features, times, sides == EVALUATION)
    facts = gather_facts(rows, schema, pools, keys, sides) | more_facts
    facts["replay"] = replay and {"time": time_column, "rows": len(replay.stages)}
    names = tuple(each.name for each in rows.labels.used)
    return Flows(schema, names, pools, replay, facts, tuple(describe(facts)))


def _require_rows(flows: Flows, source: str) -> None:
    for name, pool in flows.pools.items():
        is_one_sided = name == "predictor" and (pool.stages.all() or not pool.stages.any())
        if is_one_sided or not len(pool.stages):
            lacking = "both benign and attack rows" if is_one_sided else "any row"
            by = flows.schema.options.split_by
            cause = (
                f"split_by {by} leaves" if by else "there are too few distinct rows, which leaves"
            )
            raise InputError(f"{source}: {cause} the {name} pool without {lacking}")
