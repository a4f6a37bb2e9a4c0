import subprocess
import sys

import gymnasium as gym
import pytest

from infragym import load_policy
from infragym.cli import main
from infragym.core.errors import InputError
from infragym.envs.iot import IoTEnv
from infragym.learn import AlgorithmFactory

from support.problems import Masked

BANDIT = "infragym/Bandit-v0"
CONFIG = """
environment: {episode_steps: 10}
tasks: {payoffs: [0, 0, 1]}
algorithm: DQN
dqn: {discount: 0.5}
a2c: {discount: 0.25}
"""


@pytest.fixture
def factory(tmp_path):
    (tmp_path / "config.yml").write_text(CONFIG)
    return AlgorithmFactory(tmp_path / "config.yml", BANDIT)


def test_the_files_learner_learns_in_the_files_environment_and_is_saved(factory, tmp_path):
    learner = factory.create_algorithm().learn(4096).learn(total_timesteps=8192)
    env = factory.create_environment()
    observation, total, ended = env.reset(seed=0)[0], 0, False
    while not ended:
        action, _ = learner.predict(observation)
        observation, reward, *ends, _ = env.step(action)
        total, ended = total + reward, any(ends)
    assert total == 10

    learner.save(tmp_path / "run")
    saved = load_policy(tmp_path / "run")
    assert (saved.world, saved.environment["episode_steps"]) == (BANDIT, 10)
    assert (saved.training["algorithm"], saved.training["steps"]) == ("dqn", 12288)
    scoring = ["--config", str(tmp_path / "config.yml"), "--policy", str(tmp_path / "run")]
    assert main(["eval", "bandit", *scoring, "--episodes", "1", "--no-report"]) == 0


def test_a_name_and_settings_override_the_file_in_an_environment_of_ones_own(factory):
    env = gym.wrappers.RecordEpisodeStatistics(Masked())
    learner = factory.create_algorithm("A2c", env, decisions=64)
    assert (learner.settings.algorithm, learner.settings.discount) == ("a2c", 0.25)
    drawn = {
        learner.predict([0.0], deterministic=False, action_mask=[1, 1, 0])[0] for _ in range(50)
    }
    assert drawn == {0, 1}
    assert learner.learn(1100).predict([0.0]) == (2, None)
    assert env.episode_count == 100
    assert (learner.policy.world, learner.policy.environment) == ("", {})


@pytest.mark.parametrize(
    ("config", "world", "name", "cause"),
    [
        (None, BANDIT, "sac", "one of ppo, dqn, a2c, not 'sac'"),
        (None, "infragym/Nothing-v0", None, "no world 'infragym/Nothing-v0'"),
        ("missing.yml", BANDIT, None, "missing.yml"),
        ({"environment": {"episode_step": 1}}, BANDIT, None, "did you mean 'episode_steps'"),
        ({"dqn": {}}, BANDIT, None, "the section 'dqn' has no effect on ppo"),
    ],
)
def test_bad_input_is_refused_by_name(config, world, name, cause):
    with pytest.raises(InputError, match=cause):
        AlgorithmFactory(config, world).create_algorithm(name)


def test_a_data_section_says_how_to_read_the_environments_table(tmp_path):
    (table := tmp_path / "flows.csv").write_text("bytes,label\n1,benign\n2,DDoS\n")
    config = {"environment": {"data": table, "predictor": False}, "data": {"label": "kind"}}
    with pytest.raises(InputError, match="kind"):
        AlgorithmFactory(config).create_environment()


def test_a_learner_in_an_environment_built_directly_knows_its_world():
    learner = AlgorithmFactory().create_algorithm("a2c", IoTEnv(max_steps=5))
    assert learner.policy.world == "infragym/IoT-v0"


def test_importing_it_does_not_import_jax():
    script = "import sys; from infragym.learn import AlgorithmFactory; print('jax' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
