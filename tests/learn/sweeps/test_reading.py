import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from infragym.cli import main
from infragym.cli.sweep_scenarios import read_scenario
from infragym.learn.settings import Budget
from infragym.learn.sweeps import cluster
from infragym.learn.sweeps.reading import MAX_RUNS, read_sweep

from support.sweeps import write_city

ROOT = Path(__file__).parents[3]


def read(text, file="study.yml"):
    Path(file).write_text(text)
    return read_sweep(Path(file), read_scenario)


def refusal(text, capsys, *options):
    Path("study.yml").write_text(text)
    assert main(["sweep", "study.yml", *options]) == 2
    output = capsys.readouterr()
    assert output.out == ""
    assert not list(Path().glob("runs/sweeps/*"))
    return output.err.splitlines()[-1]


def test_settings_are_crossed_for_all_algorithms_or_for_one():
    sweep = read(
        "world: bandit\nalgorithms: [PPO, dqn]\nseeds: [7, 3]\n"
        "settings: {learning_rate: [1e-3, 0.002], discount: 0.5, dqn: {lookahead: [1, 5]}}"
    )
    assert [one.name for one in sweep.variants] == [
        "ppo learning_rate=0.001",
        "ppo learning_rate=0.002",
        *(f"dqn learning_rate={rate} lookahead={n}" for rate in (0.001, 0.002) for n in (1, 5)),
    ]
    assert sweep.variants[3].settings == {"learning_rate": 0.001, "discount": 0.5, "lookahead": 5}
    assert (sweep.seeds, sweep.size) == ([7, 3], 12)


def test_a_scenario_goes_over_the_file_and_that_over_the_commands_defaults():
    first, second = read(
        "world: bandit\nsteps: 10\n"
        "scenarios: {first: , second: {world: pointing, budget: 2, episodes: 3, noise: 0.1}}"
    ).scenarios
    assert (first.world, first.budget, first.episodes) == ("bandit", Budget(steps=10), 100)
    assert (second.world, second.budget, second.episodes) == ("pointing", Budget(seconds=2), 3)
    assert second.setup.values["arguments"] == {"observation_engine": {"faults": {"noise": 0.1}}}


def test_a_scenario_is_known_by_what_its_files_hold_and_not_by_where_they_lie(folder):
    text = "world: traffic\nscenarios: {city: {sumocfg: city/city.sumocfg}}"
    Path("here").mkdir()
    write_city(folder / "here")
    shutil.copytree("here", "there")
    here, there = (read(text, f"{name}/study.yml").scenarios[0].setup for name in ("here", "there"))
    assert {one.name for one in here.inputs} == {
        "city.sumocfg",
        "my roads.net.xml",
        "demand.rou.xml",
    }
    assert here.key == there.key
    with Path("there/demand.rou.xml").open("a") as file:
        file.write("<!-- edited -->")
    assert read(text, "there/study.yml").scenarios[0].setup.key != here.key


