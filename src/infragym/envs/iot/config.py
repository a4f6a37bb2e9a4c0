"""The environment's arguments, which the `environment` section of a configuration file gives."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any, Self

from infragym.core.arguments import bounded_number, refuse_unknown, whole_number
from infragym.core.errors import InputError
from infragym.envs.iot.predictor.model import EnhancedAttackPredictor
from infragym.envs.iot.task import ATTACKERS
from infragym.envs.iot.telemetry import Telemetry

_LONGEST = {"max_steps": 2**31 - 2, "state_history_length": 1000, "action_history_length": 1000}
_FACTORS = ("reward_scale", "prediction_weight", "defence_weight", "impact_weight")
_CHOICES = {
    "observation": ("dict", "flat", "warnings"),
    "attacker": (None, *ATTACKERS),
    "pool": ("defender", "evaluation", "replay"),
}


@dataclass
class EnvironmentConfig:
    """An environment keeps a copy, so a later change reaches only environments made after it."""

    max_steps: int = 1000
    attack_probability: float = 0.3  # the long-run share of steps under attack, undefended
    state_history_length: int = 10
    action_history_length: int = 5
    reward_scale: float = 1.0
    # Bonuses (0.05 + 0.1) stay under the mildest response's cost, so no attack is worth keeping.
    prediction_weight: float = 0.05
    defence_weight: float = 0.1
    impact_weight: float = 1.0
    terminate: bool = True  # when a severe attack meets no defence
    observation: str = "dict"
    attacker: str | None = None  # a profile's name, in place of `tasks`
    # True for the built-in predictor, False for none, or a run's folder.
    predictor: bool | str | PathLike[str] | EnhancedAttackPredictor = True
    data: str | PathLike[str] | Telemetry | None = None  # labelled flows; None for the profile
    data_options: Mapping[str, Any] = field(default_factory=dict)  # how to read them
    pool: str = "defender"  # which of the rows to show

    def __new__(cls, /, *_: Any, **values: Any) -> Self:
        """Refuse an unknown key as bad input, where the dataclass would raise `TypeError`."""
        refuse_unknown(values, cls.__init__)
        return super().__new__(cls)

    def __post_init__(self) -> None:
        for name, high in _LONGEST.items():
            setattr(self, name, whole_number(name, getattr(self, name), low=1, high=high))
        for name, most in {"attack_probability": 1.0, **dict.fromkeys(_FACTORS, 1e6)}.items():
            setattr(self, name, bounded_number(name, getattr(self, name), 0.0, most))
        if not self.reward_scale:
            raise InputError("reward_scale must be above 0")
        for name, choices in _CHOICES.items():
            known = ", ".join(filter(None, choices))
            self._require(name, getattr(self, name) in choices, f"one of {known}")
        is_predictor = isinstance(self.predictor, bool | str | PathLike | EnhancedAttackPredictor)
        is_data = isinstance(self.data, str | PathLike | Telemetry | None)
        if self.observation == "warnings" and self.predictor is False:
            raise InputError("the observation warnings needs a predictor")
        self._require("terminate", isinstance(self.terminate, bool), "true or false")
        self._require(
            "predictor", is_predictor and self.predictor != "", "true, false or a run's folder"
        )
        self._require("data", is_data and self.data != "", "the path of a table of flows")
        self._require("data_options", isinstance(self.data_options, Mapping), "a mapping")

    @classmethod
    def from_yaml(cls, path: str | PathLike[str]) -> Self:
        """Read a file's `environment` section. Its other sections are left to their readers."""
        from infragym.core.documents import read_sections  # PyYAML is slow to import

        sections = read_sections(Path(path))
        section = sections.get("environment") if isinstance(sections, dict) else None
        if not isinstance(section, dict):
            raise InputError(f"{path}: needs a section 'environment' that maps names to values")
        try:
            return cls(**{str(name): value for name, value in section.items()})
        except InputError as error:
            raise InputError(f"{path}: in the section 'environment', {error}") from None

    def _require(self, name: str, holds: bool, wanted: str) -> None:
        if not holds:
            raise InputError(f"{name} must be {wanted}, not {getattr(self, name)!r}")
