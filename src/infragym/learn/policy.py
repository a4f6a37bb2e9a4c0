"""Trained policies, which act, save and load without JAX."""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any, Self

import numpy as np
import safetensors.numpy
from safetensors import SafetensorError

from infragym.core.atomic import read_whole, write_together
from infragym.core.errors import InputError
from infragym.learn.distributions import distribution
from infragym.learn.layout import Layout
from infragym.learn.networks import Weights
from infragym.learn.policy_checks import check_description, check_weights
from infragym.learn.runs import (
    CHECKPOINT_FILE,
    DESCRIPTION_FILE,
    WEIGHTS_FILE,
    check_attachment_name,
)
from infragym.learn.spaces import misfits

FORMAT_VERSION = 1


@dataclass(frozen=True, eq=False)
class Policy:
    """`policy(observation)` is the best action, for one observation or for a batch."""

    layout: Layout
    weights: Weights = field(repr=False)
    world: str = ""  # the id of the environment that it was trained in
    environment: Mapping[str, Any] = field(default_factory=dict)  # that environment's arguments
    training: Mapping[str, Any] = field(default_factory=dict)  # how it was trained
    attachments: Mapping[str, bytes] = field(default_factory=dict, repr=False)  # files by name

    def __post_init__(self) -> None:
        for name in self.attachments:
            check_attachment_name(name)

    def __call__(self, observation: Any, mask: Any = None) -> Any:
        inputs = self.layout.encode(observation)
        allowed = self.layout.allowed(inputs, mask)
        best = distribution(np, self.layout, self.weights, inputs, allowed).best()
        return self.layout.decode(np.asarray(best))[()]

    def fitting(self, env: Any) -> Self:
        """This policy, if it can act in `env`. If not, the error says all that differs."""
        observations = getattr(env, "single_observation_space", env.observation_space)
        actions = getattr(env, "single_action_space", env.action_space)
        if found := misfits(self.layout, observations, actions):
            raise InputError(f"the policy does not fit this environment: {'; '.join(found)}")
        return self

    def save(self, folder: str | PathLike[str], beside: Mapping[str, bytes] | None = None) -> None:
        """Replace the policy in this folder, and the files `beside` it, wholly or not at all."""
        weights = safetensors.numpy.save(self.weights)
        description = {
            "format_version": FORMAT_VERSION,
            "world": self.world,
            "environment": dict(self.environment),
            "training": dict(self.training),
            "layout": asdict(self.layout),
            "weights_sha256": _checksum(weights),
            "attachments": {name: _checksum(file) for name, file in self.attachments.items()},
        }
        text = json.dumps(description, indent=2, allow_nan=False, default=str) + "\n"
        files = {**self.attachments, WEIGHTS_FILE: weights, DESCRIPTION_FILE: text.encode()}
        outdated = set[str]()
        with suppress(InputError):
            outdated = load_policy(folder).attachments.keys() - files.keys()
        write_together(Path(folder), {**(beside or {}), **files})
        for name in outdated:
            with suppress(OSError):
                Path(folder, name).unlink()


def load_policy(folder: str | PathLike[str], env: Any = None) -> Policy:
    """Load the policy in a run's folder. Given an environment, check that it can act there."""
    policy = _read_policy(Path(folder))
    try:
        return policy if env is None else policy.fitting(env)
    except InputError as error:
        raise InputError(f"{folder}: {error}") from None


def _read_policy(folder: Path) -> Policy:
    from infragym.core.documents import parse_json  # PyYAML is slow to import

    path = folder / DESCRIPTION_FILE
    try:
        description = parse_json(read_whole(path))
        if (version := description["format_version"]) != FORMAT_VERSION:
            raise InputError(
                f"{path}: has format version {version!r}, but this infragym reads {FORMAT_VERSION}"
            )
        layout = Layout.from_json(description["layout"])
        check_description(description, layout)
        return Policy(
            layout,
            _read_weights(Path(folder, WEIGHTS_FILE), description["weights_sha256"], layout),
            description["world"],
            dict(description["environment"]),
            dict(description["training"]),
            _read_attachments(path, description["attachments"]),
        )
    except InputError:
        raise
    except OSError as error:
        if isinstance(error, FileNotFoundError) and _is_unfinished(folder):
            raise InputError(
                f"{folder}: its run has saved no policy yet; if it was killed, train with --resume"
            ) from None
        raise InputError(f"{error.filename}: cannot read the policy: {error.strerror}") from error
    except KeyError as error:
        raise InputError(f"{path}: is damaged: it lacks {error}") from error
    except (ValueError, TypeError, AttributeError) as error:
        raise InputError(f"{path}: is damaged: {error}") from error


def _is_unfinished(folder: Path) -> bool:
    return (folder / CHECKPOINT_FILE).exists() and not (folder / DESCRIPTION_FILE).exists()


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _read_checked(path: Path, checksum: str) -> bytes:
    content = read_whole(path)
    if _checksum(content) != checksum:
        raise InputError(f"{path}: is damaged: its checksum differs from {DESCRIPTION_FILE}'s")
    return content


def _read_attachments(description: Path, checksums: Mapping[str, str]) -> dict[str, bytes]:
    for name in checksums:
        check_attachment_name(name, f"{description}: ")
    return {name: _read_checked(description.with_name(name), checksums[name]) for name in checksums}


def _read_weights(path: Path, checksum: str, layout: Layout) -> Weights:
    try:
        weights = safetensors.numpy.load(_read_checked(path, checksum))
    except (SafetensorError, KeyError) as error:  # the latter for a type that NumPy lacks
        raise InputError(f"{path}: is damaged: {error}") from error
    check_weights(weights, layout, path)
    return weights
