"""What holds of the filters, the world and the monitor's watch, whatever they are given."""

import math
from dataclasses import fields, replace

import gymnasium as gym
import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from infragym.envs.anomaly.bdlm import (
    Model,
    Series,
    abnormal_probability,
    filter_states,
    simulate,
    smooth_states,
)
from infragym.envs.anomaly.jobs.agent import load_units
from infragym.envs.anomaly.monitor.watching import Watcher
from infragym.envs.anomaly.task import AnomalyTask

quick = settings(max_examples=40, deadline=None, derandomize=True, database=None)
ROWS = 60
SEEDS = st.integers(0, 2**32)
MODELS = st.builds(
    Model,
    baseline=st.sampled_from(["level", "trend", "acceleration"]),
    cycles=st.lists(st.floats(3, 100), max_size=2).map(tuple),
    noise_sd=st.floats(0.05, 3),
    ar_coefficient=st.floats(0, 0.99),
    ar_sd=st.just(0.0) | st.floats(0.01, 3),
    level_sd=st.just(0.0) | st.floats(0.01, 1),
    prior_sd=st.floats(1, 30),
)


def ragged(model, seed):
    """With uneven steps, gaps, an outlier and a known jump."""
    rng = np.random.default_rng(seed)
    times = np.cumsum(rng.choice([0.5, 1.0, 7.0], ROWS))
    values = simulate(model, times, seed).values + 50.0 * (np.arange(ROWS) == rng.integers(ROWS))
    return Series(np.where(rng.random(ROWS) < 0.1, np.nan, values), times, None, [times[30]])


@quick
@given(MODELS, SEEDS, st.integers(1, ROWS), st.sampled_from([2.5, math.inf]))
def test_the_filter_looks_only_back_and_its_covariances_stay_sound(model, seed, stop, clip):
    series = ragged(model, seed)
    states = filter_states(model, series, clip)
    assert np.isfinite(states.means).all()
    assert math.isfinite(states.log_likelihood)
    np.testing.assert_allclose(states.covariances, states.covariances.swapaxes(1, 2), atol=1e-8)
    assert np.linalg.eigvalsh(states.covariances).min() > -1e-8
    early = filter_states(model, series[:stop], clip)
    np.testing.assert_allclose(early.means, states.means[:stop], atol=1e-9)


@quick
@given(MODELS, SEEDS)
def test_the_smoother_ends_at_the_filter_and_is_never_less_sure(model, seed):
    series = ragged(model, seed)
    filtered, smoothed = filter_states(model, series), smooth_states(model, series)
    np.testing.assert_array_equal(smoothed.means[-1], filtered.means[-1])
    gained = np.diagonal(filtered.covariances - smoothed.covariances, axis1=1, axis2=2)
    assert gained.min() > -1e-6


@quick
@given(MODELS, SEEDS, st.floats(1e-9, 0.5), st.floats(0.1, 100))
def test_the_switching_filter_gives_probabilities(model, seed, chance, size):
    chances = abnormal_probability(model, ragged(model, seed), chance=chance, level_sd=size)
    assert ((chances >= 0) & (chances <= 1)).all()


@quick
@given(MODELS, SEEDS, st.integers(1, ROWS), st.floats(0.5, 6), st.sampled_from([60, 10_000]))
def test_the_watch_looks_only_back_and_heeds_no_unit_or_sign(model, seed, stop, limit, horizon):
    def scores(model, series, threshold=limit):
        watcher = Watcher(model, load_units(), horizon)
        return watcher.run(model.prior(), model.inputs(series), threshold)["score"]

    series = ragged(model, seed)
    series = series[~np.isnan(series.values)]  # as the monitor passes them
    whole = scores(model, series)
    assert (np.isfinite(whole) & (whole >= 0)).all()
    np.testing.assert_allclose(scores(model, series[:stop]), whole[:stop], atol=1e-5)
    first_alarm = np.append(whole > limit, True).argmax()
    unbounded = scores(model, series, math.inf)
    np.testing.assert_array_equal(unbounded[: first_alarm + 1], whole[: first_alarm + 1])
    sds = {name: 1024 * getattr(model, name) for name in ("noise_sd", "ar_sd", "level_sd")}
    wider = replace(model, **sds, prior_sd=1024 * model.prior_sd)
    flipped = Series(-1024 * series.values, series.times, None, series.interventions)
    np.testing.assert_allclose(scores(wider, flipped), whole, atol=1e-4)


@quick
@given(MODELS, SEEDS, st.integers(3, 100), st.sampled_from([0, 0.1, 10]))
def test_no_spell_of_readings_blinds_the_watch(model, seed, exponent, scatter):
    rng, values = np.random.default_rng(seed), simulate(model, np.arange(300.0), seed).values
    values[50:150] += 10.0**exponent * rng.normal(1, scatter, 100)
    inputs = model.inputs(Series(values, None, None, [rng.integers(300)]))
    moments = Watcher(model, load_units(), 300).run(model.prior(), inputs, 1.3)
    assert np.isfinite(moments.tolist()).all()


def within_bounds(field):
    numbers = st.floats(field.metadata["low"], field.metadata["high"])
    return st.tuples(*[numbers] * 3) if isinstance(field.default, tuple) else numbers


TASKS = st.fixed_dictionaries(
    {"clean_steps": st.integers(0, 30), "watched_steps": st.integers(1, 12)},
    optional={
        field.name: within_bounds(field)
        for field in fields(AnomalyTask)
        if field.name not in {"clean_steps", "watched_steps"}
    },
).map(lambda values: AnomalyTask(**values))


@quick
@given(TASKS, SEEDS, st.sampled_from(["Continuous", "Discrete", "Innovations"]))
def test_any_task_gives_episodes_of_its_length_and_honest_tallies(task, seed, state_type):
    env = gym.make_vec("infragym/Anomaly-v0", 4, tasks=task, stateType=state_type)
    assert env.reset(seed=seed)[0] in env.observation_space
    alarms = np.random.default_rng(seed).integers(2, size=(int(task.watched_steps), 4))
    for step, actions in enumerate(alarms, 1):
        observations, rewards, terminated, _, info = env.step(actions)
        assert observations in env.observation_space
        assert (np.isfinite(rewards) & (rewards <= 1)).all()
        assert (terminated == (step == len(alarms))).all()
        assert (info["false_alarms"] + info["flagged"] <= alarms[:step].sum(0)).all()
        assert (info["delay"] <= (1 - alarms[:step]).sum(0)).all()
