"""The interface: observations, attributes, configuration and engines."""

import subprocess
import sys
from pathlib import Path

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.spaces import flatten

from infragym.core.errors import InputError, NotModelledError
from infragym.envs.iot import EnhancedAttackPredictor, EnvironmentConfig, IoTEnv, Telemetry
from infragym.learn import AlgorithmFactory

EXAMPLE = Path(__file__).parents[3] / "examples" / "iot_config.yml"
NOISE = {"faults": {"noise": 1.0}}


def test_the_default_observation_has_four_parts():
    space = IoTEnv().observation_space
    assert {key: (part.shape, part.dtype.name) for key, part in space.items()} == {
        "current_state": ((22,), "float32"),
        "state_history": ((10, 22), "float32"),
        "action_history": ((5,), "int32"),
        "attack_prediction": ((6,), "float32"),
    }


def test_histories_hold_the_latest_flows_and_actions_after_zeros():
    env = IoTEnv(EnvironmentConfig(state_history_length=3, action_history_length=2))
    flows = [np.zeros(22), np.zeros(22), env.reset(seed=0)[0]["current_state"]]
    actions = [0, 0]
    for action in 3, 1, 2, 0:
        observation = env.step(action)[0]
        flows.append(observation["current_state"])
        actions.append(action)
        np.testing.assert_array_equal(observation["state_history"], flows[-3:])
        assert observation["action_history"].tolist() == actions[-2:]


def test_the_flat_form_is_gymnasiums_flattening():
    by_key, flat = IoTEnv(), IoTEnv(observation="flat")
    by_key.reset(seed=3), flat.reset(seed=3)
    for action in [1, 2, 3, 0] * 4:
        expected = flatten(by_key.observation_space, by_key.step(action)[0])
        np.testing.assert_array_equal(flat.step(action)[0], expected)


def test_the_warnings_are_the_observation_without_its_flows():
    whole, warnings = (IoTEnv(observation=form).reset(seed=3)[0] for form in ("dict", "warnings"))
    assert warnings in IoTEnv(observation="warnings").observation_space
    del whole["current_state"], whole["state_history"]
    np.testing.assert_equal(warnings, whole)


@pytest.mark.parametrize("layers", [{}, {"tasks": {"ranges": {"ramp": [0.1, 0.2]}}}])
def test_attributes_follow_the_episode(layers):
    config = {"max_steps": 300, "attack_probability": 0.8, "terminate": False}
    env = gym.make("infragym/IoT-v0", **config, **layers).unwrapped
    env.reset(seed=1)
    types = set()
    for step in range(1, 301):
        observation, _, _, truncated, info = env.step(0)
        assert (env.current_step, truncated) == (step, step == 300)
        np.testing.assert_array_equal(env.current_network_state, observation["current_state"])
        for name in "current_attack_active", "attack_type", "attack_severity":
            assert getattr(env, name) == info[name]
        types.add(env.attack_type)
    assert types == {None, "reconnaissance", "foothold", "botnet", "ddos"}


def test_a_file_gives_the_configuration_and_keywords_override_it(tmp_path):
    path = tmp_path / "config.yml"
    path.write_text("environment: {max_steps: 7, reward_scale: 2}\nppo: {epochs: 1}\n")
    config = EnvironmentConfig.from_yaml(path)
    env = IoTEnv(config, reward_scale=3)
    config.max_steps = 8
    assert env.config == EnvironmentConfig(max_steps=7, reward_scale=3)
    path.write_text("environment: {max_step: 7}")
    with pytest.raises(InputError, match=r"config\.yml.*'max_step'; did you mean 'max_steps'"):
        EnvironmentConfig.from_yaml(path)
    path.write_text("ppo: {}")
    with pytest.raises(InputError, match="needs a section 'environment'"):
        EnvironmentConfig.from_yaml(path)


