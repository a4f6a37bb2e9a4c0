"""Finding the cycles that a model lacks, in its innovations."""

import math
from dataclasses import replace

import numpy as np
from scipy.fft import next_fast_len, rfft
from scipy.ndimage import median_filter

from infragym.envs.anomaly.bdlm.kalman import MOVING
from infragym.envs.anomaly.bdlm.model import Cycle, Model
from infragym.envs.anomaly.bdlm.series import Floats, Series

CALENDAR = {"yearly": 365.25, "weekly": 7.0, "daily": 1.0}  # days
LEAST_TURNS = 1.5  # of a cycle, for the clean period to show it
MOST_STATES = 64

_HARMONICS = {365.25: 6, 7.0: 27, 1.0: 48}
_OTHER_HARMONICS = 12
_CLEAR = 6.0  # a power that noise, whose powers have mean 1, passes once in 400 times
_OVERTONE = 0.1  # of the yearly amplitude
_PADDING = 8
_LEAST_TURNS_UNKNOWN = 2.5  # a slower wave of unknown period could be the autoregression


def presumed(series: Series, is_dated: bool) -> tuple[Cycle, ...]:
    """The cycles that a model gets unasked.

    Those too slow for the clean period to rule out, and the yearly one in any case: even a faint
    one would add up to an alarm.
    """
    step = series.usual_step
    return tuple(
        Cycle(period)
        for name, period in CALENDAR.items()
        if is_dated
        and period > 2.5 * step
        and (name == "yearly" or series.span < LEAST_TURNS * period)
    )


def with_overtone(model: Model, series: Series, state: Floats) -> tuple[Cycle, ...]:
    """No year is a pure wave, so a yearly cycle gets a faint half-yearly one if it has none."""
    year, periods = CALENDAR["yearly"], [cycle.period for cycle in model.cycles]
    if periods[:1] != [year] or year / 2 in periods or not 5 * model.step < year < series.span:
        return model.cycles
    return (*model.cycles, Cycle(year / 2, _OVERTONE * math.hypot(*state[MOVING : MOVING + 2])))


def extended(
    model: Model, series: Series, innovations: Floats, is_dated: bool
) -> tuple[Cycle, ...]:
    """The model's cycles, and the strongest of those that it lacks."""
    since, sizes = series.times - series.times.mean(), innovations / innovations.std()
    powers = {
        cycle: _power(sizes, since, cycle.period) for cycle in _candidates(model, series, is_dated)
    }
    clear = _CLEAR + math.log(len(series))  # more, as these are picked from many or cost more
    for cycle in model.cycles:
        if not cycle.drifts and series.span > _LEAST_TURNS_UNKNOWN * cycle.period:
            power = _power(sizes * since / since.std(), since, cycle.period)
            powers[replace(cycle, drifts=True)] = power * (power > clear)
    period, power = _strongest_wave(sizes, series, model)
    if power > max(clear, 1.5 * max(powers.values(), default=0)):
        powers = {Cycle(period, drifts=True): power}
    cycles = {cycle.period: cycle for cycle in model.cycles}
    # A strong wave leaks into its neighbours, so those far weaker wait for the next round.
    least = max(_CLEAR, 0.05 * max(powers.values(), default=0))
    for cycle in sorted(powers, key=powers.__getitem__, reverse=True):
        if powers[cycle] > least and sum(one.states for one in cycles.values()) < MOST_STATES:
            cycles[cycle.period] = cycle
    return tuple(cycles.values())


def sharpened(model: Model, state: Floats) -> tuple[Cycle, ...]:
    """Each drifting cycle at the period that its drift implies."""
    cycles, place = [], MOVING
    for cycle in model.cycles:
        period = cycle.period
        if cycle.drifts:
            start, drift = (complex(*state[at : at + 2]) for at in (place, place + 2))
            turns = -(drift / (start + drift / 2)).imag / math.tau  # gained over the prior's span
            period = 1 / (1 / period + np.clip(turns, -0.2, 0.2) / model.prior_span)
        cycles.append(replace(cycle, period=float(period)))
        place += cycle.states
    return tuple(cycles)


def _candidates(model: Model, series: Series, is_dated: bool) -> list[Cycle]:
    step, resolution = series.usual_step, 0.5 / series.span
    families = {cycle: _OTHER_HARMONICS for cycle in model.cycles[::-1] if cycle.drifts} | (
        {Cycle(period): count for period, count in _HARMONICS.items()} if is_dated else {}
    )
    taken, candidates = [1 / cycle.period for cycle in model.cycles], []
    for base, count in reversed(families.items()):
        for harmonic in range(1, count + 1) if series.span > base.period else ():
            period = base.period / harmonic
            is_new = all(abs(1 / period - frequency) > resolution for frequency in taken)
            # Readings at odd hours show a cycle that is shorter than their step.
            is_seen = period > 1.999 * step or (harmonic <= 2 and not base.drifts)
            if is_new and is_seen and abs(_wave(series.times[:5000], period).mean()) < 0.99:
                taken.append(1 / period)
                candidates.append(replace(base, period=period))
    return candidates


def _wave(times: Floats, period: float) -> Floats:
    return np.asarray(np.exp(2j * np.pi / period * times))


def _power(sizes: Floats, since: Floats, period: float) -> float:
    wave = _wave(since, period)
    return float(abs((sizes * (wave - wave.mean())).sum()) ** 2 / len(sizes))


def _strongest_wave(sizes: Floats, series: Series, model: Model) -> tuple[float, float]:
    """The period and power of the periodogram's highest peak that stands out of its background."""
    step = max(series.usual_step, series.span / (4 * len(series)))
    grid = np.bincount(np.rint((series.times - series.times[0]) / step).astype(int), sizes)
    length = next_fast_len(_PADDING * len(grid))
    powers = np.abs(rfft(grid, length)) ** 2 / len(sizes)
    frequencies = np.arange(len(powers)) / (length * step)
    around = median_filter(powers[::_PADDING], 25, mode="mirror") / math.log(2)
    is_open = powers > (_CLEAR + math.log(len(sizes))) * around.repeat(_PADDING)[: len(powers)]
    is_open &= frequencies > _LEAST_TURNS_UNKNOWN / series.span
    for cycle in model.cycles:
        is_open &= np.abs(frequencies - 1 / cycle.period) > 1 / series.span
    best = int((powers * is_open).argmax())
    return (float(1 / frequencies[best]), float(powers[best])) if is_open[best] else (math.inf, 0.0)
