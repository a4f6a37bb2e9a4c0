from pathlib import Path

import gymnasium as gym
import pytest

from infragym import load_policy
from infragym.cli import main
from infragym.cli.traffic_input import TrafficInput
from infragym.core.errors import InputError
from infragym.learn.config import Config, read_config

SPLITS = """
environment: {episode_steps: 10}
ppo: {learning_rate: 1e-3}
tasks:
  train: [{payoffs: [0, 1]}, {payoffs: [1, 0]}]
  test: [{payoffs: [1, 1]}, {payoffs: [0, 0]}, {payoffs: [0.5, 0.5]}]
"""


def configure(text):
    Path("c.yml").write_text(text)


def test_eval_reports_returns_by_task_on_the_test_split(run_json, capsys):
    configure(SPLITS)
    result = run_json("eval bandit --config c.yml --policy random --episodes 130")
    always, never, _ = result["by_task"]
    assert always == {"task": {"payoffs": [1, 1]}, "episodes": 44, "return": 10}
    assert never == {"task": {"payoffs": [0, 0]}, "episodes": 43, "return": 0}
    assert main(["eval", "bandit", "--config", "c.yml", "--policy", "random"]) == 0
    assert ["1", "1", "10.00", "10.00"] in map(str.split, capsys.readouterr().out.splitlines())


def test_train_learns_on_one_split_scores_on_the_other_and_records_it(run_json):
    configure(SPLITS.replace("10}", "10, task_obs: parameters}"))
    result = run_json("train bandit --config c.yml --steps 1 --episodes 3 --noise 0.1")
    for score in result["scores"].values():
        assert [task["return"] for task in score["by_task"][:2]] == [10, 0]
    policy = load_policy(result["out"])
    assert policy.training["settings"]["learning_rate"] == 0.001
    assert policy.environment["observation_engine"] == {"faults": {"noise": 0.1}}
    env = gym.make(policy.world, **policy.environment)
    assert env.reset(seed=0)[0]["task_obs"].tolist() == [0, 1]

    configure(SPLITS)  # the policy brings its own task_obs
    scored = run_json(f"eval bandit --config c.yml --policy {result['out']} --episodes 2")
    assert scored["return"] == 5
    assert "first 2 of 3 tasks" in scored["notes"][1]
    assert "trained with the observation engine" in scored["notes"][2]


@pytest.mark.parametrize(
    ("option", "algorithm", "rate"), [("", "dqn", 0.01), ("--algorithm A2C", "a2c", 0.02)]
)
def test_the_option_or_else_the_file_chooses_the_algorithm(run_json, option, algorithm, rate):
    configure("algorithm: dqn\ndqn: {learning_rate: 0.01}\na2c: {learning_rate: 0.02}")
    result = run_json(f"train bandit --config c.yml --steps 1 --episodes 1 {option}")
    settings = load_policy(result["out"]).training["settings"]
    assert (result["algorithm"], settings["learning_rate"]) == (algorithm, rate)
    assert settings["discount"] == 0.9  # the bandit's own


def test_signals_whose_ids_are_digits_need_no_quotes():
    configure("environment: {ts_ids: [360082, 007, 1_2]}")
    configured = read_config("c.yml").environment
    assert TrafficInput().arguments(configured)["ts_ids"] == ["360082", "007", "1_2"]


@pytest.mark.parametrize(
    ("world", "text", "cause"),
    [
        ("traffic", "ts_ids: 3", "ts_ids must list"),
        ("traffic", "ts_ids: [{A1: 1}]", "ts_ids must list"),
        ("anomaly", "withReference: 'false'", "withReference must be True or False"),
    ],
)
def test_an_argument_of_the_wrong_kind_is_refused(world, text, cause):
    configure(f"environment: {{{text}}}")
    with pytest.raises(InputError, match=cause):
        gym.make(f"infragym/{world.title()}-v0", **read_config("c.yml").environment)


