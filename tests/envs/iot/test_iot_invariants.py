"""What holds of the world and the LSTM, whatever they are given."""

from dataclasses import fields

import gymnasium as gym
import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from infragym.envs.iot import IoTTask
from infragym.envs.iot.predictor.lstm import PEAK_SEVERITY, RISK, SHAPES, run_lstm

quick = settings(max_examples=40, deadline=None, derandomize=True, database=None)
SEEDS = st.integers(0, 2**32)


def within_bounds(field):
    numbers = st.floats(field.metadata["low"], field.metadata["high"])
    return st.tuples(*[numbers] * 4) if isinstance(field.default, tuple) else numbers


TASKS = st.fixed_dictionaries(
    {}, optional={field.name: within_bounds(field) for field in fields(IoTTask)}
).map(lambda values: IoTTask(**values))
ARGUMENTS = st.fixed_dictionaries(
    {
        "max_steps": st.integers(1, 25),
        "attack_probability": st.floats(0, 1),
        "state_history_length": st.integers(1, 4),
        "action_history_length": st.integers(1, 4),
        "predictor": st.booleans(),
    }
)


@quick
@given(TASKS, ARGUMENTS, st.sets(st.integers(1, 4), min_size=1), SEEDS)
def test_any_task_keeps_the_books(marked, task, arguments, attacks, seed):
    data = marked([0, *attacks])
    env = gym.make_vec("infragym/IoT-v0", 4, tasks=task, data=data, terminate=False, **arguments)
    assert env.reset(seed=seed)[0] in env.observation_space
    plan = np.random.default_rng(seed).integers(4, size=(arguments["max_steps"], 4))
    for step, actions in enumerate(plan, 1):
        observations, rewards, terminated, truncated, info = env.step(actions)
        stages = env.world.networks["stage"]
        assert observations in env.observation_space
        assert set(stages) <= {0, *attacks}
        shown = observations["current_state"].T  # its own stage's flow, or a benign one
        assert ((shown == stages) | (shown == 0)).all()
        assert (info["current_attack_active"] == (stages > 0)).all()
        assert (info["attack_severity"] <= np.take(PEAK_SEVERITY, stages) + 1e-6).all()
        assert (info["downtime"] <= step).all()
        parts = info.get("prediction_reward", 0) + info["defence_reward"] + info["impact_reward"]
        np.testing.assert_allclose(rewards, parts, rtol=1e-5, atol=1e-6)
        assert not terminated.any()
        assert (truncated == (step == len(plan))).all()


@quick
@given(SEEDS, st.sampled_from([0, 0.1, 1, 100, 1e6]), st.integers(1, 12))
def test_the_lstm_gives_probabilities_that_rest_on_their_window_alone(seed, scale, length):
    rng = np.random.default_rng(seed)
    weights = {name: np.float32(rng.normal(0, scale, shape)) for name, shape in SHAPES.items()}
    flows, firsts = rng.uniform(-8, 8, (5 + length, 22)), np.arange(6)
    predictions, chances = run_lstm(weights, flows, firsts, firsts + length)
    assert ((predictions >= 0) & (predictions <= 1)).all()
    assert (chances >= 0).all()
    np.testing.assert_allclose(chances.sum(1), 1)
    np.testing.assert_allclose(predictions[:, RISK], 1 - chances[:, 0], atol=1e-6)
    alone = run_lstm(weights, flows[5:], firsts[:1], firsts[:1] + length)
    np.testing.assert_array_equal(alone[0][0], predictions[5])
