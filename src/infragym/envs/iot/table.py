"""A user's table of flows, split so that a predictor is never scored on rows that it has met."""

import hashlib
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any, Self

import numpy as np

from infragym.core.arguments import refuse_unknown
from infragym.core.errors import InputError
from infragym.envs.iot.flows import FlowOptions, Flows, read_flows, read_flows_like
from infragym.envs.iot.flows.parts import find_parts
from infragym.envs.iot.flows.splitting import fingerprints_of
from infragym.envs.iot.predictor.files import to_files
from infragym.envs.iot.predictor.fitting import Lesson
from infragym.envs.iot.predictor.model import EnhancedAttackPredictor
from infragym.envs.iot.rules.state import BENIGN
from infragym.envs.iot.telemetry import Telemetry
from infragym.observe.state import Rows

AnyPath = str | PathLike[str]

_FOR_A_FIRST_TABLE = ("split_by", "features", "drop")


@dataclass(frozen=True)
class FlowTable:
    path: Path
    flows: Flows
    seed: int = 0  # of the split

    @classmethod
    def read(cls, path: AnyPath, options: Mapping[str, Any] | None = None, seed: int = 0) -> Self:
        """Choose features and split into pools. `options` holds fields of `FlowOptions`."""
        return cls(
            Path(path), read_flows(path, _override(FlowOptions(), options or {}), seed), seed
        )

    @classmethod
    def open(
        cls, path: AnyPath, options: Mapping[str, Any], predictor: EnhancedAttackPredictor | None
    ) -> Self:
        """A predictor's own table is split as it was in training. Any other is all for scoring."""
        if predictor is None:
            return cls.read(path, options)
        schema = predictor.schema
        wanted = _override(schema.options, options)
        if wanted == schema.options and _checksum(Path(path)) == predictor.table_checksum:
            table = cls.read(path, asdict(wanted), predictor.split_seed)
            if np.array_equal(table.fingerprints(), predictor.fingerprints):
                return table
        for name in _FOR_A_FIRST_TABLE:
            if getattr(wanted, name) != getattr(schema.options, name):
                raise InputError(f"{name} cannot change for a predictor that is already trained")
        flows = read_flows_like(
            path, schema, _override(FlowOptions(), options), predictor.fingerprints
        )
        return cls(Path(path), flows)

    @property
    def is_split(self) -> bool:
        return "defender" in self.flows.pools

    @property
    def lacking_side(self) -> str | None:
        is_attack = self.flows.pools["evaluation"].stages != BENIGN
        return "benign" if is_attack.all() else None if is_attack.any() else "attack"

    def pool(self, name: str, lender: Telemetry | None = None) -> Telemetry:
        """A pool's flows, weighted by their copies, or else the replay.

        A pool of only benign flows, or of only attacks, takes the other side from `lender`.
        """
        pool = self.flows.replay if name == "replay" else self.flows.pools.get(name)
        if pool is None:
            cause = (
                "it has no column of real times to replay by; name one as time"
                if name == "replay"
                else "the predictor was trained on another table, so its only pool is evaluation"
            )
            raise InputError(f"{self.path}: {cause}")
        columns: list[Rows] = [pool.features, pool.stages, pool.weights]
        if lender:
            stages = lender.labels["stage"]
            lent = (stages == BENIGN) != (pool.stages[0] == BENIGN)
            pairs = zip(columns, (lender.flows, stages, lender.weights), strict=True)
            columns = [np.concatenate([own, other[lent]]) for own, other in pairs]
        try:
            return Telemetry(*columns, is_log=name == "replay")
        except InputError as error:
            raise InputError(f"{self.path}: in the {name} pool, {error}") from None

    def fingerprints(self) -> Rows:
        """A hash of each row that a predictor or a defender may learn from."""
        pools = [pool.features for name, pool in self.flows.pools.items() if name != "evaluation"]
        return np.unique(fingerprints_of(np.concatenate(pools)))

    def train_predictor(self, lesson: Lesson | None = None) -> EnhancedAttackPredictor:
        training, calibration = self.pool("predictor"), self.pool("calibration")
        return self.predictor_with((lesson or Lesson()).fit(training, calibration))

    def predictor_with(self, weights: Mapping[str, Rows]) -> EnhancedAttackPredictor:
        description = {
            "table_sha256": _checksum(self.path),
            "split_seed": self.seed,
            "schema": self.flows.schema.to_json(),
        }
        arrays = {**weights, "fingerprints": self.fingerprints()}
        return EnhancedAttackPredictor(to_files(arrays, description))


def _override(options: FlowOptions, given: Mapping[str, Any]) -> FlowOptions:
    refuse_unknown(map(str, given), FlowOptions)
    return replace(options, **given)


def _checksum(path: Path) -> str:
    """Of the tables' contents, however they are named and packed."""
    digest = hashlib.sha256()
    for part in find_parts(path):
        with part.opened() as stream:
            while block := stream.read(1 << 20):
                digest.update(block)
    return digest.hexdigest()
