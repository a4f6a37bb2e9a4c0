"""The structures that could have given the clean period.

A short clean period leaves the noise uncertain. Simulating only the fitted one would promise far
fewer false alarms than really come.
"""

import math
from functools import cache
from typing import NamedTuple

import numpy as np
from scipy.special import expit, gammaln, ndtri, softmax, stdtrit

from infragym.envs.anomaly.bdlm.likelihood import Likelihood
from infragym.envs.anomaly.bdlm.model import Model
from infragym.envs.anomaly.bdlm.series import Floats, Series
from infragym.envs.anomaly.bdlm.simulation import Tails
from infragym.envs.anomaly.evidence import CLIP
from infragym.envs.anomaly.monitor.normal import Normal
from infragym.observe.state import Rows

_TAILS = np.array([0.0, 0.1, 0.17, 0.25, 0.33, 0.4])
_TAIL_PRIOR = np.array([0.5, 0.1, 0.1, 0.1, 0.1, 0.1])
_LONGEST_MEMORY = 0.25  # of the clean period: the truth is not held to the fit's limit
_CHAIN_WORK = 4e8  # see `step_work`
_ACCEPTANCE = 0.3
_LEAN = 0.5  # the share at which the prior is flat in the coefficient
_OTHER_SEASONS = 0.1  # by which the memory may differ in seasons that are not yet seen
_LARGE = 4.5  # sds


class Structures(NamedTuple):
    dynamics: Rows
    tails: Rows
    states: Floats  # at the clean period's end

    def pick(self, places: Rows) -> "Structures":
        return Structures(self.dynamics[places], self.tails[places], self.states[places])


def step_work(model: Model) -> float:
    """About the nanoseconds of one filter step. Budgets are in these, so that results repeat."""
    return 80 + 0.35 * model.states**2


def draw_structures(
    normal: Normal, clean: Series, count: int, rng: np.random.Generator
) -> Structures:
    likelihood = Likelihood(normal.model, clean, normal.free, CLIP)
    steps = int(np.clip(_CHAIN_WORK / (len(clean) * step_work(normal.model)), 250, 1500))
    chain, visits = _walk(likelihood, normal.least_noise, steps, rng)
    points, means, covariances = map(np.array, zip(*chain, strict=True))
    picks = rng.permutation(np.resize(visits[steps // 6 :], max(count, steps)))[:count]
    dynamics = np.concatenate([normal.model.dynamics(**likelihood.parameters(p)) for p in points])
    dynamics, tails = dynamics[picks], np.zeros(count, Tails.dtype)
    innovations = likelihood.run(likelihood.own_point()).innovations
    kinds = rng.choice(len(_TAILS), count, p=_tail_chances(innovations))
    has_shocks = rng.random(count) < _shock_chance(innovations, normal.model.ar_coefficient)
    for source, name, own in ("noise", "noise", kinds), ("shocks", "ar", kinds * has_shocks):
        tails[source] = _TAILS[own]
        dynamics[f"{name}_variance"] *= _tail_scales()[own] ** 2
    if normal.lacks_seasons:
        slower = np.exp(rng.normal(0, _OTHER_SEASONS, count))
        dynamics["ar_rate"] /= slower
        dynamics["ar_variance"] *= slower
    noise = rng.standard_normal((count, normal.model.states))
    roots = _roots(covariances)
    states = [means[pick] + roots[pick] @ draw for pick, draw in zip(picks, noise, strict=True)]
    return Structures(dynamics, tails, np.array(states))


def _walk(
    likelihood: Likelihood, least_noise: float, steps: int, rng: np.random.Generator
) -> tuple[list[tuple[Floats, Floats, Floats]], list[int]]:
    """Robust adaptive Metropolis (Vihola, 2012): the points reached, and which each step was at."""
    low, high = likelihood.bounds(_LONGEST_MEMORY, least_noise)
    point = likelihood.own_point().clip(low, high)
    density, *_, belief = likelihood.run(point)
    density += _log_prior(point)
    chain, visits, size = [(point, *belief)], [], len(point)
    shape = np.eye(size) * min(4 / math.sqrt(len(likelihood.inputs.values)), 0.5)
    for step, move in enumerate(rng.standard_normal((steps, size))):
        jump, chance = shape @ move, 0.0
        if ((low <= point + jump) & (point + jump <= high)).all():
            proposed, *_, belief = likelihood.run(point + jump)
            proposed += _log_prior(point + jump)
            chance = math.exp(min(proposed - density, 0))
        if rng.random() < chance:
            point, density = point + jump, proposed
            chain.append((point, *belief))
        visits.append(len(chain) - 1)
        rate = min(1, 2 * size * (step + 1) ** -0.66) * (chance - _ACCEPTANCE) / (move @ move)
        shape += (math.sqrt(1 + rate * (move @ move)) - 1) / (move @ move) * np.outer(jump, move)
    return chain, visits


def _log_prior(point: Floats) -> float:
    """Flat in the noise's share of the variance, and in the scale's logarithm.

    The coefficient leans towards 1 where the autoregression dominates, since a short series makes
    that look quicker than it is, and towards 0 where there may be none at all.
    """
    noise, memory, autoregression = map(float, point[:3])
    share = float(expit(2 * (autoregression - noise)))
    lean = (share - _LEAN) * math.log1p(math.exp(memory))
    return lean - math.exp(-memory) - memory + math.log(share * (1 - share) + 1e-300)


def _roots(covariances: Floats) -> Floats:
    """Square roots, through the correlations, since the states' units lie far apart."""
    sds = np.sqrt(np.maximum(np.diagonal(covariances, axis1=1, axis2=2), 0))[..., None]
    safe = np.where(sds > 0, sds, 1)
    sizes, axes = np.linalg.eigh(covariances / safe / safe.swapaxes(1, 2))
    return np.asarray(sds * axes * np.sqrt(np.maximum(sizes, 0))[:, None])


def _tail_chances(innovations: Floats) -> Floats:
    squares = innovations**2
    densities = []
    for tail, scale in zip(_TAILS, _tail_scales(), strict=True):
        freedom = 1 / max(tail, 1e-6)
        constant = gammaln((freedom + 1) / 2) - gammaln(freedom / 2) - math.log(freedom) / 2
        misfit = (freedom + 1) / 2 * np.log1p(squares / (freedom * scale**2)).sum()
        densities.append(len(squares) * (constant - math.log(scale)) - misfit)
    return np.asarray(softmax(densities + np.log(_TAIL_PRIOR)))


def _shock_chance(innovations: Floats, coefficient: float) -> float:
    """That heavy tails move the structure, and not only its readings: a large one then lasts."""
    is_large = np.abs(innovations) > _LARGE
    firsts = np.flatnonzero(is_large[1:-1] & ~is_large[:-2]) + 1
    left = coefficient * (innovations[firsts] - CLIP * np.sign(innovations[firsts]))
    lasting = np.count_nonzero(innovations[firsts + 1] / left > 0.5) if coefficient else 0
    return min(2 * (lasting + 0.5) / (len(firsts) + 1), 1.0)


@cache
def _tail_scales() -> Floats:
    """The scale at which each t, once clipped, has the normal's variance: what the fit matched."""
    shares = (np.arange(400) + 0.5) / 400
    draws = np.array([stdtrit(1 / tail, shares) if tail else ndtri(shares) for tail in _TAILS])
    scales = np.ones(len(_TAILS))
    for _ in range(20):
        squares = np.minimum((draws * scales[:, None]) ** 2, CLIP**2).mean(1)
        scales *= np.sqrt(squares[0] / squares)
    return scales
