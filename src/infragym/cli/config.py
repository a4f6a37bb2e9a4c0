"""Reading `--config FILE.yml`."""

from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from infragym.core.errors import InputError


@dataclass(frozen=True)
class Config:
    environment: dict[str, Any] = field(default_factory=dict)  # arguments of the world
    ppo: dict[str, Any] = field(default_factory=dict)  # fields of `PPOSettings`


def read_config(path: Path | None) -> Config:
    if path is None:
        return Config()
    import yaml  # not at the top, which keeps `--help` quick

    try:
        sections = yaml.safe_load(path.read_bytes())
    except (OSError, yaml.YAMLError) as error:
        raise InputError(f"{path}: {error}") from None
    known = [section.name for section in fields(Config)]
    if not isinstance(sections, dict):
        raise InputError(f"{path}: must hold one or more of the sections {', '.join(known)}")
    for name, section in sections.items():
        if name not in known:
            raise InputError(f"{path}: there is no section {name!r}; there are {', '.join(known)}")
        if not isinstance(section, dict) or not all(isinstance(key, str) for key in section):
            raise InputError(f"{path}: the section {name!r} must map names to values")
    return Config(**sections)