@pytest.mark.parametrize(
    "bad",
    [
        {"max_steps": 0},
        {"max_steps": True},
        {"max_steps": 2**31},
        {"attack_probability": 1.5},
        {"attack_probability": float("nan")},
        {"state_history_length": 2.5},
        {"action_history_length": 0},
        {"reward_scale": 0},
        {"impact_weight": -1},
        {"terminate": "no"},
        {"observation": "image"},
        {"observation": "warnings", "predictor": False},
        {"attacker": "polite"},
        {"attacker": "noisy", "tasks": {}},
        {"predictor": 3},
        {"predictor": "no such folder"},
        {"predictor": ""},
        {"data": 3},
        {"data": ""},
        {"data_options": {"label": "kind"}},
        {"pool": "replay"},
        {"config": {"max_steps": 3}},
    ],
)
def test_a_bad_value_is_refused_by_name(bad):
    name, value = next(iter(bad.items()))
    with pytest.raises(InputError, match=f"{name}|no {value}"):
        IoTEnv(**bad)


def test_a_task_needs_a_value_for_each_stage():
    with pytest.raises(InputError, match="visibility needs one value for each of"):
        IoTEnv(tasks={"visibility": [1.0]})


@pytest.mark.parametrize(
    ("features", "stages", "weights", "cause"),
    [
        (np.zeros((2, 21)), [0, 1], None, "22 numbers"),
        (np.full((2, 22), np.nan), [0, 1], None, "22 numbers"),
        (np.zeros((2, 22)), [0, 5], None, "from 0 to 4"),
        (np.zeros((2, 22)), [0], None, "as many stages"),
        (np.zeros((2, 22)), [0, 1], [1, 0], "positive"),
        (np.zeros((2, 22)), [1, 2], None, "without benign"),
        (np.zeros((2, 22)), [0, 0], None, "without an attack's"),
    ],
)
def test_telemetry_that_a_kernel_could_not_use_is_refused(features, stages, weights, cause):
    with pytest.raises(InputError, match=cause):
        Telemetry(features, stages, weights)


def test_the_synthetic_pools_share_no_flow():
    defender, evaluation = (
        IoTEnv(pool=pool).world.telemetry for pool in ("defender", "evaluation")
    )
    assert not set(map(bytes, defender.flows)) & set(map(bytes, evaluation.flows))


@pytest.mark.parametrize("rule", [{}, {"rule": "assistant"}])
def test_a_fault_reaches_the_history_and_the_predictor(rule):
    env, clean = IoTEnv(observation_engine=rule | NOISE), IoTEnv()
    env.reset(seed=0), clean.reset(seed=0)
    seen = []
    for _ in range(12):
        observation = {key.split("/")[-1]: part for key, part in env.step(0)[0].items()}
        seen.append(observation["flow_features" if rule else "current_state"])
        truth = clean.step(0)[0]
        np.testing.assert_array_equal(env.current_network_state, truth["current_state"])
    assert abs(observation["state_history"] - truth["state_history"]).mean() > 0.5
    np.testing.assert_array_equal(observation["state_history"], seen[-10:])
    expected = EnhancedAttackPredictor().predict(seen[-10:])
    np.testing.assert_array_equal(observation["attack_prediction"], expected)


def test_a_rule_that_would_show_a_clean_history_under_faults_is_refused():
    with pytest.raises(NotModelledError, match="assistant_state/state_history"):
        IoTEnv(observation_engine=[NOISE, {"assistant_state": "all"}])


def test_the_default_environment_imports_neither_jax_nor_pandas():
    IoTEnv().reset()  # fills the cache for the child
    script = (
        "import sys, gymnasium, infragym; env = gymnasium.make('infragym/IoT-v0'); env.reset();"
        "env.step(0); assert not {'jax', 'pandas', 'pyarrow'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_factory_builds_the_environment_of_the_examples_file():
    factory = AlgorithmFactory(EXAMPLE)
    assert factory.create_environment().unwrapped.config == EnvironmentConfig.from_yaml(EXAMPLE)
    assert factory.create_environment(2).world.config == EnvironmentConfig(observation="warnings")
