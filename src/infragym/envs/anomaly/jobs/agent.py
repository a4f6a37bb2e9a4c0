"""Learned agents, as the monitor and the trials use them."""

from pathlib import Path

import numpy as np

from infragym.core.errors import InputError
from infragym.envs.anomaly.detectors import Scored
from infragym.envs.anomaly.evidence import SCALES
from infragym.learn.networks import NORM_UNITS, norm
from infragym.learn.policy import Policy, load_policy
from infragym.observe.state import Rows

PRETRAINED = Path(__file__).parents[1] / "pretrained"


def scorer_of(policy: Policy) -> Scored:
    return Scored(lambda observation: norm(np, policy.weights, policy.layout.encode(observation)))


def load_units(folder: Path | None = None) -> Rows:
    """The weights of the agent in a run's folder, or of the one that ships."""
    units = load_policy(folder or PRETRAINED).weights.get("actor.units")
    if units is None or units.shape != (SCALES, NORM_UNITS):
        raise InputError(
            f"{folder}: is no agent for the monitor, which needs one from `train anomaly` with its "
            "own learner and observation"
        )
    return np.asarray(units)
