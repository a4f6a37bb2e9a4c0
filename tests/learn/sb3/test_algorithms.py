"""Stable-Baselines3's own algorithms, in every world that they fit."""

import numpy as np
import pytest
from gymnasium.spaces import Dict

pytest.importorskip("stable_baselines3", reason="needs the sb3 extra")

from stable_baselines3 import A2C, DQN, PPO
from stable_baselines3.common.evaluation import evaluate_policy

from infragym.learn.sb3 import make_vec_env

from support.cases import ANOMALY, BANDIT, IOT, POINTING, SHORT_WATCH, TRAFFIC, VARIANTS

CORRIDOR = {"scenario": "corridor", "num_seconds": 50}
WORLDS = {
    "bandit": (BANDIT, {"episode_steps": 9}),
    "bandit-rule-told": VARIANTS["bandit-rule-told"],
    "pointing": (POINTING, {}),
    "anomaly": (ANOMALY, SHORT_WATCH),
    "anomaly-discrete": VARIANTS["anomaly-discrete"],
    "iot": (IOT, {"max_steps": 12}),
    "junction": (TRAFFIC, {"num_seconds": 50}),
    "joint-signals": (TRAFFIC, CORRIDOR),
    "shared-signals": (TRAFFIC, CORRIDOR | {"per_agent": True}),
    "shared-layers": (TRAFFIC, VARIANTS["traffic-layers"][1] | CORRIDOR | {"per_agent": True}),
}
BRIEFLY = {
    PPO: {"n_steps": 32, "batch_size": 64, "n_epochs": 1},
    A2C: {"n_steps": 32},
    DQN: {"buffer_size": 1000, "learning_starts": 0, "train_freq": 32},
}
NOT_FOR_DQN = {"pointing", "joint-signals"}  # it takes only one discrete action


def model_for(algorithm, env, seed=0, **settings):
    policy = "MultiInputPolicy" if isinstance(env.observation_space, Dict) else "MlpPolicy"
    return algorithm(policy, env, seed=seed, device="cpu", **settings)


def weights_of(model):
    return np.concatenate([part.detach().numpy().ravel() for part in model.policy.parameters()])


@pytest.mark.parametrize(
    ("algorithm", "world"),
    [
        (one, name)
        for one in BRIEFLY
        for name in WORLDS
        if one is not DQN or name not in NOT_FOR_DQN
    ],
)
def test_it_trains_and_logs_episodes(algorithm, world):
    env_id, arguments = WORLDS[world]
    env = make_vec_env(env_id, 2, **arguments)
    model = model_for(algorithm, env, **BRIEFLY[algorithm])
    before = weights_of(model)
    model.learn(64 * env.num_envs)
    assert np.isfinite(weights_of(model)).all()
    assert not np.array_equal(weights_of(model), before)
    assert len(model.ep_info_buffer) >= env.num_envs


def test_sb3s_seed_fixes_the_policy(tmp_path):
    first, again, other = (
        model_for(A2C, make_vec_env(POINTING, 4), seed).learn(40) for seed in (0, 0, 1)
    )
    assert np.array_equal(weights_of(first), weights_of(again))
    assert not np.array_equal(weights_of(first), weights_of(other))
    first.save(tmp_path / "model")
    loaded = A2C.load(tmp_path / "model", make_vec_env(POINTING, 8), device="cpu")
    assert np.array_equal(weights_of(loaded), weights_of(first))


@pytest.mark.parametrize(
    ("algorithm", "settings"),
    [
        (PPO, {"n_steps": 16, "batch_size": 256, "n_epochs": 4}),
        (A2C, {"n_steps": 4, "normalize_advantage": True}),
        (DQN, {"buffer_size": 10_000, "train_freq": 1, "batch_size": 128}),
    ],
)
def test_it_learns_which_arm_each_task_pays_for(algorithm, settings):
    tasks = [{"payoffs": payoffs} for payoffs in np.eye(3) * 0.8 + 0.1]
    env = make_vec_env(BANDIT, 48, tasks=tasks, task_obs="index", episode_steps=10)
    model = model_for(algorithm, env, learning_rate=0.003, gamma=0.0, **settings).learn(6000)
    assert evaluate_policy(model, env, 48)[0] > 8  # of 9 at best, and 3.7 by chance


def test_maskable_ppo_takes_only_actions_that_count():
    contrib = pytest.importorskip("sb3_contrib")
    env, ignored = make_vec_env(TRAFFIC, 2, per_agent=True, **CORRIDOR), []

    def note(local, _):
        if "infos" in local:
            ignored.extend(info["action_ignored"] for info in local["infos"])
        return True

    for algorithm in contrib.MaskablePPO, PPO:
        ignored.clear()
        model_for(algorithm, env, **BRIEFLY[PPO]).learn(1, callback=note)
        assert any(ignored) == (algorithm is PPO)
