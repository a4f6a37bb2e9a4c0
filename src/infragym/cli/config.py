"""Reading `--config FILE.yml`."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self

from infragym.core.errors import InputError

_ENGINE = "observation_engine"
_MAPPINGS = ("environment", "ppo")
_ARGUMENTS = ("tasks", _ENGINE)  # of the environment, with sections of their own


@dataclass(frozen=True)
class Config:
    environment: dict[str, Any] = field(default_factory=dict)  # arguments of the world
    ppo: dict[str, Any] = field(default_factory=dict)  # fields of `PPOSettings`

    def with_faults(self, faults: dict[str, float]) -> Self:
        if not faults:
            return self
        engine = _with_faults(self.environment.get(_ENGINE), faults)
        return replace(self, environment=self.environment | {_ENGINE: engine})


def _with_faults(engine: Any, faults: dict[str, float]) -> Any:
    """Each fault replaces the engine's own of that name. An engine without faults comes first."""
    if engine is None:
        return {"faults": faults}
    if _has_faults(engine):
        return engine | {"faults": engine["faults"] | faults}
    chain = engine if isinstance(engine, list) else [engine]
    if any(map(_has_faults, chain)):
        place = max(place for place, link in enumerate(chain) if _has_faults(link))
        return [*chain[:place], _with_faults(chain[place], faults), *chain[place + 1 :]]
    return [*chain, {"faults": faults}]


def _has_faults(engine: Any) -> bool:
    return isinstance(engine, dict) and isinstance(engine.get("faults"), dict)


def read_config(path: Path | None) -> Config:
    if path is None:
        return Config()
    from infragym.core.documents import read_document  # not at the top, which keeps `--help` quick

    sections = read_document(path)
    known = ", ".join(_MAPPINGS + _ARGUMENTS)
    if not isinstance(sections, dict):
        raise InputError(f"{path}: must hold one or more of the sections {known}")
    for name, section in sections.items():
        if name not in _MAPPINGS + _ARGUMENTS:
            raise InputError(f"{path}: there is no section {name!r}; there are {known}")
        is_mapping = isinstance(section, dict) and all(isinstance(key, str) for key in section)
        if name in _MAPPINGS and not is_mapping:
            raise InputError(f"{path}: the section {name!r} must map names to values")
    environment = sections.get("environment", {})
    for name in sections.keys() & _ARGUMENTS:
        if name in environment:
            raise InputError(f"{path}: {name!r} is both a section and in 'environment'")
        environment[name] = sections[name]
    return Config(environment, sections.get("ppo", {}))
