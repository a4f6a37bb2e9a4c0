"""The smoother of Rauch, Tung and Striebel (1965). Its states have seen the future."""

import math

import numpy as np

from infragym.core.compile import kernel
from infragym.envs.anomaly.bdlm.filtering import States, filter_states
from infragym.envs.anomaly.bdlm.kalman import LEVEL, carry, decay_over, predict
from infragym.envs.anomaly.bdlm.model import Model
from infragym.envs.anomaly.bdlm.series import Series
from infragym.observe.state import Rows


def smooth_states(model: Model, series: Series, clip: float = math.inf) -> States:
    """The states given every reading."""
    states = filter_states(model, series, clip)
    means, covariances = states.means, states.covariances
    next_means, next_covariances = means[:-1].copy(), covariances[:-1].copy()
    crossed = next_covariances.copy()
    _, gaps, _, jumps = states.inputs.rows(slice(1, None))
    _predict_each(model.dynamics(), gaps, jumps, next_means, next_covariances, crossed)
    # A state that the model lacks would make the matrix singular.
    is_absent = np.eye(model.states, dtype=bool) & (next_covariances == 0)
    gains = np.linalg.solve(next_covariances + is_absent, crossed).swapaxes(1, 2)
    # With the prediction's share taken out, what is left is linear in the next smoothed state.
    means[:-1] -= (gains @ next_means[..., None])[..., 0]
    covariances[:-1] -= gains @ crossed
    _sweep_back(np.ascontiguousarray(gains), means, covariances, np.empty(model.states))
    return states


@kernel
def _predict_each(
    parameters: Rows, gaps: Rows, jumps: Rows, means: Rows, covariances: Rows, crossed: Rows
) -> None:
    dynamics = parameters[0]
    for row in range(len(gaps)):
        decay = decay_over(gaps[row], dynamics)
        predict(means[row], covariances[row], dynamics, gaps[row], decay)
        covariances[row, LEVEL, LEVEL] += jumps[row] * dynamics.jump_variance
        for state in range(means.shape[1]):
            carry(crossed[row, :, state], gaps[row], decay)


@kernel
def _sweep_back(gains: Rows, means: Rows, covariances: Rows, spread: Rows) -> None:
    size = len(spread)
    for row in range(len(gains) - 1, -1, -1):
        for first in range(size):
            spread[:] = 0.0
            for inner in range(size):
                gain = gains[row, first, inner]
                means[row, first] += gain * means[row + 1, inner]
                for second in range(size):
                    spread[second] += gain * covariances[row + 1, inner, second]
            for second in range(size):
                for inner in range(size):
                    covariances[row, first, second] += spread[inner] * gains[row, second, inner]
