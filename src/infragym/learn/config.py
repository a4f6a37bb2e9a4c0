"""Reading a configuration file, for `--config` and for `AlgorithmFactory`."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from typing import Any, Self

from infragym.core.errors import InputError
from infragym.learn.settings import ALGORITHMS, algorithm_named, settings_for

_ENGINE = "observation_engine"
_MAPPINGS = ("environment", *ALGORITHMS, "data")
_ARGUMENTS = ("tasks", _ENGINE)  # of the environment, with sections of their own
_SECTIONS = (*_MAPPINGS, *_ARGUMENTS, "algorithm")
# `gymnasium.make_vec` and the batch take these, and the learner depends on them.
_OF_THE_BATCH = (
    *("id", "world", "num_envs", "rows", "threads", "autoreset_mode"),
    *("vectorization_mode", "vector_kwargs", "wrappers"),
)


@dataclass(frozen=True)
class Config:
    environment: dict[str, Any] = field(default_factory=dict)  # arguments of the world
    algorithm: str | None = None
    sections: dict[str, dict[str, Any]] = field(default_factory=dict)  # settings by algorithm
    data: dict[str, Any] = field(default_factory=dict)  # how a world reads its data; it checks them

    def with_data_options(self, more: Mapping[str, Any] | None = None) -> dict[str, Any]:
        """The environment's arguments, with the section `data` and `more` in its `data_options`."""
        options, own = self.data | dict(more or {}), self.environment.get("data_options", {})
        merged = {"data_options": own | options} if options and isinstance(own, dict) else {}
        return self.environment | merged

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


def read_config(
    source: str | PathLike[str] | Mapping[str, Any] | None, *, reads_data: bool = False
) -> Config:
    """The configuration in a file or a mapping. Only a caller that `reads_data` allows `data`."""
    if source is None:
        return Config()
    if isinstance(source, Mapping):
        return _parse(source, reads_data)
    from infragym.core.documents import read_sections  # not at the top, which keeps `--help` quick

    sections = read_sections(Path(source))
    try:
        return _parse(sections, reads_data)
    except InputError as error:
        raise InputError(f"{source}: {error}") from None


def _parse(sections: Any, reads_data: bool) -> Config:
    if not isinstance(sections, Mapping):
        raise InputError(f"must hold one or more of the sections {', '.join(_SECTIONS)}")
    for name, section in sections.items():
        _check_section(name, section)
    if "data" in sections and not reads_data:
        raise InputError("the section 'data' has no effect on this world; remove it")
    environment = dict(sections.get("environment", {}))
    for name in environment.keys() & _OF_THE_BATCH:
        raise InputError(f"the environment's {name!r} is chosen by the command; remove it")
    if not isinstance(mode := environment.get("render_mode"), str | None):  # Gymnasium assumes so
        raise InputError(f"render_mode must be a name, not {mode!r}")
    for name in sections.keys() & _ARGUMENTS:
        if name in environment:
            raise InputError(f"{name!r} is both a section and in 'environment'")
        environment[name] = sections[name]
    return Config(
        environment,
        algorithm_named(sections["algorithm"]) if "algorithm" in sections else None,
        {name: dict(sections[name]) for name in sections if name in ALGORITHMS},
        dict(sections.get("data", {})),
    )


def _check_section(name: str, section: Any) -> None:
    if name not in _SECTIONS:
        raise InputError(f"there is no section {name!r}; there are {', '.join(_SECTIONS)}")
    is_mapping = isinstance(section, Mapping) and all(isinstance(key, str) for key in section)
    if name in _MAPPINGS and not is_mapping:
        raise InputError(f"the section {name!r} must map names to values")
    if name in ALGORITHMS:
        try:
            settings_for(name, section)
        except InputError as error:
            raise InputError(f"in the section {name!r}, {error}") from None
