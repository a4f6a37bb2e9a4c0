"""Labelled flows, laid out for the compiled step to draw from or to replay."""

import numpy as np

from infragym.core.errors import InputError
from infragym.envs.iot.rules.state import BENIGN, Label
from infragym.envs.iot.stages import FEATURE_BOUND, FEATURE_COUNT, STAGES
from infragym.observe.state import Rows


class Telemetry:
    """Scaled flows with each one's stage and weight. A log keeps its order and needs no weights."""

    def __init__(
        self, features: Rows, stages: Rows, weights: Rows | None = None, *, is_log: bool = False
    ) -> None:
        features, stages = np.asarray(features, np.float32), np.asarray(stages)
        weights = np.ones(len(features)) if weights is None else np.asarray(weights, float)
        _check(features, stages, weights)
        counts = np.bincount(stages, minlength=len(STAGES))
        if is_log and len(stages) < 2:
            raise InputError(f"a replay needs at least 2 flows, not {len(stages)}")
        if not (is_log or 0 < counts[BENIGN] < len(stages)):
            lacking = "an attack's" if counts[BENIGN] else "benign"
            raise InputError(f"campaigns cannot be composed without {lacking} flows")
        order = np.arange(len(stages)) if is_log else np.argsort(stages, kind="stable")
        self.is_log = is_log
        self.stages = tuple(np.flatnonzero(counts).tolist())  # those that have flows
        self.flows = np.ascontiguousarray(features[order])
        self.weights = weights[order]
        self.first_flow = np.concatenate([[0], counts.cumsum()])
        self.labels = np.zeros(len(order), Label.dtype)
        self.labels["stage"] = stages[order]
        for stage in self.stages:
            own = weights[stages == stage]
            self.labels["share"][self.labels["stage"] == stage] = own.cumsum() / own.sum()

    def evened(self) -> "Telemetry":
        """With the weights' square roots, so that no few much-copied rows are all that is met."""
        return Telemetry(self.flows, self.labels["stage"], np.sqrt(self.weights))

    def __repr__(self) -> str:
        return f"Telemetry({len(self.flows)} flows)"


def _check(features: Rows, stages: Rows, weights: Rows) -> None:
    if features.shape[1:] != (FEATURE_COUNT,) or not (abs(features) <= FEATURE_BOUND).all():
        raise InputError(f"a flow must be {FEATURE_COUNT} numbers within ±{FEATURE_BOUND:g}")
    if stages.shape != features.shape[:1] or weights.shape != stages.shape:
        raise InputError(f"{len(features)} flows need as many stages and weights")
    if stages.dtype.kind not in "iu" or not np.isin(stages, range(len(STAGES))).all():
        raise InputError(f"a stage must be a whole number from 0 to {len(STAGES) - 1}")
    if not (np.isfinite(weights) & (weights > 0)).all():
        raise InputError("a flow's weight must be a positive, finite number")
