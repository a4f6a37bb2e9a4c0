"""What a run was given, which `run.json` tells, and how a resumed run differs from it."""

import hashlib
import json
import platform
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any, Literal, Self, TypedDict

from infragym.core.errors import InputError

FORMAT_VERSION = 1
SETTINGS = "settings"  # the role of a file that is compared by what it says, and not by its bytes
_LIBRARIES = (
    "infragym",
    "gymnasium",
    "jax",
    "jaxlib",
    "numba",
    "numpy",
    "optax",
    "pandas",
    "scipy",
)
_LONGEST_VALUE = 60  # in a message


class Input(TypedDict):
    path: str
    role: str
    sha256: str


def versions() -> dict[str, str]:
    found = {"python": platform.python_version()}
    for name in _LIBRARIES:
        with suppress(PackageNotFoundError):
            found[name] = version(name)
    return found | {"system": f"{platform.system()} {platform.machine()}"}


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


@dataclass
class Record:
    format_version: int = FORMAT_VERSION
    status: Literal["training", "interrupted", "finished"] = "training"
    started: str = field(default_factory=now)
    steps: int = 0
    seconds: float = 0.0
    budget: dict[str, Any] = field(default_factory=dict)
    seeds: dict[str, Any] = field(default_factory=dict)
    options: dict[str, Any] = field(default_factory=dict)  # of the command, as they were typed
    config: dict[str, Any] = field(default_factory=dict)  # all else that shapes the policy
    inputs: list[Input] = field(default_factory=list)
    versions: dict[str, str] = field(default_factory=versions)
    device: str = "cpu"
    resumes: list[dict[str, Any]] = field(default_factory=list)

    @classmethod
    def from_json(cls, fields: Any, path: Path) -> Self:
        try:
            return cls(**fields)
        except TypeError as error:
            raise InputError(f"{path}: is damaged: {error}") from None

    def to_json(self) -> bytes:
        return (json.dumps(asdict(self), indent=2, allow_nan=False) + "\n").encode()

    def differences(self, config: Mapping[str, Any], inputs: list[Input], own: Path) -> list[str]:
        """Files count by their content, so they and the run's `own` folder may have moved."""
        places = {own.resolve(), *(Path(one["path"]) for one in inputs)}
        places |= {folder for one in inputs for folder in Path(one["path"]).parents}
        shared = [key for key in config if key in self.config]
        settings = [
            f"{name} was {_show(before)}, and is now {_show(after)}"
            for key in shared
            for name, before, after in _changes(key, self.config[key], config[key])
            if not (isinstance(before, str) and _names_only(after, places))
        ]
        return [*_changed_inputs(self.inputs, inputs), *settings]


def plain(config: Mapping[str, Any]) -> dict[str, Any]:
    """As it will be once it is saved and read again."""
    return dict(json.loads(json.dumps(config, default=str)))


def hashed(path: Path, role: str) -> Input:
    try:
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256")
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None
    return Input(path=str(path), role=role, sha256=digest.hexdigest())


def _changed_inputs(earlier: list[Input], later: list[Input]) -> list[str]:
    def only_in(ours: list[Input], theirs: list[Input]) -> list[str]:
        known = {one["sha256"] for one in theirs}
        return [
            one["path"] for one in ours if one["role"] != SETTINGS and one["sha256"] not in known
        ]

    gone, new = only_in(earlier, later), only_in(later, earlier)
    return [
        *(f"{path} has changed" if path in gone else f"{path} is new to it" for path in new),
        *(f"it read {path}" for path in gone if path not in new),
    ]


def _changes(name: str, before: Any, after: Any) -> Iterator[tuple[str, Any, Any]]:
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from _changes(f"{name}.{key}", before.get(key), after.get(key))
    elif isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        for place, pair in enumerate(zip(before, after, strict=True)):
            yield from _changes(f"{name}[{place}]", *pair)
    elif before != after:
        yield name, before, after


def _names_only(value: Any, places: set[Path]) -> bool:
    """Whether it is one of these places, or a comma-separated list of them."""
    return isinstance(value, str) and any(
        all(name and Path(name.strip()).resolve() in places for name in names)
        for names in ([value], value.split(","))
    )


def _show(value: Any) -> str:
    text = "not set" if value is None else json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}..."