def test_the_example_and_the_manuals_files_are_read(folder):
    assert read_sweep(ROOT / "examples" / "sweep.yml", read_scenario).size == 30
    write_city(folder)
    Path("flows").mkdir()
    for name in "bridge.csv", "weather.csv", "flows/monday.csv":
        Path(name).write_text(name)
    Path("tasks.yml").write_text("[{payoffs: [0, 1]}, {payoffs: [1, 0]}]")
    manual = (ROOT / "docs" / "sweeps.md").read_text(encoding="utf-8")
    short, long = map(read, re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL))
    assert f"# {short.size} runs" in manual
    assert f"{MAX_RUNS:,} runs" in manual
    assert [one.setup.values["arguments"]["scenario"] for one in short.scenarios] == [
        "junction",
        "corridor",
    ]
    city, bridge, office, arms = (one.setup for one in long.scenarios)
    assert city.values["sensors"] == "roadside"
    assert [one.name for one in bridge.inputs] == ["bridge.csv", "weather.csv"]
    assert list(office.inputs[0].checksums) == ["flows/monday.csv"]
    assert arms.values["arguments"]["tasks"][1] == {"payoffs": [1, 0]}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "must be a mapping"),
        ("world: [", "line 1"),
        ("seeds: 2", "needs a 'world'"),
        ("world: chess", "there is no world 'chess'"),
        ("world: bandit\nseed: 2", "did you mean 'seeds'?"),
        ("world: bandit\nseeds: 0", "seeds: must be a count"),
        ("world: bandit\nseeds: true", "seeds: must be a count"),
        ("world: bandit\nseeds: [1, 1]", "seeds: 1 is listed twice"),
        ("world: bandit\nseeds: [-1]", "seeds: each must be a whole number"),
        ("world: bandit\nalgorithms: []", "algorithms: the list is empty"),
        ("world: bandit\nalgorithms: [ppo, PPO]", "algorithms: 'ppo' is listed twice"),
        ("world: bandit\nalgorithms: sac", "algorithms: there is no algorithm 'sac'"),
        ("world: bandit\nalgorithms: {ppo: }", "go under 'settings'"),
        ("world: bandit\nsettings: [1]", "settings: must map"),
        ("world: bandit\nsettings: {learningrate: 1}", "did you mean 'learning_rate'?"),
        ("world: bandit\nsettings: {discount: [0.5, 2]}", "settings: discount must be a number"),
        ("world: bandit\nsettings: {epochs: [[1]]}", "settings: epochs: each entry must be"),
        ("world: bandit\nsettings: {dqn: {lookahead: 1}}", "the section 'dqn' has no effect"),
        ("world: bandit\nalgorithms: dqn\nsettings: {clip: 1}", "put it in a section 'ppo'"),
        ("world: bandit\nseeds: 5001\nsettings: {epochs: [1, 2]}", "10,002 runs"),
        ("world: bandit\nsteps: 1\nbudget: 1", "not both"),
        ("world: bandit\nsteps: many", "--steps"),
        ("world: bandit\nscenarios: {}", "scenarios: there are none"),
        ("world: bandit\nscenarios: [{noise: 1}]", "scenarios: must map each scenario's name"),
        ("world: bandit\nscenarios: {no: }", "put it in quotes"),
        ("world: bandit\nscenarios: [a, b]", "the scenarios 'a' and 'b' are the same"),
        ("world: bandit\nscenarios: {a: {net: x}}", "scenario 'a': there is no option 'net'"),
        ("world: bandit\nscenarios: {a: {out: x}}", "scenario 'a': there is no option 'out'"),
        ("world: bandit\nscenarios: {a: {dropout: 2}}", "scenario 'a': Invalid value"),
        ("world: bandit\nscenarios: {a: {noise: [0, 1]}}", "one scenario for each"),
        ("world: bandit\nscenarios: {a: {tasks: gone.yml}}", "scenario 'a': tasks: gone.yml"),
        ("world: bandit\nconfig: {ppo: {clip: x}}", "config: in the section 'ppo', clip must"),
        ("world: bandit\nconfig: {environment: &e {a: *e}}", "contains itself"),
        ("world: traffic\nscenarios: [gird]", "scenario 'gird': needs 'sumocfg'"),
        ("world: traffic\nscenarios: {a: {sumocfg: gone}}", "gone: cannot be read"),
        ("world: iot\nscenarios: {a: {data: gone}}", "gone: cannot be read"),
    ],
)
def test_a_bad_file_is_refused_without_a_worker(text, cause, capsys, pool):
    line = refusal(text, capsys)
    assert line.startswith("infragym: study.yml: ")
    assert cause in line
    assert pool.calls == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("world: bandit\nconfig: {environment: {arms: 1}}", "there is no argument 'arms'"),
        ("world: bandit\nscenarios: {a: , b: {tasks: {pay: 1}}}", "scenario 'b': "),
        ("world: bandit\nmeasure: delay", "there is no measure 'delay'; there are return"),
        ("world: bandit\nsettings: {network: scorer}", "the scorer needs"),
        ("world: pointing\nalgorithms: [ppo, dqn]", "dqn needs discrete"),
        ("world: anomaly\nsettings: {clip: 0.1}", "own learner takes no settings"),
    ],
)
def test_what_only_the_world_can_judge_is_refused_before_any_run(text, cause, capsys, pool):
    line = refusal(text, capsys)
    assert line.startswith("infragym: study.yml: scenario ")
    assert cause in line
    assert {type(job).__name__ for job in pool.calls} == {"Survey"}


def test_a_damaged_input_is_named_by_the_clients_path(folder, capsys, pool):
    write_city(folder)
    Path("demand.rou.xml").write_text("<routes>\n<vehicle")
    line = refusal("world: traffic\nscenarios: {a: {sumocfg: city/city.sumocfg}}", capsys)
    assert f"scenario 'a': {folder / 'demand.rou.xml'}:2: " in line


@pytest.mark.parametrize(
    ("file", "cause"),
    [("policy.json", "holds a run of `train`"), ("report.html", "holds another command's report")],
)
def test_another_commands_folder_is_no_place_for_a_sweep(file, cause, capsys):
    Path(file).touch()
    assert cause in refusal("world: bandit", capsys, "--out", ".")


def test_a_cluster_needs_its_extra_an_address_and_inputs_that_can_travel(capsys, monkeypatch):
    Path("flows.csv").write_text("a,b")
    text = "world: iot\nscenarios: {a: {data: flows.csv}}"
    assert "needs an address" in refusal(text, capsys, "--scheduler", "")
    assert "cannot connect" in refusal(text, capsys, "--scheduler", "nonsense://")
    monkeypatch.setattr(cluster, "MAX_INPUT_BYTES", 2)
    assert "scenario 'a': its files hold 3 bytes" in refusal(text, capsys, "--scheduler", "x://")
    monkeypatch.setattr(cluster, "find_spec", lambda name: None)
    assert 'pip install ".[dask]"' in refusal(text, capsys, "--scheduler", "x://")


def test_help_imports_nothing_of_a_sweep():
    command = [sys.executable, "-X", "importtime", "-m", "infragym", "sweep", "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "--scheduler" in result.stdout
    assert "infragym.learn.sweeps" not in result.stderr