@pytest.mark.parametrize(
    "command", ["eval bandit --policy", "eval traffic --policy fixed --sumocfg"]
)
def test_a_name_that_the_system_refuses_ends_with_one_line(command, capsys):
    assert main([*command.split(), "a" * 5000]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("infragym: aaa")


def test_a_lack_of_memory_ends_with_one_line(monkeypatch, capsys):
    monkeypatch.setattr("infragym.cli.options.read_config", lambda *_, **__: bytearray(2**62))
    assert main(["eval", "bandit", "--policy", "random"]) == 2
    assert capsys.readouterr().err.startswith("infragym: there is not enough memory")


def test_a_fault_by_flag_equals_one_in_the_file(run_json):
    configure("observation_engine: {faults: {dropout: 0.5}}")
    clean, flag, file = (
        run_json(f"eval bandit --policy greedy {options}")["return"]
        for options in ("", "--dropout 0.5", "--config c.yml")
    )
    assert flag == file != clean


def test_baselines_run_without_a_rule_that_changes_the_observation(run_json):
    configure("observation_engine: TaskObservationRule")
    ruled = run_json("eval bandit --policy greedy --config c.yml")
    assert ruled["return"] == run_json("eval bandit --policy greedy")["return"]
    assert "baselines run without it" in ruled["notes"][0]
    assert ruled["observation_engine"] is None


def test_a_policy_that_is_told_an_index_is_flagged_on_other_tasks(run_json, capsys):
    tasks = "tasks: [{payoffs: [0, 1]}, {payoffs: [1, 0]}]"
    configure(f"environment: {{task_obs: index}}\n{tasks}")
    assert run_json("train bandit --config c.yml --steps 1 --episodes 2 --out run")["notes"] == []
    assert run_json("eval bandit --config c.yml --policy run")["notes"] == []
    configure("tasks: [{payoffs: [1, 0]}, {payoffs: [0, 1]}]")
    assert "of other tasks" in run_json("eval bandit --config c.yml --policy run")["notes"][0]
    assert main(["eval", "bandit", "--policy", "run"]) == 2
    assert "trained with tasks, which --config can give" in capsys.readouterr().err


def test_training_on_indices_says_that_those_of_the_test_split_are_new(run_json):
    configure(SPLITS.replace("10}", "10, task_obs: index}"))
    result = run_json("train bandit --config c.yml --steps 1 --episodes 3")
    assert "of other tasks" in result["notes"][-1]


@pytest.mark.parametrize(
    ("engine", "merged"),
    [
        (None, {"faults": {"noise": 1}}),
        ({"faults": {"noise": 2, "bias": 3}}, {"faults": {"noise": 1, "bias": 3}}),
        ("rule", ["rule", {"faults": {"noise": 1}}]),
        ([{"faults": {"noise": 2}}, "rule"], [{"faults": {"noise": 1}}, "rule"]),
    ],
)
def test_flags_are_merged_over_the_configured_engine(engine, merged):
    config = Config({"observation_engine": engine}).with_faults({"noise": 1})
    assert config.environment == {"observation_engine": merged}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "c.yml: must hold one or more of the sections"),
        ("task: {}", "c.yml: there is no section 'task'"),
        ("ppo: 3", "c.yml: the section 'ppo' must map"),
        ("ppo: {", "line 1"),
        ("ppo: {epochs: yes}", "epochs must be a whole number of at least 1, not True"),
        ("ppo: {decisions: 10_000_000_000}", "decisions must be at most"),
        ("ppo:\n  clip: 0,2", "not '0,2', which is text; write it like 2 or 0.5"),
        ("environment: {num_envs: 8}", "c.yml: the environment's 'num_envs' is chosen by"),
        ("environment: {world: 'a:B'}", "c.yml: the environment's 'world' is chosen by"),
        ("environment: {render_mode: {}}", "c.yml: render_mode must be a name"),
        ("environment: {arguments: 1}", "there is no argument 'arguments'"),
        ("ppo: {epoch: 1}", "did you mean 'epochs'"),
        ("dqn: {memory: 0}", "c.yml: in the section 'dqn', memory must be"),
        ("a2c: {}", "the section 'a2c' has no effect on ppo"),
        ("algorithm: sac", "c.yml: algorithm must be one of ppo, dqn, a2c"),
        ("data: {label: kind}", "c.yml: the section 'data' has no effect on this world"),
        ("environment: {episode_step: 1}", "did you mean 'episode_steps'"),
        ("environment: {tasks: {}}\ntasks: {}", "both a section and in 'environment'"),
        ("tasks: {payoffs: [2]}", "payoffs[0] must be a number from 0 to 1"),
        ("tasks: {train: {payoffs: [1]}, test: {payoffs: [1]}}", "disjoint"),
        ("observation_engine: {fault: {}}", "'fault'"),
    ],
)
def test_a_bad_configuration_ends_with_one_line(text, cause, capsys):
    configure(text)
    assert main(["train", "bandit", "--config", "c.yml", "--steps", "1"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert not list(Path().glob("runs/*"))
