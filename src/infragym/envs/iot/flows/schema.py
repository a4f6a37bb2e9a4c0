"""What goes into and comes out of reading a table of flows."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from numpy.typing import NDArray

from infragym.core.errors import InputError
from infragym.envs.iot.flows.scaling import CategoryScale, NumberScale, Scale
from infragym.envs.iot.stages import FEATURE_BOUND, FEATURE_COUNT, STAGES

if TYPE_CHECKING:
    import pandas as pd

__all__ = ["FEATURE_BOUND", "IGNORE", "POOLS", "FlowOptions", "Flows", "Pool", "Schema"]

POOLS = ("predictor", "calibration", "defender", "evaluation")
IGNORE = "ignore"


@dataclass(frozen=True)
class FlowOptions:
    """Each option overrides a guess."""

    label: str | None = None
    split_by: str | None = None
    features: tuple[str, ...] | None = None
    drop: tuple[str, ...] = ()
    stages: Mapping[str, str] = field(default_factory=dict)  # label -> a stage's name, or "ignore"
    time: str | None = None

    def __post_init__(self) -> None:
        """YAML gives lists for tuples, and numbers for labels such as 0."""
        for name in ("label", "split_by", "time"):
            if not isinstance(getattr(self, name), str | None):
                raise InputError(f"{name} must be a column's name, not {getattr(self, name)!r}")
        object.__setattr__(self, "drop", _column_names("drop", self.drop))
        if self.features is not None:
            object.__setattr__(self, "features", _column_names("features", self.features))
            if not 1 <= len(self.features) <= FEATURE_COUNT:
                raise InputError(
                    f"features must name 1 to {FEATURE_COUNT} columns, not {len(self.features)}"
                )
        if not isinstance(self.stages, Mapping):
            raise InputError(f"stages must map labels to stages, not be {self.stages!r}")
        for label, stage in self.stages.items():
            if stage not in (*STAGES, IGNORE):
                choices = ", ".join(STAGES)
                raise InputError(f"stages: {label} must be {choices} or {IGNORE}, not {stage!r}")
        object.__setattr__(self, "stages", {str(k): stage for k, stage in self.stages.items()})


@dataclass(frozen=True)
class Schema:
    """All that is needed to read a second table as the first was read."""

    features: tuple[str, ...]  # at most FEATURE_COUNT; zeros fill the other columns
    scales: tuple[Scale, ...]  # one a feature
    label: str | None = None  # None where the files' names were the labels
    stages: Mapping[str, str] = field(default_factory=dict)  # label -> a stage's name, or "ignore"
    options: FlowOptions = field(default_factory=FlowOptions)

    def to_json(self) -> dict[str, Any]:
        options = asdict(self.options).items()
        return {
            "features": list(self.features),
            "scales": [asdict(scale) for scale in self.scales],
            "label": self.label,
            "stages": dict(self.stages),
            "options": {
                k: list(value) if isinstance(value, tuple) else value for k, value in options
            },
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        try:
            scales = {
                str(name): CategoryScale(**scale) if "levels" in scale else NumberScale(**scale)
                for name, scale in zip(data["features"], data["scales"], strict=True)
            }
            FlowOptions(features=tuple(scales), label=data["label"], stages=data["stages"])
            options = FlowOptions(**data["options"])
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            raise InputError(f"the saved description of the flows is damaged: {error}") from None
        return cls(tuple(scales), tuple(scales.values()), data["label"], data["stages"], options)

    def encode(self, table: "pd.DataFrame") -> NDArray[np.float32]:
        """The scaled features of a raw table, which needs no labels."""
        from infragym.envs.iot.flows.columns import Table

        return Table.from_frame(table).encode(self)


@dataclass(frozen=True)
class Pool:
    features: NDArray[np.float32]  # (rows, FEATURE_COUNT), finite and within FEATURE_BOUND
    stages: NDArray[np.int8]
    classes: NDArray[np.int16]  # indices into `Flows.class_names`
    weights: NDArray[np.float64]  # how many rows of the file each stands for


@dataclass(frozen=True)
class Flows:
    schema: Schema
    class_names: tuple[str, ...]
    pools: dict[str, Pool]  # of distinct rows; no row of features is in two
    replay: Pool | None  # the evaluation flows in true order with their copies, given real times
    facts: dict[str, Any]  # what was read, chosen and left out
    lines: tuple[str, ...]  # the same for people


def _column_names(option: str, names: Any) -> tuple[str, ...]:
    names = [names] if isinstance(names, str) else names
    if not isinstance(names, list | tuple) or not all(isinstance(name, str) for name in names):
        raise InputError(f"{option} must be a list of columns' names, not {names!r}")
    return tuple(dict.fromkeys(names))
