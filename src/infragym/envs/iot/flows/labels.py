"""Chooses the label column, and gives each of its classes a stage."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from infragym.core.cells import MISSING
from infragym.core.errors import InputError
from infragym.core.names import listing, tidy
from infragym.envs.iot.flows.columns import UNSET, Indices, match_name, squashed
from infragym.envs.iot.flows.names import flags_benign, is_surely_a_label
from infragym.envs.iot.flows.sampling import MAX_LABELS, Sample
from infragym.envs.iot.flows.schema import IGNORE, FlowOptions, Schema
from infragym.envs.iot.flows.vocabulary import (
    ATTACK,
    BENIGN,
    is_plainly_benign,
    names_a_device,
    stage_by_keyword,
)
from infragym.envs.iot.stages import STAGES

DEFAULT_STAGE = "foothold"  # the broadest: whatever is no scan, bot or flood
UNKNOWN = "no keyword gives its stage"
_BY_KEYWORD = "keyword"
_UNSAFE = "a code that may mean anything"
_FLAGS = {"0": False, "false": False, "f": False, "no": False, "1": True, "true": True}
_FLAGS |= {"t": True, "yes": True}


@dataclass(frozen=True)
class Class:
    name: str
    stage: str  # or IGNORE
    reason: str
    rows: int


@dataclass(frozen=True)
class Labels:
    column: str | None  # None: the files' names
    classes: list[Class]  # by stage, then name; the ignored ones last
    of_stratum: Indices

    @property
    def used(self) -> list[Class]:
        return [each for each in self.classes if each.stage != IGNORE]


def read_labels(sample: Sample, options: FlowOptions, trained: Schema | None = None) -> Labels:
    source = sample.table.source
    verdicts = _verdicts(sample)
    columns = range(1 if options.label else len(sample.label_columns))
    readings = [_Reading(sample, index, verdicts, options, trained) for index in columns]
    best = max(readings, key=_Reading.merit)
    labels = best.labels()
    place = f"{source}, column {labels.column}" if labels.column else source
    if len(labels.classes) > MAX_LABELS:
        raise InputError(f"{place}: {len(labels.classes):,} values are too many for a label")
    names = [each.name for each in labels.classes]
    for label in options.stages:
        if trained is None and _key(label) not in best.rows:
            hint = "".join(f"; did you mean {n!r}?" for n in get_close_matches(label, names, 1))
            raise InputError(f"{place}: stages names {label!r}, which no row has{hint}")
    if labels.column is None and all(each.reason == UNKNOWN for each in labels.classes):
        raise InputError(f"{source}: no column looks like a label; name one with --label")
    if any(each.reason == _UNSAFE for each in labels.classes):
        raise InputError(
            f"{place}: cannot tell which of the codes {listing(names)} is benign; "
            "give their stages in the config, such as stages: {0: benign, 1: flood}"
        )
    if not labels.used:
        raise InputError(f"{place}: no row has a label that is used")
    if trained is None:
        _require_both_sides(labels, place)
    return labels


def _require_both_sides(labels: Labels, place: str) -> None:
    stages = {each.stage for each in labels.used}
    if BENIGN not in stages or len(stages) == 1:
        found = listing([each.name for each in labels.classes])
        lacking = "an attack" if BENIGN in stages else BENIGN
        fix = "say which is with stages in the config"
        if labels.column is None:
            found += " (from the file's name, as there is no label column)"
            fix = "give a folder with a file a class, or --label"
        raise InputError(
            f"{place}: training needs a class that is {lacking}, but has {found}; {fix}"
        )


class _Reading:
    """The classes that one column gives, if it is the label."""

    def __init__(
        self,
        sample: Sample,
        index: int,
        verdicts: Mapping[int, list[str | None]],
        options: FlowOptions,
        trained: Schema | None,
    ) -> None:
        self.column = sample.label_columns[index]
        self.counts = sample.counts
        spelled = [label[index] for label in sample.labels]
        self.witness: str | None = None
        self.verdicts: list[str | None] = [None] * len(spelled)
        self.is_consistent = not verdicts or index in verdicts
        for other, said in verdicts.items():
            if other != index and _agrees(spelled, said, self.counts):
                self.witness, self.verdicts = sample.label_columns[other], said
                self.is_consistent = True
        spelled = [
            (verdict or UNSET) if _key(label) == "" else tidy(label)
            for label, verdict in zip(spelled, self.verdicts, strict=True)
        ]
        self.keys = [_key(label) for label in spelled]
        self.rows: Counter[str] = Counter()
        self.names: dict[str, str] = {}
        self.said: dict[str, str | None] = {}
        for stratum in np.argsort(-self.counts, kind="stable"):
            self.rows[self.keys[stratum]] += int(self.counts[stratum])
            self.names.setdefault(self.keys[stratum], spelled[stratum].replace("\ufffd", "-"))
            self.said.setdefault(self.keys[stratum], self.verdicts[stratum])
        self.given = {_key(label): stage for label, stage in options.stages.items()}
        self.is_trained_column = bool(
            trained and trained.label and self.column and match_name([self.column], trained.label)
        )
        self.saved = {
            _key(label): stage
            for label, stage in (trained.stages.items() if trained else ())
            if self.is_trained_column or not _is_code(_key(label))
        }
        self.keywords = {key: stage_by_keyword(name) for key, name in self.names.items()}
        self.has_benign = BENIGN in [*self.keywords.values(), *self.said.values()]
        self.classes = {key: self._class(key) for key in self.rows}

    def merit(self) -> tuple[float, ...]:
        """The label that says most about the stages is best, and then the finest."""
        used = [each for each in self.classes.values() if each.stage != IGNORE]
        attacks = [each for each in used if each.stage != BENIGN]
        placed = sum(each.rows for each in attacks if each.reason not in {UNKNOWN, _UNSAFE})
        return (
            len(self.given.keys() & self.rows.keys()),
            self.is_trained_column,
            self.is_consistent,
            0 < len(attacks) < len(used),
            round(placed / max(sum(each.rows for each in attacks), 1), 2),
            len({each.stage for each in used}),
            self.column is not None and (bool(self.witness) or is_surely_a_label(self.column)),
            len(used),
        )

    def labels(self) -> Labels:
        order = (*STAGES, IGNORE)
        keys = sorted(self.classes, key=lambda key: (order.index(self.classes[key].stage), key))
        indices = {key: index for index, key in enumerate(keys)}
        of_stratum = np.array([indices[key] for key in self.keys])
        return Labels(self.column, [self.classes[key] for key in keys], of_stratum)

    def _class(self, key: str) -> Class:
        name = key if _is_code(key) else self.names[key]
        return Class(name, *self._stage(key), self.rows[key])

    def _stage(self, key: str) -> tuple[str, str]:
        keyword, verdict = self.keywords[key], self.said.get(key)
        if key in self.given:
            return self.given[key], "given"
        if key in self.saved:
            return self.saved[key], "as in training"
        if not key:
            return IGNORE, "no label"
        if verdict == BENIGN and keyword != BENIGN:
            return BENIGN, f"benign in column {self.witness}"
        if keyword in STAGES:
            return keyword, _BY_KEYWORD
        if keyword or verdict:
            return DEFAULT_STAGE, UNKNOWN
        if _is_code(key):
            return self._stage_of_code(key)
        if not self.has_benign and names_a_device(self.names[key]):
            return BENIGN, "names a device or a service"
        return DEFAULT_STAGE, UNKNOWN

    def _stage_of_code(self, key: str) -> tuple[str, str]:
        """Only a flag is safe to read: among more codes, 0 is often the alphabet's first attack."""
        if self.has_benign or BENIGN in [*self.given.values(), *self.saved.values()]:
            return DEFAULT_STAGE, UNKNOWN
        if not self.rows.keys() - {""} <= _FLAGS.keys():
            return DEFAULT_STAGE, _UNSAFE
        if _flag_verdict(key, self.column) == BENIGN:
            return BENIGN, "taken for a flag that says no attack"
        return DEFAULT_STAGE, UNKNOWN


