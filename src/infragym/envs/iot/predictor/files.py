"""A predictor as two files: its arrays as safetensors, and its description as JSON."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.numpy
from safetensors import SafetensorError

from infragym.core.atomic import read_whole
from infragym.core.errors import InputError
from infragym.envs.iot.predictor.lstm import SHAPES
from infragym.observe.state import Rows

FORMAT_VERSION = 1
PREDICTOR_FILES = DESCRIPTION_FILE, ARRAYS_FILE = "predictor.json", "predictor.safetensors"
BUILT_IN = Path(__file__).parents[1] / "built_in"

_LARGEST_WEIGHT = np.float32(1e9)  # so that no sum overflows


def to_files(arrays: Mapping[str, Rows], description: Mapping[str, Any]) -> dict[str, bytes]:
    content = safetensors.numpy.save(dict(arrays))
    whole = {"format_version": FORMAT_VERSION, **description, "arrays_sha256": _checksum(content)}
    text = json.dumps(whole, indent=2, allow_nan=False) + "\n"
    return {ARRAYS_FILE: content, DESCRIPTION_FILE: text.encode()}


def read_files(folder: Path) -> dict[str, bytes]:
    try:
        return {name: read_whole(folder / name) for name in PREDICTOR_FILES}
    except OSError as error:
        raise InputError(f"{error.filename}: cannot read the predictor: {error.strerror}") from None


def parse_files(files: Mapping[str, bytes]) -> tuple[dict[str, Rows], dict[str, Any]]:
    """Raises `KeyError`, `TypeError` or `ValueError` for damaged files."""
    description = json.loads(files[DESCRIPTION_FILE])
    if (version := description["format_version"]) != FORMAT_VERSION:
        raise ValueError(f"its format version is {version!r}, and not {FORMAT_VERSION}")
    if _checksum(files[ARRAYS_FILE]) != description["arrays_sha256"]:
        raise ValueError(f"the checksum of {ARRAYS_FILE} differs from {DESCRIPTION_FILE}'s")
    try:
        arrays = safetensors.numpy.load(files[ARRAYS_FILE])
    except SafetensorError as error:
        raise ValueError(error) from None
    for name, shape in SHAPES.items():
        if arrays[name].shape != shape or not (np.abs(arrays[name]) <= _LARGEST_WEIGHT).all():
            raise ValueError(f"{name} must be finite numbers shaped {shape}, and none huge")
    if arrays["fingerprints"].dtype != np.uint64 or arrays["fingerprints"].ndim != 1:
        raise ValueError("fingerprints must be a row of 64-bit hashes")
    return arrays, description


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
