import subprocess
import sys

import gymnasium as gym
import pytest
from gymnasium.envs.registration import EnvSpec

import infragym
from infragym.core.errors import InputError
from infragym.learn import policy

from support.cases import BANDIT
from support.worlds import DRIFT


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


def test_a_render_mode_that_is_not_offered_is_refused_by_name():
    with pytest.raises(InputError, match="None or 'rgb_array' for BanditWorld, not 'ansi'"):
        gym.make_vec(BANDIT, render_mode="ansi")
    with pytest.raises(TypeError, match="None for DriftWorld"):  # which Stable-Baselines3 expects
        gym.make(DRIFT, render_mode="rgb_array")


def test_without_a_render_mode_pillow_is_not_loaded():
    script = (
        "import sys, gymnasium, infragym;"
        f"env = gymnasium.make({BANDIT!r}); env.reset(); env.step(0);"
        "print(env.render(), *sys.modules)"
    )
    frame, *names = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert frame == "None"
    assert "PIL" not in names