def _agrees(labels: list[str], verdicts: list[str | None], counts: NDArray[np.int64]) -> bool:
    """Whether each label lies on one side of another column's benign or attack, but for slips."""
    rows: dict[str | None, Counter[str]] = defaultdict(Counter)
    for label, verdict, count in zip(labels, verdicts, counts, strict=True):
        rows[verdict][_key(label)] += int(count)
    disputed = rows[BENIGN] & rows[ATTACK]
    return disputed.total() - disputed[""] <= 0.01 * min(rows[BENIGN].total(), rows[ATTACK].total())


def _verdicts(sample: Sample) -> dict[int, list[str | None]]:
    """For each column that plainly tells benign from attack, what it says of each stratum."""
    verdicts = {}
    for index, column in enumerate(sample.label_columns):
        labels = [label[index] for label in sample.labels]
        keys = {_key(label) for label in labels} - {""}
        if keys <= _FLAGS.keys():
            said = {label: _flag_verdict(_key(label), column) for label in set(labels)}
        else:
            said = {label: _keyword_verdict(label) for label in set(labels)}
        if {said[label] for label in said if _key(label)} == {BENIGN, ATTACK}:
            verdicts[index] = [said[label] for label in labels]
    return verdicts


def _flag_verdict(key: str, column: str | None) -> str | None:
    if not key:
        return None
    return BENIGN if _FLAGS[key] == flags_benign(column or "") else ATTACK


def _keyword_verdict(label: str) -> str | None:
    stage = stage_by_keyword(label)
    return ATTACK if stage not in {None, BENIGN} else stage


@lru_cache(maxsize=4096)
def _key(label: str) -> str:
    """What the spellings of one label share. It is empty where there is no label."""
    label = tidy(label)
    if is_plainly_benign(label):
        return BENIGN
    if label.lower() in {*MISSING, "(empty)"}:
        return ""
    if number := re.fullmatch(r"(-?\d+)([.,]0*)?", label):
        return number[1]
    return squashed(label) or label


def _is_code(key: str) -> bool:
    return key in _FLAGS or key.removeprefix("-").isdecimal()
