"""What must hold of a saved policy before it acts. No checksum covers its description."""

import math
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from infragym.core.errors import InputError
from infragym.learn.layout import UNBOUNDED, Layout, Part
from infragym.learn.networks import Weights, initial_weights


def check_description(description: Mapping[str, Any], layout: Layout) -> None:
    """Raises `ValueError` or `TypeError`, which do not name the file."""
    training, is_mlp = description["training"], layout.network == "mlp"
    is_sound = {
        "world": isinstance(description["world"], str),
        "environment": isinstance(description["environment"], dict),
        "training": isinstance(training, dict)
        and isinstance(training.get("algorithm", ""), str)
        and isinstance(training.get("conditions", {}), dict),
        "network": is_mlp or (layout.network in ("scorer", "norm") and not layout.continuous),
        "team": isinstance(layout.team, bool)
        and (not layout.team or len(layout.action_shape) == 1),
        "continuous": isinstance(layout.continuous, bool),
        "parts": _are_sound_parts(layout),
        "action_shape": _is_shape(layout.action_shape),
        "low and high": _are_sound_bounds(layout),
    }
    for name, holds in is_sound.items():
        if not holds:
            raise ValueError(f"its value for {name} is impossible")


def check_weights(weights: Weights, layout: Layout, path: Path) -> None:
    outputs = 0
    if layout.network != "scorer" and not layout.continuous:
        outputs = int(max(np.subtract(layout.high, layout.low)))
    # Weights of the layout's size are made below, so that size must be within reason.
    if max(layout.input_size, outputs) > sum(array.size for array in weights.values()):
        raise InputError(f"{path}: holds too few weights for the policy's layout")
    needed = initial_weights(layout, np.random.default_rng(0))
    for name in needed | weights:
        found = weights[name].shape if name in weights else "missing"
        shape = needed[name].shape if name in needed else "no such array"
        if found != shape:
            raise InputError(f"{path}: {name} is {found}, but the layout needs {shape}")
        if weights[name].dtype.kind != "f" or not np.isfinite(weights[name]).all():
            raise InputError(f"{path}: {name} must hold finite real numbers")


def _is_shape(shape: Any) -> bool:
    return isinstance(shape, tuple) and all(type(size) is int and size >= 0 for size in shape)


def _are_sound_parts(layout: Layout) -> bool:
    parts = layout.parts
    if not all(isinstance(part.key, str | None) and type(part.lowest) is int for part in parts):
        return False
    if not all(_is_shape(part.shape) and _is_shape((part.categories,)) for part in parts):
        return False
    if layout.network == "scorer" and parts != (Part(None, (layout.input_size,)),):
        return False
    return layout.input_size > 0


def _are_sound_bounds(layout: Layout) -> bool:
    most = UNBOUNDED if layout.continuous else 2**53
    return 0 < len(layout.low) == len(layout.high) == math.prod(layout.action_shape) and all(
        -most <= low <= high <= most and (layout.continuous or low % 1 == high % 1 == 0)
        for low, high in zip(layout.low, layout.high, strict=True)
    )
