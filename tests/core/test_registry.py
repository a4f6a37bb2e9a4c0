import subprocess
import sys

import gymnasium as gym
import pytest
from gymnasium.envs.registration import EnvSpec

import infragym
from infragym.learn import policy

from support.cases import BANDIT


def test_importing_the_package_registers_the_ids_and_loads_nothing_heavy():
    script = "import sys, gymnasium, infragym; print(*sys.modules, *gymnasium.registry)"
    names = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert {"infragym/Bandit-v0", "infragym/Traffic-v0"} <= names
    assert not names & {"numba", "jax", "pandas", "scipy", "pettingzoo"}


def test_load_policy_is_the_learners():
    assert infragym.load_policy is policy.load_policy
    assert not hasattr(infragym, "load_nothing")


def test_a_spec_rebuilds_its_environment_from_json():
    spec = EnvSpec.from_json(gym.make(BANDIT, tasks={"payoffs": [0, 1]}).spec.to_json())
    assert gym.make(spec).unwrapped.world.tasks[0].payoffs == (0.0, 1.0)


def test_only_the_render_mode_none_is_accepted():
    assert gym.make(BANDIT, render_mode=None).render_mode is None
    with pytest.raises(TypeError, match="does not render"):
        gym.make(BANDIT, render_mode="rgb_array")
