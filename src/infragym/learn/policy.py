"""Trained policies, which act, save and load without JAX."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.numpy
from safetensors import SafetensorError

from infragym.core.errors import InputError
from infragym.learn.distributions import distribution
from infragym.learn.layout import Layout
from infragym.learn.networks import Weights, initial_weights
from infragym.learn.runs import DESCRIPTION_FILE, WEIGHTS_FILE, write_atomically

FORMAT_VERSION = 1


@dataclass(frozen=True, eq=False)
class Policy:
    """`policy(observation)` is the best action, for one observation or for a batch."""

    layout: Layout
    weights: Weights = field(repr=False)
    world: str = ""  # the id of the environment that it was trained in
    environment: Mapping[str, Any] = field(default_factory=dict)  # that environment's arguments
    training: Mapping[str, Any] = field(default_factory=dict)  # how it was trained

    def __call__(self, observation: Any, mask: Any = None) -> Any:
        inputs = self.layout.encode(observation)
        allowed = self.layout.allowed(inputs, mask)
        best = distribution(np, self.layout, self.weights, inputs, allowed).best()
        return self.layout.decode(np.asarray(best))[()]

    def save(self, folder: str | PathLike[str]) -> None:
        """Write the weights and then their description, so a described policy is a whole one."""
        weights = safetensors.numpy.save(self.weights)
        description = {
            "format_version": FORMAT_VERSION,
            "world": self.world,
            "environment": dict(self.environment),
            "training": dict(self.training),
            "layout": asdict(self.layout),
            "weights_sha256": hashlib.sha256(weights).hexdigest(),
        }
        text = json.dumps(description, indent=2, allow_nan=False, default=str) + "\n"
        write_atomically(Path(folder, WEIGHTS_FILE), weights)
        write_atomically(Path(folder, DESCRIPTION_FILE), text.encode())


def load_policy(folder: str | PathLike[str]) -> Policy:
    """Load the policy in a run's folder."""
    path = Path(folder, DESCRIPTION_FILE)
    try:
        description = json.loads(path.read_bytes())
        if (version := description["format_version"]) != FORMAT_VERSION:
            raise InputError(
                f"{path}: has format version {version!r}, but this infragym reads {FORMAT_VERSION}"
            )
        layout = Layout.from_json(description["layout"])
        return Policy(
            layout,
            _read_weights(Path(folder, WEIGHTS_FILE), description["weights_sha256"], layout),
            description["world"],
            dict(description["environment"]),
            dict(description["training"]),
        )
    except InputError:
        raise
    except OSError as error:
        raise InputError(f"{error.filename}: cannot read the policy: {error.strerror}") from error
    except KeyError as error:
        raise InputError(f"{path}: is damaged: it lacks {error}") from error
    except (ValueError, TypeError, AttributeError, SafetensorError) as error:
        raise InputError(f"{path}: is damaged: {error}") from error


def _read_weights(path: Path, checksum: str, layout: Layout) -> Weights:
    content = path.read_bytes()
    if hashlib.sha256(content).hexdigest() != checksum:
        raise InputError(f"{path}: is damaged: its checksum differs from {DESCRIPTION_FILE}'s")
    weights = safetensors.numpy.load(content)
    for name, expected in initial_weights(layout, np.random.default_rng(0)).items():
        found = weights[name].shape if name in weights else "missing"
        if found != expected.shape:
            raise InputError(f"{path}: {name} is {found}, but the layout needs {expected.shape}")
    return weights
